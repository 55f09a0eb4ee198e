"""Measures on WordNet's extended glosses: a synset's own words and its neighbours'."""

from collections import Counter
from functools import lru_cache, partial
from math import sqrt

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Ragged, distinct, pair_keys, stable_order
from ontodisambig._util.dense import unit_rows
from ontodisambig._util.sparse import SparseVectors, dot_products
from ontodisambig.errors import MeasureError
from ontodisambig.measures.pairs import Pairs
from ontodisambig.measures.synsets import WordNetConcepts
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import HOLONYMS, HYPERNYMS, HYPONYMS, MERONYMS
from ontodisambig.wordnet.vectors import VectorTable

_NEIGHBOURS = (*HYPERNYMS, *HYPONYMS, *HOLONYMS, *MERONYMS, "attribute", "similar", "also_see")
_REMEMBERED_GLOSSES = 4096
# Rounding makes a vector's cosine with itself exactly 1.
_DIGITS = 12


def synsets_of(pairs: Pairs) -> WordNetConcepts:
    """Return the pairs' concepts, which must be WordNet's."""
    if not isinstance(pairs.concepts, WordNetConcepts):
        raise MeasureError("this measure needs WordNet's glosses; for classes, try wpath or wup")
    return pairs.concepts


def gloss(pairs: Pairs) -> Floats:
    """The cosine of the two extended glosses as TF-IDF vectors. Range 0 to 1."""
    # A fixed order makes even the rounding symmetric.
    low, high = np.minimum(pairs.first, pairs.second), np.maximum(pairs.first, pairs.second)
    return _cosines(synsets_of(pairs).wordnet.gloss_vectors, low, high)


def related(pairs: Pairs) -> Floats:
    """The root of the cosine between the sums of each word's gloss vectors. Range 0 to 1.

    A sense weighs sqrt(1 + its SemCor count), so a word's common senses decide; the best pair of
    senses, which other measures take, is often a pair of rare ones. The synsets that a sense
    points to share as much weight again.
    """
    concepts = synsets_of(pairs)
    terms, first, second = _distinct_terms(pairs)
    words = _word_vectors(concepts.wordnet, _senses_of(terms, concepts))
    return np.sqrt(_cosines(words, first, second))


def vector(pairs: Pairs) -> Floats:
    """The cosine of two dense vectors, or 0 if it is negative. Range 0 to 1.

    A term's vector is the mean of its senses', weighted as in `related`. A single word adds its
    own vector in equal part. A compound does not, since a hot dog is neither hot nor a dog.
    """
    concepts = synsets_of(pairs)
    wordnet = concepts.wordnet
    terms, first, second = _distinct_terms(pairs)
    senses = _senses_of(terms, concepts)
    synsets = Ragged(senses.bounds, wordnet.sense_synset[senses.values])
    vectors = _directions(wordnet.vectors.synsets, synsets, _sense_weights(wordnet, senses.values))
    words = wordnet.text_terms(_single_word(term, concepts) for term in terms)
    vectors += _directions(wordnet.vectors.terms, words, np.ones(len(words.values)))
    vectors = unit_rows(vectors)
    cosines: Floats = np.einsum("ij,ij->i", vectors[first], vectors[second])
    return cosines.round(_DIGITS).clip(0, 1)


def _distinct_terms(pairs: Pairs) -> tuple[list[str], Ints, Ints]:
    """Return the terms, and each pair's two places among them, whichever way round it was given."""
    places: dict[str, int] = {}
    ends = [[places.setdefault(t, len(places)) for t in sorted(pair)] for pair in pairs.terms]
    first, second = np.array(ends).T
    return list(places), first, second


def _senses_of(terms: list[str], concepts: WordNetConcepts) -> Ragged:
    return Ragged.from_rows([sense.number for sense in concepts.senses(term)] for term in terms)


def _sense_weights(wordnet: WordNet, senses: Ints) -> Floats:
    weights: Floats = np.sqrt(1.0 + wordnet.sense_count[senses])
    return weights


def _single_word(term: str, concepts: WordNetConcepts) -> str:
    """Return the word as WordNet lists it, or nothing for a compound or an identifier."""
    lemma = concepts.senses(term)[0].lemma
    return lemma if lemma.isalpha() and not concepts.is_identifier(term) else ""


def _directions(table: VectorTable, groups: Ragged, weights: Floats) -> Floats:
    """Return each group's weighted sum at length 1, in double precision."""
    owners, rows = groups.pairs()
    sums = np.zeros((len(groups), table.shape[1]))
    np.add.at(sums, owners, weights[:, None] * table[rows])
    return unit_rows(sums)


def _word_vectors(wordnet: WordNet, senses: Ragged) -> SparseVectors:
    words, numbers = senses.pairs()
    synsets, weights = wordnet.sense_synset[numbers], _sense_weights(wordnet, numbers)
    sources, neighbours = wordnet.pointers.take(synsets)
    shares = weights[sources] / wordnet.pointers.lengths(synsets)[sources]
    owners, terms, values = wordnet.gloss_vectors.take(np.concatenate([synsets, neighbours]))
    rows = np.concatenate([words, words[sources]])[owners]
    keys, places = distinct(pair_keys(rows, terms))
    sums = np.bincount(places, values * np.concatenate([weights, shares])[owners])
    rows, terms = keys >> 32, keys.astype(np.int32)
    lengths = np.sqrt(np.bincount(rows, sums**2))
    return SparseVectors(Ragged.from_pairs(rows, terms, len(senses)), sums / lengths[rows])


def _cosines(vectors: SparseVectors, first: Ints, second: Ints) -> Floats:
    order, cosines = stable_order(second), np.empty(len(first), dtype=np.float32)
    cosines[order], _ = dot_products(vectors, first[order], vectors, second[order])
    return np.where(first == second, 1.0, np.minimum(cosines, 1).astype(np.float64))


def lesk(pairs: Pairs) -> Floats:
    """Extended gloss overlap, where a shared phrase of n words counts n squared. Range 0 to 1.

    Banerjee and Pedersen 2003. Their sum grows with the number of neighbours, so it is divided by
    the geometric mean of each gloss's overlap with itself; the root spreads the small values.
    """
    phrases = lru_cache(_REMEMBERED_GLOSSES)(partial(_phrases, synsets_of(pairs).wordnet))

    def score(first: int, second: int) -> float:
        (a, whole_a), (b, whole_b) = phrases(first), phrases(second)
        overlap = sum(min(a[phrase], b[phrase]) for phrase in a.keys() & b.keys())
        return 1.0 if first == second else sqrt(overlap / max(sqrt(whole_a * whole_b), 1))

    return np.fromiter(map(score, pairs.first.tolist(), pairs.second.tolist()), np.float64)


def _phrases(wordnet: WordNet, synset: int) -> tuple[Counter[tuple[int, ...]], int]:
    """Count single words once and longer runs twice: the runs in n words then add up to n * n."""
    _, neighbours = wordnet.related(np.array([synset]), _NEIGHBOURS)
    runs: Counter[tuple[int, ...]] = Counter()
    for each in {synset, *neighbours.tolist()}:
        stems = tuple(wordnet.gloss_stems[each])
        longer = [stems[start:end] for end in range(len(stems) + 1) for start in range(end - 1)]
        runs.update([*zip(stems), *longer, *longer])
    return runs, runs.total()
