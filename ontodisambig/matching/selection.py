"""Keeps the mappings that are one-to-one and agree with both hierarchies."""

from collections import defaultdict
from collections.abc import Callable

from ontodisambig.matching.sides import Pair, Side


class Selection:
    """The equivalences accepted so far."""

    def __init__(self, sides: tuple[Side, Side], is_denied: Callable[[Pair], bool]) -> None:
        self._sides, self._is_denied = sides, is_denied
        self.partner: dict[int, int] = {}
        """Each mapped concept of either side, with its counterpart."""
        self._mapped_below: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, pair: Pair) -> None:
        """Accept a mapping, whatever it contradicts."""
        for side, concept, other in zip(self._sides, pair, pair[::-1], strict=True):
            self.partner.setdefault(concept, other)
            for ancestor in side.lineage(concept):
                self._mapped_below[ancestor].append(concept)

    def offer(self, pair: Pair) -> bool:
        """Accept a mapping if both concepts are free and it contradicts nothing."""
        if pair[0] in self.partner or pair[1] in self.partner or self._conflicts(pair):
            return False
        if self._is_denied(pair):
            return False
        self.add(pair)
        return True

    def _conflicts(self, pair: Pair) -> bool:
        """Tell whether concepts nested on one side would be reversed or disjoint on the other."""
        for here, there, (concept, other) in (
            (*self._sides, pair),
            (*self._sides[::-1], pair[::-1]),
        ):
            below = self._mapped_below.get(concept, ()) if there.ontology.disjoint_groups else ()
            for relative in (*here.lineage(concept), *below):
                if (image := self.partner.get(relative)) is not None and (
                    (there.is_below(image, other) and here.is_below(concept, relative))
                    or there.are_disjoint(other, image)
                ):
                    return True
        return False
