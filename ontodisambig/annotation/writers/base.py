"""What the writers have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ontodisambig.annotation.notes import Note

HEADING = "WordNet senses. A new run replaces these lines, unless you have edited them. "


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
