"""Groups of words reduced to their distinct senses, so that a repeated word speaks only once."""

from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, distinct, pair_keys, run_starts
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.links import Pool


class Cells(NamedTuple):
    """A *voice* is one word in one group, and a *cell* one sense of a voice."""

    group: Ints
    voice: Ints
    synset: Ints
    others: Ints
    """How many other voices each cell's group has."""
    candidate: Ints
    """The candidates in the pool, once for each group they are in."""
    cell: Ints
    """The cell of each of `candidate`."""
    share: Floats
    """How much of its voice each of `candidate` speaks for; 0 for a word that only listens."""


def pool_cells(pool: Pool, candidates: Candidates) -> Cells:
    """Merge the slots of each group that have the same word."""
    slots = candidates.slots
    voices, voice_of = distinct(pair_keys(pool.group, slots.lemma[pool.slot]))
    speaks = pool.speaks
    speakers = np.bincount(voice_of, speaks, len(voices))
    groups = np.cumsum(run_starts(voices >> 32)) - 1
    others = np.bincount(groups, speakers > 0)[groups] - (speakers > 0)

    members, candidate = candidates.of_slot.take(pool.slot)
    heard = others[voice_of[members]] > 0
    members, candidate = members[heard], candidate[heard]
    keys = pair_keys(voice_of[members], candidates.synset[candidate])
    cells, cell = distinct(keys)
    voice = cells >> 32
    share = (speaks / np.maximum(speakers[voice_of], 1))[members]
    return Cells(groups[voice], voice, cells & 0xFFFFFFFF, others[voice], candidate, cell, share)
