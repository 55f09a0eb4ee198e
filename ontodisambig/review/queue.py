"""The order of review: first the decision that would settle most concepts."""

from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each, pair_keys
from ontodisambig.results.outcome import Outcome

_CHANCE_ELSEWHERE = 0.5
# Each doubles the number of levels that are climbed.
_DOUBLINGS = 5
# No vote is surer than this, though "no sense" may get all of the probability.
_SUREST = 0.99


class Queue(NamedTuple):
    """One row for each concept under review."""

    winner: Ints
    """The candidate that won its main slot."""
    confidence: Floats
    """That of its answer, which may be that no sense fits."""
    is_open: Mask
    """Whether there are senses to choose from, and no pin has chosen."""
    settles: Ints
    """How many concepts a decision on it would settle, with itself."""
    order: Ints
    """The rows, most useful decision first."""


def make_queue(outcome: Outcome, concepts: list[int]) -> Queue:
    """Rank concepts by the number of wrong answers that a decision on each is likely to mend.

    A pin spreads to the concepts with the same head. So one concept stands for them all, and is
    credited with their doubts, while each of the others has only its own doubt.
    """
    election, candidates = outcome.election, outcome.election.candidates
    slots = np.array([outcome.slot_of(number) for number in concepts], dtype=np.int32)
    winner, chance = election.winners()[slots], outcome.wording.probability
    head = candidates.readings.lemma[candidates.reading[winner]]
    none = np.bincount(candidates.slot, chance * candidates.is_none)[slots]
    confidence = np.where(candidates.is_none[winner], np.minimum(none, _SUREST), chance[winner])
    senses = np.bincount(candidates.slot, election.is_standing & ~candidates.is_none)[slots]
    is_pinned = outcome.is_pinned[slots]
    is_open = (senses > 0) & ~is_pinned
    doubt = (1 - confidence) * is_open

    # One that agrees with a pin on its head has followed that already.
    meaning = pair_keys(head + 1, candidates.synset[winner] + 1)
    members = np.flatnonzero(is_open & (head >= 0) & ~np.isin(meaning, meaning[is_pinned]))
    heads, group = np.unique(head[members], return_inverse=True)
    # Senses are handed down, so a concept settles those below it more surely than the rest.
    top = _highest_namesakes(outcome)[slots[members]]
    below = np.bincount(top, doubt[members], len(candidates.slots))[slots[members]]
    below = np.maximum(below, doubt[members])
    best = best_of_each(group, below, len(heads))
    gain, settles = doubt.astype(np.float64), is_open.astype(np.int32)
    elsewhere = np.bincount(group, doubt[members]) - below[best]
    gain[members[best]] = below[best] + _CHANCE_ELSEWHERE * elsewhere
    settles[members[best]] = np.bincount(group)
    order = np.lexsort((-gain.round(3), ~is_open, is_pinned))
    return Queue(winner, confidence, is_open, settles, order)


def _highest_namesakes(outcome: Outcome) -> Ints:
    """Return for each slot the highest one from which its word's sense is handed down."""
    below, above = outcome.election.evidence.links.parent_namesakes
    top = np.arange(len(outcome.election.candidates.slots))
    top[below] = above
    for _ in range(_DOUBLINGS):
        top = top[top]
    return top
