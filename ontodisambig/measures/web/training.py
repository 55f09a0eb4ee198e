"""Training the SVM on WordNet's synonyms against the same words shuffled."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.util import find_spec
from itertools import islice

import numpy as np

from ontodisambig.errors import MeasureError
from ontodisambig.measures.pairs import TermPair
from ontodisambig.measures.web.evidence import (
    COOCCURRENCE,
    EvidenceGatherer,
    PairEvidence,
    select_patterns,
)
from ontodisambig.measures.web.model import SvmModel, features
from ontodisambig.measures.web.search import Search
from ontodisambig.wordnet import WordNet, load_wordnet
from ontodisambig.wordnet.schema import NOUN

_PATTERNS = 200
_FEWEST_PAIRS = 10
_PENALTY = 0.01
_DIGITS = 6


def train_svm(
    search: Search,
    *,
    pairs: int = 5000,
    exclude: Iterable[str] = (),
    threshold: int | None = None,
    seed: int = 0,
    wordnet: WordNet | None = None,
    progress: Callable[[Sequence[TermPair]], Iterable[TermPair]] = iter,
) -> SvmModel:
    """Train on up to `pairs` synonym pairs that `search` knows, and as many shuffled pairs.

    No word in `exclude` is trained on, so that it can be used for testing.
    """
    if find_spec("sklearn") is None:
        raise MeasureError("training needs scikit-learn; run pip install scikit-learn")
    wordnet = load_wordnet() if wordnet is None else wordnet
    gatherer = EvidenceGatherer(search, threshold)
    chance = random.Random(seed)
    excluded = {word.lower() for word in exclude}

    def is_usable(word: str) -> bool:
        is_common_word = word.isalpha() and word.islower()
        return is_common_word and word not in excluded and gatherer.frequency(word) > 0

    synonyms = list(islice(_synonym_pairs(wordnet, is_usable, chance), max(pairs, 0)))
    others = _shuffled(wordnet, synonyms, chance)
    if len(others) < _FEWEST_PAIRS:
        raise MeasureError(
            f"{search.name} gave {len(others)} pairs to train on, and {_FEWEST_PAIRS} are "
            "needed; use more English text or more pairs"
        )
    evidence = [gatherer.evidence(*pair) for pair in progress(synonyms + others)]
    return _fit(evidence[: len(synonyms)], evidence[len(synonyms) :], gatherer.threshold)


def _synonym_pairs(
    wordnet: WordNet, is_usable: Callable[[str], bool], chance: random.Random
) -> Iterator[TermPair]:
    synsets = np.flatnonzero((wordnet.pos == NOUN) & (np.diff(wordnet.first_sense) > 1)).tolist()
    chance.shuffle(synsets)
    for synset in synsets:
        words = list(filter(is_usable, wordnet.synset(synset).lemmas))
        if len(words) > 1:
            first, second = chance.sample(words, 2)
            yield first, second


def _shuffled(wordnet: WordNet, pairs: Sequence[TermPair], chance: random.Random) -> list[TermPair]:
    seconds = chance.sample([second for _, second in pairs], len(pairs))
    return [
        (first, second)
        for (first, _), second in zip(pairs, seconds, strict=True)
        if set(wordnet.senses(first, "n")).isdisjoint(wordnet.senses(second, "n"))
    ]


def _fit(synonyms: list[PairEvidence], others: list[PairEvidence], threshold: int) -> SvmModel:
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict
    from sklearn.svm import LinearSVC

    patterns = select_patterns(
        [each.patterns for each in synonyms], [each.patterns for each in others], _PATTERNS
    )
    table = np.array([features(each, patterns) for each in synonyms + others])
    labels = [1] * len(synonyms) + [0] * len(others)
    svm = LinearSVC(C=_PENALTY, dual=False)
    # Platt's sigmoid is fitted to the margins of pairs that the SVM was not trained on.
    margins = cross_val_predict(svm, table, labels, method="decision_function")
    platt = LogisticRegression().fit(margins[:, np.newaxis], labels)
    weights = svm.fit(table, labels).coef_[0].round(_DIGITS).tolist()
    return SvmModel(
        threshold=threshold,
        bias=round(float(svm.intercept_[0]), _DIGITS),
        platt_slope=round(float(platt.coef_[0, 0]), _DIGITS),
        platt_intercept=round(float(platt.intercept_[0]), _DIGITS),
        cooccurrence_weights=dict(zip(COOCCURRENCE, weights[len(patterns) :], strict=True)),
        pattern_weights=dict(zip(patterns, weights, strict=False)),
    )
