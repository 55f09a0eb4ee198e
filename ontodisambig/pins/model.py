"""One correction."""

from dataclasses import dataclass, field

from ontodisambig.errors import TableError

NO_SENSE = "none"
ANY_CONCEPT = "*"
FORMAT = 1
"""The version of the pins table. A file may state its own in the column `pins_format`."""


@dataclass(frozen=True, slots=True)
class Pin:
    """Fixes a concept's sense, rejects one, or (with `sense="none"`) says that none fits.

    >>> from ontodisambig import disambiguate
    >>> disambiguate(["tug"], pins=[Pin("tug", "tugboat.n.01")])["tug"].sense
    Sense('tugboat.n.01')

    Raises:
        TableError: a field is empty or has an unknown value.
    """

    concept: str
    """An IRI, local name or label, or `*` to pin `word` wherever it stands."""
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
    in_ontology: bool = field(default=False, compare=False, repr=False, kw_only=True)
    """True for a link or note in the ontology itself, which any given pin overrides."""
    by_word: bool = field(default=False, compare=False, repr=False, kw_only=True)
    """True if it follows from a pin on `*`. The concept's own pin overrides it."""

    def __post_init__(self) -> None:
        if not self.concept.strip() or not self.sense.strip():
            cause = f"a pin needs a concept and a sense; write {NO_SENSE} if no sense fits"
            raise self.error(cause)
        if self.is_general and not self.word.strip():
            raise self.error(f"a pin on {ANY_CONCEPT} needs a word; fill in the column word")
        if self.relation not in ("", "exact", "broader"):
            raise self.error(f"unknown relation {self.relation!r}; write exact or broader")
        if self.kind not in ("", "class", "property", "individual"):
            raise self.error(f"unknown kind {self.kind!r}; write class, property or individual")

    @property
    def is_general(self) -> bool:
        """Whether it is about a word wherever it stands."""
        return self.concept.strip() == ANY_CONCEPT

    @property
    def is_none(self) -> bool:
        """Whether it says that no sense fits."""
        return self.sense.strip().lower() == NO_SENSE

    def error(self, cause: str) -> TableError:
        """Return an error that names the pin's row."""
        return TableError(self.source, cause, self.line)
