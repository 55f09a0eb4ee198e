"""Puts the evidence for and against a pair into words."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig.matching.comparison import Coverage
from ontodisambig.matching.labels import Grade, Label
from ontodisambig.matching.meanings import Way
from ontodisambig.matching.proposals import Proposals
from ontodisambig.matching.scorer import SIGNALS, PairScores
from ontodisambig.matching.sides import INDIVIDUAL, SORTS, Pair

_BRIDGES = {
    Way.JOINED: '"{0}" and "{1}" differ in spacing',
    Way.SPELLED: '"{0}" and "{1}" are spelled alike',
    Way.INITIALS: '"{0}" and "{1}" have the same initials',
    Way.INTERCHANGED: 'other labels use "{0}" and "{1}" for each other',
    Way.KIN: 'one of "{0}" and "{1}" is a subclass of the other',
    Way.SYNONYM: '"{0}" and "{1}" both mean {2}',
    Way.DERIVED: '"{0}" and "{1}" are derived from one another ({2}, {3})',
    Way.NEAR: '"{0}" and "{1}" are neighbours in WordNet ({2}, {3})',
}
_GRADES = {Grade.COMMENT: "comment", Grade.SHORTENED: "short form"}
_ENDS = {
    "ends agree": "the domains and ranges fit",
    "ends clash": "but the domains or ranges differ",
}
_NOTEWORTHY = 0.3
_LEAST_LISTED = 0.05


class Reasons:
    """The wording for some rows of the proposals."""

    def __init__(self, proposals: Proposals, scores: PairScores, rows: Ints) -> None:
        self._proposals, self._scores, self._sides = proposals, scores, proposals.sides
        named = rows[proposals.label_pairs[0, rows] >= 0]
        named = named[proposals.signals["same words"][named] == 0]
        self._place = {row: place for place, row in enumerate(named.tolist())}
        self._covered = [
            (each, Ragged.from_sorted(each.pair, np.arange(len(each.pair)), len(named)))
            for each in proposals.comparer.cover(*proposals.label_pairs[:, named])
        ]
        self._support, self._supporter = np.zeros(len(proposals)), np.full(len(proposals), -1)
        ends = proposals.first[rows], proposals.second[rows]
        self._support[rows], self._supporter[rows] = scores.anchors.support_from_above(*ends)
        self._title = cache(self._sides.title)

    def of(self, row: int) -> str:
        """Return the evidence on a pair in one line."""
        pair = int(self._proposals.first[row]), int(self._proposals.second[row])
        return "; ".join([*self._names(row), *self._senses(row, pair), *self._around(row, pair)])

    def weighed(self, row: int) -> list[tuple[float, str]]:
        """Return what each signal adds to the pair's log odds, the most favourable first."""
        signals, weights = self._scores.signals, self._scores.weights
        terms = ((weights[name] * float(signals[name][row]), SIGNALS[name][1]) for name in weights)
        return sorted((each for each in terms if abs(each[0]) >= _LEAST_LISTED), reverse=True)

    def _names(self, row: int) -> Iterator[str]:
        labels, (first, second) = self._proposals.labels, self._proposals.label_pairs[:, row]
        if first < 0:
            return
        both = labels.listed[first], labels.listed[second]
        if (place := self._place.get(row)) is None:
            yield "same name" if labels.letters[first] == labels.letters[second] else "same words"
        else:
            yield from self._differences([(each, at[place]) for each, at in self._covered])
        yield from filter(None, map(self._provenance, both))

    def _provenance(self, label: Label) -> str:
        if label.grade != Grade.NAME:
            return f'through the {_GRADES.get(label.grade, "synonym")} "{label.text}"'
        is_first = label is self._proposals.labels.name(label.concept)
        return "" if is_first else f'through the label "{label.text}"'

    def _differences(self, covered: list[tuple[Coverage, list[int]]]) -> Iterator[str]:
        bridges, words = self._proposals.bridges, self._proposals.labels.words
        mine, rows = covered[0]
        crossed = dict.fromkeys(b for b in mine.bridge[rows].tolist() if b >= 0)
        if equal := [words[bridges.ends[0, b]] for b in crossed if bridges.way[b] == Way.EQUAL]:
            yield f'both say "{" ".join(equal)}"'
        crossed |= dict.fromkeys(b for b in covered[1][0].bridge[covered[1][1]].tolist() if b >= 0)
        yield from dict.fromkeys(self._bridge(b) for b in crossed if bridges.way[b] != Way.EQUAL)
        for (each, rows), name in zip(covered, ("source", "target"), strict=True):
            unbridged = [at for at in rows if each.bridge[at] < 0]
            groups: dict[str, list[str]] = {}
            for at in unbridged:
                wording = f'only the {name} says "{{}}"'
                if each.credit[at]:
                    wording = '"{}" goes by its initial' if len(words[each.term[at]]) > 1 else ""
                elif each.is_implied[at]:
                    wording = 'the context implies "{}"'
                groups.setdefault(wording, []).append(words[each.term[at]])
            yield from (text.format(" ".join(terms)) for text, terms in groups.items() if text)

    def _bridge(self, bridge: int) -> str:
        bridges, wordnet = self._proposals.bridges, self._proposals.meanings.wordnet
        phrases = (" ".join(bridges.phrases[each]) for each in bridges.ends[:, bridge])
        names = (
            wordnet.synset(each).name for each in bridges.synsets[:, bridge].tolist() if each >= 0
        )
        return _BRIDGES[Way(bridges.way[bridge])].format(*phrases, *names)

    def _senses(self, row: int, pair: Pair) -> Iterator[str]:
        if row in self._place:
            return
        mine, theirs = map(self._proposals.meanings.likeliest, pair)
        if mine and theirs and self._proposals.label_pairs[0, row] >= 0:
            if mine.sense == theirs.sense and mine.is_whole:
                yield f"both mean {mine.sense.name}"
            elif mine.sense != theirs.sense and self._scores.signals["homonyms"][row] > _NOTEWORTHY:
                yield f"but the senses differ ({mine.sense.name}, {theirs.sense.name})"

    def _around(self, row: int, pair: Pair) -> Iterator[str]:
        sides, signals, anchors = self._sides, self._scores.signals, self._scores.anchors
        is_individual = sides.sort[pair[0]] == INDIVIDUAL
        if signals["same identifier"][row]:
            yield f'both have the value "{self._proposals.values.compare(pair)[0][0]}"'
        elif signals["same values"][row]:
            yield "they share values"
        if self._support[row] > _NOTEWORTHY:
            upper = int(self._supporter[row])
            image = int(anchors.partner[upper])
            is_under = upper in sides.lineage(pair[0]) and image in sides.lineage(pair[1])
            place = ("of the types" if is_individual else "under") if is_under else "linked to"
            yield f"{place} {self._title(upper)} = {self._title(image)}"
        elif signals["mapped siblings"][row] > _NOTEWORTHY:
            yield "their siblings are mapped to each other"
        if signals["mapped below"][row] > _NOTEWORTHY:
            yield "their subclasses or members are mapped to each other"
        yield from (text for name, text in _ENDS.items() if signals[name][row])


def why_not_proposed(proposals: Proposals, pair: Pair) -> str:
    """Return why a pair was never scored."""
    sides, labels, comparer = proposals.sides, proposals.labels, proposals.comparer
    sorts = [SORTS[sides.sort[each]] for each in pair]
    if sorts[0] != sorts[1]:
        return f"they are of different kinds ({sorts[0]}, {sorts[1]})"
    for each in pair:
        if not sides.is_matchable[each]:
            return f"{sides.title(each)} is imported, or a term of the file format"
        if labels.main[each] < 0:
            return f"{sides.title(each)} has no label, and its IRI is no name"
    first, second = np.array(list(product(*map(labels.of_concept.__getitem__, pair)))).T
    covered = comparer.cover(first, second)
    likeness = comparer.signals(first, second, covered)["likeness"]
    best = int(np.argmax(likeness))
    texts = f'"{labels.listed[first[best]].text}" and "{labels.listed[second[best]].text}"'
    if not likeness[best]:
        return "their labels share no word, spelling or sense"
    for bar, holds in comparer.bars(first, second, covered).items():
        if holds[best]:
            return f"{bar.value}: {texts}"
    return f"{texts} share too little, or less than each does with other labels"
