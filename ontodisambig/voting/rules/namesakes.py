"""Votes between uses of one word, since an ontology mostly keeps to one sense of it."""

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, pair_keys
from ontodisambig.voting.candidates import CLASS, MAIN
from ontodisambig.voting.links import Links
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.hearing import open_links

_FAINTEST = 0.01
_TRUST_OF_PLACED_HEAD = 0.3


def _handed_over(now: Round, links: Links, values: Floats) -> Votes:
    """Give each candidate the mean of `values` over the same sense of its linked words."""
    candidates, links = now.evidence.candidates, open_links(now, links)
    giving, other = candidates.of_slot.take(links.giver)
    giving, other = giving[values[other] > _FAINTEST], other[values[other] > _FAINTEST]
    taking, own = now.asking.take(links.taker)
    index = HashIndex(pair_keys(giving, candidates.synset[other]))
    mine, theirs = index.find(pair_keys(taking, candidates.synset[own]))
    own, other = own[mine], other[theirs]
    strength = values[other] / np.bincount(links.taker)[candidates.slot[own]]
    return Votes(own, strength, {"other": other}).summed()


def _lead(now: Round) -> Floats:
    """Return how much more support each candidate has from its context than its average rival."""
    slot = now.evidence.candidates.slot
    lead: Floats = now.support - (np.bincount(slot, now.support) / np.bincount(slot))[slot]
    return lead


@rule("namesakes", "the word has this sense in {other}, which it depends on")
def same_word_in_parent(now: Round) -> Votes:
    """Hand a word's sense down from a parent, an equivalent, or a property's domain or range.

    Example: `AcceptedPaper` under `Paper` is the same kind of paper.
    """
    return _handed_over(now, now.evidence.links.parent_namesakes, now.belief)


@rule("namesakes", "the class of this name has this sense")
def same_word_as_class(now: Round) -> Votes:
    """Give a word inside a longer name the sense of the class that the word names alone.

    The head of a class has its own place in the hierarchy, so it listens less.
    Example: the paper in `PaperAuthor` and `submitsPaper` is that of the class `Paper`.
    """
    candidates, cell = now.evidence.candidates, now.evidence.word_sense_of_candidate
    slots = candidates.slots
    is_plain = (slots.is_whole & (slots.kind == CLASS))[candidates.slot]
    speaks = is_plain & candidates.is_whole
    mean = np.bincount(cell, now.belief * speaks) / np.maximum(np.bincount(cell, speaks), 1)
    asking = np.flatnonzero(now.is_asking & ~is_plain)
    is_placed = (slots.position == MAIN) & (slots.kind == CLASS)
    trust = np.where(is_placed[candidates.slot[asking]], _TRUST_OF_PLACED_HEAD, 1)
    votes = Votes(asking, mean[cell[asking]] * trust)
    return votes.select(votes.strength > _FAINTEST)


@rule("namesakes", "the context of {other} in the other ontology points to this sense")
def same_name_in_other_ontology(now: Round) -> Votes:
    """In matching, share evidence between concepts of the two ontologies with the same name.

    Why: weak contexts should not part one concept by accident, while strong ones still can.
    """
    return _handed_over(now, now.evidence.links.counterparts, _lead(now))
