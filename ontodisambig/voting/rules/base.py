"""What a rule is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each, sum_of_each
from ontodisambig.voting.evidence import Evidence, Round

Basis = Literal["prior", "reading", "text", "context", "neighbours", "pattern", "namesakes"]
"""What a rule looks at. The first four never change, so such a rule votes only once."""
FIXED: tuple[Basis, ...] = ("prior", "reading", "text", "context")
CHANGING: tuple[Basis, ...] = ("neighbours", "pattern", "namesakes")

Details = Mapping[str, Ints]
"""The numbers that fill the blanks of a rule's sentence; `results/wording.py` lists them."""


class Votes(NamedTuple):
    """One rule's votes, at most one a candidate."""

    candidates: Ints
    strength: Floats
    details: Details = MappingProxyType({})

    @classmethod
    def where(cls, holds: Mask) -> Self:
        """Return a vote of strength 1 for each candidate of which something holds."""
        return cls(np.flatnonzero(holds), np.ones(np.count_nonzero(holds), dtype=np.float32))

    @classmethod
    def of_all(cls, strength: Floats) -> Self:
        """Return the votes from a strength for every candidate."""
        rows = np.flatnonzero(strength)
        return cls(rows, strength[rows])

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        """Return the votes of several batches together."""
        if not batches:
            return cls.where(np.zeros(0, dtype=bool))
        return cls(
            np.concatenate([batch.candidates for batch in batches]),
            np.concatenate([batch.strength for batch in batches]),
            {
                name: np.concatenate([b.details[name] for b in batches])
                for name in batches[0].details
            },
        )

    def select(self, rows: Ints | Mask) -> Self:
        """Return some of the votes."""
        details = {name: column[rows] for name, column in self.details.items()}
        return type(self)(self.candidates[rows], self.strength[rows], details)

    def strongest(self) -> Self:
        """Of several votes for one candidate, keep the strongest."""
        best = best_of_each(*self._numbered())
        return self.select(best[best >= 0])

    def _numbered(self) -> tuple[Ints, Floats, int]:
        # Counting from the lowest candidate keeps a batch's cost to the size of the batch.
        numbers = self.candidates - (self.candidates.min() if len(self.candidates) else 0)
        return numbers, self.strength, int(numbers.max(initial=-1)) + 1

    def summed(self) -> Self:
        """Add up several votes for one candidate, keeping the details of the strongest."""
        best = self.strongest()
        numbers, strength, _ = self._numbered()
        return best._replace(strength=sum_of_each(numbers, strength)[np.bincount(numbers) > 0])


MeetsAt = Literal["other", "division"] | None
Quote = Callable[[Evidence, Ints], Details]


@dataclass(frozen=True, eq=False)
class Rule:
    """A function that casts votes, and the sentence that puts one of them into words."""

    cast: Callable[[Round], Votes]
    basis: Basis
    says: str
    is_against: bool
    """Whether its weight is negative."""
    quote: Quote | None
    """Finds the words to quote for some of its votes, where that is too costly to do for all."""
    meets_at: MeetsAt
    """The WordNet ancestor that the vote is about: the neighbour's sense, or a top division."""

    @property
    def name(self) -> str:
        """The function's name, which is also the key to the rule's parameters."""
        return self.cast.__name__

    @property
    def family(self) -> str:
        """The name of the function's module."""
        return self.cast.__module__.rpartition(".")[2]


def rule(
    basis: Basis,
    says: str = "",
    *,
    against: bool = False,
    quote: Quote | None = None,
    meets_at: MeetsAt = None,
) -> Callable[[Callable[[Round], Votes]], Rule]:
    """Declare a rule. The function's docstring becomes its entry in the rule reference."""
    return lambda cast: Rule(cast, basis, says, against, quote, meets_at)
