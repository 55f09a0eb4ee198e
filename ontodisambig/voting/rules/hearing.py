"""The ways in which a candidate hears its neighbours. Rules differ in whom and what they hear."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, best_of_each, sum_of_each
from ontodisambig._util.sparse import Members, Profiles, agreement
from ontodisambig.voting.correspondences import find_descents
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.likeness import same_label
from ontodisambig.voting.links import Links
from ontodisambig.voting.pools import Cells
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes

Aspect = Literal["synset", "term", "stem", "lexfile", "realm"]
"""What two senses may share: ancestors, extended gloss terms, stems in any of the eight roles,
their lexicographer file, or their top division."""

_LEAST_CELL_BELIEF = 0.04


def _profiles(evidence: Evidence, aspect: Aspect) -> tuple[Profiles, Profiles]:
    """Return the vectors that ask and those that offer."""
    wordnet = evidence.wordnet
    if aspect == "synset":
        return wordnet.lineages, wordnet.lineages.unweighted()
    if aspect == "term":
        return wordnet.gloss_vectors, wordnet.gloss_vectors
    if aspect == "stem":
        return evidence.mentions.profiles, evidence.mentions.profiles
    return evidence.categories, evidence.categories


def open_links(now: Round, links: Links) -> Links:
    """Return the links whose taker is being decided."""
    return links.where(now.is_open[links.taker])


def from_links(now: Round, links: Links, aspect: Aspect) -> Votes:
    """Score each candidate by what it shares with the likely senses of its average neighbour."""
    synset, compare = now.evidence.candidates.synset, _comparison(now.evidence, aspect)
    batches = []
    for asking, place, other, weight in now.meetings(links):
        scores, terms = compare(synset[asking][place], synset[other])
        shares = scores * weight
        totals, best = sum_of_each(place, shares), best_of_each(place, shares, len(asking))
        votes = Votes(asking, totals, {aspect: terms[best], "other": other[best]})
        batches.append(votes.select(totals > 0))
    return Votes.joined(batches)


def _comparison(evidence: Evidence, aspect: Aspect) -> Callable[[Ints, Ints], tuple[Floats, Ints]]:
    wordnet = evidence.wordnet
    if aspect in ("lexfile", "realm"):
        return partial(same_label, wordnet.category if aspect == "lexfile" else wordnet.realm)
    return evidence.shared_ancestry if aspect == "synset" else evidence.gloss_likeness


def from_pool(now: Round, cells: Cells, aspect: Aspect) -> Votes:
    """Like `from_links`, for the other words of a group, at a cost linear in its size."""
    size = len(cells.synset)
    belief = np.bincount(cells.cell, now.belief[cells.candidate] * cells.share, size)
    is_open = now.is_asking[cells.candidate]
    asking = np.flatnonzero(np.bincount(cells.cell[is_open], minlength=size))
    is_heard = np.isin(cells.group, cells.group[asking], kind="table")
    offering = np.flatnonzero((belief >= _LEAST_CELL_BELIEF) & is_heard)
    asks, offers = _profiles(now.evidence, aspect)
    # One more than the voices, so that a lone sibling is not taken for a consensus.
    weights = belief[offering] / (cells.others[offering] + 1)
    found = agreement(
        Members(asks, cells.synset[asking], cells.group[asking], None, cells.voice[asking]),
        Members(
            offers, cells.synset[offering], cells.group[offering], weights, cells.voice[offering]
        ),
    )
    places = np.zeros(size, dtype=np.int64)
    places[asking] = np.arange(len(asking))
    places = places[cells.cell[is_open]]
    votes = Votes(cells.candidate[is_open], found.score[places], {aspect: found.term[places]})
    return votes.select(votes.strength > 0).strongest()


def from_definitions(now: Round, glosses: Profiles, takers: Ints, rows: Ints) -> Votes:
    """Compare the candidates of `takers` (slots in order) with the definitions of concepts."""
    candidates, texts = now.evidence.candidates, now.evidence.definition_vectors
    has_text = texts.terms.lengths(rows) > 0
    takers, rows = takers[has_text], rows[has_text]
    counts = np.bincount(takers, minlength=len(candidates.slots))
    asking = np.flatnonzero((counts > 0)[candidates.slot] & now.evidence.can_matter)
    found = agreement(
        Members(glosses, candidates.synset[asking], candidates.slot[asking]),
        Members(texts, rows, takers, 1 / counts[takers]),
    )
    return Votes(asking, found.score, {"term": found.term}).select(found.score > 0)


def from_descents(now: Round, links: Links, *, taker_is_lower: bool) -> Votes:
    """Vote where a neighbour's likely sense is a hypernym (or hyponym) of the candidate.

    There is a vote for each such sense, as strong as that sense is likely.
    """
    evidence, links = now.evidence, open_links(now, links)
    own, others = now.asking.take(links.taker), now.believed.take(links.giver)
    sides = (own, others) if taker_is_lower else (others, own)
    lower, upper, steps = find_descents(*sides, evidence.candidates.synset, evidence.wordnet)
    candidate, other = (lower, upper) if taker_is_lower else (upper, lower)
    return Votes(candidate, now.belief[other], {"other": other, "steps": steps})


def softened(votes: Votes, scale: float = 1.0) -> Votes:
    """Let the first sign of agreement count for more than further ones."""
    strength: Floats = np.log1p(votes.strength * scale)
    return votes._replace(strength=strength)
