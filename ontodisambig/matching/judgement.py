"""The evidence on one pair of concepts, from which its confidence and its reason both come."""

from typing import NamedTuple

from ontodisambig.matching.comparison import Comparison, Shares
from ontodisambig.matching.context import Support


class Judgement(NamedTuple):
    """A score from 0 to 1, with what went into it."""

    score: float
    comparison: Comparison
    excuses: tuple[Shares, Shares]
    """The words that one name lacks and that go without saying."""
    support: Support = Support()
    agreement: float | None = None
    """How close the senses of two classes come, if both have any."""
    fits: tuple[float, ...] = ()
    """How well the domains, and then the ranges, of two properties agree."""
