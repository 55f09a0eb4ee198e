"""Scores a pair of classes by their names, their senses and the mappings around them."""

from collections import defaultdict
from functools import cache

from ontodisambig.matching.comparison import KIN, Bridge, Comparison, Shares
from ontodisambig.matching.context import Context
from ontodisambig.matching.judgement import Judgement
from ontodisambig.matching.lexicon import Lexicon
from ontodisambig.matching.readings import doubt
from ontodisambig.matching.sides import CLASS

# How far a word that one name lacks goes without saying.
_IMPLIED = 0.9
_KIN = 0.6
# What is left of the score of names that differ in these ways.
_CONTRAST = 0.8
_OTHER_HEAD = 0.8
_INVERTED = 0.5
_UNSUPPORTED = 0.7
_SAME_SUBJECT = 0.5


class NameJudge:
    """Weighs the differences between two names by how each ontology uses its words."""

    def __init__(self, lexicon: Lexicon, context: Context) -> None:
        self._lexicon, self._context = lexicon, context
        self._said = cache(self._find_said)
        self._is_topmost = cache(self._find_is_topmost)
        self._by_head: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        self._heads_above: defaultdict[str, set[str]] = defaultdict(set)
        self._compounded: set[tuple[int, str]] = set()
        for part, side in enumerate(context.sides):
            for concept, kind in side.kinds.items():
                for name in lexicon.labels[concept][: kind == CLASS]:
                    self._by_head[part, name.head].append(concept)
                    if len(name.terms) > 1:
                        self._compounded.add((part, name.head))
                    else:
                        above = (n for up in side.parents[concept] for n in lexicon.labels[up][:1])
                        self._heads_above[name.head].update(each.head for each in above)

    def judge(self, found: Comparison) -> Judgement:
        """Return the score of the names alone."""
        mine, theirs = found.labels
        heads, unmatched = (mine.head, theirs.head), found.unmatched()
        if (
            unmatched == ([mine.head], [theirs.head])
            and len(mine.terms) > 1
            and self._are_kin(*heads)
        ):
            found.cross(Bridge(_KIN, ((mine.head,), (theirs.head,)), heads, KIN))
            unmatched = [], []
        excuses = self._excuses(found, 0, unmatched), self._excuses(found, 1, unmatched)
        score = found.likeness(self._lexicon.weight, excuses)
        if all(unmatched):
            score *= _CONTRAST
        if any(heads[n] in unmatched[n] and heads[n] not in excuses[n] for n in (0, 1)):
            score *= _OTHER_HEAD
        if self._is_inverted(found):
            score *= _INVERTED
        return Judgement(score, found, excuses)

    def _is_inverted(self, found: Comparison) -> bool:
        """Tell `review paper` from `paper review`; `review, paper` is only an index's order."""
        mine, theirs = found.labels
        return (
            mine.head != theirs.head
            and mine.terms == theirs.terms[::-1]
            and "," not in mine.text + theirs.text
            and all(map(self._lexicon.is_noun, mine.terms))
        )

    def _excuses(
        self, found: Comparison, part: int, unmatched: tuple[list[str], list[str]]
    ) -> Shares:
        """Return how far each word that the other name lacks goes without saying."""
        excuses: Shares = {}
        head, other = found.labels[part].head, 1 - part
        for term in unmatched[part]:
            words, kinds = self._said(other, found.pair[other])
            if term in (kinds if term == head else words):
                excuses[term] = _IMPLIED
            elif unmatched[other]:
                continue
            elif term == head:
                if any(self._are_kin(*((kind, head) if part else (head, kind))) for kind in kinds):
                    excuses[term] = _KIN
            elif all(self._is_topmost(n, found.pair[n], found.labels[n].head) for n in (0, 1)):
                excuses[term] = _IMPLIED * self._context.focus
        return excuses

    def _are_kin(self, mine: str, theirs: str) -> bool:
        """Tell whether one ontology builds names on a head where the other uses its parent."""
        above = self._heads_above
        is_nested = theirs in above.get(mine, ()) or mine in above.get(theirs, ())
        return is_nested and self._compounded.isdisjoint(((1, mine), (0, theirs)))

    def _find_said(self, part: int, concept: int) -> tuple[set[str], set[str]]:
        """Return the words in the names around a class, and the heads of its ancestors' names."""
        labels, side = self._lexicon.labels, self._context.sides[part]
        around, lineage = side.above(concept), side.lineage(concept)
        return (
            {term for upper in around for name in labels[upper][:1] for term in name.terms},
            {name.head for upper in lineage if upper != concept for name in labels[upper][:1]},
        )

    def _find_is_topmost(self, part: int, concept: int, head: str) -> bool:
        """Tell whether all classes with this head are below this one, as if it had no modifier."""
        lineage = self._context.sides[part].lineage
        return all(concept in lineage(other) for other in self._by_head.get((part, head), ()))


def in_context(named: Judgement, context: Context) -> Judgement:
    """Lower the score of the names where no neighbours agree, and where senses disagree."""
    support = context.support(named.comparison.pair)
    backing = max(support.strength, _SAME_SUBJECT * context.kinship)
    score = named.score * (_UNSUPPORTED + (1 - _UNSUPPORTED) * backing)
    # Neighbours that agree outweigh a vote, and long names are seldom homonyms.
    words = min(len(label.terms) for label in named.comparison.labels)
    score *= 1 - doubt(named.agreement) * (1 - support.strength) / words**2
    return named._replace(score=score, support=support)
