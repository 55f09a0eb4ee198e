"""Precision, recall and F1 of an alignment against a reference."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ontodisambig.alignments import EQUIVALENT, Alignment, Mapping
from ontodisambig.ontology import Ontology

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


def differences(
    found: Iterable[Mapping], reference: Iterable[Mapping], *, partial: bool = False
) -> Differences:
    """Compare the `=` cells, whichever way round each is written.

    A `partial` reference judges only the cells of which it names at least one end.

    >>> found, reference = [Mapping("a", "b"), Mapping("c", "d")], [Mapping("a", "b")]
    >>> [differences(found, reference, partial=each).score.precision for each in (False, True)]
    [0.5, 1.0]
    """
    reference = list(reference)
    if partial:
        known = {iri for each in reference for iri in each[:2]}
        found = [each for each in found if not known.isdisjoint(each[:2])]
    mine, theirs = _by_ends(found, EQUIVALENT), _by_ends(reference, EQUIVALENT)
    unknown = _by_ends(reference, _UNKNOWN)
    return Differences(
        [each for ends, each in mine.items() if ends in theirs],
        [each for ends, each in mine.items() if ends not in theirs and ends not in unknown],
        [each for ends, each in theirs.items() if ends not in mine],
    )


def of_the_kinds_in(
    reference: Iterable[Mapping], found: Iterable[Mapping], ontologies: Iterable[Ontology]
) -> list[Mapping]:
    """Leave out the found classes, properties or individuals if the reference has none."""
    kinds: dict[str, int] = {}
    for each in ontologies:
        # An individual that is a class too counts as a class.
        for kind, entities in enumerate((each.individuals, each.properties, each.classes)):
            kinds |= dict.fromkeys(entities, kind)
    wanted = {kinds[iri] for each in reference for iri in each[:2] if iri in kinds}
    unwanted = set(kinds.values()) - wanted if wanted else set()
    return [each for each in found if not {kinds.get(iri) for iri in each[:2]} <= unwanted]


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
