"""Scores a pair of properties by their names and by the classes that they join."""

from functools import cache
from math import prod

from ontodisambig.matching.comparison import Comparison, Shares
from ontodisambig.matching.context import Context
from ontodisambig.matching.judgement import Judgement
from ontodisambig.matching.labels import PARTICLES, Label
from ontodisambig.matching.lexicon import Lexicon
from ontodisambig.matching.meanings import DERIVED, Link
from ontodisambig.matching.sides import DATA_PROPERTY

# How well two domains, or two ranges, fit.
MAPPED, UNSTATED, NESTED, _POSSIBLE, _UNRELATED = 1.0, 0.8, 0.7, 0.5, 0.3
_REPEATED = 0.9
# What is left of the score when both names have words of their own, when names differ and no
# mapped class confirms them, and when the properties run in opposite directions.
_CONTRAST = 0.8
_UNCONFIRMED = 0.8
_TURNED = 0.4
_MOST_MEMBERS = 12


class PropertyJudge:
    """Weighs comparisons of property labels, once the classes are mapped."""

    def __init__(self, lexicon: Lexicon, context: Context) -> None:
        self._lexicon, self._context = lexicon, context
        self._fit_of_classes = cache(self._find_fit)

    def judge(self, found: Comparison) -> Judgement:
        """Return the pair's score."""
        (source, target), (mine, theirs) = self._context.sides, found.pair
        unmatched = found.unmatched()
        excuses = self._excuses(0, mine, unmatched[0]), self._excuses(1, theirs, unmatched[1])
        score = found.likeness(self._lexicon.weight, excuses)
        if all(len(unmatched[part]) > len(excuses[part]) for part in (0, 1)):
            score *= _CONTRAST
        fits = [self._fit(source.domains[mine], target.domains[theirs])]
        if source.kinds[mine] == DATA_PROPERTY:
            score *= fits[0] ** 2
        else:
            fits.append(self._fit(source.ranges[mine], target.ranges[theirs]))
            turned = self._fit(source.domains[mine], target.ranges[theirs])
            turned *= self._fit(source.ranges[mine], target.domains[theirs])
            is_turned = turned > prod(fits) or (turned == prod(fits) and _face_apart(found))
            score *= prod(fits) * (_TURNED if is_turned else 1)
        if any(found.credits) and MAPPED not in fits:
            score *= _UNCONFIRMED
        return Judgement(score, found, excuses, fits=tuple(fits))

    def _excuses(self, part: int, concept: int, unmatched: list[str]) -> Shares:
        """`writesPaper` says no more than `writes` when its range is `Paper`."""
        side, labels = self._context.sides[part], self._lexicon.labels
        ends = side.domains[concept][:_MOST_MEMBERS] + side.ranges[concept][:_MOST_MEMBERS]
        said = {term for end in ends for name in labels[end][:1] for term in name.terms}
        return {term: _REPEATED for term in unmatched if term in said}

    def _fit(self, mine: list[int], theirs: list[int]) -> float:
        """Return how well each member of two unions fits some member of the other."""
        if not mine or not theirs:
            return UNSTATED
        mine, theirs = mine[:_MOST_MEMBERS], theirs[:_MOST_MEMBERS]
        rows = [[self._fit_of_classes(one, other) for other in theirs] for one in mine]
        columns = zip(*rows, strict=True)
        return min(sum(map(max, rows)) / len(mine), sum(map(max, columns)) / len(theirs))

    def _find_fit(self, mine: int, theirs: int) -> float:
        (source, target), partner = self._context.sides, self._context.partner
        if partner.get(mine) == theirs:
            return MAPPED
        for side, own, other in ((source, mine, theirs), (target, theirs, mine)):
            image = partner.get(other)
            if image is not None and (image in side.lineage(own) or own in side.lineage(image)):
                return NESTED
        is_open = mine not in partner and theirs not in partner
        if is_open or any(partner.get(up) in target.lineage(theirs) for up in source.lineage(mine)):
            return _POSSIBLE
        return _UNRELATED


def _face_apart(found: Comparison) -> bool:
    """Tell `hasPart` from `partOf` and `sentTo` from `sentBy`, but not `authorOf` from `writes`."""
    mine, theirs = map(_particle, found.labels)
    if any(isinstance(each.how, Link) and each.how.relation == DERIVED for each in found.bridges):
        return bool(mine) == bool(theirs)
    return mine != theirs


def _particle(label: Label) -> str:
    return label.tokens[-1] if label.tokens[-1] in PARTICLES else ""
