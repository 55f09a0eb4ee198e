"""Reads OBO. Lines that the model does not need are not parsed, so they cannot stop the load."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import Iris, Statements, Term, Value
from ontodisambig.ontology.syntaxes.axioms import CHARACTERISTICS, ENTITY_TYPES, AxiomWriter

_TYPES = {"Term": "Class", "Typedef": "ObjectProperty", "Instance": "NamedIndividual"}
_PLAIN_TEXTS = {"name": v.LABEL, "comment": v.COMMENT, "is_obsolete": v.DEPRECATED}
_SCOPES = {
    scope: f"{v.OBO_IN_OWL}has{scope.capitalize()}Synonym"
    for scope in ("EXACT", "RELATED", "BROAD", "NARROW")
}
_QUOTED_TEXTS = {
    "def": v.OBO + "IAO_0000115",
    "synonym": _SCOPES["RELATED"],
    **{f"{scope.lower()}_synonym": predicate for scope, predicate in _SCOPES.items()},
}
_LINKS = {
    "Term": {
        "is_a": v.SUBCLASS_OF,
        "equivalent_to": v.EQUIVALENT_CLASS,
        "disjoint_from": v.DISJOINT_WITH,
    },
    "Typedef": {
        "is_a": v.SUBPROPERTY_OF,
        "inverse_of": v.INVERSE_OF,
        "domain": v.RDFS + "domain",
        "range": v.RDFS + "range",
    },
    "Instance": {"instance_of": v.TYPE},
}
_FLAGS = {
    "is" + re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name): f"{v.OWL}{name}Property"
    for name in CHARACTERISTICS
}
_OPERATORS = {"intersection_of": "ObjectIntersectionOf", "union_of": "ObjectUnionOf"}
_CARDINALITIES = {"c": "Exact", "minC": "Min", "maxC": "Max"}
_TAGS = {
    *(*_PLAIN_TEXTS, *_QUOTED_TEXTS, *_FLAGS, *_OPERATORS),
    *(tag for links in _LINKS.values() for tag in links),
    *("relationship", "property_value", "transitive_over", "holds_over_chain"),
}

_CLAUSE = re.compile(rf"\n[ \t]*({'|'.join(sorted(_TAGS))})[ \t]*:[ \t]*(.*)")
_QUOTED = re.compile(r'"((?:[^"\\]++|\\.)*+)"?\s*(\w*)')
# Braces hold qualifiers only if they have a key, so that `N{2}` stays a name.
_PLAIN = re.compile(r'(?:[^\\!{]++|\\.?|(?<!\s)\{(?!\w++=")|\{(?![^{}=]++=))*+')
_IDS = re.compile(r'(?:[^\\!{"]++|\\.)*+')
_ONE_ID = re.compile(r"([\w:]++)(?: !.*)?")
_ESCAPE = re.compile(r"\\(.)")
_REMARK_KEYS = {"mapping_tool": v.MAPPING_TOOL, "comment": v.COMMENT, "confidence": v.CONFIDENCE}
_REMARK = re.compile(r'\b(\w++)="((?:[^"\\]++|\\.)*+)"')
_CARDINALITY = re.compile(r'\b(c|minC|maxC)ardinality="?(\d{1,18})')
_METADATA = re.compile(r"^is_metadata_tag:[ \t]*true", re.MULTILINE)
_CONFLICT = re.compile(r"\n<<<<<<< ")

_HEADING = r"[ \t]*\[(\w+)\]"
# A pattern that starts with a line break is found far faster than one that starts with `^`.
_LATER_HEADING = re.compile(rf"\n{_HEADING}")
_ID = re.compile(r"\n[ \t]*id[ \t]*:[ \t]*([^\s!{]+)")
_ID_SPACE = re.compile(r"^idspace:[ \t]*(\S+)[ \t]+(\S+)", re.MULTILINE)
_ONTOLOGY = re.compile(r"^ontology:[ \t]*(\S+)", re.MULTILINE)
_RELATION_XREF = re.compile(r"^xref:[ \t]*([A-Za-z_]+:\d+)\b", re.MULTILINE)
_SHORTENED = (v.EXACT_MATCH, v.CLOSE_MATCH, v.BROAD_MATCH, v.ALT_LABEL, *v.NOTES)
_URL_STARTS = ("http:", "https:", "ftp:", "file:", "urn:")


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    text = document.text()
    if conflict := _CONFLICT.search(text):
        raise document.error("merge conflict markers", text.count("\n", 0, conflict.end()) + 1)
    stanzas = list(stanzas_of(text))
    ids = Ids(text, stanzas, statements.source)
    metadata = {
        ids[identifier]
        for kind, identifier, start, end in stanzas
        if kind == "Typedef" and identifier and _METADATA.search(text, start, end)
    }
    reader = _StanzaReader(statements, ids, metadata)
    imports = re.findall(r"(?m)^import:[ \t]*(\S+)", ids.header)
    if ids.ontology or imports:
        full = [name if re.search(r"[:/.]", name) else f"{v.OBO}{name}.owl" for name in imports]
        reader.writer.header(ids.ontology, None, full)
    for axioms in re.findall(r"(?m)^owl-axioms:(.*)", ids.header):
        _read_owl_axioms(axioms, document, statements)
    for kind, identifier, start, end in stanzas:
        if kind in _TYPES:
            if identifier is None:
                raise document.error(f"this [{kind}] has no id", text.count("\n", 0, start) + 1)
            reader.stanza(kind, ids[identifier], _CLAUSE.findall(text, start, end))


def _read_owl_axioms(escaped: str, document: Document, statements: Statements) -> None:
    """Record what OBO cannot say, which OWL API puts into the header in Functional syntax."""
    from ontodisambig.ontology.syntaxes.functional import read_axioms

    text = _ESCAPE.sub(lambda found: {"n": "\n", "t": " "}.get(found[1], found[1]), escaped)
    try:
        read_axioms(text, document, statements)
    except OntologyError as error:
        statements.warnings.append(f"{error.source}: owl-axioms was read in part: {error.cause}")


def _value(escaped: str) -> Value:
    if "\\" in escaped:
        escaped = _ESCAPE.sub(lambda found: " " if found[1] in "ntW" else found[1], escaped)
    return escaped, "", ""


class _StanzaReader:
    def __init__(self, statements: Statements, ids: "Ids", metadata: set[str]) -> None:
        self.writer = AxiomWriter(statements)
        self._statements = statements
        self._ids = ids
        self._metadata = metadata

    def stanza(self, kind: str, subject: str, clauses: list[tuple[str, str]]) -> None:
        add, axiom = self._statements.add, self.writer.axiom
        declared = "AnnotationProperty" if subject in self._metadata else _TYPES[kind]
        add(subject, v.TYPE, ENTITY_TYPES[declared])
        links = _LINKS[kind]
        operands: dict[str, list[Any]] = defaultdict(list)
        for tag, rest in clauses:
            if tag in _QUOTED_TEXTS:
                self._quoted_text(subject, tag, rest)
            elif tag in links and (plain := _ONE_ID.fullmatch(rest)):
                add(subject, links[tag], self._ids[plain[1]])
            elif tag in _PLAIN_TEXTS:
                add(subject, _PLAIN_TEXTS[tag], _value(_matched(_PLAIN, rest)))
            elif tag in _FLAGS:
                if rest.startswith("true"):
                    add(subject, v.TYPE, _FLAGS[tag])
            elif "gci_relation=" not in rest:  # Such a line holds only in some cases.
                match tag, *map(self._ids.__getitem__, _matched(_IDS, rest).split()):
                    case _, target, *_ if tag in links:
                        add(subject, links[tag], target)
                    case _, target if tag in _OPERATORS:
                        operands[tag].append(target)
                    case "intersection_of", link, target:
                        operands[tag].append(_restriction(link, target, rest))
                    case "relationship", link, target if (
                        kind == "Term" and link not in self._metadata
                    ):
                        add(
                            subject,
                            v.SUBCLASS_OF,
                            self.writer.node(_restriction(link, target, rest)),
                        )
                    case "property_value" | "relationship", link, target:
                        self._annotation(subject, link, target, rest)
                    case "property_value", link if quoted := _QUOTED.search(rest):
                        self._annotation(subject, link, _value(quoted[1]), rest)
                    case "transitive_over", link:
                        axiom(
                            ["SubObjectPropertyOf", ["ObjectPropertyChain", subject, link], subject]
                        )
                    case "holds_over_chain", *steps:
                        axiom(["SubObjectPropertyOf", ["ObjectPropertyChain", *steps], subject])
        for tag, members in operands.items() if kind == "Term" else ():
            axiom(["EquivalentClasses", subject, [_OPERATORS[tag], *members]])

    def _quoted_text(self, subject: str, tag: str, rest: str) -> None:
        quoted = _QUOTED.match(rest)
        value = _value(quoted[1] if quoted else _matched(_PLAIN, rest))
        predicate = _QUOTED_TEXTS[tag]
        if quoted and tag == "synonym":
            predicate = _SCOPES.get(quoted[2].upper(), predicate)
        self._annotation(subject, predicate, value, rest)

    def _annotation(self, subject: str, predicate: str, value: Term, rest: str) -> None:
        if "mapping_tool" in rest:
            remarks = [(_REMARK_KEYS.get(k, k), _value(text)) for k, text in _REMARK.findall(rest)]
            self._statements.add_annotated(subject, predicate, value, remarks)
        else:
            self._statements.add(subject, predicate, value)


def _matched(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    return found[0] if found else ""


def _restriction(link: str, target: str, clause: str) -> list[Any]:
    if "{" in clause:
        if bound := _CARDINALITY.search(clause):
            return [f"Object{_CARDINALITIES[bound[1]]}Cardinality", int(bound[2]), link, target]
        if 'all_only="true"' in clause:
            return ["ObjectAllValuesFrom", link, target]
    return ["ObjectSomeValuesFrom", link, target]


class Stanza(NamedTuple):
    """One bracketed block. `start` and `end` enclose the lines below its heading."""

    kind: str
    id: str | None
    start: int
    end: int


def stanzas_of(text: str) -> Iterator[Stanza]:
    """Yield the stanzas in order."""
    headings = [*filter(None, [re.match(_HEADING, text)]), *_LATER_HEADING.finditer(text)]
    ends = [heading.start() + 1 for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=False):
        found = _ID.search(text, heading.end(), end)
        yield Stanza(heading[1].capitalize(), found[1] if found else None, heading.end(), end)


class Ids(dict[str, str]):
    """Maps an id to its IRI, by the rules of the OBO 1.4 specification."""

    def __init__(self, text: str, stanzas: list[Stanza], source: str) -> None:
        super().__init__()
        self._iris = Iris(source)
        self.header = text[: stanzas[0].start] if stanzas else text
        self._spaces = {"skos": v.SKOS, "oboInOwl": v.OBO_IN_OWL, **v.STANDARD_PREFIXES}
        self._spaces.update(_ID_SPACE.findall(self.header))
        found = _ONTOLOGY.search(self.header)
        name = found[1] if found else "TEMP"
        is_url = name.startswith(_URL_STARTS)
        self.ontology = (name if is_url else f"{v.OBO}{name}.owl") if found else None
        self._home = name if is_url else v.OBO + name
        # Protégé cuts these down to their local names when it saves OBO.
        self.update({iri.rpartition("#")[2]: iri for iri in _SHORTENED})
        for kind, identifier, start, end in stanzas:
            # A relation called part_of is short for the BFO or RO relation that it cites.
            if kind == "Typedef" and identifier and ":" not in identifier:
                cited = _RELATION_XREF.findall(text, start, end)
                cited.sort(key=lambda xref: not xref.startswith(("BFO:", "RO:")))
                if cited:
                    self[identifier] = self[cited[0]]

    def __missing__(self, identifier: str) -> str:
        plain = identifier.replace("\\", "")
        prefix, colon, local = plain.partition(":")
        if plain.startswith(_URL_STARTS):
            iri = plain
        elif not colon:
            iri = f"{self._home}#{plain}"
        elif prefix in self._spaces:
            iri = self._spaces[prefix] + local
        else:
            iri = f"{v.OBO}{prefix}{'#' if '_' in local else ''}_{local}"
        self[identifier] = iri = self._iris[iri]
        return iri
