"""Functional and Manchester syntax, which write IRIs and literals in the same way."""

import re
from collections.abc import Iterator, Sequence

from ontodisambig.annotation.marks import marked
from ontodisambig.annotation.notes import HEADING, Insertion, NoPlaceError, Note
from ontodisambig.ontology.statements import Term
from ontodisambig.ontology.syntaxes.axioms import STRING

_QUOTED_END = re.compile(r"^[^']*[#/]'.*'$")
_UP_TO_LAST_BRACKET = re.compile(
    rf'(?:(?:[^"<#)]++|{STRING}|<[^>]*+>|(?<=[^\s()>"\ufeff])#|#[^\r\n]*+)*+\))++'
)


def insert_functional(
    text: str, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[Insertion]:
    """Add one axiom for each note before the bracket that closes the ontology."""
    ontology = _UP_TO_LAST_BRACKET.match(text)
    if ontology is None:
        raise NoPlaceError
    lines = [f"Declaration(AnnotationProperty({_term(iri)}))" for iri in declarations]
    for note in notes:
        remarks = " ".join(f"Annotation(<{key}> {_term(value)})" for key, value in note.remarks)
        assertion = f"<{note.property}> {_term(note.subject)} {_term(note.value)}"
        lines.append(f"AnnotationAssertion({remarks} {assertion})")
    yield Insertion(ontology.end() - 1, _marked(lines))


def insert_manchester(
    text: str, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[Insertion]:
    """Add one frame for each note at the end."""
    lines = [f"AnnotationProperty: {_term(iri)}" for iri in declarations]
    for note in notes:
        remarks = ", ".join(f"<{key}> {_term(value)}" for key, value in note.remarks)
        lines.append(
            f"{note.entity_type}: {_frame_name(note.subject)} "
            f"Annotations: Annotations: {remarks} <{note.property}> {_term(note.value)}"
        )
    yield Insertion(len(text), _marked(lines))


def functional_module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return f"Ontology({_term(iri)}\nImport({_term(imported)})\n)\n"


def manchester_module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return f"Ontology: {_term(iri)}\nImport: {_term(imported)}\n"


def _frame_name(iri: str) -> str:
    """OWL API cannot read a quoted name back from the IRI that it makes of it."""
    return iri[iri.index("'") :] if _QUOTED_END.search(iri) else _term(iri)


def _marked(lines: list[str]) -> list[str]:
    return [marked(f"# {HEADING}"), *(marked(f"{line} # ") for line in lines)]


def _term(term: Term) -> str:
    if isinstance(term, str):
        return "<" + re.sub(r"[<>\r\n]", lambda found: f"%{ord(found[0]):02X}", term) + ">"
    text, language, datatype = term
    suffix = f"@{language}" if language else f"^^<{datatype}>" if datatype else ""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"' + suffix
