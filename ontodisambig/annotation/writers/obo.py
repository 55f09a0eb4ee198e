"""OBO. Each line goes into its term's own stanza.

A stanza's heading cannot carry a mark, so a stanza that we add stays, as the user's.
"""

import re
from collections.abc import Iterator, Sequence

from ontodisambig.annotation.marks import marked
from ontodisambig.annotation.notes import Insertion, Note
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.syntaxes.obo import Ids, stanzas_of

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
    insertions = []
    for _, identifier, start, end in stanzas:
        if identifier and (own := by_subject.pop(ids[identifier], None)):
            last = plain.find("\n", start + len(plain[start:end].rstrip()))
            position = len(text) if last < 0 else last + 1 + text.startswith("\r\n", last)
            insertions.append(Insertion(position, [_line(note) for note in own]))
    added: dict[str, list[str]] = {"[Term]": [], "[Typedef]": [], "[Instance]": []}
    for subject, own in by_subject.items():
        heading = _HEADINGS.get(own[0].entity_type, "[Typedef]")
        added[heading] += ["", heading, f"id: {_id(subject)}", *map(_line, own)]
    # Qualifiers and synonyms are declared by the syntax itself.
    for iri in declarations:
        if iri in v.LINKS or iri in v.NOTES:
            added["[Typedef]"] += ["", "[Typedef]", f"id: {iri}", "is_metadata_tag: true"]
    lines, instances = added["[Term]"] + added["[Typedef]"], added["[Instance]"]
    # OWL API stops reading at the first instance.
    if first := next((each for each in stanzas if each.kind == "Instance"), None):
        insertions.append(Insertion(plain.rindex("[", 0, first.start), [*lines[1:], *lines[:1]]))
        lines = []
    insertions.append(Insertion(len(text), lines + instances))
    return iter(sorted((each for each in insertions if each.lines), key=lambda each: each.position))


def module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return f"format-version: 1.2\nimport: {_id(imported)}\nontology: {_id(iri)}\n"


def _line(note: Note) -> str:
    qualifiers = ", ".join(
        f"{re.split('[#/]', key)[-1]}={_quoted(value[0])}" for key, value in note.remarks
    )
    if isinstance(note.value, str):
        return marked(f"property_value: {note.property} {note.value} {{{qualifiers}}} ! ")
    if note.property in v.NOTES:
        stated = f"{note.property} {_quoted(note.value[0])} xsd:string"
        return marked(f"property_value: {stated} {{{qualifiers}}} ! ")
    return marked(f"synonym: {_quoted(note.value[0])} EXACT [] {{{qualifiers}}} ! ")


def _id(iri: str) -> str:
    return re.sub(r'[\s!{"\\]', lambda found: f"%{ord(found[0]):02X}", iri)


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
