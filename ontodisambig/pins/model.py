"""One correction."""

from dataclasses import dataclass, field

from ontodisambig.errors import TableError

NO_SENSE = "none"
FORMAT = 1
"""The version of the pins table. A file may state its own in the column `pins_format`."""


@dataclass(frozen=True, slots=True)
class Pin:
    """Fixes a concept's sense, rejects one, or (with `sense="none"`) says that none fits."""

    concept: str
    """An IRI, local name or label."""
    sense: str
    """An id, name, sense key or ILI."""
    word: str = ""
    """One word of a compound; by default the pin is about the concept itself."""
    reject: bool = False
    relation: str = ""
    """`exact` or `broader`. By default a sense of the head alone is broader, any other exact."""
    kind: str = ""
    """`class`, `property` or `individual`, where one name or IRI stands for several."""
    source: str = field(default="pins", compare=False, repr=False)
    line: int | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not self.concept.strip() or not self.sense.strip():
            cause = f"a pin needs a concept and a sense; write {NO_SENSE} if no sense fits"
            raise self.error(cause)
        if self.relation not in ("", "exact", "broader"):
            raise self.error(f"unknown relation {self.relation!r}; write exact or broader")
        if self.kind not in ("", "class", "property", "individual"):
            raise self.error(f"unknown kind {self.kind!r}; write class, property or individual")

    def error(self, cause: str) -> TableError:
        """Return an error that names the pin's row."""
        return TableError(self.source, cause, self.line)
