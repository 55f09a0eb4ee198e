"""The four measures on page counts. Each is 0 when the joint count is within the threshold."""

from collections.abc import Callable
from math import log2
from typing import NamedTuple


class Counts(NamedTuple):
    """How many documents hold the first word, the second and both, and how many there are."""

    first: int
    second: int
    both: int
    total: int


def web_jaccard(counts: Counts) -> float:
    """both / (first + second - both). Range 0 to 1."""
    return counts.both / (counts.first + counts.second - counts.both)


def web_dice(counts: Counts) -> float:
    """2 both / (first + second). Range 0 to 1."""
    return 2 * counts.both / (counts.first + counts.second)


def web_overlap(counts: Counts) -> float:
    """both / min(first, second). Range 0 to 1."""
    return counts.both / min(counts.first, counts.second)


def web_pmi(counts: Counts) -> float:
    """log2(total both / (first second)). Below 0 for words that avoid each other."""
    return log2(counts.total * counts.both / (counts.first * counts.second))


COOCCURRENCE: dict[str, Callable[[Counts], float]] = {
    "webjaccard": web_jaccard,
    "webdice": web_dice,
    "weboverlap": web_overlap,
    "webpmi": web_pmi,
}
WEB_MEASURES = (*COOCCURRENCE, "svm")
