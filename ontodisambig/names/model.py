"""What reading a name produces."""

from enum import IntEnum
from typing import Literal, NamedTuple

Kind = Literal["class", "property", "individual"]
KINDS: tuple[Kind, ...] = ("class", "property", "individual")

NO_ENGLISH_NAME = "no English name"
OPAQUE_ID = "opaque id"


class Word(NamedTuple):
    """A content word, or several words that are one WordNet entry."""

    text: str
    senses: tuple[int, ...] = ()
    """The word senses that fit its part of speech, most frequent first within each form."""
    lemma: int = -1
    """The same number for all spellings and inflections of the word."""
    last_lemma: int = -1
    """The lemma of its last token: that of `cell` for `blood cell`."""
    inflected: tuple[int, ...] = ()
    """Those of `senses` that belong to a base form although the word as written is listed too."""
    is_capitals: bool = False
    """True for an acronym that has only the senses of the word it spells."""


class Form(IntEnum):
    """How a reading finds the head."""

    ENTRY = 0
    """The whole name is the head: `HotDog`."""
    SYNONYM = 1
    """An exact synonym label is an entry, and stands for the whole name."""
    LAST_NOUN = 2
    """The last noun before any preposition: `CallForPapers`, `Barge, cable`."""
    INSIDE_ENTRY = 3
    """The last word of an entry: the dog in `HotDog`."""
    CONJUNCT = 4
    """The last of several nouns joined by `and`."""
    AFTER_PREPOSITION = 5
    """The last noun of all: `Number of users clause`."""
    EARLIER_NOUN = 6
    """A noun that the rest follows: `Deadline_Paper_Submission`."""
    BEFORE_ACRONYM = 7
    """A noun before a closing acronym: `Chair_PC`."""
    COMMAND = 8
    """A verb with its object: `RestoreEmail`."""
    ACTIVITY = 9
    """A gerund with its object: `Solving linear equations`."""
    QUALITY = 10
    """A closing participle or adjective: `RangeExceeded`, `keyhole shaped`."""
    PREDICATE = 11
    """The verb in a property's name: `writtenBy`."""
    VERB = 12
    """A property's name that is one verb: `reviews`."""
    ALTERNATIVES = 13
    """Nouns joined by `or`. Only a sense that covers them all can be the head's."""
    NEGATION = 14
    """`NonEmployee`, which has no sense of its head."""

    @property
    def is_whole(self) -> bool:
        """Whether a sense under this form is that of the whole name."""
        return self in (Form.ENTRY, Form.SYNONYM, Form.VERB)

    @property
    def is_usual(self) -> bool:
        """Whether it needs no pattern in the ontology to be likely."""
        return not Form.AFTER_PREPOSITION <= self <= Form.QUALITY


class Reading(NamedTuple):
    """One way to take a name: its head, and the other content words before and after that."""

    form: Form
    head: Word
    before: tuple[Word, ...] = ()
    after: tuple[Word, ...] = ()


class Name(NamedTuple):
    """A concept's name, or the `reason` why it has none."""

    text: str | None
    readings: tuple[Reading, ...] = ()
    """The first is the one that grammar alone would choose."""
    qualifiers: tuple[Word, ...] = ()
    """The words that stood in brackets."""
    is_coined: bool = False
    """True if it is written like a product's name: with a version, or a label in camel case."""
    reason: str | None = None

    @property
    def modifiers(self) -> list[Word]:
        """Each word that is not the head in some reading, those of the first reading first."""
        if len(self.readings) == 1:
            _, _, before, after = self.readings[0]
            if len(listed := before + after + self.qualifiers) < 2:
                return list(listed)
        words: dict[str, Word] = {}
        for reading in self.readings:
            for word in reading.before + reading.after + self.qualifiers:
                words.setdefault(word.text, word)
        return list(words.values())
