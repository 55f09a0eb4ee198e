"""Finds the pairs of labels worth comparing, without looking at all pairs."""

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Ragged,
    distinct,
    first_of_each,
    or_else,
    pair_keys,
    ranks_in_runs,
    run_starts,
    spans,
    stable_order,
    sum_of_each,
    unpacked,
)
from ontodisambig.matching.bridges import Bridges
from ontodisambig.matching.labels import Labels
from ontodisambig.matching.sides import SORTS, Sides

# A label looks up its rarest phrases until it has met this many labels.
_MOST_MET = 250
_MOST_KEPT = 4
_LEAST_OVERLAP = 0.4
_MOST_NAMESAKES = 16
_BATCH = 2048


def find_label_pairs(sides: Sides, labels: Labels, bridges: Bridges) -> tuple[Ints, Ints]:
    """Return equal labels, and for each label the few of the other side that are most like it."""
    is_wanted = sides.is_matchable[labels.concept]
    mine, theirs = (np.flatnonzero(is_wanted & (labels.part == part)) for part in (0, 1))
    # Of the many concepts called `Other`, those whose parents are namesakes too are tried.
    parents = or_else(sides.parents.values, -1)[
        np.where(np.diff(sides.parents.bounds) > 0, sides.parents.bounds[:-1], -1)
    ]
    parent_name = or_else(labels.letters + 1, 0)[or_else(labels.main, -1)[parents]]
    placed = distinct(pair_keys(labels.letters, parent_name[labels.concept]))[1]
    found = [
        _equal(keys * len(SORTS) + labels.sort, mine, theirs)
        for keys in (labels.letters, labels.bag, placed)
    ]
    keys = np.concatenate([*found, _similar(mine, theirs, labels, bridges)])
    return unpacked(keys[first_of_each(keys)])


def _equal(keys: Ints, mine: Ints, theirs: Ints) -> Ints:
    holders = Ragged.from_pairs(keys[theirs], theirs, int(keys.max(initial=0)) + 1)
    lengths = np.minimum(holders.lengths(keys[mine]), _MOST_NAMESAKES)
    owners, at = spans(holders.bounds[keys[mine]], lengths)
    return pair_keys(mine[owners], holders.values[at])


def _similar(mine: Ints, theirs: Ints, labels: Labels, bridges: Bridges) -> Ints:
    at, runs = bridges.runs.take(theirs)
    offered = bridges.run_phrase[runs] * len(SORTS) + labels.sort[theirs[at]]
    holders = Ragged.from_pairs(offered, theirs[at], len(bridges.phrases) * len(SORTS))
    owners, terms = labels.terms.pairs()
    totals = sum_of_each(owners, bridges.weight[terms], len(labels))
    running = np.concatenate([[0], np.cumsum(bridges.weight[terms])])
    starts = labels.terms.bounds[bridges.run_label] + bridges.run_start
    run_weight = running[starts + bridges.run_length] - running[starts]
    strength = bridges.reach * np.sqrt(bridges.plausibility.prod(axis=0))
    strongest = np.argsort(-strength, kind="stable")
    strongest = strongest[first_of_each(pair_keys(*bridges.ends[:, strongest]))]
    leading = Ragged.from_pairs(bridges.ends[0, strongest], strongest, len(bridges.phrases))
    kept: list[tuple[Ints, Floats]] = [(np.zeros(0, dtype=np.int64), np.zeros(0))]
    for start in range(0, len(mine), _BATCH):
        runs = bridges.runs.take(mine[start : start + _BATCH])[1]
        at, crossed = leading.take(bridges.run_phrase[runs])
        rows = bridges.run_label[runs[at]]
        wanted = bridges.ends[1, crossed] * len(SORTS) + labels.sort[rows]
        keys, shared = _shared(rows, wanted, run_weight[runs[at]] * strength[crossed], holders)
        own, other = (totals[each] for each in unpacked(keys))
        shared = np.minimum(shared, own)
        overlap = 2 * shared / (own + np.maximum(other, shared))
        kept.append(_best(keys[overlap >= _LEAST_OVERLAP], overlap[overlap >= _LEAST_OVERLAP]))
    return _best(*map(np.concatenate, zip(*kept, strict=True)))[0]


def _shared(rows: Ints, wanted: Ints, weights: Floats, holders: Ragged) -> tuple[Ints, Floats]:
    """Sum the weights that each asking row shares with each holder of its rarer phrases."""
    sizes = holders.lengths(wanted).astype(np.int64)
    order = stable_order(pair_keys(rows, sizes))
    met = np.cumsum(sizes[order])
    met -= np.maximum.accumulate(np.where(run_starts(rows[order]), met - sizes[order], 0))
    asked = order[met <= _MOST_MET]
    places, holder = holders.take(wanted[asked])
    keys, pair = distinct(pair_keys(rows[asked][places], holder))
    return keys, sum_of_each(pair, weights[asked][places])


def _best(keys: Ints, overlap: Floats) -> tuple[Ints, Floats]:
    """Keep the pairs that are among the best of either of their labels."""
    keep, rank = np.zeros(len(keys), dtype=bool), ((1 - overlap) * 1e6).astype(np.int64)
    for ends in unpacked(keys):
        order = stable_order(pair_keys(ends, np.maximum(rank, 0)))
        keep[order[ranks_in_runs(ends[order]) < _MOST_KEPT]] = True
    return keys[keep], overlap[keep]
