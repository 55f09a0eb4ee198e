"""What reading a name produces."""

from typing import Literal, NamedTuple

Kind = Literal["class", "property", "individual"]

NO_ENGLISH_NAME = "no English name"
OPAQUE_ID = "opaque id"
NOT_IN_WORDNET = "not in WordNet"


class Word(NamedTuple):
    """A content word, or several words that are one WordNet entry."""

    text: str
    senses: tuple[int, ...] = ()
    """The word senses that fit its part of speech, most frequent first within each form."""
    lemma: int = -1
    """The same number for all spellings and inflections of the word."""
    inflected: tuple[int, ...] = ()
    """Those of `senses` that belong to a base form although the word as written is listed too."""


class Name(NamedTuple):
    """A concept's name. It has `whole` or `head` or both, unless `reason` says why not."""

    text: str | None
    whole: Word | None = None
    """The entry that the whole name, or an exact synonym label, is."""
    words: tuple[Word, ...] = ()
    """The content words of a compound in order, or the qualifiers of a one-word name."""
    head: int | None = None
    """The place of the head in `words`."""
    qualifiers: int = 0
    """How many of the last `words` stood in brackets."""
    reason: str | None = None

    @property
    def head_word(self) -> Word | None:
        """The head, if WordNet knows it."""
        return (
            None if self.head is None or not self.words[self.head].senses else self.words[self.head]
        )
