"""RDF/XML and OWL/XML. The lines are ASCII, so they suit any declared encoding."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from ontodisambig.annotation.marks import marked
from ontodisambig.annotation.notes import HEADING, Insertion, NoPlaceError, Note
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Term

_PREFIXES = {
    v.RDF: "rdf",
    v.RDFS: "rdfs",
    v.OWL: "owl",
    v.SKOS: "skos",
    v.SSSOM: "sssom",
    v.OBO_IN_OWL: "oboInOwl",
}
_ROOT_START = re.compile(
    r"""(?:[^<]++|<!--.*?-->|<\?.*?\?>|<!(?:[^<>"']++|"[^"]*+"|'[^']*+')*+)*+"""
    r"""<([^\s>]+)((?:[^>"']++|"[^"]*+"|'[^']*+')*+)>""",
    re.DOTALL,
)
_DECLARATION = '<?xml version="1.0"?>\n'


def insert_rdf(
    text: str, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[Insertion]:
    """Add one line for each note before the root's end tag."""
    name, attributes, end = _root(text)
    if name.rpartition(":")[2] != "RDF":
        raise NoPlaceError
    bound = re.findall(r"""xmlns:(\w+)\s*=\s*["']([^"']*)""", attributes)
    unbound = [(prefix, iri) for iri, prefix in _PREFIXES.items() if (prefix, iri) not in bound]

    def element(tag: str, about: str, content: str) -> str:
        rest = f' rdf:about="{_escaped(about)}"' if about else ""
        rest += f">{content}</{tag}>" if content else "/>"
        used = (pair for pair in unbound if pair[0] == "rdf" or f"<{pair[0]}:" in f"<{tag}{rest}")
        return f"<{tag}" + "".join(f' xmlns:{prefix}="{iri}"' for prefix, iri in used) + rest

    lines = [element("owl:AnnotationProperty", iri, "") for iri in declarations]
    for note in notes:
        descriptions = (
            (v.ANNOTATED_SOURCE, note.subject),
            (v.ANNOTATED_PROPERTY, note.property),
            (v.ANNOTATED_TARGET, note.value),
            *note.remarks,
        )
        lines.append(
            element("rdf:Description", note.subject, _property(note.property, note.value))
            + element("owl:Axiom", "", "".join(_property(*pair) for pair in descriptions))
        )
    yield _insertion(end, lines)


def insert_owl(
    text: str, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[Insertion]:
    """Add one axiom for each note before the root's end tag."""
    name, _, end = _root(text)
    lines = [
        f'<Declaration><AnnotationProperty IRI="{iri}"/></Declaration>' for iri in declarations
    ]
    for note in notes:
        remarks = "".join(
            f'<Annotation><AnnotationProperty IRI="{key}"/>{_owl_term(value)}</Annotation>'
            for key, value in note.remarks
        )
        lines.append(
            f'<AnnotationAssertion>{remarks}<AnnotationProperty IRI="{note.property}"/>'
            f"{_owl_term(note.subject)}{_owl_term(note.value)}</AnnotationAssertion>"
        )
    if prefix := name.rpartition(":")[0]:
        lines = [re.sub("</?", rf"\g<0>{prefix}:", line) for line in lines]
    yield _insertion(end, lines)


def rdf_module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    namespaces = "".join(f'\n     xmlns:{prefix}="{name}"' for name, prefix in _PREFIXES.items())
    return (
        f'{_DECLARATION}<rdf:RDF{namespaces}>\n    <owl:Ontology rdf:about="{_escaped(iri)}">\n'
        f"        {_property(v.IMPORTS, imported)}\n    </owl:Ontology>\n</rdf:RDF>\n"
    )


def owl_module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return (
        f'{_DECLARATION}<Ontology xmlns="{v.OWL}" ontologyIRI="{_escaped(iri)}">\n'
        f"    <Import>{_escaped(imported)}</Import>\n</Ontology>\n"
    )


def _root(text: str) -> tuple[str, str, int]:
    """Return the root's name, its attributes, and where its end tag starts."""
    end = len(text)
    # Only comments and processing instructions can follow the end tag.
    while (last := text.rfind(">", 0, end) + 1) and text.endswith(("-->", "?>"), 0, last):
        end = max(0, text.rfind("<!--" if text.endswith("-->", 0, last) else "<?", 0, last))
    start, position = _ROOT_START.match(text), text.rfind("</", 0, end)
    if start is None or position < start.end():
        raise NoPlaceError
    return start[1], start[2], position


def _insertion(position: int, lines: list[str]) -> Insertion:
    opened = [f"    <!-- {HEADING}", *(f"    {line} <!-- " for line in lines)]
    return Insertion(position, [marked(line, " -->") for line in opened])


def _property(iri: str, value: Term) -> str:
    split = max(iri.rfind("#"), iri.rfind("/")) + 1
    tag = f"{_PREFIXES[iri[:split]]}:{iri[split:]}"
    if isinstance(value, str):
        return f'<{tag} rdf:resource="{_escaped(value)}"/>'
    return _literal(tag, "rdf:datatype", *value)


def _owl_term(term: Term) -> str:
    if isinstance(term, str):
        return f"<IRI>{_escaped(term)}</IRI>"
    return _literal("Literal", "datatypeIRI", *term)


def _literal(tag: str, typing: str, text: str, language: str, datatype: str) -> str:
    kind = f' xml:lang="{language}"' if language else f' {typing}="{datatype}"' if datatype else ""
    return f"<{tag}{kind}>{_escaped(text)}</{tag}>"


def _escaped(text: str) -> str:
    escaped = escape(text, quote=False).replace('"', "&quot;")
    if escaped.isascii() and escaped.isprintable():
        return escaped
    return re.sub(r"[^ -~]", lambda found: f"&#{ord(found[0])};", escaped)
