"""Scoring words, senses and classes: one pair, many pairs, or with measures of your own."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from ontodisambig._util.arrays import best_of_each
from ontodisambig._util.lazy import lazy
from ontodisambig.errors import Error, MeasureError, NotFoundError
from ontodisambig.measures.catalog import MEASURES, find_measure
from ontodisambig.measures.concepts import NamedTaxonomy, NodeChoices
from ontodisambig.measures.graph import GraphConcepts
from ontodisambig.measures.pairs import Function, Measure, Pairs, Scorer, Scores, TermPair
from ontodisambig.measures.synsets import WordNetConcepts
from ontodisambig.measures.web.evidence import WEB_MEASURES

if TYPE_CHECKING:
    from ontodisambig.ontology import Source

# Pairs in a batch times the taxonomy's depth. It bounds memory, however deep or long the input.
_BATCH_ANCESTORS = 40_000


class Similarity:
    """Scores pairs of `concepts`, by default WordNet's.

    Each of `measures`, a function of `Pairs`, can then be chosen by its name.

    >>> def closeness(pairs):
    ...     return 1 / (1 + pairs.distance**2)
    >>> Similarity(measures=[closeness]).score("dog.n.01", "canine.n.02", "closeness")
    0.5
    """

    def __init__(
        self, concepts: NamedTaxonomy | None = None, measures: Iterable[Function | Measure] = ()
    ) -> None:
        self.concepts = concepts or WordNetConcepts()
        self.measures = {**MEASURES, **{own.name: own for own in map(_as_measure, measures)}}

    def measure(self, measure: str | Function | Measure | None = None) -> Measure:
        """Return the measure that a name or function stands for."""
        if measure is None:
            measure = self.concepts.default_measure
        if isinstance(measure, str):
            return find_measure(measure, self.measures)
        return _as_measure(measure)

    def score(
        self, first: str, second: str, measure: str | Function | Measure | None = None
    ) -> float:
        """Return the similarity of two terms, or raise as `similarity` does."""
        return self.scores([(first, second)], measure).value(0)

    def scores(
        self, pairs: Sequence[TermPair], measure: str | Function | Measure | None = None
    ) -> Scores:
        """Score each pair. Words are scored by their best pair of senses."""
        chosen = self.measure(measure)
        values = np.full(len(pairs), np.nan)
        problems: dict[int, Error] = {}
        for numbers, batch in self._batches(pairs, chosen, problems):
            values[numbers] = chosen.score(batch)
            if not np.isfinite(values[numbers]).all():
                raise MeasureError(f"the measure {chosen.name} gave a score that is not finite")
        return Scores(pairs, chosen.name, values, problems)

    def closest(
        self, pairs: Sequence[TermPair], measure: str | Function | Measure | None = None
    ) -> dict[int, tuple[str, str]]:
        """Name the two concepts behind each pair's score, by the pair's place in `pairs`.

        A measure that draws on all senses, such as `blend`, has no such pair.
        """
        chosen, name = self.measure(measure), self.concepts.name
        found: dict[int, tuple[str, str]] = {}
        if not chosen.of_terms:
            for numbers, batch in self._batches(pairs, chosen, {}):
                best = best_of_each(batch.rows, 1.0 * chosen.function(batch), len(numbers))
                first, second = batch.first[best].tolist(), batch.second[best].tolist()
                names = zip(map(name, first), map(name, second), strict=True)
                found.update(zip(numbers, names, strict=True))
        return found

    @lazy
    def _batch_size(self) -> int:
        return _BATCH_ANCESTORS // (int(self.concepts.taxonomy.depths.max()) + 1) + 1

    def _batches(
        self, pairs: Sequence[TermPair], measure: Measure, problems: dict[int, Error]
    ) -> Iterator[tuple[list[int], Pairs]]:
        """Yield the pairs that can be scored, with their places, and note why others cannot."""
        for start in range(0, len(pairs), self._batch_size):
            usable: dict[int, NodeChoices] = {}
            for number, (first, second) in enumerate(
                pairs[start : start + self._batch_size], start
            ):
                try:
                    candidates = self.concepts.candidates(first, second)
                except NotFoundError as error:
                    problems[number] = error.with_traceback(None)
                    continue
                if candidates.in_hierarchy or not measure.needs_hierarchy:
                    usable[number] = candidates
                else:
                    problems[number] = MeasureError(
                        f"{measure.name} needs two nouns or two verbs, which {first!r} and "
                        f"{second!r} are not; the measure blend compares any words"
                    )
            if usable:
                terms = [pairs[number] for number in usable]
                yield list(usable), Pairs(self.concepts, terms, list(usable.values()))


def _as_measure(measure: Function | Measure) -> Measure:
    if isinstance(measure, Measure):
        return measure
    return Measure(getattr(measure, "__name__", repr(measure)), measure)


def similarity(
    first: str,
    second: str,
    measure: str | Function | None = None,
    *,
    ontology: "Source | None" = None,
    ic: str | None = None,
    pos: str | None = None,
) -> float:
    """Return how similar two words or senses are, or two classes of `ontology`.

    >>> similarity("car", "automobile", "wup")
    1.0
    >>> similarity("violin", "orchestra") > similarity("violin", "gravel")
    True

    Args:
        measure: a name, a sum such as `0.4*wup + 0.6*gloss`, or a function of `Pairs`.
        ontology: anything that `disambiguate` reads.
        ic: the counts behind information content, such as `semcor` or `instances`.
        pos: keep words to one part of speech: `n`, `v`, `a` or `r`.

    Raises:
        UnknownWordError: WordNet has no such word or sense.
        UnknownConceptError: the ontology has no such class, or several.
        MeasureError: the measure or an option does not exist, or does not apply to the pair.
        OntologyError: the ontology cannot be read.
    """
    return similarities([(first, second)], measure, ontology=ontology, ic=ic, pos=pos).value(0)


def similarities(
    pairs: Iterable[TermPair],
    measure: str | Function | None = None,
    *,
    ontology: "Source | None" = None,
    ic: str | None = None,
    pos: str | None = None,
) -> Scores:
    """Like `similarity` for many pairs at once, which is much faster than one by one.

    A pair that has no score is NaN, and its reason is in `problems`.

    >>> scores = similarities([("car", "automobile"), ("car", "zzzq")], "path")
    >>> scores.values.tolist(), str(scores.problems[1])
    ([1.0, nan], "WordNet 3.0 has no word or sense 'zzzq'")

    Raises:
        MeasureError: the measure or an option does not exist, or does not apply to such terms.
        OntologyError: the ontology cannot be read.
    """
    if ontology is not None:
        return Similarity(concepts_of(ontology, ic, pos)).scores(list(pairs), measure)
    if isinstance(measure, str) and measure.lower() in WEB_MEASURES:
        return _gloss_search().scores(list(pairs), measure)
    return _wordnet_similarity(ic, pos).scores(list(pairs), measure)


def concepts_of(
    ontology: "Source | None", ic: str | None = None, pos: str | None = None
) -> NamedTaxonomy:
    """Return the classes of an ontology, or WordNet's synsets when there is none."""
    if ontology is None:
        return WordNetConcepts(ic, pos)
    if pos is not None:
        raise MeasureError("a part of speech applies to words, not to an ontology's classes")
    from ontodisambig.ontology import load

    return GraphConcepts.from_ontology(load(ontology), ic)


@cache
def _wordnet_similarity(ic: str | None, pos: str | None) -> Similarity:
    return Similarity(WordNetConcepts(ic, pos))


@cache
def _gloss_search() -> Scorer:
    from ontodisambig.measures.web.scorer import WebSimilarity

    return WebSimilarity()
