"""One correction."""

from dataclasses import dataclass, field

from ontodisambig.errors import TableError

NO_SENSE = "none"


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
    broader: bool = False
    """The sense is broader than the concept, even if it is no sense of the name's head."""
    source: str = field(default="pins", compare=False)
    line: int | None = field(default=None, compare=False)

    def error(self, cause: str) -> TableError:
        """Return an error that names the pin's row."""
        return TableError(self.source, cause, self.line)
