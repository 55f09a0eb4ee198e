"""The order of review: first the decision that would settle most concepts."""

from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each, pair_keys
from ontodisambig.results.outcome import Outcome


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

    A pin spreads to the concepts with the same head. So one concept stands for them all, with the
    sum of their doubts, and each of the others has only its own doubt.
    """
    election, candidates = outcome.election, outcome.election.candidates
    slots = np.array([outcome.slot_of(number) for number in concepts], dtype=np.int32)
    winner, chance = election.winners()[slots], outcome.wording.probability
    head = candidates.readings.lemma[candidates.reading[winner]]
    none = np.bincount(candidates.slot, chance * candidates.is_none)[slots]
    confidence = np.where(candidates.is_none[winner], np.minimum(none, 1), chance[winner])
    senses = np.bincount(candidates.slot, election.is_standing & ~candidates.is_none)[slots]
    is_pinned = outcome.is_pinned[slots]
    is_open = (senses > 0) & ~is_pinned
    doubt = (1 - confidence) * is_open

    # One that agrees with a pin on its head has followed that already.
    meaning = pair_keys(head + 1, candidates.synset[winner] + 1)
    members = np.flatnonzero(is_open & (head >= 0) & ~np.isin(meaning, meaning[is_pinned]))
    heads, group = np.unique(head[members], return_inverse=True)
    # Senses are handed down, so the one to ask about is the bare word, or else the highest.
    below, above = election.evidence.links.parent_namesakes
    has_below, has_above = np.isin(slots, above), np.isin(slots, below)
    merit = 4.0 * candidates.is_whole[winner] + 2.0 * ~has_above + has_below + doubt
    leaders = members[best_of_each(group, merit[members], len(heads))]
    gain, settles = doubt.astype(np.float64), is_open.astype(np.int32)
    gain[leaders], settles[leaders] = np.bincount(group, doubt[members]), np.bincount(group)
    order = np.lexsort((-gain.round(3), ~is_open, is_pinned))
    return Queue(winner, confidence, is_open, settles, order)
