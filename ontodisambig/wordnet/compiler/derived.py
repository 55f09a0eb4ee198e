"""Writes the tables worked out from the core ones: ancestors, lineages and gloss vectors."""

from collections import Counter

import numpy as np
from nltk.stem import PorterStemmer
from scipy import sparse

from ontodisambig.arrays import Floats, Ints, Ragged, ranks_in_runs
from ontodisambig.taxonomy import ancestor_closure, information_content
from ontodisambig.text import content_words
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import ADJECTIVE, HOLONYMS, HYPERNYMS, HYPONYMS, MERONYMS, NOUN
from ontodisambig.wordnet.sense import definition_of
from ontodisambig.wordnet.store import Store

_TERMS_KEPT = 32
_LEMMA_WEIGHT = 1.0
_EXAMPLE_WEIGHT = 0.5
_EXTENSIONS = {
    HYPERNYMS: 0.5,
    HYPONYMS: 0.5,
    HOLONYMS + MERONYMS: 0.5,
    ("derivation", "pertainym", "attribute", "similar", "also_see", "verb_group"): 0.5,
    ("topic",): 0.5,
}


def write_derived(wordnet: WordNet, store: Store) -> None:
    """Write everything that would be too slow to work out in a run."""
    everything = np.arange(len(wordnet))
    parents = Ragged.from_pairs(*wordnet.related(everything, HYPERNYMS), len(wordnet))
    ancestors, steps = ancestor_closure(parents)
    store.put_ragged("ancestors", ancestors)
    store.put_array("ancestor_steps", steps, np.uint8)
    _write_lineages(wordnet, store)
    _write_gloss_vectors(wordnet, store)


def _relation_matrix(wordnet: WordNet, relations: tuple[str, ...]) -> sparse.csr_array:
    rows, columns = wordnet.related(np.arange(len(wordnet)), relations)
    matrix = sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(wordnet),) * 2)
    return matrix.sign()


def _write_lineages(wordnet: WordNet, store: Store) -> None:
    """Weigh each ancestor by the information it adds, so that shared ones sum to Resnik's measure.

    Adjectives have no hypernyms. They hang under their cluster's head and the attribute that
    they are a value of: `spicy` under `tasty` under `taste property`.
    """
    size = len(wordnet)
    adjectives = np.flatnonzero(wordnet.pos == ADJECTIVE)
    owners, similar = wordnet.related(adjectives, ("similar",))
    is_satellite = np.array([wordnet.sense_key_tail[s][0] == "5" for s in wordnet.first_sense[:-1]])
    up = is_satellite[adjectives[owners]]
    valued, attributes = wordnet.related(adjectives, ("attribute", "derivation"))
    is_noun = wordnet.pos[attributes] == NOUN
    is_noun &= np.isin(
        wordnet.lexfile[attributes], _lexfiles(wordnet, "attribute", "state", "feeling")
    )
    below, above = wordnet.related(np.arange(size), HYPERNYMS)
    below = np.concatenate([below, adjectives[owners[up]], adjectives[valued[is_noun]]])
    above = np.concatenate([above, similar[up], attributes[is_noun]])
    lineages, _ = ancestor_closure(Ragged.from_pairs(below, above, size))

    content = information_content(np.bincount(lineages.values, minlength=size), size)
    inherited = np.zeros(size)
    np.maximum.at(inherited, below, content[above])
    store.put_ragged("lineages", lineages)
    store.put_array("lineage_weights", np.maximum(content - inherited, 0)[lineages.values], np.float32)
    store.put_array("descendants", np.bincount(lineages.values, minlength=size) - 1, np.int32)


def _lexfiles(wordnet: WordNet, *names: str) -> list[int]:
    known = [wordnet.lexfile_names[number] for number in range(len(wordnet.lexfile_names))]
    return [known.index(f"noun.{name}") for name in names]


def _write_gloss_vectors(wordnet: WordNet, store: Store) -> None:
    """Write the strongest TF-IDF terms of each synset's lemmas and gloss and its neighbours'."""
    size, words = len(wordnet), wordnet.lexicon.stems.words
    term_of, terms = _terms(wordnet)
    store.put_array("word_term", [term_of[words[n]] for n in range(len(words))], np.int32)
    store.put_strings("terms", terms)

    def counts(texts: list[str]) -> sparse.csr_array:
        rows = Ragged.from_rows({term_of[word] for word in content_words(text)} for text in texts)
        data = np.ones(len(rows.values))
        return sparse.csr_array((data, rows.values, rows.bounds), shape=(size, len(terms)))

    glosses = [wordnet.gloss[number] for number in range(size)]
    own = counts([definition_of(gloss) for gloss in glosses])
    own += _LEMMA_WEIGHT * counts([" ".join(wordnet.synset(n).lemmas) for n in range(size)])
    spoken = counts([gloss.partition('"')[2] for gloss in glosses])
    rarity = information_content(np.bincount((own + spoken).indices, minlength=len(terms)), size)
    store.put_array("term_rarity", rarity, np.float32)

    extended = own + _EXAMPLE_WEIGHT * spoken
    for relations, weight in _EXTENSIONS.items():
        neighbours = _relation_matrix(wordnet, relations)
        # Four hundred hyponyms say more than one does, but not four hundred times as much.
        damping = weight / np.sqrt(np.maximum(neighbours.sum(axis=1), 1))
        extended += sparse.diags_array(damping) @ neighbours @ own
    extended.sum_duplicates()
    rows = np.repeat(np.arange(size), np.diff(extended.indptr))
    weights = np.log1p(extended.data) * rarity[extended.indices]
    _put_strongest(store, rows, extended.indices, weights, size)


def _put_strongest(store: Store, rows: Ints, terms: Ints, weights: Floats, size: int) -> None:
    # Rounded, so that the last bit of a machine's logarithm cannot change which terms are kept.
    order = np.lexsort((terms, -weights.round(6), rows))
    order = order[ranks_in_runs(rows[order]) < _TERMS_KEPT]
    rows, terms, weights = rows[order], terms[order], weights[order]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    store.put_ragged("gloss_vectors", Ragged.from_pairs(rows, terms, size))
    store.put_array("gloss_vector_weights", weights, np.float32)


def _terms(wordnet: WordNet) -> tuple[dict[str, int], list[str]]:
    """Group words by the Porter stem of their base form; the commonest word stands for a group.

    Lancaster's stems, which the paper's rules use, would join `organ` and `organisation`.
    """
    words = wordnet.lexicon.stems.words
    uses = Counter(content_words(" ".join(wordnet.gloss[n] for n in range(len(wordnet)))))
    stemmer = PorterStemmer()
    numbers: dict[str, int] = {}
    term_of, terms = {}, []
    for word in sorted((words[n] for n in range(len(words))), key=lambda each: -uses[each]):
        forms = wordnet.lexicon.base_forms(word, "n") or wordnet.lexicon.base_forms(word, "v")
        stem = stemmer.stem(forms[0] if forms else word)
        if stem not in numbers:
            numbers[stem] = len(terms)
            terms.append(word)
        term_of[word] = numbers[stem]
    return term_of, terms
