"""OBO. Each line goes into its term's own stanza.

A stanza's heading cannot carry a mark, so a stanza that we add stays, as the user's.
"""

import re
from collections.abc import Iterator, Sequence

from ontodisambig.annotation.marks import marked
from ontodisambig.annotation.notes import Note
from ontodisambig.annotation.writers.base import Insertion
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.syntaxes.obo_ids import Ids, stanzas_of

_HEADINGS = {"Class": "[Term]", "Individual": "[Instance]"}


def insert(text: str, declarations: Sequence[str], notes: Sequence[Note]) -> Iterator[Insertion]:
    """Add each note at the end of its subject's stanza, or in a new stanza if it has none."""
    by_subject: dict[str, list[Note]] = {}
    for note in notes:
        by_subject.setdefault(note.subject, []).append(note)
    # The same length as the text, so that positions hold, but with plain line starts.
    plain = text.replace("\r", "\n").replace("\ufeff", "\n")
    stanzas = list(stanzas_of(plain))
    ids = Ids(plain, stanzas, "OBO text")
    for _, identifier, start, end in stanzas:
        if identifier and (own := by_subject.pop(ids[identifier], None)):
            last = plain.find("\n", start + len(plain[start:end].rstrip()))
            position = len(text) if last < 0 else last + 1 + text.startswith("\r\n", last)
            yield Insertion(position, [_line(note) for note in own])
    lines = []
    for subject, own in by_subject.items():
        lines += ["", _HEADINGS.get(own[0].entity_type, "[Typedef]"), f"id: {_id(subject)}"]
        lines += map(_line, own)
    # Qualifiers and synonyms are declared by the syntax itself.
    for iri in declarations:
        if iri in v.LINKS:
            lines += ["", "[Typedef]", f"id: {iri}", "is_metadata_tag: true"]
    if lines:
        yield Insertion(len(text), lines)


def module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return f"format-version: 1.2\nimport: {_id(imported)}\nontology: {_id(iri)}\n"


def _line(note: Note) -> str:
    qualifiers = ", ".join(
        f"{re.split('[#/]', key)[-1]}={_quoted(value[0])}" for key, value in note.remarks
    )
    if isinstance(note.value, str):
        return marked(f"property_value: {note.property} {note.value} {{{qualifiers}}} ! ")
    return marked(f"synonym: {_quoted(note.value[0])} EXACT [] {{{qualifiers}}} ! ")


def _id(iri: str) -> str:
    return re.sub(r'[\s!{"\\]', lambda found: f"%{ord(found[0]):02X}", iri)


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
