"""Precision, recall and F1 of an alignment against a reference."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ontodisambig.alignments import EQUIVALENT, Alignment, Mapping

# OAEI marks so the reference cells that count neither for nor against a matcher.
_UNKNOWN = "?"
_NAMESPACE = re.compile(r"[^#]*#|.*[/:]|")


class Score(NamedTuple):
    """Counts of cells. A ratio with nothing to divide by is 0."""

    found: int
    expected: int
    right: int

    @property
    def precision(self) -> float:
        """The share of the found cells that are right."""
        return self.right / max(self.found, 1)

    @property
    def recall(self) -> float:
        """The share of the expected cells that were found."""
        return self.right / max(self.expected, 1)

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return 2 * self.right / max(self.found + self.expected, 1)


class Differences(NamedTuple):
    """The equivalences in both alignments, only in the found one, and only in the reference."""

    right: list[Mapping]
    wrong: list[Mapping]
    missed: list[Mapping]

    @property
    def score(self) -> Score:
        """The counts."""
        right = len(self.right)
        return Score(right + len(self.wrong), right + len(self.missed), right)


def differences(found: Iterable[Mapping], reference: Iterable[Mapping]) -> Differences:
    """Compare the `=` cells, whichever way round each is written."""
    reference = list(reference)
    mine, theirs = _by_ends(found, EQUIVALENT), _by_ends(reference, EQUIVALENT)
    unknown = _by_ends(reference, _UNKNOWN)
    return Differences(
        [each for ends, each in mine.items() if ends in theirs],
        [each for ends, each in mine.items() if ends not in theirs and ends not in unknown],
        [each for ends, each in theirs.items() if ends not in mine],
    )


def _by_ends(mappings: Iterable[Mapping], relation: str) -> dict[frozenset[str], Mapping]:
    return {frozenset((m.source, m.target)): m for m in mappings if m.relation == relation}


def foreign_namespaces(found: Alignment, reference: Alignment) -> list[str]:
    """Return the reference's namespaces that the alignment never uses.

    Without the ontologies, this is the only sign that the two are about different files.
    """
    mine, theirs = (
        {
            match[0]
            for cell in each
            for iri in (cell.source, cell.target)
            if (match := _NAMESPACE.match(iri))
        }
        for each in (found, reference)
    )
    return sorted(theirs - mine) if mine else []
