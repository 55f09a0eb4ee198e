"""The senses as an OntoLex-Lemon lexicon in Turtle, with compounds decomposed.

The text is written directly: a graph library would take longer than the whole vote.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from ontodisambig.formats.iris import derived_iri
from ontodisambig.ontology import vocabulary as v
from ontodisambig.results import Decision, Result
from ontodisambig.results.links import CILI
from ontodisambig.wordnet import Sense

_LEMON = "http://www.w3.org/ns/lemon/"
_PREFIXES = {
    "cili": CILI,
    "decomp": _LEMON + "decomp#",
    "lexinfo": "http://www.lexinfo.net/ontology/3.0/lexinfo#",
    "lime": _LEMON + "lime#",
    "ontolex": _LEMON + "ontolex#",
    "rdf": v.RDF,
    "skos": v.SKOS,
    "sssom": v.SSSOM,
}
_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_NOT_IN_IRIS = re.compile(r'[\x00-\x20<>"{}|^`\\]')
_NOT_IN_NAMES = re.compile(r"[^A-Za-z0-9 ]")
_quoted = json.JSONEncoder(ensure_ascii=False).encode

_Part = tuple[str, Sense | None]
"""A word of a name, with the sense that it has there."""


@dataclass(slots=True)
class _Entry:
    name: str
    text: str
    statements: dict[str, None] = field(default_factory=dict)
    """Predicates with their objects, as an ordered set."""


def write(result: Result) -> Iterator[str]:
    """Yield the concepts' links, then the entries, the synsets and the lexicon."""
    prefixes = _PREFIXES | {"lex": derived_iri(result.ontology, "lexicon") + "#"}
    yield from (f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in sorted(prefixes.items()))
    lexicon = _Lexicon()
    for decision in result:
        yield lexicon.add(decision)
    yield from lexicon.entries()
    for sense, name in lexicon.synsets.items():
        yield (
            f"\n{name} a ontolex:LexicalConcept ; skos:notation {_quoted(sense.id)} ;\n"
            f"  skos:prefLabel {_quoted(sense.lemmas[0])}@en ;\n"
            f"  skos:definition {_quoted(sense.definition)}@en .\n"
        )


class _Lexicon:
    """Has one entry for each word and part of speech, and one for each reading of a compound."""

    def __init__(self) -> None:
        self.synsets: dict[Sense, str] = {}
        self._words: dict[tuple[str, str], _Entry] = {}
        self._compounds: dict[tuple[_Part, ...], _Entry] = {}
        self._readings: Counter[str] = Counter()
        self._word = cache(self._find_word)

    def add(self, decision: Decision) -> str:
        """Enter a concept's name, and return the statements on the concept and its components."""
        concept, sense = f"<{_NOT_IN_IRIS.sub(_escaped, decision.iri)}>", decision.sense
        is_exact = decision.relation == "exact"
        link = "ontolex:concept" if is_exact else "skos:broadMatch"
        text = f"\n{concept} {link} {self._synset(sense)} .\n" if sense else ""
        if not decision.name:
            return text
        parts = () if is_exact else _parts(decision.name, decision)
        if len(parts) < 2:
            entry, synset = self._word(decision.name, sense if is_exact else None)
        else:
            if parts not in self._compounds:
                text += self._add_compound(decision.name, parts)
            entry, synset = self._compounds[parts], ""
        entry.statements[f"ontolex:denotes {concept}"] = None
        if synset:
            entry.statements[
                f"ontolex:sense [ a ontolex:LexicalSense ; ontolex:reference {concept} ;\n"
                f"    ontolex:isLexicalizedSenseOf {synset} ; "
                f"sssom:confidence {decision.confidence}e0 ]"
            ] = None
        return text

    def entries(self) -> Iterator[str]:
        """Yield every entry, and the lexicon that lists them."""
        entries = [*self._words.values(), *self._compounds.values()]
        for entry in entries:
            kind = "MultiwordExpression" if " " in entry.text else "Word"
            form = f"[ a ontolex:Form ; ontolex:writtenRep {_quoted(entry.text)}@en ]"
            heading = f"\n{entry.name} a ontolex:{kind} ;\n  ontolex:canonicalForm {form}"
            yield " ;\n  ".join((heading, *entry.statements)) + " .\n"
        yield '\nlex: a lime:Lexicon ; lime:language "en"'
        yield from (f" ;\n  lime:entry {entry.name}" for entry in entries)
        yield " .\n"

    def _synset(self, sense: Sense) -> str:
        return self.synsets.setdefault(sense, f"cili:{sense.ili}")

    def _find_word(self, text: str, sense: Sense | None) -> tuple[_Entry, str]:
        """Return the word's entry, which now evokes the sense, and the sense's name."""
        pos = sense.pos if sense else ""
        # The part of speech, or `x` for none, keeps a word's name apart from a compound's.
        entry = self._words.setdefault((text, pos), _Entry(f"{_name(text)}-{pos or 'x'}", text))
        if sense is None:
            return entry, ""
        entry.statements[f"lexinfo:partOfSpeech lexinfo:{_PARTS_OF_SPEECH[pos]}"] = None
        entry.statements[f"ontolex:evokes {self._synset(sense)}"] = None
        return entry, self._synset(sense)

    def _add_compound(self, text: str, parts: tuple[_Part, ...]) -> str:
        self._readings[text] += 1
        name = _name(text) + (f"-{self._readings[text]}" if self._readings[text] > 1 else "")
        entry = self._compounds[parts] = _Entry(name, text)
        components = "\n"
        for place, part in enumerate(parts, 1):
            (word, synset), component = self._word(*part), f"{name}.{place}"
            entry.statements[
                f"decomp:subterm {word.name} ; "
                f"decomp:constituent {component} ; rdf:_{place} {component}"
            ] = None
            meaning = f" ; ontolex:concept {synset}" if synset else ""
            components += (
                f"{component} a decomp:Component ; decomp:correspondsTo {word.name}{meaning} .\n"
            )
        return components


def _parts(name: str, decision: Decision) -> tuple[_Part, ...]:
    """Split a name into its decided words and the function words between them."""
    parts: list[_Part] = []
    rest = f" {name} "
    for word in decision.words:
        before, found, after = rest.partition(f" {word.text} ")
        if found:
            parts += [(token, None) for token in before.split()]
            parts.append((word.text, word.sense))
            rest = " " + after
    return (*parts, *[(token, None) for token in rest.split()])


def _name(text: str) -> str:
    return "lex:" + _NOT_IN_NAMES.sub(_escaped, text).replace(" ", "_")


def _escaped(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace"))
