"""Measures on the is-a hierarchy and on information content (IC)."""

import numpy as np

from ontodisambig._util.arrays import Floats
from ontodisambig.measures.pairs import Pairs


def path(pairs: Pairs) -> Floats:
    """1 / (1 + distance). Range 0 to 1. After Rada et al. 1989."""
    return 1 / (1.0 + pairs.distance)


def lch(pairs: Pairs) -> Floats:
    """ln(2 height / (1 + distance)). Up to ln(2 height). Leacock and Chodorow 1998."""
    return lch_ceiling(pairs) - np.log1p(pairs.distance)


def lch_ceiling(pairs: Pairs) -> Floats:
    """The lch of a concept with itself."""
    scores: Floats = np.log(2.0 * pairs.concepts.heights(pairs.first))
    return scores


def wup(pairs: Pairs) -> Floats:
    """2 d / (2 d + the path through the subsumer), where d is 1 + its depth. Range 0 to 1.

    Wu and Palmer 1994. Where there are several parents, NLTK picks another subsumer, which makes
    its wup asymmetric, and less than 1 for some concepts with themselves.
    """
    twice_depth = 2.0 * (pairs.subsumer_depth + 1)
    scores: Floats = twice_depth / (twice_depth + pairs.subsumer_distance)
    return scores


def li(pairs: Pairs, alpha: float = 0.2, beta: float = 0.6) -> Floats:
    """exp(-alpha distance) tanh(beta depth of the subsumer). Range 0 to 1. Li et al. 2003."""
    scores: Floats = np.exp(-alpha * pairs.distance) * np.tanh(beta * pairs.subsumer_depth)
    return scores


def res(pairs: Pairs) -> Floats:
    """The IC of the most informative common ancestor. 0 to ln(all counts). Resnik 1995.

    An ancestor with no count is passed over, where NLTK returns 1e300.
    """
    return pairs.shared_information


def res_ceiling(pairs: Pairs) -> Floats:
    """The IC of a concept that was counted once."""
    return np.log(np.maximum(pairs.concepts.information.totals[pairs.first], 2))


def lin(pairs: Pairs) -> Floats:
    """2 res / (IC(a) + IC(b)). Range 0 to 1. Lin 1998.

    A concept scores 1 with itself, even the root, where NLTK divides by zero.
    """
    summed = pairs.summed_information
    ratio = np.divide(2 * res(pairs), summed, out=np.zeros(len(summed)), where=summed > 0)
    return _where_counted(pairs, ratio)


def jcn(pairs: Pairs) -> Floats:
    """1 / (1 + IC(a) + IC(b) - 2 res). Range 0 to 1. Jiang and Conrath 1997.

    The 1 below the line is Sematch's. NLTK leaves it out, and returns 1e300 for infinity.
    """
    distance = np.maximum(pairs.summed_information - 2 * res(pairs), 0)
    return _where_counted(pairs, 1 / (1 + distance))


def wpath(pairs: Pairs, k: float = 0.8) -> Floats:
    """1 / (1 + distance k^res). Range 0 to 1. Sematch's measure; with k = 1 it is `path`."""
    scores: Floats = 1 / (1 + pairs.distance * k ** res(pairs))
    return scores


def _where_counted(pairs: Pairs, values: Floats) -> Floats:
    # As a count falls to 0, IC grows without bound and both measures fall to 0.
    return np.where(pairs.first == pairs.second, 1.0, np.where(pairs.counted, values, 0.0))
