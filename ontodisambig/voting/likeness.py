"""What pairs of senses share, remembered because the same pairs meet again and again."""

from threading import Lock

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, distinct, hashed, pair_keys
from ontodisambig._util.sparse import Profiles, dot_products


class Likeness:
    """Dot products of synsets' vectors, behind a direct-mapped cache that threads may share."""

    def __init__(self, asks: Profiles, offers: Profiles, expected_pairs: int) -> None:
        self._asks = asks
        self._offers = offers
        self._lock = Lock()
        self._bits = expected_pairs.bit_length()
        # A key is stored plus one, so that untouched zero pages stand for empty places.
        self._keys = np.zeros(1 << self._bits, dtype=np.int64)
        self._scores = np.zeros(1 << self._bits, dtype=np.float32)
        self._terms = np.zeros(1 << self._bits, dtype=np.int32)

    def __call__(self, asking: Ints, offering: Ints) -> tuple[Floats, Ints]:
        """Return each pair's score and the term that gave most to it."""
        keys = pair_keys(offering, asking) + 1
        places = hashed(keys, self._bits)
        with self._lock:
            scores, terms, stored = self._scores[places], self._terms[places], self._keys[places]
        missing = np.flatnonzero(stored != keys)
        new, repeats = distinct(keys[missing] - 1)
        found = dot_products(self._asks, new & 0xFFFFFFFF, self._offers, new >> 32)
        scores[missing], terms[missing] = found[0][repeats], found[1][repeats]
        places = hashed(new + 1, self._bits)
        with self._lock:
            self._keys[places], self._scores[places], self._terms[places] = new + 1, *found
        return scores, terms


def same_label(labels: Ints, asking: Ints, offering: Ints) -> tuple[Floats, Ints]:
    """Score 1 where both synsets have the same label, which must not be negative."""
    own = labels[asking]
    return ((own == labels[offering]) & (own >= 0)).astype(np.float32), own
