"""What gets written into an ontology, before it is put in any syntax."""

from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Term, Value

FORMAT_VERSION = 1
CONFIDENCE = v.SSSOM + "confidence"
_SIGNED: tuple[str, Value] = (v.MAPPING_TOOL, (f"{v.SIGNATURE}{FORMAT_VERSION}", "", ""))


class Note(NamedTuple):
    """One annotation assertion, with the annotations on that axiom."""

    subject: str
    entity_type: str
    """`Class`, `ObjectProperty`, `DataProperty` or `Individual`, as OWL sees the subject."""
    property: str
    value: Term
    remarks: tuple[tuple[str, Value], ...] = (_SIGNED,)


def link_remarks(description: str, confidence: float) -> tuple[tuple[str, Value], ...]:
    """Return what Protégé shows under a link, since an ILI alone tells a reader nothing."""
    return (
        (v.COMMENT, (description, "en", "")),
        (CONFIDENCE, (f"{confidence:.2f}", "", v.XSD + "double")),
        _SIGNED,
    )
