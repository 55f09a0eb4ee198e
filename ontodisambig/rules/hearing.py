"""The ways in which a candidate hears its neighbours. Rules differ in whom and what they hear."""

from typing import Literal

import numpy as np

from ontodisambig.arrays import Floats, Ints
from ontodisambig.engine.correspondences import find_descents
from ontodisambig.engine.evidence import Evidence, Round
from ontodisambig.engine.links import Links
from ontodisambig.engine.pools import Cells
from ontodisambig.profiles import Members, Profiles, agreement
from ontodisambig.rules.base import Votes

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
    single = evidence.categories if aspect == "lexfile" else evidence.realms
    return single, single


def open_links(now: Round, links: Links) -> Links:
    """Return the links whose taker is being decided."""
    return links.where(now.is_open[links.taker])


def from_links(now: Round, links: Links, aspect: Aspect, only: Ints | None = None) -> Votes:
    """Score each candidate by what it shares with the likely senses of its average neighbour."""
    candidates, links = now.evidence.candidates, open_links(now, links)
    asking = now.open_candidates if only is None else only
    counts = np.bincount(links.taker, minlength=len(now.is_open))
    asking = asking[counts[candidates.slot[asking]] > 0]
    owners, offering = now.believed.take(links.giver)
    takers = links.taker[owners]
    weights = now.belief[offering] / counts[takers]
    asks, offers = _profiles(now.evidence, aspect)
    found = agreement(
        Members(asks, candidates.synset[asking], candidates.slot[asking]),
        Members(offers, candidates.synset[offering], takers, weights),
    )
    heard = found.score > 0
    details = {aspect: found.term[heard], "other": offering[found.offer[heard]]}
    return Votes(asking[heard], found.score[heard], details)


def from_pool(now: Round, cells: Cells, aspect: Aspect) -> Votes:
    """Like `from_links`, for the other words of a group, at a cost linear in its size."""
    size = len(cells.synset)
    belief = np.bincount(cells.cell, now.belief[cells.candidate] * cells.share, size)
    is_open = now.is_open[now.evidence.candidates.slot[cells.candidate]]
    asking = np.flatnonzero(np.bincount(cells.cell[is_open], minlength=size))
    is_heard = np.bincount(cells.group[asking], minlength=size) > 0
    offering = np.flatnonzero((belief >= _LEAST_CELL_BELIEF) & is_heard[cells.group])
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


def from_texts(now: Round, texts: Profiles) -> Votes:
    """Score each candidate by the likeness of its gloss to its concept's text."""
    candidates = now.evidence.candidates
    concepts = candidates.slots.concept
    asking = np.flatnonzero(texts.terms.lengths(concepts)[candidates.slot])
    glosses = now.evidence.wordnet.gloss_vectors
    every = np.arange(len(texts.terms))
    found = agreement(
        Members(glosses, candidates.synset[asking], concepts[candidates.slot[asking]]),
        Members(texts, every, every),
    )
    return Votes(asking, found.score, {"term": found.term}).select(found.score > 0)


def from_descents(now: Round, links: Links, *, taker_is_lower: bool) -> Votes:
    """Vote where a neighbour's likely sense is a hypernym (or hyponym) of the candidate.

    There is a vote for each such sense, as strong as that sense is likely.
    """
    evidence, links = now.evidence, open_links(now, links)
    own, others = evidence.candidates.of_slot.take(links.taker), now.believed.take(links.giver)
    sides = (own, others) if taker_is_lower else (others, own)
    lower, upper, steps = find_descents(*sides, evidence.candidates.synset, evidence.wordnet)
    candidate, other = (lower, upper) if taker_is_lower else (upper, lower)
    return Votes(candidate, now.belief[other], {"other": other, "steps": steps})


def softened(votes: Votes, scale: float = 1.0) -> Votes:
    """Let the first sign of agreement count for more than further ones."""
    strength: Floats = np.log1p(votes.strength * scale)
    return votes._replace(strength=strength)
