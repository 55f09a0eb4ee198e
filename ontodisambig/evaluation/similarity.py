"""How well a measure agrees with people's ratings, and tuning a weighted sum to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from ontodisambig._util.arrays import Floats
from ontodisambig.measures import MeasureError, Scores, Similarity
from ontodisambig.measures.inputs import RatedPairs

FAMILIES = (("path", "lch", "wup"), ("jcn", "res", "lin"), ("lesk", "gloss"))
"""Abu Helou and Abid's families: edge counting, corpus and gloss."""

_GRID = 100
_FEWEST_PAIRS = 3


@dataclass(frozen=True, slots=True)
class Correlation:
    """Correlations over the pairs that have a score. They are NaN if either side is constant."""

    pearson: float
    spearman: float
    scored: int
    total: int

    @property
    def coverage(self) -> float:
        """The share of pairs that have a score."""
        return self.scored / self.total if self.total else 0.0


@dataclass(frozen=True, slots=True)
class Tuning:
    """A weight for each chosen measure, and the Pearson correlation that they reach."""

    weights: dict[str, float]
    pearson: float

    @property
    def measure(self) -> str:
        """The sum, written so that it can be given as a measure."""
        return "+".join(f"{weight:g}*{name}" for name, weight in self.weights.items())


def correlate(scores: Scores, ratings: Sequence[float]) -> Correlation:
    """Compare scores with ratings, leaving out the pairs that have no score."""
    known = ~np.isnan(scores.values)
    ours, theirs = scores.values[known], np.array(ratings, dtype=np.float64)[known]
    spearman = _pearson(_ranks(ours), _ranks(theirs))
    return Correlation(_pearson(ours, theirs), spearman, len(ours), len(ratings))


def tune(
    rated: RatedPairs,
    similarity: Similarity | None = None,
    families: Sequence[Sequence[str]] = FAMILIES,
) -> Tuning:
    """Find one measure from each family, and weights on a grid of 0.01, by Pearson correlation.

    Each weight is above 0, and they add up to 1.
    """
    similarity = similarity or Similarity()
    names = list(dict.fromkeys(name for family in families for name in family))
    table = np.array([*(_scaled(similarity, name, rated) for name in names), rated.ratings])
    table = table[:, ~np.isnan(table).any(axis=0)]
    if table.shape[1] < _FEWEST_PAIRS or not np.ptp(table[-1]):
        raise MeasureError(f"tuning needs {_FEWEST_PAIRS} known pairs with different ratings")
    covariance = np.cov(table)
    cuts = np.array(list(combinations(range(1, _GRID), len(families) - 1)))
    grid = np.diff(cuts, axis=1, prepend=0, append=_GRID) / _GRID

    def best_weights(choice: tuple[str, ...]) -> Tuning:
        rows = [names.index(name) for name in choice]
        variances = ((grid @ covariance[np.ix_(rows, rows)]) * grid).sum(axis=1)
        spreads = np.sqrt(np.maximum(variances, 1e-30) * covariance[-1, -1])
        pearsons = grid @ covariance[rows, -1] / spreads
        best = pearsons.argmax()
        return Tuning(dict(zip(choice, grid[best].tolist(), strict=True)), float(pearsons[best]))

    return max(map(best_weights, product(*families)), key=lambda tuning: tuning.pearson)


def _scaled(similarity: Similarity, name: str, rated: RatedPairs) -> Floats:
    return similarity.scores(rated.pairs, f"1*{name}").values


def _pearson(first: Floats, second: Floats) -> float:
    if len(first) < 2 or not np.ptp(first) or not np.ptp(second):
        return np.nan
    return float(np.corrcoef(first, second)[0, 1])


def _ranks(values: Floats) -> Floats:
    """Return ranks, with equal values sharing the mean of theirs."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: Floats = (np.cumsum(counts) - (counts - 1) / 2)[places]
    return ranks
