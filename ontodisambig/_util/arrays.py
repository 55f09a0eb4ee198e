"""Array building blocks that let a step handle all concepts at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

_WORTH_PACKING = 512
_FILTER_BITS = 2


def spans(starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """Expand ranges, returning for each element its range's number and its position.

    >>> spans(np.array([10, 3]), np.array([2, 1]))
    (array([0, 0, 1]), array([10, 11,  3]))
    """
    if lengths.max(initial=0) <= 1:
        owners = np.flatnonzero(lengths)
        return owners, starts[owners].astype(np.int64)
    owners = np.repeat(np.arange(len(lengths)), lengths)
    positions = (starts - (np.cumsum(lengths) - lengths))[owners]
    positions += np.arange(len(owners))
    return owners, positions


def or_else(values: NDArray[Any], default: int) -> NDArray[Any]:
    """Return `values` with `default` at the end, where the position -1 finds it."""
    return np.concatenate([values, np.array([default])])


def run_starts(keys: Ints) -> Mask:
    """Mark the first element of each run of equal keys."""
    starts = np.ones(len(keys), dtype=bool)
    starts[1:] = keys[1:] != keys[:-1]
    return starts


def ranks_in_runs(keys: Ints) -> Ints:
    """Number the elements of each run of equal keys from 0."""
    positions = np.arange(len(keys))
    return positions - np.maximum.accumulate(np.where(run_starts(keys), positions, 0))


def pair_keys(first: Ints, second: Ints) -> Ints:
    """Pack two columns of non-negative 32-bit numbers into one that sorts like the pairs."""
    return (first.astype(np.int64) << 32) | second


def unpacked(keys: Ints) -> tuple[Ints, Ints]:
    """Undo `pair_keys`."""
    return keys >> 32, keys & 0xFFFFFFFF


def stable_order(keys: Ints) -> Ints:
    """Return what a stable `argsort` would, several times as fast where positions fit the keys."""
    bits = len(keys).bit_length()
    if len(keys) < _WORTH_PACKING:
        return np.argsort(keys, kind="stable")
    keys = keys.astype(np.int64, copy=False)
    if (lowest := int(keys.min())) >= 0 and int(keys.max()) >> 32:
        # The halves of `pair_keys` seldom fill their 32 bits.
        low = keys & 0xFFFFFFFF
        keys, lowest = (keys >> 32) * (int(low.max()) + 1) + low, 0
    if (int(keys.max()) - lowest).bit_length() + bits > 63:
        return np.argsort(keys, kind="stable")
    return np.sort(((keys - lowest) << bits) | np.arange(len(keys))) & ((1 << bits) - 1)


def first_of_each(keys: Ints) -> Ints:
    """Return the position of each distinct key's first occurrence, in key order."""
    order = stable_order(keys)
    return order[run_starts(keys[order])]


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """Return the distinct keys in order, and each key's place among them."""
    order = stable_order(keys)
    ordered = keys[order]
    starts = run_starts(ordered)
    places = np.empty(len(keys), dtype=np.int64)
    places[order] = np.cumsum(starts) - 1
    return ordered[starts], places


def hashed(keys: Ints, bits: int) -> Ints:
    """Spread keys evenly over `bits` bits, by Fibonacci hashing."""
    mixed = keys.astype(np.int64, copy=False).view(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed >>= np.uint64(64 - max(bits, 1))
    return mixed.view(np.int64)


def sum_of_each(groups: Ints, values: Floats | Mask, size: int = 0) -> Floats:
    """Return the sum of each group's values."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def best_of_each(groups: Ints, values: Floats, size: int) -> Ints:
    """Return for each group the position of its first largest value, or -1 if it has none."""
    largest = np.full(size, -np.inf, dtype=values.dtype)
    np.maximum.at(largest, groups, values)
    winners = np.flatnonzero(values == largest[groups])[::-1]
    best = np.full(size, -1)
    best[groups[winners]] = winners
    return best


@dataclass(frozen=True, slots=True)
class Ragged:
    """Rows of different lengths: row `i` is `values[bounds[i]:bounds[i + 1]]`."""

    bounds: Ints
    values: Ints

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]]) -> Self:
        """Build from a list of lists."""
        listed = [row if isinstance(row, list | tuple) else list(row) for row in rows]
        bounds = np.cumsum([0, *map(len, listed)], dtype=np.int32)
        return cls(bounds, np.fromiter(chain.from_iterable(listed), np.int32, int(bounds[-1])))

    @classmethod
    def from_pairs(cls, rows: Ints, values: Ints, size: int) -> Self:
        """Group `values` by row, keeping their order."""
        return cls.from_sorted(rows, values[stable_order(rows)], size)

    @classmethod
    def from_sorted(cls, rows: Ints, values: Ints, size: int) -> Self:
        """Like `from_pairs`, for values that are in the order of their rows already."""
        bounds = np.zeros(size + 1, dtype=np.int32)
        np.cumsum(np.bincount(rows, minlength=size), out=bounds[1:])
        return cls(bounds, values)

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, row: int) -> list[int]:
        values: list[int] = self.values[self.bounds[row] : self.bounds[row + 1]].tolist()
        return values

    def lengths(self, rows: Ints) -> Ints:
        """Return the length of each of `rows`."""
        return self.bounds[1:][rows] - self.bounds[rows]

    def locate(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return, for every value in `rows`, its row's place in `rows` and its own position."""
        starts = self.bounds[rows]
        return spans(starts, self.bounds[1:][rows] - starts)

    def take(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return, for every value in `rows`, its row's place in `rows` and the value."""
        owners, positions = self.locate(rows)
        return owners, self.values[positions]

    def pairs(self) -> tuple[Ints, Ints]:
        """Return every value with its row."""
        return np.repeat(np.arange(len(self)), np.diff(self.bounds)), self.values


class HashIndex:
    """Finds equal keys in two columns in time linear in the keys and the matches."""

    def __init__(self, keys: Ints) -> None:
        self._keys = keys
        self._bits = len(keys).bit_length() + 1
        marks = hashed(keys, self._bits + _FILTER_BITS)
        # Most keys that are asked for are absent, and this table says so at once.
        self._is_marked = np.zeros(1 << (self._bits + _FILTER_BITS), dtype=bool)
        self._is_marked[marks] = True
        self._buckets = Ragged.from_pairs(
            marks >> _FILTER_BITS, np.arange(len(keys), dtype=np.int32), 1 << self._bits
        )

    def find(self, keys: Ints) -> tuple[Ints, Ints]:
        """Return every pair of positions, in `keys` and in the index, that hold the same key."""
        marks = hashed(keys, self._bits + _FILTER_BITS)
        passed = np.flatnonzero(self._is_marked[marks])
        places, stored = self._buckets.take(marks[passed] >> _FILTER_BITS)
        asked = passed[places]
        same = self._keys[stored] == keys[asked]
        return asked[same], stored[same].astype(np.int64)


class Lookup:
    """A number for each of some keys: the largest of the values that came with it.

    >>> Lookup(np.array([7, 7]), np.array([1.0, 2.0])).get(np.array([7, 8])).tolist()
    [2.0, 0.0]
    """

    def __init__(self, keys: Ints, values: Floats) -> None:
        unique, places = distinct(keys)
        self._keys = or_else(unique, np.iinfo(np.int64).max)
        self._values = or_else(largest_of_each(places, values, len(unique)), 0)

    def get(self, keys: Ints, default: Floats | float = 0.0) -> Floats:
        """Return the number of each key."""
        at = np.searchsorted(self._keys, keys)
        return np.where(self._keys[at] == keys, self._values[at], default)


def largest_of_each(groups: Ints, values: Floats, size: int) -> Floats:
    """Return each group's largest value, and at least 0."""
    largest = np.zeros(size, dtype=values.dtype)
    np.maximum.at(largest, groups, values)
    return largest
