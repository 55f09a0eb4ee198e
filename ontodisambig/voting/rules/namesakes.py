"""Votes between uses of one word, since an ontology mostly keeps to one sense of it."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, best_of_each, distinct, pair_keys
from ontodisambig.voting.candidates import CLASS, MAIN
from ontodisambig.voting.evidence import Round
from ontodisambig.voting.links import Links
from ontodisambig.voting.rules.base import Votes, rule

_FAINTEST = 0.01
_LINKS_AT_ONCE = 8192


def _meanings(now: Round, rows: Ints) -> Ints:
    """Return a number for each candidate's synset, or for having no sense of its word."""
    candidates = now.candidates
    lemma = now.evidence.lemma[rows]
    return np.where(
        candidates.is_none[rows], lemma + 1 + len(now.evidence.wordnet), candidates.synset[rows]
    )


def _same_meanings(now: Round, links: Links) -> tuple[Ints, ...]:
    """Return each target's candidates beside the same of its sources, and its count of these."""
    candidates = now.candidates
    found = []
    for start in range(0, len(links.target) + 1, _LINKS_AT_ONCE):
        batch = slice(start, start + _LINKS_AT_ONCE)
        giving, other = candidates.of_slot.take(links.source[batch])
        taking, own = candidates.of_slot.take(links.target[batch])
        index = HashIndex(pair_keys(giving, _meanings(now, other)))
        mine, theirs = index.find(pair_keys(taking, _meanings(now, own)))
        found.append(np.array([own[mine], other[theirs]]))
    own, other = np.hstack(found)
    return own, other, np.bincount(links.target).astype(np.int8)[candidates.slot[own]]


def _handed_over(now: Round, name: str, links: Callable[[], Links], values: Floats) -> Votes:
    """Give each candidate the mean of `values` over the same sense of its linked words."""
    if name not in now.memo:
        now.memo[name] = _same_meanings(now, links())
    own, other, counts = now.memo[name]
    keep = np.flatnonzero(now.is_asking[own] & (values[other] > _FAINTEST))
    return Votes(own[keep], values[other[keep]] / counts[keep], {"other": other[keep]}).summed()


def _uses(now: Round, rows: Ints) -> Ints:
    """Return a key that the candidates share which are one sense of one word in one ontology."""
    candidates, parts = now.candidates, len(now.evidence.concepts.parts)
    words = (now.evidence.lemma[rows] + 1) * parts + candidates.slots.part[candidates.slot[rows]]
    return pair_keys(words, candidates.synset[rows] + 1)


def _mean_over_uses(now: Round, sources: Ints, targets: Ints) -> Votes:
    """Give each of `targets` the mean probability of the `sources` that are the same sense."""
    lemma = now.evidence.lemma
    sources = sources[lemma[sources] >= 0]
    targets = targets[np.isin(lemma[targets], lemma[sources], kind="table")]
    keys, use = distinct(_uses(now, sources))
    means = np.bincount(use, now.belief[sources]) / np.bincount(use)
    likeliest = sources[best_of_each(use, now.belief[sources], len(keys))]
    places, found = HashIndex(keys).find(_uses(now, targets))
    votes = Votes(targets[places], means[found], {"other": likeliest[found]})
    return votes.select(votes.strength > _FAINTEST)


@rule("namesakes", "the word has this sense in {other}, which it depends on")
def same_word_in_parent(now: Round) -> Votes:
    """Hand a word's sense down from a parent, an equivalent, or a property's domain or range.

    Why: a subclass narrows its parent, and does not change what the shared word means.
    Example: `TallCrane` under `Crane` under `Bird`. Then `TallCrane` is crane.n.05.
    """
    senses = now.belief * ~now.candidates.is_none
    return _handed_over(now, "parents", lambda: now.evidence.links.parent_namesakes, senses)


@rule("namesakes", "the context of {other}, below it, points to this sense")
def same_word_in_children(now: Round) -> Votes:
    """Hand up what the context of the same word in subclasses' names says.

    Why: a bare word has less context than its compounds.
    Example: `RiverBank` and `CanalBank` under `Bank`. Then `Bank` is bank.n.01.
    """
    leads = now.lead * ~now.candidates.is_none
    return _handed_over(now, "children", lambda: now.evidence.links.child_namesakes, leads)


@rule("namesakes", "the class {other} has this {meaning}")
def same_word_as_class(now: Round) -> Votes:
    """Give a modifier, or a word in a property's name, the sense of the class that it names alone.

    Why: such names are built from the ontology's own classes.
    Example: `Crane` under `Bird`; `CraneCount`. Then `crane` in `CraneCount` is crane.n.05.
    """
    candidates = now.candidates
    is_class = (candidates.slots.position == MAIN) & (candidates.slots.kind == CLASS)
    sources = np.flatnonzero(is_class[candidates.slot] & candidates.is_whole)
    return _mean_over_uses(now, sources, np.flatnonzero(now.is_asking & ~is_class[candidates.slot]))


@rule("namesakes", "the word is pinned to this {meaning} in {other}, above it")
def pinned_above(now: Round) -> Votes:
    """Hand a pinned sense all the way down, to the same word in the names below.

    Why: a person has said what the word means here.
    Example: `Paper` pinned to composition.n.08; `ConferencePaper` under `Paper`. Then
    `ConferencePaper` is composition.n.08.
    """
    candidates, pinned = now.candidates, np.flatnonzero(now.is_pinned)
    if not len(pinned):
        return Votes.joined([])
    links = partial(now.evidence.links.nearest_namesakes_among, candidates.slot[pinned])
    return _handed_over(now, "pins", links, now.belief * now.is_pinned)


@rule("namesakes", "the word is pinned to this {meaning} in {other}")
def pinned_elsewhere(now: Round) -> Votes:
    """Favour the sense that the same word is pinned to anywhere in the ontology.

    Why: one decision should settle the word's other uses, unless their own context is clear.
    Example: `TallCrane` pinned to crane.n.05; `YoungCrane`. Then `YoungCrane` is crane.n.05.
    """
    candidates = now.candidates
    pinned = np.flatnonzero(now.is_pinned)
    if not len(pinned):
        return Votes.joined([])
    # All senses of the pinned words count in the mean, so pins that differ weaken each other.
    sources = candidates.of_reading.take(candidates.reading[pinned])[1]
    return _mean_over_uses(now, sources, np.flatnonzero(now.is_asking & ~now.is_pinned))


@rule("namesakes", "the context of {other} in the other ontology points to this {meaning}")
def same_name_in_other_ontology(now: Round) -> Votes:
    """In matching, share evidence between concepts of the two ontologies with the same name.

    Why: weak contexts should not part one concept by accident, while strong ones still can.
    """
    return _handed_over(now, "counterparts", lambda: now.evidence.links.counterparts, now.lead)
