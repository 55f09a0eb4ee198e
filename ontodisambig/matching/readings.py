"""What each concept means by its own ontology's evidence, and how far two concepts agree."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Ragged,
    best_of_each,
    distinct,
    or_else,
    pair_keys,
)
from ontodisambig.matching.sides import Pair
from ontodisambig.measures import Pairs, WordNetConcepts, gloss, hierarchy
from ontodisambig.measures.concepts import NodeChoices
from ontodisambig.voting.candidates import MAIN
from ontodisambig.voting.election import Election
from ontodisambig.wordnet import Sense

_LEAST_SHARE = 0.05
_CLOSE, _FAR = 0.6, 0.25


class Reading(NamedTuple):
    """A concept's likeliest sense, and whether it is that of the whole name or of the head."""

    sense: Sense
    is_whole: bool


def doubt(agreement: float | None) -> float:
    """Return how surely an agreement this low parts two concepts, from 0 to 1."""
    if agreement is None:
        return 0.0
    return min(max((_CLOSE - agreement) / (_CLOSE - _FAR), 0), 1)


class Readings:
    """The senses of each whole name or head. `weights` has a number for every candidate."""

    def __init__(self, election: Election, weights: Floats) -> None:
        evidence = election.evidence
        self._wordnet, self._candidates = evidence.wordnet, election.candidates
        slot, slots = self._candidates.slot, self._candidates.slots
        self._shares = weights / np.maximum(np.bincount(slot, weights), 1e-30)[slot]
        rows = np.flatnonzero((self._shares >= _LEAST_SHARE) & (slots.position[slot] == MAIN))
        concepts, size = slots.concept[slot[rows]], len(evidence.concepts.listed)
        self._rows = Ragged.from_pairs(concepts, rows, size)
        self._best = or_else(rows, -1)[best_of_each(concepts, self._shares[rows], size)]

    def likeliest(self, concept: int) -> Reading | None:
        """Return a concept's likeliest sense, if it has any."""
        if (row := self._best[concept]) < 0:
            return None
        sense = self._wordnet.word_sense(self._candidates.sense[row])
        return Reading(sense, bool(self._candidates.is_whole[row]))

    def agreements(self, pairs: Sequence[Pair]) -> list[float | None]:
        """Return how alike each pair's senses are, from 0 to 1, or None where one has none.

        This is the expected similarity, scaled by each concept's with itself. Two concepts
        that are unsure in the same way then agree fully.
        """
        mine, theirs = np.array(pairs, dtype=np.int64).reshape(-1, 2).T
        ends = np.concatenate([mine, mine, theirs]), np.concatenate([theirs, mine, theirs])
        across, own, other = self._expected_similarity(*ends).reshape(3, -1).tolist()
        return [
            a / (b * c) ** 0.5 if b * c else None
            for a, b, c in zip(across, own, other, strict=True)
        ]

    def _expected_similarity(self, first: Ints, second: Ints) -> Floats:
        owners, mine = self._rows.take(first)
        places, theirs = self._rows.take(second[owners])
        owners, mine, synset = owners[places], mine[places], self._candidates.synset
        values = (
            _similarity(synset[mine], synset[theirs]) * self._shares[mine] * self._shares[theirs]
        )
        return np.bincount(owners, values, len(first)).astype(np.float64)


def _similarity(first: Ints, second: Ints) -> Floats:
    """Return Lin's measure or the cosine of the glosses, whichever is larger."""
    values, apart = np.ones(len(first)), np.flatnonzero(first != second)
    if len(apart):
        keys, places = distinct(
            pair_keys(np.minimum(first, second), np.maximum(first, second))[apart]
        )
        synsets = [NodeChoices([key >> 32], [key & 0xFFFFFFFF]) for key in keys.tolist()]
        met = Pairs(WordNetConcepts(), [("", "")] * len(synsets), synsets)
        values[apart] = np.maximum(hierarchy.lin(met), gloss.gloss(met))[places]
    return values
