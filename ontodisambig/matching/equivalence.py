"""The search for equivalent classes, and then for equivalent properties."""

from collections.abc import Callable, Iterable, Sequence

from ontodisambig.matching.classes import NameJudge, in_context
from ontodisambig.matching.comparison import Comparison, compare
from ontodisambig.matching.context import Context
from ontodisambig.matching.families import Family, find_families
from ontodisambig.matching.index import equal_labels, similar_labels
from ontodisambig.matching.judgement import Judgement
from ontodisambig.matching.lexicon import Lexicon
from ontodisambig.matching.properties import PropertyJudge
from ontodisambig.matching.readings import doubt
from ontodisambig.matching.selection import Selection
from ontodisambig.matching.sides import DATA_PROPERTY, OBJECT_PROPERTY, Pair, Side

THRESHOLD = 0.5
_ROUNDS = 2


class Search:
    """Extends some fixed pairs. The threshold that users set only cuts its result."""

    def __init__(
        self,
        sides: tuple[Side, Side],
        lexicon: Lexicon,
        fixed: Sequence[Pair],
        is_denied: Callable[[Pair], bool],
    ) -> None:
        self._sides, self._lexicon, self._fixed = sides, lexicon, fixed
        self._is_denied = is_denied
        self.selection = self._fresh_selection()
        self.families: list[Family] = []
        """The pairs that `run` accepted for their subclasses alone."""

    def run(self, threshold: float) -> list[Judgement]:
        """Return the accepted pairs, and leave them in `selection`."""
        named = self._class_candidates(min(threshold, THRESHOLD))
        for _ in range(_ROUNDS):
            context = Context(self._sides, self.selection.partner)
            judged = [in_context(each, context) for each in named]
            self.selection = self._fresh_selection()
            accepted = self._select(judged, THRESHOLD)
        families = sorted(find_families(self._sides, self.selection.partner), reverse=True)
        self.families = [each for each in families if self.selection.offer(each.pair)]
        context = Context(self._sides, dict(self.selection.partner))
        accepted += self._select([each for each in judged if each.score < THRESHOLD], threshold)
        judge = PropertyJudge(self._lexicon, context)
        for kind in (OBJECT_PROPERTY, DATA_PROPERTY):
            free = self._free(kind)
            labels = (*equal_labels(*free, self._lexicon), *similar_labels(*free, self._lexicon))
            compared = (compare(mine, theirs, self._lexicon) for mine, theirs in labels)
            accepted += self._select(map(judge.judge, compared), threshold)
        return [each for each in accepted if each.score >= threshold]

    def _class_candidates(self, least: float) -> list[Judgement]:
        """Anchor the classes with one name and one sense, and look further for the others."""
        lexicon, readings = self._lexicon, self._lexicon.meanings.readings
        equal = [compare(*labels, lexicon) for labels in equal_labels(*self._free(), lexicon)]
        namesakes = [each.pair for each in equal if _is_namesake(each)]
        for pair, agreement in zip(namesakes, readings.agreements(namesakes), strict=True):
            if not doubt(agreement):
                self.selection.offer(pair)
        similar = (compare(*labels, lexicon) for labels in similar_labels(*self._free(), lexicon))
        judge = NameJudge(lexicon, Context(self._sides, self.selection.partner))
        best: dict[Pair, Judgement] = {}
        for each in map(judge.judge, (*equal, *similar)):
            pair = each.comparison.pair
            if each.score >= least and (pair not in best or each.score > best[pair].score):
                best[pair] = each
        # A bridge between the heads has weighed their senses already.
        unweighed = [pair for pair, each in best.items() if not _bridges_heads(each.comparison)]
        agreements = dict(zip(unweighed, readings.agreements(unweighed), strict=True))
        return [each._replace(agreement=agreements.get(pair)) for pair, each in best.items()]

    def _fresh_selection(self) -> Selection:
        selection = Selection(self._sides, self._is_denied)
        for pair in self._fixed:
            selection.add(pair)
        return selection

    def _free(self, kind: str = "class") -> tuple[list[int], list[int]]:
        mapped = self.selection.partner
        mine, theirs = (
            [each for each in side.matchable if side.kinds[each] == kind and each not in mapped]
            for side in self._sides
        )
        return mine, theirs

    def _select(self, judged: Iterable[Judgement], least: float) -> list[Judgement]:
        ranked = sorted((each for each in judged if each.score >= least), key=_rank)
        return [each for each in ranked if self.selection.offer(each.comparison.pair)]


def _is_namesake(found: Comparison) -> bool:
    mine, theirs = found.labels
    return mine.trust == theirs.trust == 1 and (
        mine.head == theirs.head or mine.letters == theirs.letters
    )


def _bridges_heads(found: Comparison) -> bool:
    return any(found.labels[0].head in bridge.terms[0] for bridge in found.bridges)


def _rank(each: Judgement) -> tuple[float, float, bool, Pair]:
    mine, theirs = each.comparison.labels
    return -each.score, -(each.agreement or 0), mine.tokens != theirs.tokens, each.comparison.pair
