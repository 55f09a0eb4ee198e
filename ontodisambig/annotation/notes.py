"""What gets written into an ontology, before it is put in any syntax."""

from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Addition
from ontodisambig.ontology.statements import Term, Value

FORMAT_VERSION = 1
_SIGNED: tuple[str, Value] = (v.MAPPING_TOOL, (f"{v.SIGNATURE}{FORMAT_VERSION}", "", ""))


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
