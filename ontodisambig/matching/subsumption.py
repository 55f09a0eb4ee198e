"""Finds, for a class with no equivalent, the narrowest class of the other ontology above it."""

from collections.abc import Iterator
from typing import NamedTuple

from ontodisambig.matching.labels import EXCLUDING, Label
from ontodisambig.matching.lexicon import Lexicon
from ontodisambig.matching.readings import doubt
from ontodisambig.matching.sides import Pair, Side

_BY_NAME, _BY_SENSE = 0.7, 0.6
# Farther hypernyms, such as `entity`, are true and useless.
_MOST_STEPS = 3


class Subsumption(NamedTuple):
    """`lower` is a kind of `upper`. `part` is the number of the ontology that `lower` is in."""

    part: int
    lower: int
    upper: int
    score: float
    reason: str

    @property
    def pair(self) -> Pair:
        """The source's class and the target's."""
        return (self.upper, self.lower) if self.part else (self.lower, self.upper)


def find_subsumptions(
    sides: tuple[Side, Side], lexicon: Lexicon, partner: dict[int, int]
) -> Iterator[Subsumption]:
    """Yield at most one broader class for each unmapped class of either ontology."""
    for part in (0, 1):
        here, there = sides[part], sides[1 - part]
        lowers = [each for each in here.classes if each not in partner]
        by_name = list(_by_name(part, lowers, there, lexicon))
        agreements = lexicon.meanings.readings.agreements([each.pair for each in by_name])
        proposals = [
            each for each, score in zip(by_name, agreements, strict=True) if not doubt(score)
        ]
        placed = set()
        for each in (*proposals, *_by_sense(part, lowers, there, lexicon)):
            images = [partner[up] for up in here.lineage(each.lower) if up in partner]
            is_reversed = each.lower in here.lineage(partner.get(each.upper, each.lower))
            if (
                each.lower not in placed
                and not (each.upper in partner and is_reversed)
                and not any(there.are_disjoint(image, each.upper) for image in images)
                and not (
                    each.upper in partner and here.are_disjoint(each.lower, partner[each.upper])
                )
            ):
                placed.add(each.lower)
                yield each


def _by_name(part: int, lowers: list[int], there: Side, lexicon: Lexicon) -> Iterator[Subsumption]:
    """Drop a name's modifiers one by one until it is a name in the other ontology."""
    named = {
        (name.terms, name.head): upper
        for upper in reversed(there.classes)
        for name in lexicon.labels[upper][:1]
    }
    for lower in lowers:
        for name in lexicon.labels[lower][:1]:
            if _excludes(name):
                continue
            end = name.terms.index(name.head) + 1
            for start in range(end == len(name.terms), end):
                if (upper := named.get((name.terms[start:end], name.head))) is not None:
                    reason = (
                        f'"{" ".join(name.tokens)}" narrows "{" ".join(name.terms[start:end])}"'
                    )
                    yield Subsumption(part, lower, upper, _BY_NAME, reason)


def _by_sense(part: int, lowers: list[int], there: Side, lexicon: Lexicon) -> Iterator[Subsumption]:
    """Climb from a class's sense to one that is the sense of a whole name in the other ontology."""
    meanings, wordnet = lexicon.meanings, lexicon.meanings.wordnet
    senses = ((upper, meanings.readings.likeliest(upper)) for upper in reversed(there.classes))
    meaning = {
        found.sense.synset: (upper, found.sense)
        for upper, found in senses
        if found and found.is_whole
    }
    for lower in lowers:
        found = meanings.readings.likeliest(lower)
        if found and (found.is_whole or not any(map(_excludes, lexicon.labels[lower][:1]))):
            first = wordnet.ancestors.bounds[found.sense.synset]
            for at, synset in enumerate(wordnet.ancestors[found.sense.synset], first):
                if (
                    synset in meaning
                    and found.is_whole <= wordnet.ancestor_steps[at] <= _MOST_STEPS
                ):
                    upper, above = meaning[synset]
                    reason = f"{found.sense.name} is a kind of {above.name}"
                    if found.sense == above:
                        reason = f"the narrower name's head means {above.name}"
                    yield Subsumption(part, lower, upper, _BY_SENSE, reason)


def _excludes(name: Label) -> bool:
    return "or" in name.tokens or not EXCLUDING.isdisjoint(name.tokens)
