"""What gets written into an ontology, and what the writer of each syntax does with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Addition
from ontodisambig.ontology.statements import Term, Value

FORMAT_VERSION = 1
_SIGNED: tuple[str, Value] = (v.MAPPING_TOOL, (f"{v.SIGNATURE}{FORMAT_VERSION}", "", ""))

HEADING = "WordNet senses. A new run replaces these lines, unless you have edited them. "


class Note(NamedTuple):
    """One annotation assertion, with the annotations on that axiom."""

    subject: str
    entity_type: str
    """`Class`, `ObjectProperty`, `DataProperty` or `Individual`, as OWL sees the subject."""
    property: str
    value: Term
    remarks: tuple[tuple[str, Value], ...] = (_SIGNED,)


def note_of(decision: Addition, entity_type: str) -> Note:
    """Return the note that writes a recorded decision again."""
    about = decision.subject, entity_type, decision.property
    if decision.value.startswith(v.NOTE_START):
        return Note(*about, (decision.value, "en", ""))
    return Note(*about, decision.value, link_remarks(decision.comment, 1))


def link_remarks(description: str, confidence: float) -> tuple[tuple[str, Value], ...]:
    """Return the annotations on a link."""
    return (
        (v.COMMENT, (description, "en", "")),
        (v.CONFIDENCE, (f"{confidence:.2f}", "", v.XSD + "double")),
        _SIGNED,
    )


class Insertion(NamedTuple):
    """Lines to add at a position in the text."""

    position: int
    lines: list[str]


class Writer(NamedTuple):
    """How to write in one syntax."""

    insert: Callable[[str, Sequence[str], Sequence[Note]], Iterable[Insertion]]
    """From the text, the properties to declare and the notes: insertions, in order."""
    module: Callable[[str, str], str]
    """From its IRI and the IRI that it imports: an ontology with no axioms."""
    ending: str


class NoPlaceError(Exception):
    """The file has nowhere that statements could be added."""
