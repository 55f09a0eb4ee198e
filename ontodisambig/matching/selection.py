"""Accepts pairs best first, as far as they agree with those before and with both hierarchies."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats
from ontodisambig.matching.proposals import Proposals
from ontodisambig.matching.sides import CLASS, Pair
from ontodisambig.ontology import OntologyClass

_LIKELY = 0.5
_MOST_BELOW = 64
# A name that more concepts of one ontology have, such as `Other`, is not one thing's.
_MOST_TWINS = 6


class Refusal(NamedTuple):
    """Why a pair that scored enough was not accepted. `cause` has a place for the other pair."""

    cause: str
    other: Pair | None = None
    is_lower: bool = False
    """The other pair contradicts this one, and lies below it."""


class Selection:
    """The equivalences accepted so far. `given` pairs leave their concepts no other."""

    def __init__(
        self,
        proposals: Proposals,
        given: Sequence[Pair] = (),
        identical: Sequence[Pair] = (),
        is_denied: Callable[[Pair], bool] = lambda pair: False,
    ) -> None:
        self._proposals, self._sides, self._is_denied = proposals, proposals.sides, is_denied
        self._holders = np.zeros((2, len(self._sides)), dtype=np.int64)
        np.add.at(self._holders, (self._sides.part, proposals.name), 1)
        self._fixed = [*given, *identical]
        self._given = {concept for pair in given for concept in pair}
        self._settled = {concept for pair in self._fixed for concept in pair}
        self.partner: dict[int, int] = {}
        """Each mapped concept of either side, with its first counterpart."""
        self.refusals: dict[Pair, Refusal] = {}
        self._mapped_below: defaultdict[int, list[int]] = defaultdict(list)

    def select(self, probability: Floats, threshold: float) -> list[int]:
        """Return the rows of the proposals that are accepted. The threshold only cuts the list."""
        proposals = self._proposals
        rows = np.flatnonzero(probability >= min(threshold, _LIKELY))
        rows = rows[np.argsort(-probability[rows].round(6), kind="stable")]
        pairs = zip(proposals.first[rows].tolist(), proposals.second[rows].tolist(), strict=True)
        ranked = dict(zip(pairs, rows.tolist(), strict=True))
        likely = {pair: row for pair, row in ranked.items() if probability[row] >= _LIKELY}
        # A concept with a likely namesake is not given away to another name.
        is_same = proposals.signals["same name"]
        namesakes = {each for pair, row in likely.items() if is_same[row] for each in pair}
        late = {p for p, row in ranked.items() if not is_same[row] and namesakes.intersection(p)}
        late |= ranked.keys() - likely.keys()
        accepted = self._accept(ranked, late)
        # A pair that contradicts several above it, which together are likelier, gives way.
        cost: defaultdict[Pair | None, float] = defaultdict(float)
        for pair, refusal in self.refusals.items():
            if refusal.is_lower and pair in likely:
                cost[refusal.other] += probability[likely[pair]]
        if costly := {
            p for p, row in likely.items() if cost.get(p, 0) > probability[row] + _LIKELY
        }:
            accepted = self._accept(ranked, late | costly)
        return [row for row in accepted if probability[row] >= threshold]

    def _accept(self, ranked: dict[Pair, int], late: set[Pair]) -> list[int]:
        for each in (self.partner, self.refusals, self._mapped_below):
            each.clear()
        for pair in self._fixed:
            self._add(pair)
        accepted = []
        for pair in sorted(ranked, key=late.__contains__):
            is_namesake = self._proposals.is_namesake[ranked[pair]]
            if refusal := self._taken(pair, is_namesake) or self._conflict(pair):
                self.refusals[pair] = refusal
            elif self._is_denied(pair):
                self.refusals[pair] = Refusal("the given alignment rules it out")
            else:
                self._add(pair)
                accepted.append(ranked[pair])
        return accepted

    def equivalents(self, pair: Pair) -> Iterator[Pair]:
        """Yield the other pairs that follow from a pair by declared equivalences."""
        sides, groups = self._sides, []
        for part, concept in enumerate(pair):
            entity, numbers = sides.listed[concept].entity, sides.concepts.parts[part].numbers
            iris = entity.equivalents if isinstance(entity, OntologyClass) else ()
            twins = [numbers["class"][iri] for iri in iris]
            groups.append([concept, *(each for each in twins if sides.is_matchable[each])])
        for each in ((mine, theirs) for mine in groups[0] for theirs in groups[1]):
            if each != pair and not self._is_denied(each):
                yield each

    def are_settled(self, pair: Pair) -> bool:
        """Tell whether both concepts are in given pairs, or in pairs with one IRI."""
        return self._settled.issuperset(pair)

    def _add(self, pair: Pair) -> None:
        for concept, other in (pair, pair[::-1]):
            self.partner.setdefault(concept, other)
            if self._sides.has_disjoint_classes[self._sides.part[other]]:
                for ancestor in self._sides.lineage(concept):
                    self._mapped_below[ancestor].append(concept)

    def _mapping_of(self, concept: int) -> Pair:
        mine, theirs = sorted((concept, self.partner[concept]))
        return mine, theirs

    def _taken(self, pair: Pair, is_namesake: bool) -> Refusal | None:
        """A concept is mapped again only to a thing that the other ontology holds twice."""
        sides, name = self._sides, self._proposals.name
        for concept, other in (pair, pair[::-1]):
            if (earlier := self.partner.get(concept)) is not None:
                is_twin = is_namesake or name[earlier] == name[other]
                is_twin = is_twin and self._holders[sides.part[other], name[other]] <= _MOST_TWINS
                is_closed = concept in self._given or self.are_settled(pair)
                if is_closed or not is_twin or sides.are_disjoint(earlier, other):
                    return Refusal("{} came first", self._mapping_of(concept))
        return None

    def _conflict(self, pair: Pair) -> Refusal | None:
        """Find classes nested on one side that would be reversed or disjoint on the other."""
        sides = self._sides
        if sides.sort[pair[0]] != CLASS:
            return None
        for concept, other in (pair, pair[::-1]):
            below = self._mapped_below.get(concept, [])[:_MOST_BELOW]
            may_be_disjoint = sides.has_disjoint_classes[sides.part[other]]
            for relative in (*sides.lineages[concept][1:], *below):
                if (image := self.partner.get(relative)) is None:
                    continue
                is_lower = relative in below
                if sides.is_below(image, other) and sides.is_below(concept, relative):
                    cause = "with {} it would turn the hierarchy upside down"
                    return Refusal(cause, self._mapping_of(relative), is_lower)
                if may_be_disjoint and sides.are_disjoint(other, image):
                    cause = "with {} it would put a class under one that it is disjoint with"
                    return Refusal(cause, self._mapping_of(relative), is_lower)
        return None
