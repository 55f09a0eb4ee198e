"""Compares two labels word by word."""

from collections.abc import Iterator
from typing import NamedTuple

from ontodisambig.matching.labels import EXCLUDING, Label, Labelled
from ontodisambig.matching.lexicon import Lexicon
from ontodisambig.matching.meanings import DERIVED, SAME, Link
from ontodisambig.matching.sides import Pair
from ontodisambig.names.spelling import Phrase

Shares = dict[str, float]
"""A number from 0 to 1 for each of some terms."""

SPELLED, ABBREVIATED, KIN = "spelled", "abbreviated", "kin"
_INITIALS = 0.9
_WEAKEST_LINK = 0.3


class Bridge(NamedTuple):
    """Words of the source and of the target that stand for each other."""

    strength: float
    terms: tuple[Phrase, Phrase]
    words: tuple[str, str]
    how: Link | str


class Comparison(NamedTuple):
    """Two labels. `credits` has the terms that only one has, and how well each is rendered."""

    pair: Pair
    labels: tuple[Label, Label]
    credits: tuple[Shares, Shares]
    bridges: list[Bridge]

    def likeness(self, weight: dict[str, float], excuses: tuple[Shares, Shares]) -> float:
        """Return the shared part of the labels' weight, from 0 to 1.

        A term with an excuse is not missed, to that degree.
        """
        if any(each.get(term) == 0 for each in self.credits for term in EXCLUDING & each.keys()):
            return 0.0
        shared = missing = 0.0
        for label, credits, excused in zip(self.labels, self.credits, excuses, strict=True):
            for term in label.terms:
                # A term with a counterpart is counted on both sides, so each counts half.
                if credit := credits.get(term, 1):
                    shared += weight[term] * credit / 2
                    missing += weight[term] * (1 - credit) / 2
                else:
                    missing += weight[term] * (1 - excused.get(term, 0))
        trust = self.labels[0].trust * self.labels[1].trust
        return trust * shared / (shared + missing) if shared else 0.0

    def unmatched(self) -> tuple[list[str], list[str]]:
        """Return the terms of each label for which the other has nothing."""
        mine, theirs = self.credits
        return [t for t in mine if not mine[t]], [t for t in theirs if not theirs[t]]

    def cross(self, bridge: Bridge) -> None:
        """Credit a bridge's terms, unless one of them is spoken for."""
        (mine, theirs), (left, right) = bridge.terms, self.credits
        if all(left.get(term) == 0 or term in theirs for term in mine) and all(
            right.get(term) == 0 or term in mine for term in theirs
        ):
            left.update((term, bridge.strength) for term in mine if term in left)
            right.update((term, bridge.strength) for term in theirs if term in right)
            self.bridges.append(bridge)


def compare(source: Labelled, target: Labelled, lexicon: Lexicon) -> Comparison:
    """Pair off equal terms, then words that WordNet links, variant spellings and initials."""
    pair, mine, theirs = (source[0], target[0]), source[1], target[1]
    if mine.letters == theirs.letters:
        return Comparison(pair, (mine, theirs), ({}, {}), [])
    left = {term: 0.0 for term in mine.terms if term not in theirs.terms}
    right = {term: 0.0 for term in theirs.terms if term not in mine.terms}
    found = Comparison(pair, (mine, theirs), (left, right), [])
    if left or right:
        bridges = [
            *_by_sense(found, lexicon),
            *(_by_spelling(found, lexicon) if left and right else ()),
        ]
        bridges.sort(key=lambda each: (-each.strength, -len(each.terms[0] + each.terms[1])))
        for bridge in bridges:
            found.cross(bridge)
    return found


def _by_sense(found: Comparison, lexicon: Lexicon) -> Iterator[Bridge]:
    left, right = found.credits
    others = lexicon.entries(found.labels[1], 1)
    for word, terms in lexicon.entries(found.labels[0], 0).items() if others else ():
        for other, other_terms in others.items():
            if other not in lexicon.linked[word]:
                continue
            lacks = not left.keys().isdisjoint(terms), not right.keys().isdisjoint(other_terms)
            if any(lacks):
                strength, link = lexicon.meanings.best_link(found.pair, (word, other))
                # `hard palate` is a kind of `palate`, as its name says already.
                is_narrower = link.relation != SAME and not all(lacks)
                # A property may be a verb here and a noun there, but a raft is no rafting.
                is_other_kind = link.relation == DERIVED and _are_heads(found, terms, other_terms)
                if strength >= _WEAKEST_LINK and not is_narrower and not is_other_kind:
                    yield Bridge(strength, (terms, other_terms), (word, other), link)


def _are_heads(found: Comparison, terms: Phrase, other_terms: Phrase) -> bool:
    mine, theirs = found.labels
    return mine.is_class and mine.head in terms and theirs.head in other_terms


def _by_spelling(found: Comparison, lexicon: Lexicon) -> Iterator[Bridge]:
    left, right = found.credits
    for term in left:
        for other, strength in lexicon.variants.get(term, {}).items():
            if other in right:
                yield Bridge(strength, ((term,), (other,)), (term, other), SPELLED)
    for short, long in _initials(left, found.labels[1].terms):
        yield Bridge(_INITIALS, ((short,), long), (short, " ".join(long)), ABBREVIATED)
    for short, long in _initials(right, found.labels[0].terms):
        yield Bridge(_INITIALS, (long, (short,)), (" ".join(long), short), ABBREVIATED)


def _initials(unmatched: Shares, terms: Phrase) -> Iterator[tuple[str, Phrase]]:
    """Yield each short term that spells the initials of a run of `terms`, with that run."""
    for short in unmatched:
        if len(short) < len(terms) and short.isalpha():
            letters = "".join([term[0] if len(term) > 2 else " " for term in terms])
            if (at := letters.find(short)) >= 0:
                yield short, terms[at : at + len(short)]
