"""What the mappings made so far say about any other pair of classes."""

from typing import NamedTuple

from ontodisambig.matching.sides import Pair, Side

# Two ontologies that share this part of their classes have one subject.
_FULL_OVERLAP = 0.12
_FEWEST_CLASSES = 20
# A larger ontology has several subjects.
_ONE_SUBJECT = 200


class Support(NamedTuple):
    """How far a neighbouring mapping, `by`, speaks for a pair, from 0 to 1."""

    strength: float = 0.0
    by: Pair | None = None


class Context:
    """Two ontologies, with the `partner` of each class that is mapped already."""

    def __init__(self, sides: tuple[Side, Side], partner: dict[int, int]) -> None:
        self.sides, self.partner = sides, partner
        sizes = [len(side.classes) for side in sides]
        overlap = len(partner) / max(sum(sizes), _FEWEST_CLASSES)
        self.kinship = min(1, overlap / _FULL_OVERLAP)
        """How surely the two ontologies are about the same things, from 0 to 1."""
        self.focus = self.kinship * _ONE_SUBJECT / max(*sizes, _ONE_SUBJECT)
        """How surely they are both about one thing, which their names need not repeat."""

    def support(self, pair: Pair) -> Support:
        """Return the closest mapping that is above both classes, or below both."""
        source, target = self.sides
        best, their_uppers = Support(), target.above(pair[1])
        for upper, closeness in source.above(pair[0]).items():
            if (image := self.partner.get(upper, -1)) in their_uppers:
                strength = min(closeness, their_uppers[image])
                strength *= max(source.narrowness(upper), target.narrowness(image))
                if strength > best.strength:
                    best = Support(strength, (upper, image))
        for part in (0, 1) if best.strength < 1 else ():
            for lower in self.sides[part].below(pair[part]):
                if (image := self.partner.get(lower, -1)) >= 0:
                    strength = self.sides[1 - part].above(image).get(pair[1 - part], 0)
                    if strength > best.strength:
                        best = Support(strength, (image, lower) if part else (lower, image))
        return best
