"""Groups words into the terms by which glosses and definitions are compared."""

from collections import Counter
from functools import cache

import numpy as np
from nltk.stem import PorterStemmer
from scipy.cluster.hierarchy import DisjointSet

from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import DERIVATIONS

_MOST_TERMS = 2**16


def group_words(wordnet: WordNet, uses: Counter[str]) -> tuple[dict[str, int], list[str]]:
    """Return each word's term, and for each term the base form of its commonest word."""
    listed, families = wordnet.lexicon.stems.words, _families(wordnet)
    words = dict.fromkeys([*(listed[n] for n in range(len(listed))), *uses])
    numbers: dict[str, int] = {}
    term_of: dict[str, int] = {}
    terms: list[str] = []
    # The longest words that no gloss uses, mostly Latin names, are left out to fit 16 bits.
    for word in sorted(words, key=lambda w: (-uses[w], len(w))):
        base = _base_form(word, wordnet)
        families.add(base)
        family = families[base]
        if family not in numbers and len(terms) < _MOST_TERMS:
            numbers[family] = len(terms)
            terms.append(base)
        if family in numbers:
            term_of[word] = numbers[family]
    return term_of, terms


def _base_form(word: str, wordnet: WordNet) -> str:
    """Prefer a noun's singular, which `parts` and `arms` nearly always are the plural of."""
    nouns, verbs, adjectives = (wordnet.lexicon.base_forms(word, pos) for pos in "nva")
    if word.endswith("s") and not word.endswith("ss") and word[:-1] in nouns:
        return word[:-1]
    return (nouns or verbs or adjectives or [word])[0]


def _families(wordnet: WordNet) -> DisjointSet:
    """Join lemmas that have one Porter stem and that WordNet derives from each other.

    The stem alone would join `organ` with `organization`, and `university` with `universe`.
    """
    stem, families = cache(PorterStemmer().stem), DisjointSet()
    lemmas = cache(lambda synset: [lemma.lower() for lemma in wordnet.synset(synset).lemmas])
    sources, targets = wordnet.related(np.arange(len(wordnet)), DERIVATIONS)
    for source, target in zip(sources.tolist(), targets.tolist(), strict=True):
        for one in lemmas(source):
            for other in lemmas(target):
                if stem(one) == stem(other):
                    families.add(one)
                    families.add(other)
                    families.merge(one, other)
    return families
