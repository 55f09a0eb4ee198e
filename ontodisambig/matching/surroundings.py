"""What the likely mappings around a pair, and those that compete with it, say about it."""

from functools import cache
from math import prod

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Lookup,
    Mask,
    best_of_each,
    distinct,
    largest_of_each,
    or_else,
    pair_keys,
    sum_of_each,
    unpacked,
)
from ontodisambig.matching.comparison import Signals
from ontodisambig.matching.sides import CLASS, DATA_PROPERTY, OBJECT_PROPERTY, Sides

_LEAST_BELIEF = 0.3
_FEWEST_SHARED, _LEAST_SHARE = 3, 0.6
# Two ontologies that share this part of their classes have one subject, unless they are large.
_FULL_OVERLAP, _FEWEST_CLASSES, _ONE_SUBJECT = 0.12, 20, 200
_MAPPED, _NESTED, _OPEN, _APART, _CLASHING, _UNSTATED = range(6)
_AGREEMENT = np.array([1, 0.7, 0.5, 0.3, 0.3, 0.8])


class Anchors:
    """Each concept's likeliest counterpart so far, with the belief in it."""

    def __init__(self, sides: Sides, first: Ints, second: Ints, belief: Floats) -> None:
        self._sides = sides
        keep = belief >= _LEAST_BELIEF
        first, second, belief = first[keep], second[keep], belief[keep]
        best = best_of_each(np.concatenate([first, second]), np.tile(belief, 2), len(sides))
        self.partner: Ints = or_else(np.concatenate([second, first]), -1)[best]
        self.belief: Floats = or_else(np.tile(belief, 2), 0)[best]
        mine = np.flatnonzero((self.partner >= 0) & (sides.part == 0))
        at, parents = sides.parents.take(mine)
        places, others = sides.parents.take(self.partner[mine[at]])
        self.families, family = distinct(pair_keys(parents[places], others))
        """The pairs of concepts of which some children are mapped to each other."""
        self.shared = sum_of_each(family, self.belief[mine[at[places]]], len(self.families))
        lower, upper = sides.parents.pairs()
        self.mapped_children = sum_of_each(upper, self.belief[lower], len(sides))
        self.children = np.bincount(upper, minlength=len(sides))
        self._shared = Lookup(self.families, self.shared)

    def support_from_above(self, first: Ints, second: Ints) -> tuple[Floats, Ints]:
        """Return how closely a mapping lies above each pair, and that mapping's source or -1."""
        sides = self._sides
        closeness = Lookup(pair_keys(*sides.above.pairs()), sides.closeness)
        # A class that is above nearly everything says nothing.
        covered = np.bincount(sides.lineages.values, minlength=len(sides))
        narrowness = np.clip(2 * (1 - covered / np.bincount(sides.part)[sides.part]), 0.01, 1)
        pair, at = sides.above.locate(first)
        keep = (self.partner[sides.above.values[at]] >= 0) & (sides.closeness[at] > 0)
        pair, at = pair[keep], at[keep]
        upper = sides.above.values[at]
        image = self.partner[upper]
        strength = np.minimum(sides.closeness[at], closeness.get(pair_keys(second[pair], image)))
        strength *= self.belief[upper] * np.maximum(narrowness[upper], narrowness[image])
        best = best_of_each(pair, strength, len(first))
        return or_else(strength, 0)[best], or_else(upper, -1)[best]

    def shared_children(self, first: Ints, second: Ints) -> Floats:
        """Return about how many children of each pair are mapped to each other."""
        return self._shared.get(pair_keys(first, second))

    def support_from_below(self, first: Ints, second: Ints) -> Floats:
        """Return the part of each pair's mapped children that are mapped to each other."""
        shared = self.shared_children(first, second)
        either = self.mapped_children[first] + self.mapped_children[second] - shared
        share: Floats = shared / (np.maximum(either, shared) + 1)
        return share

    def support_from_siblings(self, first: Ints, second: Ints) -> Floats:
        """Return the part of each pair's siblings that are mapped to each other."""
        at, parents = self._sides.parents.take(first)
        places, others = self._sides.parents.take(second[at])
        pair, parents = at[places], parents[places]
        shared = np.maximum(self.shared_children(parents, others) - self.belief[first[pair]], 0)
        fewer = np.minimum(self.children[parents], self.children[others])
        return largest_of_each(pair, np.minimum(shared / (fewer + 1), 1), len(first))

    def support_from_inverses(self, first: Ints, second: Ints) -> Floats:
        """Return the belief that the inverses of two properties are mapped to each other."""
        mine, theirs = self._sides.inverse[first], self._sides.inverse[second]
        is_mapped = (mine >= 0) & (theirs >= 0) & (mine != first) & (self.partner[mine] == theirs)
        return np.where(is_mapped, self.belief[mine], 0)

    def apart(self, first: Ints, second: Ints) -> Floats:
        """Return how surely each of a pair has a parent that is mapped."""
        lower, upper = self._sides.parents.pairs()
        placed = largest_of_each(lower, self.belief[upper], len(self._sides))
        return np.minimum(placed[first], placed[second])

    def overlap(self) -> float:
        """Return the part of the smaller ontology that has a counterpart."""
        sizes = np.bincount(self._sides.part[self._sides.is_matchable], minlength=2)
        return float(min(1, self.belief.sum() / 2 / max(sizes.min(), _FEWEST_CLASSES)))

    def focus(self) -> float:
        """Return how surely both ontologies are about one thing, which names need not repeat."""
        is_class = self._sides.sort == CLASS
        sizes = np.bincount(self._sides.part[is_class], minlength=2)
        overlap = self.belief[is_class].sum() / max(sizes.sum(), _FEWEST_CLASSES)
        return float(min(1, overlap / _FULL_OVERLAP) * _ONE_SUBJECT / max(*sizes, _ONE_SUBJECT))

    def ends(self, first: Ints, second: Ints, strictness: Floats) -> Signals:
        """Return how the domains and ranges of the properties among these pairs fit.

        `strictness` scales what falls short of a clash between two mapped classes.
        """
        sides, fit = self._sides, cache(self._fit)
        rows = np.flatnonzero(np.isin(sides.sort[first], (OBJECT_PROPERTY, DATA_PROPERTY)))

        def fits(mine: list[int], theirs: list[int]) -> int:
            """A union fits as its best member does, and only in part if another does not."""
            found = [[fit(one, other) for other in theirs] for one in mine]
            each = [*map(min, found), *map(min, zip(*found, strict=True))] if theirs else []
            return max(min(each), min(max(each), _NESTED)) if each else _UNSTATED

        columns, turned = np.full((2, len(first)), _UNSTATED), np.zeros(len(first), dtype=bool)
        for row, one, other in zip(
            *(e.tolist() for e in (rows, first[rows], second[rows])), strict=True
        ):
            mine, theirs = sides.ends(one), sides.ends(other)
            if sides.sort[one] == DATA_PROPERTY:
                columns[:, row] = fits(mine[0], theirs[0])
            else:
                columns[:, row] = straight = list(map(fits, mine, theirs))
                crossed = list(map(fits, mine, theirs[::-1]))
                turned[row] = prod(_AGREEMENT[crossed]) > prod(_AGREEMENT[straight])
        return {
            "ends mapped": (columns == _MAPPED).mean(axis=0),
            "ends agree": (columns <= _NESTED).all(axis=0),
            "ends nested": (columns == _NESTED).mean(axis=0) * strictness,
            "ends unmapped": (columns == _OPEN).mean(axis=0) * strictness,
            "ends clash": np.maximum((columns == _CLASHING), (columns == _APART) * strictness).max(
                axis=0
            ),
            "ends turned": turned,
        }

    def _fit(self, mine: int, theirs: int) -> int:
        partner, lineage = self.partner, self._sides.lineage
        images = int(partner[mine]), int(partner[theirs])
        if images[0] == theirs or images[1] == mine:
            return _MAPPED
        for own, image in zip((theirs, mine), images, strict=True):
            if image >= 0 and (image in lineage(own) or own in lineage(image)):
                return _NESTED
        if max(images) < 0 or any(partner[up] in lineage(theirs) for up in lineage(mine)):
            return _OPEN
        return _CLASHING if min(images) >= 0 else _APART


def find_families(sides: Sides, anchors: Anchors) -> Ints:
    """Return the keys of the unmapped classes that have mostly the same mapped children."""
    both = np.array(unpacked(anchors.families))
    is_free = (anchors.partner[both] < 0) & sides.is_matchable[both] & (sides.sort[both] == CLASS)
    is_alike = anchors.support_from_below(*both) >= _LEAST_SHARE
    keep: Mask = is_free.all(axis=0) & is_alike & (anchors.shared >= _FEWEST_SHARED)
    return anchors.families[keep]


def best_rival(own: Ints, names: Ints, values: Floats) -> Floats:
    """Return for each pair the largest value among those of the same concept with another name."""
    size = int(own.max(initial=0)) + 1
    best = best_of_each(own, values, size)[own]
    is_leading = names == names[best]
    runner_up = largest_of_each(own, values * ~is_leading, size)[own]
    return np.where(is_leading, runner_up, values[best])
