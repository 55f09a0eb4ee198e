"""What a measure is, the pairs that it is given, and the scores that come of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ontodisambig._util.arrays import Floats, Mask, Ragged
from ontodisambig._util.hierarchy import NodePairs
from ontodisambig._util.lazy import lazy
from ontodisambig.errors import Error
from ontodisambig.measures.concepts import NamedTaxonomy, NodeChoices

TermPair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Scores:
    """Scores in the order of `pairs`. A pair that has no score is NaN, and is in `problems`."""

    pairs: Sequence[TermPair]
    measure: str
    values: Floats
    problems: Mapping[int, Error]

    def value(self, number: int) -> float:
        """Return one pair's score, or raise the reason why it has none."""
        if number in self.problems:
            raise self.problems[number]
        return float(self.values[number])


class Scorer(Protocol):
    """Anything that scores pairs by a named measure."""

    def scores(self, pairs: Sequence[TermPair], measure: str | None = None) -> Scores:
        """Score each pair."""


class Pairs(NodePairs):
    """Every pair of concepts that a batch of pairs of terms can stand for.

    `first`, `second`, `distance`, `subsumer`, `subsumer_depth`, `shared_information` and the
    like are arrays with one element for each pair of concepts, computed when first read.
    """

    def __init__(
        self, concepts: NamedTaxonomy, terms: Sequence[TermPair], candidates: Sequence[NodeChoices]
    ) -> None:
        self.concepts = concepts
        self.terms = terms
        first = Ragged.from_rows([each.first for each in candidates])
        second = Ragged.from_rows([each.second for each in candidates])
        super().__init__(concepts.taxonomy, first, second)
        self._term_in_hierarchy = np.array([each.in_hierarchy for each in candidates], dtype=bool)

    @property
    def in_hierarchy(self) -> Mask:
        """Whether both concepts are in one hierarchy, as adjectives are not."""
        return self._term_in_hierarchy[self.rows]

    @lazy
    def shared_information(self) -> Floats:
        """The information content of the most informative common ancestor."""
        return self.largest_common(self.concepts.information.content)

    @property
    def summed_information(self) -> Floats:
        """The information content of the first concept plus that of the second."""
        content = self.concepts.information.content
        return content[self.first] + content[self.second]

    @property
    def counted(self) -> Mask:
        """Whether both concepts have a count, and so an information content."""
        seen = self.concepts.information.seen
        return seen[self.first] & seen[self.second]

    def best(self, values: Floats) -> Floats:
        """Return for each pair of terms the largest value among its pairs of concepts."""
        largest = np.full(len(self.terms), -np.inf)
        np.maximum.at(largest, self.rows, values.astype(np.float64))
        return largest


Function = Callable[[Pairs], Floats]


@dataclass(frozen=True, slots=True)
class Measure:
    """A named function of `Pairs`."""

    name: str
    function: Function
    of_terms: bool = False
    """True if it scores each pair of terms itself, and not each pair of concepts."""
    needs_hierarchy: bool = True
    scale: Callable[[Pairs], Floats | float] = lambda pairs: 1.0
    """What to divide it by for a range of 0 to 1."""

    def score(self, pairs: Pairs, *, scaled: bool = False) -> Floats:
        """Return one score for each pair of terms: that of its best pair of concepts."""
        values = self.function(pairs)
        if scaled:
            values = values / self.scale(pairs)
        return values if self.of_terms else pairs.best(values)
