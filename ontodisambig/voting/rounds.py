"""What a rule sees in one round: the facts, the present probabilities, and who is asking."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, Ragged
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.links import Links
from ontodisambig.voting.once import once

# Less likely senses are not worth their neighbours' time.
_LEAST_BELIEF = 0.04
_BATCH = 16_384


class Meetings(NamedTuple):
    """Each asking candidate beside each likely sense of each word that it is linked to."""

    asking: Ints
    place: Ints
    """For each row, its candidate's place in `asking`."""
    other: Ints
    weight: Floats
    """The other's probability, divided by the number of linked words."""


@dataclass(frozen=True)
class Round:
    """One round of the vote."""

    evidence: Evidence
    belief: Floats
    support: Floats
    """Each candidate's score from its own texts and neighbours alone."""
    is_asking: Mask
    """The candidates that are being voted on."""

    def _by_slot(self, chosen: Mask) -> Ragged:
        candidates, rows = self.evidence.candidates, np.flatnonzero(chosen)
        return Ragged.from_sorted(candidates.slot[rows], rows, len(candidates.slots))

    @once
    def asking(self) -> Ragged:
        """The candidates of each slot that are being voted on."""
        return self._by_slot(self.is_asking)

    @once
    def is_open(self) -> Mask:
        """The slots that have an asking candidate."""
        return np.diff(self.asking.bounds) > 0

    @once
    def believed(self) -> Ragged:
        """The candidates of each slot that are still likely enough to give evidence."""
        return self._by_slot(self.belief >= _LEAST_BELIEF)

    def meetings(self, links: Links) -> Iterator[Meetings]:
        """Yield the pairs of senses along some links, in batches that bound the memory."""
        links = links.where(self.is_open[links.taker])
        owners, offered = self.believed.take(links.giver)
        takers, size = links.taker[owners], len(self.is_open)
        weights = self.belief[offered] / np.bincount(links.taker, minlength=size)[takers]
        offers = Ragged.from_sorted(takers, offered, size)
        slot = self.evidence.candidates.slot
        asking = self.asking.values[offers.lengths(slot[self.asking.values]) > 0]
        for start in range(0, len(asking), _BATCH):
            batch = asking[start : start + _BATCH]
            places, positions = offers.locate(slot[batch])
            yield Meetings(batch, places, offered[positions], weights[positions])
