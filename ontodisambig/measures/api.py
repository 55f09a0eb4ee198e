"""The short way to a score."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from ontodisambig.measures.concepts import Concepts
from ontodisambig.measures.errors import MeasureError
from ontodisambig.measures.graph import GraphConcepts
from ontodisambig.measures.pairs import Function
from ontodisambig.measures.scorer import Similarity
from ontodisambig.measures.scores import Scorer, Scores, TermPair
from ontodisambig.measures.synsets import WordNetConcepts
from ontodisambig.measures.web.cooccurrence import WEB_MEASURES

if TYPE_CHECKING:
    from ontodisambig.ontology import Source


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

    An unknown word or class raises `UnknownWordError` or `UnknownConceptError`.

    >>> similarity("car", "automobile", "wup")
    1.0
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
    """Like `similarity` for many pairs at once, which is much faster than one by one."""
    if ontology is not None:
        return Similarity(concepts_of(ontology, ic, pos)).scores(list(pairs), measure)
    if isinstance(measure, str) and measure.lower() in WEB_MEASURES:
        return _gloss_search().scores(list(pairs), measure)
    return _wordnet_similarity(ic, pos).scores(list(pairs), measure)


def concepts_of(
    ontology: "Source | None", ic: str | None = None, pos: str | None = None
) -> Concepts:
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
