"""The ways in which a candidate is compared with its neighbours' likely senses."""

from collections.abc import Callable

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Mask,
    Ragged,
    best_of_each,
    distinct,
    pair_keys,
    sum_of_each,
    unpacked,
)
from ontodisambig._util.dense import row_dots, unit_rows, weighted_sums
from ontodisambig._util.sparse import Members, SparseVectors, agreement
from ontodisambig.voting.correspondences import find_descents
from ontodisambig.voting.evidence import LEAST_BELIEF, Round
from ontodisambig.voting.links import Links, PooledSenses
from ontodisambig.voting.rules.base import Votes
from ontodisambig.wordnet import WordNet

_CONCRETE = ("organism.n.01", "matter.n.03")
_ABSTRACT = ("information.n.01",)

Comparison = Callable[[WordNet, Ints, Ints], Floats | Mask]
"""Takes two columns of synsets, and returns each pair's score."""


def same_division(wordnet: WordNet, own: Ints, others: Ints) -> Mask:
    """Tell where two synsets are in the same top division."""
    is_same: Mask = (wordnet.division[own] == wordnet.division[others]) & (
        wordnet.division[own] >= 0
    )
    return is_same


def same_category(wordnet: WordNet, own: Ints, others: Ints) -> Mask:
    """Tell where two synsets are in the same lexicographer category."""
    is_same: Mask = wordnet.category[own] == wordnet.category[others]
    return is_same


def concrete_and_abstract(wordnet: WordNet, own: Ints, others: Ints) -> Mask:
    """Tell where the first synset is a creature or substance, and the other information."""
    concrete, abstract = (
        np.isin(wordnet.division[synsets], [wordnet.sense(name).synset for name in names])
        for synsets, names in ((own, _CONCRETE), (others, _ABSTRACT))
    )
    return concrete & abstract


def likeness(wordnet: WordNet, own: Ints, others: Ints) -> Floats:
    """Score two synsets by the cosine of their vectors, if it is positive."""
    keys, repeats = distinct(pair_keys(own, others))
    first, second = unpacked(keys)
    vectors = wordnet.vectors.synsets
    return np.maximum(row_dots(vectors, first, vectors, second), 0)[repeats]


def from_links(now: Round, links: Links, compare: Comparison) -> Votes:
    """Score each candidate against the likely senses of its average neighbour."""
    synset, batches = now.candidates.synset, []
    for asking, place, other, weight in now.pairs(links):
        shares = compare(now.evidence.wordnet, synset[asking][place], synset[other]) * weight
        totals, best = sum_of_each(place, shares), best_of_each(place, shares, len(asking))
        details = {"other": other[best]}
        batches.append(Votes(asking, totals, details).select(totals > 0))
    return Votes.joined(batches)


def _in_pool(now: Round, pool: PooledSenses) -> tuple[Ints, Ints, Floats]:
    """Return the pool's rows that ask, those that offer, and how likely each of the latter is."""
    size = len(pool.synset)
    belief = sum_of_each(pool.row, now.belief[pool.candidate] * pool.share, size)
    asking = np.flatnonzero(np.bincount(pool.row[now.is_asking[pool.candidate]], minlength=size))
    is_wanted = np.isin(pool.group, pool.group[asking], kind="table")
    offering = np.flatnonzero((belief >= LEAST_BELIEF) & is_wanted)
    return asking, offering, belief[offering]


def _from_rows(
    now: Round, pool: PooledSenses, asking: Ints, scores: Floats, **details: Ints
) -> Votes:
    is_open = now.is_asking[pool.candidate]
    places = np.zeros(len(pool.synset), dtype=np.int64)
    places[asking] = np.arange(len(asking))
    votes = Votes(asking, scores, details).select(places[pool.row[is_open]])
    votes = votes._replace(candidates=pool.candidate[is_open])
    return votes.select(votes.strength > 0).strongest()


def terms_in_pool(now: Round, pool: PooledSenses, vectors: SparseVectors) -> Votes:
    """Score each candidate by the terms it shares with its group's average other word."""
    asking, offering, belief = _in_pool(now, pool)
    # One more than the words, so that a lone sibling is not taken for a consensus.
    weights = belief / (pool.others[offering] + 1)
    found = agreement(
        Members(vectors, pool.synset[asking], pool.group[asking], None, pool.word[asking]),
        Members(vectors, pool.synset[offering], pool.group[offering], weights, pool.word[offering]),
    )
    return _from_rows(now, pool, asking, found.score, stem=found.term)


def division_in_pool(now: Round, pool: PooledSenses) -> Votes:
    """Score each candidate by the share of its group's other words in its top division."""
    return terms_in_pool(now, pool, now.evidence.divisions)._replace(details={})


def likeness_in_pool(now: Round, pool: PooledSenses) -> Votes:
    """Score each candidate by its cosine with the sum of its group's other words' senses."""
    asking, offering, belief = _in_pool(now, pool)
    vectors = now.evidence.wordnet.vectors.synsets
    numbers, places = distinct(np.concatenate([pool.word[asking], pool.word[offering]]))
    word_groups = np.zeros(len(numbers), dtype=np.int64)
    word_groups[places] = np.concatenate([pool.group[asking], pool.group[offering]])
    groups, group_of = distinct(word_groups)
    own, offered, synsets = places[: len(asking)], places[len(asking) :], pool.synset[offering]
    totals = weighted_sums(
        vectors, Ragged.from_sorted(group_of[offered], synsets, len(groups)), belief
    )
    others = weighted_sums(vectors, Ragged.from_sorted(offered, synsets, len(numbers)), -belief)
    others += totals[group_of]
    return _from_rows(
        now, pool, asking, row_dots(vectors, pool.synset[asking], unit_rows(others), own)
    )


def from_descents(now: Round, links: Links, *, target_is_lower: bool) -> Votes:
    """Vote where a neighbour's likely sense is a hypernym (or hyponym) of the candidate.

    There is a vote for each such sense, as strong as that sense is likely.
    """
    links = now.open_links(links)
    own, others = now.asking.take(links.target), now.believed.take(links.source)
    sides = (own, others) if target_is_lower else (others, own)
    lower, upper, steps = find_descents(*sides, now.candidates.synset, now.evidence.wordnet)
    candidate, other = (lower, upper) if target_is_lower else (upper, lower)
    return Votes(candidate, now.belief[other], {"other": other, "steps": steps})
