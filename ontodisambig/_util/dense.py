"""Dense vectors, one a row."""

from typing import Protocol

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Ragged

# Rows that are gathered at once, so that they stay in the processor's cache.
_BATCH = 2048
_LONGEST_UNPADDED = 4


class Table(Protocol):
    """Vectors that can be fetched by their row numbers, as those of an array can."""

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of rows, and the length of each."""

    def __getitem__(self, rows: Ints, /) -> Floats: ...


def unit_rows(vectors: Floats) -> Floats:
    """Scale each row to length 1, in place. What rounding left of a zero row becomes zero."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    vectors /= np.where(lengths > 1e-3, lengths, np.inf)[:, None]
    return vectors


def row_dots(first: Table, rows: Ints, second: Table, others: Ints) -> Floats:
    """Return the dot product of each of `rows` with its partner in `others`."""
    dots = np.empty(len(rows), dtype=np.float32)
    for start in range(0, len(rows), _BATCH):
        part = slice(start, start + _BATCH)
        dots[part] = np.einsum("ij,ij->i", first[rows[part]], second[others[part]])
    return dots


def weighted_sums(table: Table, groups: Ragged, weights: Floats) -> Floats:
    """Sum the rows of `table` that each group lists, with a weight for each listed row.

    >>> weighted_sums(np.eye(2), Ragged.from_rows([[0, 1], []]), np.array([2.0, 3.0])).tolist()
    [[2.0, 3.0], [0.0, 0.0]]
    """
    lengths = np.diff(groups.bounds)
    sums = np.zeros((len(lengths), table.shape[1]), dtype=np.float32)
    # Groups of about one length are padded to the same, and become one product of matrices.
    powers = 1 << np.frexp(np.maximum(lengths - 1, 0))[1].astype(np.int64)
    widths = np.where(lengths <= _LONGEST_UNPADDED, lengths, powers)
    for width in np.unique(widths[lengths > 0]).tolist():
        chosen, places = np.flatnonzero(widths == width), np.arange(width)
        for start in range(0, len(chosen), step := max(_BATCH // width, 1)):
            part = chosen[start : start + step]
            is_real = places < lengths[part, None]
            positions = (groups.bounds[part, None] + places) * is_real
            shares = (weights[positions] * is_real).astype(np.float32)
            sums[part] = (shares[:, None, :] @ table[groups.values[positions]])[:, 0]
    return sums
