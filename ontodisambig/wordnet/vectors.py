"""The dense vectors and the sense guide, as the index holds them."""

import numpy as np

from ontodisambig._util.arrays import Floats, Ints
from ontodisambig.wordnet.store import Store

NO_LINE = 0
STEPS_PER_UNIT = 80
"""Vectors have length 1, and are stored in bytes at this scale. Coarse steps compress well."""


class VectorTable:
    """One unit vector a row."""

    def __init__(self, rows: Ints) -> None:
        self._rows = rows
        self.shape = rows.shape

    def __getitem__(self, rows: Ints) -> Floats:
        vectors: Floats = self._rows[rows] * np.float32(1 / STEPS_PER_UNIT)
        return vectors


class Vectors:
    """Terms, synsets and the guide's lines in one space, where near means related."""

    def __init__(self, store: Store) -> None:
        self.terms = VectorTable(store.array("term_vectors"))
        self.portraits = VectorTable(store.array("portraits"))
        """A row for each synset, and then one for each line: its synset and its cues together."""
        self.synsets = VectorTable(store.array("portraits")[: len(store.array("offset"))])


class Guide:
    """A line is about one word sense, or about the meanings that an entry lacks.

    `NO_LINE` can be looked up like any other: it has no share and no cues.
    """

    def __init__(self, store: Store) -> None:
        self.line_of_sense: Ints = store.array("guide_line_of_sense")
        self.line_of_no_sense: Ints = store.array("guide_line_of_no_sense")
        """By entry."""
        self.has_entry = store.array("guide_has_entry")
        self.share: Ints = store.array("guide_share")
        """In percent."""
        self.cues = store.ragged("guide_cues")
        """As terms."""
