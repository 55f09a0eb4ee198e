"""The result of scoring many pairs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from ontodisambig._util.arrays import Floats
from ontodisambig.errors import Error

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
