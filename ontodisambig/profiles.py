"""Sparse vectors, and how far they agree with the pooled vectors of a group."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ontodisambig.arrays import Floats, Ints, Ragged, best_of_each, run_starts

_TERM_BITS = 18
# Batches this small stay in the processor's cache, and bound the memory of a large ontology.
_BATCH_ROWS = 8192


@dataclass(frozen=True, slots=True)
class Profiles:
    """One sparse vector a row: its terms, and a weight for each."""

    terms: Ragged
    weights: Floats

    @classmethod
    def of_counts(cls, rows: Ints, terms: Ints, size: int, rarity: Floats) -> Self:
        """Return unit-length TF-IDF vectors from each occurrence of a term in a row."""
        keys, counts = np.unique(_keys(rows, terms), return_counts=True)
        rows, terms = keys >> _TERM_BITS, keys & ((1 << _TERM_BITS) - 1)
        weights = (1 + np.log(counts)) * rarity[terms]
        weights /= np.sqrt(np.bincount(rows, weights**2) + 1e-12)[rows]
        return cls(
            Ragged.from_pairs(rows, terms.astype(np.int32), size), weights.astype(np.float32)
        )

    @classmethod
    def of_labels(cls, labels: Ints) -> Self:
        """Return vectors of one term each; a negative label gives an empty vector."""
        bounds = np.concatenate([[0], np.cumsum(labels >= 0)])
        return cls(Ragged(bounds, labels[labels >= 0]), np.broadcast_to(np.float32(1), bounds[-1]))

    def unweighted(self) -> Self:
        """Return the same terms, each with weight 1."""
        return type(self)(self.terms, np.broadcast_to(np.float32(1), self.weights.shape))

    def take(self, rows: Ints) -> tuple[Ints, Ints, Floats]:
        """Return, for every term in `rows`, its row's place in `rows`, the term and its weight."""
        owners, positions = self.terms.locate(rows)
        weights = self.weights[positions].astype(np.float32, copy=False)
        return owners, self.terms.values[positions], weights


class Members(NamedTuple):
    """Rows of some profiles, each in a group. `groups` must be in ascending order."""

    profiles: Profiles
    rows: Ints
    groups: Ints
    weights: Floats | None = None
    voices: Ints | None = None
    """Members with the same voice do not hear each other. A voice belongs to one group."""


class Agreement(NamedTuple):
    """For each asking member: its score, the term that gave most, and who offered that term."""

    score: Floats
    term: Ints
    offer: Ints


def agreement(asks: Members, offers: Members) -> Agreement:
    """Score each ask by its dot product with the weighted sum of its group's offers."""
    size = len(asks.rows)
    found = Agreement(np.zeros(size, np.float32), np.full(size, -1), np.full(size, -1))
    for asked, offered in _batches(asks.groups, offers.groups):
        givers, terms, values = offers.profiles.take(offers.rows[offered])
        givers += offered.start
        if offers.weights is not None:
            values = values * offers.weights[givers]
        totals = _Totals(_keys(offers.groups[givers], terms), values)

        takers, wanted, weights = asks.profiles.take(asks.rows[asked])
        hits, places = totals.find(_keys(asks.groups[asked][takers], wanted))
        takers, wanted, heard = takers[hits], wanted[hits], totals.sums[places]
        if asks.voices is not None and offers.voices is not None:
            own = _Totals(_keys(offers.voices[givers], terms), values)
            echoes, own_places = own.find(_keys(asks.voices[asked][takers], wanted))
            heard[echoes] -= own.sums[own_places]
            heard[heard < 1e-7] = 0
        shares = weights[hits] * heard

        count = asked.stop - asked.start
        found.score[asked] = np.bincount(takers, shares, count)
        best = best_of_each(takers, shares, count)
        scored = np.flatnonzero(best >= 0)
        found.term[asked][scored] = wanted[best[scored]]
        found.offer[asked][scored] = givers[totals.largest[places[best[scored]]]]
    return found


def _keys(groups: Ints, terms: Ints) -> Ints:
    return (groups.astype(np.int64, copy=False) << _TERM_BITS) | terms


def _batches(asking: Ints, offering: Ints) -> Iterator[tuple[slice, slice]]:
    """Cut both sides at the same groups."""
    cuts = np.union1d(asking[::_BATCH_ROWS], offering[::_BATCH_ROWS])
    ask_bounds = [*np.searchsorted(asking, cuts).tolist(), len(asking)]
    offer_bounds = [*np.searchsorted(offering, cuts).tolist(), len(offering)]
    for at in range(len(cuts)):
        if ask_bounds[at] < ask_bounds[at + 1] and offer_bounds[at] < offer_bounds[at + 1]:
            yield slice(*ask_bounds[at : at + 2]), slice(*offer_bounds[at : at + 2])


class _Totals:
    """Values summed by key, with the position of each key's largest value."""

    def __init__(self, keys: Ints, values: Floats) -> None:
        # Sorting keys with their positions packed in is several times as fast as argsort.
        self._lowest = int(keys.min()) if len(keys) else 0
        bits = len(keys).bit_length()
        packed = np.sort(((keys - self._lowest) << bits) | np.arange(len(keys)))
        order, ordered = packed & ((1 << bits) - 1), (packed >> bits) + self._lowest
        starts = run_starts(ordered)
        runs = np.cumsum(starts) - 1
        self._keys = ordered[starts]
        self.sums = np.bincount(runs, values[order]).astype(np.float64, copy=False)
        self.largest = order[best_of_each(runs, values[order], len(self._keys))]
        # Most keys asked for are absent; this filter spares them the binary search.
        self._filter = np.zeros(1 << (bits + 3), dtype=bool)
        self._filter[self._hash(self._keys)] = True

    def _hash(self, keys: Ints) -> Ints:
        return (keys + (keys >> _TERM_BITS) * 40503) & (len(self._filter) - 1)

    def find(self, keys: Ints) -> tuple[Ints, Ints]:
        """Return the positions in `keys` of those that have a total, and where each total is."""
        hits = np.flatnonzero(self._filter[self._hash(keys)])
        places = np.minimum(np.searchsorted(self._keys, keys[hits]), len(self._keys) - 1)
        same = self._keys[places] == keys[hits]
        return hits[same], places[same]
