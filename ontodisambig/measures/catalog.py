"""The measures by name, and weighted sums of them."""

import re
from collections.abc import Mapping
from types import MappingProxyType

import numpy as np

from ontodisambig._util.arrays import Floats
from ontodisambig.errors import MeasureError
from ontodisambig.measures import gloss, hierarchy
from ontodisambig.measures.concepts import NodeChoices
from ontodisambig.measures.pairs import Measure, Pairs
from ontodisambig.measures.web.evidence import WEB_MEASURES

_WEIGHTED = re.compile(r"\s*(\d{0,9}\.?\d{1,20})\s*\*?\s*([^\W\d]\w*)\s*")


def weighted(name: str, *parts: tuple[float, Measure]) -> Measure:
    """Return a weighted sum of measures, each scaled to 0 to 1 and on its own best senses."""

    def total(pairs: Pairs) -> Floats:
        scores = [weight * measure.score(pairs, scaled=True) for weight, measure in parts]
        summed: Floats = np.sum(scores, axis=0)
        return summed

    needs_hierarchy = any(measure.needs_hierarchy for _, measure in parts)
    return Measure(name, total, of_terms=True, needs_hierarchy=needs_hierarchy)


def kinship(pairs: Pairs) -> Floats:
    """wpath over every part of speech that both words have. Range 0 to 1.

    Nouns count in full, and the others as far as both words are used that way. Adjectives and
    adverbs have no hierarchy, so for them only a shared synset counts.
    """
    concepts = gloss.synsets_of(pairs)
    best = np.zeros(len(pairs.terms))
    for part in concepts.parts:
        found = [[concepts.synsets_in(term, part) for term in pair] for pair in pairs.terms]
        rows = [row for row, (a, b) in enumerate(found) if a and b]
        terms = [pairs.terms[row] for row in rows]
        within = Pairs(concepts, terms, [NodeChoices(found[row][0], found[row][1]) for row in rows])
        values = hierarchy.wpath(within) if part in "nv" else 1.0 * (within.first == within.second)
        scores = within.best(values)
        if part != "n":
            scores *= [min(concepts.usage(term, part) for term in pair) for pair in terms]
        best[rows] = np.maximum(best[rows], scores)
    return best


_WUP = Measure("wup", hierarchy.wup)
_RES = Measure("res", hierarchy.res, scale=hierarchy.res_ceiling)
_GLOSS = Measure("gloss", gloss.gloss, needs_hierarchy=False)
_RELATED = Measure("related", gloss.related, of_terms=True, needs_hierarchy=False)
_VECTOR = Measure("vector", gloss.vector, of_terms=True, needs_hierarchy=False)
_KINSHIP = Measure("kinship", kinship, of_terms=True, needs_hierarchy=False)

MEASURES: Mapping[str, Measure] = MappingProxyType(
    {
        measure.name: measure
        for measure in (
            # Within 0.001 of the best fit to half of the rated pairs, in benchmarks/similarity.py.
            weighted("blend", (0.2, _KINSHIP), (0.2, _RELATED), (0.6, _VECTOR)),
            Measure("path", hierarchy.path),
            Measure("lch", hierarchy.lch, scale=hierarchy.lch_ceiling),
            _WUP,
            Measure("li", hierarchy.li),
            _RES,
            Measure("lin", hierarchy.lin),
            Measure("jcn", hierarchy.jcn),
            Measure("wpath", hierarchy.wpath),
            Measure("lesk", gloss.lesk, needs_hierarchy=False),
            _GLOSS,
            _RELATED,
            _VECTOR,
            _KINSHIP,
            # Abu Helou and Abid's weights.
            weighted("combined", (0.2, _WUP), (0.52, _RES), (0.28, _GLOSS)),
        )
    }
)


def find_measure(text: str, known: Mapping[str, Measure]) -> Measure:
    """Return the measure with this name, or a sum written as `0.4*wup + 0.6*gloss`."""
    matches = [_WEIGHTED.fullmatch(part) for part in text.split("+")]
    if all(matches):
        return weighted(text, *((float(m[1]), find_measure(m[2], known)) for m in matches if m))
    if measure := known.get(text) or known.get(text.lower()):
        return measure
    if text.lower() in WEB_MEASURES:
        raise MeasureError(f"{text} compares words by searching a corpus, and is used on its own")
    choices = ", ".join([*known, *WEB_MEASURES])
    raise MeasureError(f"there is no measure {text!r}; choose one of {choices}")
