"""Sparse vectors, and how far they agree with the pooled vectors of a group."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Ragged,
    best_of_each,
    distinct,
    hashed,
    or_else,
    run_starts,
    sum_of_each,
)

_TERM_BITS = 18
# Batches this small stay in the processor's cache, and bound the memory of a large ontology.
_BATCH_ROWS = 2048


@dataclass(frozen=True, slots=True)
class SparseVectors:
    """One sparse vector a row: its terms, and a weight for each."""

    terms: Ragged
    weights: Floats

    @classmethod
    def of_labels(cls, labels: Ints) -> Self:
        """Return vectors of one term each; a negative label gives an empty vector."""
        bounds = np.concatenate([[0], np.cumsum(labels >= 0)])
        return cls(Ragged(bounds, labels[labels >= 0]), np.broadcast_to(np.float32(1), bounds[-1]))

    def take(self, rows: Ints) -> tuple[Ints, Ints, Floats]:
        """Return, for every term in `rows`, its row's place in `rows`, the term and its weight."""
        owners, positions = self.terms.locate(rows)
        weights = self.weights[positions].astype(np.float32, copy=False)
        return owners, self.terms.values[positions], weights


def dot_products(
    first: SparseVectors, rows: Ints, second: SparseVectors, others: Ints
) -> tuple[Floats, Ints]:
    """Return the dot product of each pair of rows, and the term that gave most to it.

    It is fastest when equal `others` stand together.
    """
    starts = run_starts(others)
    groups = np.cumsum(starts) - 1
    offers = Members(second, others[starts], np.arange(np.count_nonzero(starts)))
    return agreement(Members(first, rows, groups), offers)


class Members(NamedTuple):
    """Rows of some vectors, each in a group. `groups` must be in ascending order."""

    vectors: SparseVectors
    rows: Ints
    groups: Ints
    weights: Floats | None = None
    words: Ints | None = None
    """Members with the same word do not count for each other. A word belongs to one group."""


class Agreement(NamedTuple):
    """For each asking member: its score, and the term that gave most."""

    score: Floats
    term: Ints


def agreement(asks: Members, offers: Members) -> Agreement:
    """Score each ask by its dot product with the weighted sum of its group's offers."""
    size = len(asks.rows)
    found = Agreement(np.zeros(size, np.float32), np.full(size, -1, np.int32))
    for asked, offered in _batches(asks.groups, offers.groups):
        offerers, terms, values = offers.vectors.take(offers.rows[offered])
        if offers.weights is not None:
            values = values * offers.weights[offered][offerers]
        totals = _Totals(_keys(offers.groups[offered][offerers], terms), values)
        own = None
        if asks.words is not None and offers.words is not None:
            own = _Totals(_keys(offers.words[offered][offerers], terms), values)
        for start in range(asked.start, asked.stop, _BATCH_ROWS):
            part = slice(start, min(start + _BATCH_ROWS, asked.stop))
            found.score[part], found.term[part] = _score(asks, part, totals, own)
    return found


def _score(asks: Members, part: slice, totals: "_Totals", own: "_Totals | None") -> Agreement:
    askers, positions = asks.vectors.terms.locate(asks.rows[part])
    wanted = asks.vectors.terms.values[positions]
    keys = _keys(asks.groups[part], 0)[askers]
    keys |= wanted
    hits, offered = totals.find(keys)
    askers, wanted = askers[hits], wanted[hits]
    if own is not None and asks.words is not None:
        echoes, echoed = own.find(_keys(asks.words[part][askers], wanted))
        offered[echoes] -= echoed
        offered[offered < 1e-7] = 0
    shares = asks.vectors.weights[positions[hits]] * offered
    count = part.stop - part.start
    best = best_of_each(askers, shares, count)
    return Agreement(sum_of_each(askers, shares, count), or_else(wanted, -1)[best])


def _keys(groups: Ints, terms: Ints | int) -> Ints:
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
    """Values summed by key."""

    def __init__(self, keys: Ints, values: Floats) -> None:
        self._keys, places = distinct(keys)
        self._sums = sum_of_each(places, values)
        # Most keys have a bucket to themselves, so few need the binary search.
        self._bits = len(self._keys).bit_length() + 3
        buckets = hashed(self._keys, self._bits)
        self._places = np.zeros(1 << self._bits, dtype=np.int32)
        self._places[buckets] = np.arange(1, len(buckets) + 1)
        self._places[buckets[self._places[buckets] != np.arange(1, len(buckets) + 1)]] = -1

    def find(self, keys: Ints) -> tuple[Ints, Floats]:
        """Return the positions in `keys` of those that have a total, and the totals."""
        marks = self._places[hashed(keys, self._bits)]
        hits = np.flatnonzero(marks)
        keys, places = keys[hits], marks[hits] - 1
        shared = np.flatnonzero(places < 0)
        places[shared] = np.minimum(np.searchsorted(self._keys, keys[shared]), len(self._keys) - 1)
        same = self._keys[places] == keys
        return hits[same], self._sums[places[same]]
