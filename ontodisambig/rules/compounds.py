"""Votes between the words of one name, and between uses of one word."""

import numpy as np

from ontodisambig.arrays import HashIndex, Mask, pair_keys
from ontodisambig.engine.candidates import CLASS, MAIN
from ontodisambig.engine.evidence import Round
from ontodisambig.rules.base import Votes, rule
from ontodisambig.rules.hearing import from_descents, from_links, open_links, softened

_CLEAR_BELIEF = 0.3


@rule("neighbours", "its gloss and that of {other}, in the same name, both speak of {term}")
def gloss_like_rest_of_name(now: Round) -> Votes:
    """Let the head, the modifiers and any qualifier in brackets inform each other.

    Example: `RiverBank`, `Bank (river)`.
    """
    return softened(from_links(now, now.evidence.links.same_name, "term"), 60)


@rule("neighbours", "like {other}, in the same name, it is filed under {lexfile}")
def same_category_as_rest_of_name(now: Round) -> Votes:
    """Favour a sense in the lexicographer file of the name's other words.

    Example: the tomato in `TomatoSauce` is a food, not a plant.
    """
    return softened(from_links(now, now.evidence.links.same_name, "lexfile"), 3)


@rule("neighbours", "the whole name does not fit under {other}, but its head does")
def idiom_contradicts_parent(now: Round) -> Votes:
    """Let an entry yield to its head when only the head can be a kind of the parent.

    Example: `BlackSheep` under `Sheep` is an animal, not a disgrace to its family.
    """
    candidates, links = now.evidence.candidates, now.evidence.links.parents
    has_fallback = np.bincount(candidates.slot[candidates.is_fallback], minlength=len(now.is_open))
    links = links.where(has_fallback[links.taker] > 0)
    descents = from_descents(now, links, taker_is_lower=True).summed()
    entry_fits = np.zeros(len(now.is_open), dtype=bool)
    for votes in (descents, from_links(now, links, "lexfile")):
        fitting = votes.candidates[candidates.is_whole[votes.candidates]]
        entry_fits[candidates.slot[fitting]] = True
    yields = candidates.is_fallback[descents.candidates] & (descents.strength > _CLEAR_BELIEF)
    votes = descents.select(yields & ~entry_fits[candidates.slot[descents.candidates]])
    return votes._replace(strength=np.ones(len(votes.candidates)))


@rule("namesakes", "the word has this sense in {other}, which it depends on")
def same_word_in_parent(now: Round) -> Votes:
    """Hand a word's sense down from a parent, an equivalent, or a property's domain or range.

    Example: `AcceptedPaper` under `Paper` is the same kind of paper.
    """
    candidates = now.evidence.candidates
    links = open_links(now, now.evidence.links.parent_namesakes)
    giving, other = now.believed.take(links.giver)
    taking, own = candidates.of_slot.take(links.taker)
    index = HashIndex(pair_keys(giving, candidates.synset[other]))
    mine, theirs = index.find(pair_keys(taking, candidates.synset[own]))
    own, other = own[mine], other[theirs]
    strength = now.belief[other] / np.bincount(links.taker)[candidates.slot[own]]
    return Votes(own, strength, {"other": other}).summed()


def _is_plain_class(now: Round) -> Mask:
    slots = now.evidence.candidates.slots
    return slots.is_whole & (slots.kind == CLASS) & (slots.position == MAIN)


@rule("namesakes", "the class of this name has this sense")
def same_word_as_class(now: Round) -> Votes:
    """Give a word inside a longer name the sense of the class that the word names alone.

    Example: the paper in `PaperAuthor` and `submitsPaper` is that of the class `Paper`.
    """
    candidates, cell = now.evidence.candidates, now.evidence.word_sense_of_candidate
    speaks = _is_plain_class(now)[candidates.slot] & candidates.is_whole
    mean = np.bincount(cell, now.belief * speaks) / np.maximum(np.bincount(cell, speaks), 1)
    asking = now.open_candidates[~_is_plain_class(now)[candidates.slot[now.open_candidates]]]
    votes = Votes(asking, mean[cell[asking]])
    return votes.select(votes.strength > 0.01)


@rule("namesakes", "the context of the word's other uses points to this sense")
def same_word_elsewhere(now: Round) -> Votes:
    """Share the evidence that a word's uses inside longer names have gathered.

    Why: an ontology mostly keeps to one sense of a word. Sharing evidence, not verdicts, stops
    ten uses from confirming each other's prior. Two classes named by the word alone may differ.
    """
    candidates, cell = now.evidence.candidates, now.evidence.word_sense_of_candidate
    slots = candidates.slots
    speaks = ~(_is_plain_class(now) | slots.is_latent)[candidates.slot] & ~candidates.is_fallback
    mean = np.bincount(candidates.slot, now.support) / np.bincount(candidates.slot)
    lead = (now.support - mean[candidates.slot]) * speaks
    asking = now.open_candidates
    heard = np.bincount(cell, lead)[cell[asking]] - lead[asking]
    speakers = np.bincount(cell, speaks)[cell[asking]] - speaks[asking]
    votes = Votes(asking, heard / (speakers + 1))
    return votes.select(votes.strength > 0.01)
