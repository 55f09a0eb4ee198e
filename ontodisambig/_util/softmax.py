"""Fits the weights of a softmax over groups of options. It needs SciPy, which runs do not."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, run_starts


class Choices(NamedTuple):
    """Options in consecutive groups, of which one or more in each group are right."""

    features: Floats
    """One row an option."""
    group: Ints
    is_right: Mask
    importance: Floats
    """One for each option; its group's first counts."""
    noise: Floats
    """The same, for the chance that the group's label is wrong."""

    @classmethod
    def joined(cls, parts: Sequence["Choices"]) -> "Choices":
        """Return several sets of choices as one."""
        features, _, *rest = (np.concatenate(column) for column in zip(*parts, strict=True))
        starts = np.concatenate([run_starts(part.group) for part in parts])
        return cls(features, np.cumsum(starts) - 1, *rest)

    @classmethod
    def binary(cls, features: Floats, holds: Mask, importance: Floats) -> "Choices":
        """Return yes-or-no outcomes as choices, so that their fit is a logistic regression."""
        rows = np.stack([features, np.zeros_like(features)], axis=1).reshape(-1, features.shape[1])
        group, is_right = np.arange(len(rows)) // 2, np.column_stack([holds, ~holds]).ravel()
        return cls(rows, group, is_right, importance[group], np.zeros(len(rows)))


def fit_softmax(
    choices: Choices,
    pull: float,
    bounds: Sequence[tuple[float | None, float | None]] | None = None,
    start: Floats | None = None,
) -> Floats:
    """Return the weights under which the right options are likeliest, pulled towards 0.

    >>> odds = Choices.binary(np.ones((4, 1)), np.array([True, True, True, False]), np.ones(4))
    >>> np.exp(fit_softmax(odds, pull=0)).round(2).tolist()
    [3.0]
    """
    from scipy.optimize import minimize

    features, _, is_right, importance, noise = choices
    starts = np.flatnonzero(run_starts(choices.group))
    group = np.cumsum(run_starts(choices.group)) - 1
    importance, noise = importance[starts], noise[starts]
    by_luck = np.bincount(group, is_right) / np.bincount(group)
    importance = importance * (by_luck > 0)
    # The search converges much sooner when all features have about the same spread.
    spread = np.sqrt(((features - features[starts][group]) ** 2).mean(axis=0)) + 0.02
    scaled = features / spread

    def loss(point: Floats) -> tuple[float, Floats]:
        scores, weights = scaled @ point, point / spread
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[group])
        chance = odds / np.bincount(group, odds)[group]
        right = np.bincount(group, chance * is_right)
        likelihood = (1 - noise) * right + noise * by_luck + 1e-12
        slope = ((1 - noise) * importance / likelihood)[group] * chance * (right[group] - is_right)
        value = pull / 2 * weights @ weights - importance @ np.log(likelihood)
        return float(value), slope @ scaled + pull * weights / spread

    limits = bounds and [
        (low and low * scale, high and high * scale)
        for (low, high), scale in zip(bounds, spread, strict=True)
    ]
    point = np.zeros(len(spread)) if start is None else start * spread
    found: Floats = (
        minimize(loss, point, jac=True, method="L-BFGS-B", bounds=limits, tol=1e-8).x / spread
    )
    return found
