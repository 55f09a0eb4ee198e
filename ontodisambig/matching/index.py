"""Finds the pairs of labels worth comparing, without looking at all pairs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Ragged,
    distinct,
    pair_keys,
    ranks_in_runs,
    run_starts,
)
from ontodisambig.matching.labels import Label, Labelled
from ontodisambig.matching.lexicon import Lexicon

Feature = tuple[str, str]

# A label looks up its rarest features until it has met this many labels.
_MOST_MET = 400
_MOST_KEPT = 6
_LEAST_OVERLAP = 0.4
_MOST_NAMESAKES = 32
_LONGEST_ACRONYM = 3
_BATCH = 2048


def equal_labels(
    sources: Sequence[int], targets: Sequence[int], lexicon: Lexicon
) -> Iterator[tuple[Labelled, Labelled]]:
    """Yield the labels with the same terms in any order, or the same letters."""
    index: defaultdict[str, list[Labelled]] = defaultdict(list)
    for concept in targets:
        for label in lexicon.labels[concept]:
            for key in _keys(label):
                index[key].append((concept, label))
    for concept in sources:
        for label in lexicon.labels[concept]:
            for key in _keys(label):
                for other in index.get(key, [])[:_MOST_NAMESAKES]:
                    yield (concept, label), other


def _keys(label: Label) -> Iterable[str]:
    return dict.fromkeys((label.letters, " ".join(sorted(label.terms))))


def similar_labels(
    sources: Sequence[int], targets: Sequence[int], lexicon: Lexicon
) -> Iterator[tuple[Labelled, Labelled]]:
    """Yield, for each label of either side, the few of the other side that share most with it."""
    mine = [(concept, label) for concept in sources for label in lexicon.labels[concept]]
    theirs = [(concept, label) for concept in targets for label in lexicon.labels[concept]]
    if not mine or not theirs:
        return
    features: dict[Feature, int] = {}
    offers = Ragged.from_rows(
        [features.setdefault(feature, len(features)) for feature in _offers(label, lexicon)]
        for _, label in theirs
    )
    owners, offered = offers.pairs()
    holders = Ragged.from_pairs(offered, owners, len(features))
    totals = [
        np.array([sum(map(lexicon.weight.__getitem__, label.terms)) for _, label in side])
        for side in (mine, theirs)
    ]
    kept = []
    for start in range(0, len(mine), _BATCH):
        asks = [
            (row, number, weight)
            for row, (_, label) in enumerate(mine[start : start + _BATCH], start)
            for feature, weight in _asks(label, lexicon)
            if (number := features.get(feature)) is not None
        ]
        if asks:
            rows, wanted, weights = map(np.array, zip(*asks, strict=True))
            first, second, shared = _shared(rows, wanted, weights, holders)
            shared = np.minimum(shared, totals[0][first])
            overlap = 2 * shared / (totals[0][first] + np.maximum(totals[1][second], shared))
            keep = overlap >= _LEAST_OVERLAP
            first, second, overlap = first[keep], second[keep], overlap[keep]
            keep = np.union1d(_best(first, overlap), _best(second, overlap))
            kept.append((first[keep], second[keep], overlap[keep]))
    if kept:
        first, second, overlap = map(np.concatenate, zip(*kept, strict=True))
        keep = np.union1d(_best(first, overlap), _best(second, overlap))
        for one, other in zip(first[keep].tolist(), second[keep].tolist(), strict=True):
            yield mine[one], theirs[other]


def _offers(label: Label, lexicon: Lexicon) -> Iterator[Feature]:
    yield from (("term", term) for term in label.terms)
    yield from (("word", word) for word in lexicon.entries(label, 1))
    if len(label.terms) > 2:
        yield "initials", _initials(label)


def _asks(label: Label, lexicon: Lexicon) -> Iterator[tuple[Feature, float]]:
    """Yield what a source label looks for, with the weight that it would then share."""
    weight = lexicon.weight
    for term in label.terms:
        for other in (term, *lexicon.variants.get(term, ())):
            yield ("term", other), weight[term]
        if len(term) <= _LONGEST_ACRONYM and term != label.head:
            yield ("initials", term), weight[term]
    for word, terms in lexicon.entries(label, 0).items():
        for other, strength in lexicon.linked[word].items():
            yield ("word", other), strength * sum(weight.get(term, 0) for term in terms)
    if len(label.terms) > 2:
        yield ("term", _initials(label)), max(map(weight.__getitem__, label.terms))


def _initials(label: Label) -> str:
    return "".join([term[0] for term in label.terms if term != label.head])


def _shared(
    rows: Ints, wanted: Ints, weights: Floats, holders: Ragged
) -> tuple[Ints, Ints, Floats]:
    """Sum the weights that each asking row shares with each holder of its rarer features."""
    sizes = holders.lengths(wanted).astype(np.int64)
    order = np.lexsort((sizes, rows))
    met = np.cumsum(sizes[order])
    met -= np.maximum.accumulate(np.where(run_starts(rows[order]), met - sizes[order], 0))
    asked = order[met <= _MOST_MET]
    places, holder = holders.take(wanted[asked])
    keys, pair = distinct(pair_keys(rows[asked][places], holder))
    return (
        keys >> 32,
        keys & 0xFFFFFFFF,
        np.bincount(pair, weights[asked][places]).astype(np.float64),
    )


def _best(groups: Ints, values: Floats) -> Ints:
    order = np.lexsort((-values, groups))
    return order[ranks_in_runs(groups[order]) < _MOST_KEPT]
