"""Turtle and N-Triples. IRIs are written in full, so the file's prefixes do not matter."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence

from ontodisambig.annotation.marks import marked
from ontodisambig.annotation.notes import HEADING, Insertion, Note
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Term

_NOT_IN_IRIS = re.compile(r'[\x00-\x20<>"{}|^`\\]')


def insert_turtle(
    text: str, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[Insertion]:
    """Add one line for each note at the end."""
    lines = [f"{_term(iri)} a <{v.OWL}AnnotationProperty> ." for iri in declarations]
    for note in notes:
        axiom = " ; ".join(_axiom(note))
        lines.append(f"{_triple(note.subject, note.property, note.value)} [] {axiom} .")
    yield _at_end(text, lines)


def insert_triples(
    text: str, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[Insertion]:
    """Add one line for each triple at the end."""
    lines = [_triple(iri, v.TYPE, v.OWL + "AnnotationProperty") for iri in declarations]
    for note in notes:
        assertion = _triple(note.subject, note.property, note.value)
        node = f"_:sense{hashlib.sha256(assertion.encode()).hexdigest()[:16]}"
        lines += [assertion, *(f"{node} {part} ." for part in _axiom(note))]
    yield _at_end(text, lines)


def triples_module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return f"{_triple(iri, v.TYPE, v.ONTOLOGY)}\n{_triple(iri, v.IMPORTS, imported)}\n"


def turtle_module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return (
        f"@prefix owl: <{v.OWL}> .\n{_term(iri)} a owl:Ontology ; owl:imports {_term(imported)} .\n"
    )


def _at_end(text: str, lines: list[str]) -> Insertion:
    return Insertion(len(text), [marked(f"# {HEADING}"), *(marked(f"{line} # ") for line in lines)])


def _axiom(note: Note) -> list[str]:
    descriptions = (
        (v.TYPE, v.OWL + "Axiom"),
        (v.ANNOTATED_SOURCE, note.subject),
        (v.ANNOTATED_PROPERTY, note.property),
        (v.ANNOTATED_TARGET, note.value),
        *note.remarks,
    )
    return [f"<{predicate}> {_term(value)}" for predicate, value in descriptions]


def _triple(subject: str, predicate: str, value: Term) -> str:
    return f"{_term(subject)} <{predicate}> {_term(value)} ."


def _term(term: Term) -> str:
    if isinstance(term, str):
        return "<" + _NOT_IN_IRIS.sub(lambda found: f"\\u{ord(found[0]):04X}", term) + ">"
    text, language, datatype = term
    suffix = f"@{language}" if language else f"^^<{datatype}>" if datatype else ""
    return json.dumps(text, ensure_ascii=False) + suffix
