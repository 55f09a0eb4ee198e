"""Finds, for a class with no equivalent, the narrowest class of the other ontology above it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ontodisambig.matching.labels import EXCLUDING, Label
from ontodisambig.matching.proposals import Proposals
from ontodisambig.matching.sides import CLASS, Pair

# No reference that we have lists subsumptions, so these two are ranks and not probabilities.
_BY_NAME, _BY_SENSE = 0.7, 0.6
_MOST_DOUBT = 0.2
# Farther hypernyms, such as `entity`, are true and useless.
_MOST_STEPS = 3


class Subsumption(NamedTuple):
    """`lower` is a kind of `upper`."""

    lower: int
    upper: int
    score: float
    reason: str

    @property
    def pair(self) -> Pair:
        """The source's class and the target's."""
        return min(self.lower, self.upper), max(self.lower, self.upper)


def find_subsumptions(proposals: Proposals, partner: dict[int, int]) -> Iterator[Subsumption]:
    """Yield at most one broader class for each unmapped class of either ontology."""
    sides = proposals.sides
    for part in (0, 1):
        lowers = [each for each in sides.matchable(part, CLASS) if each not in partner]
        uppers = sides.matchable(1 - part, CLASS)[::-1]
        by_name = list(_by_name(lowers, uppers, proposals))
        ends = np.array([each.pair for each in by_name], dtype=np.int64).reshape(-1, 2).T
        doubts = proposals.meanings.doubt(*ends).tolist()
        sound = [each for each, doubt in zip(by_name, doubts, strict=True) if doubt < _MOST_DOUBT]
        placed = set()
        for each in (*sound, *_by_sense(lowers, uppers, proposals)):
            images = [partner[up] for up in sides.lineage(each.lower) if up in partner]
            image = partner.get(each.upper)
            is_refuted = image is not None and (
                each.lower in sides.lineage(image) or sides.are_disjoint(each.lower, image)
            )
            is_refuted = is_refuted or any(sides.are_disjoint(up, each.upper) for up in images)
            if each.lower not in placed and not is_refuted:
                placed.add(each.lower)
                yield each


def _by_name(lowers: list[int], uppers: list[int], proposals: Proposals) -> Iterator[Subsumption]:
    """Drop a name's modifiers one by one until it is a name in the other ontology."""
    labels = proposals.labels
    named = {(name.terms, labels.head[up]): up for up in uppers if (name := labels.name(up))}
    for lower in lowers:
        name, head = labels.name(lower), labels.head[lower]
        if name and head >= 0 and labels.words[head] in name.terms and not _excludes(name):
            end = name.terms.index(labels.words[head]) + 1
            for start in range(end == len(name.terms), end):
                if (upper := named.get((name.terms[start:end], head))) is not None:
                    reason = f'"{" ".join(name.terms)}" narrows "{" ".join(name.terms[start:end])}"'
                    yield Subsumption(lower, upper, _BY_NAME, reason)


def _by_sense(lowers: list[int], uppers: list[int], proposals: Proposals) -> Iterator[Subsumption]:
    """Climb from a class's sense to one that is the sense of a whole name in the other ontology."""
    likeliest, wordnet = proposals.meanings.likeliest, proposals.meanings.wordnet
    meaning = {
        found.sense.synset: (upper, found.sense)
        for upper in uppers
        if (found := likeliest(upper)) and found.is_whole
    }
    for lower in lowers:
        found, name = likeliest(lower), proposals.labels.name(lower)
        if found and (found.is_whole or not (name and _excludes(name))):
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
                    yield Subsumption(lower, upper, _BY_SENSE, reason)


def _excludes(name: Label) -> bool:
    return "or" in name.terms or not EXCLUDING.isdisjoint(name.terms)
