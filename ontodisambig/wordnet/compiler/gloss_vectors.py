"""Writes each synset's extended gloss as a TF-IDF vector.

A gloss is extended by those of its WordNet neighbours. A first set of vectors then tells which
senses the nouns in each definition have, and the final vectors add those senses' glosses too.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ontodisambig._util.arrays import Floats, Ragged, ranks_in_runs
from ontodisambig._util.hierarchy import information_content
from ontodisambig._util.text import content_words
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.compiler.terms import group_words
from ontodisambig.wordnet.schema import HOLONYMS, HYPERNYMS, HYPONYMS, MERONYMS
from ontodisambig.wordnet.sense import definition_of
from ontodisambig.wordnet.store import Store

_TERMS_KEPT = 56
_EXAMPLE_WEIGHT = 0.5
_NEIGHBOUR_WEIGHT = 0.5
_MENTION_WEIGHT = 0.3
_NEIGHBOURS = (
    HYPERNYMS,
    HYPONYMS,
    HOLONYMS + MERONYMS,
    ("derivation", "pertainym", "attribute", "similar", "also_see", "verb_group"),
    ("topic",),
)
_LEAST_MENTION = 0.15
_BATCH = 200_000


class Glosses(NamedTuple):
    """Term counts and links, with a row for each synset."""

    own: sparse.csr_array
    extended: sparse.csr_array
    neighbours: sparse.csr_array


def write_gloss_vectors(wordnet: WordNet, cues: Iterable[str], store: Store) -> Glosses:
    """Write the terms, their rarity, and the strongest terms of each extended gloss.

    The guide's `cues` become terms too, since many are younger than WordNet.
    """
    size = len(wordnet)
    glosses = [wordnet.gloss[number] for number in range(size)]
    definitions = [content_words(definition_of(gloss)) for gloss in glosses]
    examples = [content_words(gloss.partition('"')[2]) for gloss in glosses]
    lemmas = [content_words(" ".join(wordnet.synset(number).lemmas)) for number in range(size)]
    uses = Counter(word for row in definitions + examples for word in row)
    uses.update({word: 1 for word in content_words(" ".join(cues)) if word not in uses})
    term_of, terms = group_words(wordnet, uses)
    store.put_dictionary("term_words", list(term_of))
    store.put_array("word_term", list(term_of.values()), np.uint16)
    store.put_strings("terms", terms)

    def counts(texts: list[list[str]]) -> sparse.csr_array:
        rows = Ragged.from_rows({term_of[w] for w in text if w in term_of} for text in texts)
        ones = np.ones(len(rows.values), dtype=np.float32)
        return sparse.csr_array((ones, rows.values, rows.bounds), shape=(size, len(terms)))

    own = counts(definitions) + counts(lemmas)
    spoken = own + _EXAMPLE_WEIGHT * counts(examples)
    rarity = information_content(np.bincount(spoken.indices, minlength=len(terms)).clip(1), size)
    store.put_array("term_rarity", rarity, np.float32)

    neighbours = sum(_damped(_relation_matrix(wordnet, relations)) for relations in _NEIGHBOURS)
    extended = spoken + _NEIGHBOUR_WEIGHT * neighbours @ own
    mentions = _mentioned_senses(wordnet, definitions, _strongest(extended, rarity))
    extended += (_MENTION_WEIGHT * mentions + _NEIGHBOUR_WEIGHT * _damped(mentions.T)) @ own
    vectors, plain = _strongest(extended, rarity), _strongest(counts(definitions), rarity)
    for name, matrix in (("gloss_vector", vectors), ("plain_gloss_vector", plain)):
        store.put_ragged(f"{name}s", Ragged(matrix.indptr, matrix.indices), np.uint16)
        store.put_array(f"{name}_weights", matrix.data, np.float16)
    return Glosses(spoken, extended, neighbours)


def _relation_matrix(wordnet: WordNet, relations: tuple[str, ...]) -> sparse.csr_array:
    rows, columns = wordnet.related(np.arange(len(wordnet)), relations)
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(wordnet),) * 2).sign()


def _damped(neighbours: sparse.csr_array) -> sparse.csr_array:
    """Four hundred hyponyms say more than one does, but not four hundred times as much."""
    return sparse.diags_array(np.maximum(neighbours.sum(axis=1), 1) ** -0.5) @ neighbours


def _strongest(counts: sparse.csr_array, rarity: Floats) -> sparse.csr_array:
    """Return unit-length rows of the heaviest terms, heaviest first."""
    counts = sparse.csr_array(counts)
    counts.sum_duplicates()
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    weights = np.log1p(counts.data) * rarity[counts.indices]
    # Rounded, so that the last bit of a machine's logarithm cannot change which terms are kept.
    order = np.argsort((rows << 24) - (weights * 1e4).round().astype(np.int64), kind="stable")
    order = order[ranks_in_runs(rows[order]) < _TERMS_KEPT]
    rows, weights = rows[order], weights[order]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    table = Ragged.from_pairs(rows, counts.indices[order], counts.shape[0])
    return sparse.csr_array((weights, table.values, table.bounds), shape=counts.shape)


def _mentioned_senses(
    wordnet: WordNet, definitions: list[list[str]], vectors: sparse.csr_array
) -> sparse.csr_array:
    """Return how likely each definition is to use a noun in the sense of each synset."""

    @cache
    def noun_senses(text: str) -> list[tuple[int, float]]:
        nouns = wordnet.senses(text, "n")
        total = sum(sense.count for sense in wordnet.senses(text)) + 1 + len(nouns) / 2
        return [(sense.synset, (sense.count + 0.5) / total) for sense in nouns]

    used = [
        (synset, text)
        for synset, words in enumerate(definitions)
        for text in _entries(wordnet, words, map(str.lower, wordnet.synset(synset).lemmas))
    ]
    options = [(at, *option) for at, (_, text) in enumerate(used) for option in noun_senses(text)]
    use, target, prior = (np.array(column) for column in zip(*options, strict=True))
    source = np.array([synset for synset, _ in used])[use]
    vectors = vectors.sorted_indices()
    batches = (slice(start, start + _BATCH) for start in range(0, len(use), _BATCH))
    likeness = np.concatenate(
        [(vectors[source[b]] * vectors[target[b]]).sum(axis=1) for b in batches]
    )
    odds = prior * (likeness + 0.005) ** 1.5
    is_noun = np.minimum(1.3 * np.bincount(use, prior), 1)
    chance = odds / np.bincount(use, odds)[use] * is_noun[use]
    keep = chance > _LEAST_MENTION
    return sparse.csr_array((chance[keep], (source[keep], target[keep])), shape=(len(wordnet),) * 2)


def _entries(wordnet: WordNet, words: list[str], own: Iterable[str]) -> Iterator[str]:
    """Yield a definition's words, joining two that are one noun, without the synset's own."""
    skipped, at = set(own), 0
    while at < len(words):
        pair = " ".join(words[at : at + 2])
        text = pair if wordnet.lexicon.entry(pair, "n") >= 0 else words[at]
        at += 1 + (" " in text)
        if text not in skipped:
            yield text
