"""The ways from the source's words to the target's: senses, spellings, initials and usage."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise, takewhile
from operator import eq

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    HashIndex,
    Ints,
    Ragged,
    first_of_each,
    pair_keys,
)
from ontodisambig.matching.labels import EXCLUDING, Grade, Labels
from ontodisambig.matching.meanings import Meanings, Way
from ontodisambig.matching.sides import CLASS, Sides
from ontodisambig.names import tokenise
from ontodisambig.names.abbreviations import implied_abbreviations
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.vocabulary import Vocabulary
from ontodisambig.wordnet import WordNet

_REACH = np.array([1, 1, 0.9, 0.9, 0.8, 0.6, 0.95, 0.9, 0.6])
"""By `Way`: how much of a word it carries over, before the scorer corrects that."""
_LONGEST_PHRASE = 4
# Keeps the weights of a small ontology, whose counts mean little, close to each other.
_SMOOTHING = 2
_SHORTEST_VARIANT, _LONGEST_VARIANT, _LONGEST_ENDING = 5, 30, 3
# A beginning that very many words share, as in chemistry, is no sign of one word.
_MOST_ALIKE = 32
_MOST_INTERCHANGED = 6
_DOERS = ("er", "or", "ant", "ist", "ee")
_CHEMICAL_ENDING = re.compile(r"(?:[ai]te|ide|[aeiyo]ne|[ao]se|[aoy]l|ium|ic|ous)$")


class Bridges:
    """Phrases are numbered, each term as itself. A *run* is a phrase at its place in a label."""

    def __init__(self, sides: Sides, labels: Labels, meanings: Meanings) -> None:
        self._labels = labels
        self._numbers: dict[Phrase, int] = {(word,): n for word, n in labels.number.items()}
        owners, terms = labels.terms.pairs()
        once = first_of_each(pair_keys(labels.concept[owners], terms))
        size, part = len(labels.words), labels.part[owners[once]]
        uses = [np.bincount(terms[once][part == each], minlength=size) for each in (0, 1)]
        self.weight: Floats = np.log1p((len(sides) + _SMOOTHING) / (sum(uses) + _SMOOTHING))
        """By term: rare ones say more."""
        used = [[labels.words[at] for at in np.flatnonzero(each).tolist()] for each in uses]
        shared = np.flatnonzero(uses[0] * uses[1])
        plain = {
            Way.EQUAL: np.array([shared, shared]),
            Way.JOINED: self._phrases(_joined(labels, used)),
            Way.SPELLED: self._phrases(
                _respelled(used, sides.concepts.vocabulary, meanings.wordnet)
            ),
            Way.INITIALS: self._phrases(_both_ways(_abbreviated(labels))),
            Way.INTERCHANGED: self._phrases(_both_ways(_interchanged(labels))),
            Way.KIN: self._phrases(_kin(sides, labels)),
        }
        found: list[tuple[Way, Ints, Ints, Floats]] = [
            (way, ends, np.full_like(ends, -1), np.ones(ends.shape)) for way, ends in plain.items()
        ]
        found += self._by_sense(meanings)
        self.way: Ints = np.concatenate([np.full(ends.shape[1], way) for way, ends, _, _ in found])
        self.ends, self.synsets, self.plausibility = (
            np.hstack([each[column] for each in found]) for column in (1, 2, 3)
        )
        """Each with a row for the source and one for the target."""
        self.reach: Floats = _REACH[self.way]
        self.in_name = meanings.plausibility_of(self.synsets.ravel())
        self.phrases = list(self._numbers)
        self.starting_at = Ragged.from_pairs(
            self.ends[0], np.arange(len(self.way)), len(self.phrases)
        )
        self.run_label, self.run_start, self.run_length, self.run_phrase = self._runs()
        self.runs = Ragged.from_pairs(self.run_label, np.arange(len(self.run_label)), len(labels))
        self.run_index = HashIndex(pair_keys(self.run_label, self.run_phrase))

    def _number(self, phrase: Phrase) -> int:
        return self._numbers.setdefault(phrase, len(self._numbers))

    def _phrases(self, pairs: Iterable[tuple[Phrase, Phrase]]) -> Ints:
        numbers = [(self._number(one), self._number(other)) for one, other in sorted(set(pairs))]
        return np.array(numbers, dtype=np.int64).reshape(-1, 2).T

    def _by_sense(self, meanings: Meanings) -> Iterator[tuple[Way, Ints, Ints, Floats]]:
        terms = self._labels.reader.terms

        @cache
        def forms(word: int) -> list[int]:
            """A verb has one term in a class's name and another in a property's."""
            return [self._number(terms(meanings.words[word], 0, each)) for each in (False, True)]

        for way, words, synsets, plausibility in meanings.links():
            both = np.array([forms(word) for word in words.ravel().tolist()], dtype=np.int64)
            nominal, verbal = both.reshape(-1, 2).T.reshape(2, 2, -1)
            for ends, is_new in ((nominal, True), (verbal, (nominal != verbal).any(axis=0))):
                keep = (ends[0] != ends[1]) & is_new
                yield way, ends[:, keep], synsets[:, keep], plausibility[:, keep]

    def _runs(self) -> Ints:
        labels, numbers = self._labels, self._numbers
        owners, terms = labels.terms.pairs()
        starts = np.arange(len(terms)) - labels.terms.bounds[owners]
        openings = [
            labels.number.get(phrase[0], -1) << 32 | labels.number.get(phrase[1], -1)
            for phrase in self.phrases
            if len(phrase) > 1
        ]
        at = np.flatnonzero(np.isin(pair_keys(terms[:-1], terms[1:]), openings))
        longer = [
            (label, start, length, number)
            for label, start in zip(owners[at].tolist(), starts[at].tolist(), strict=True)
            for own in (labels.listed[label].terms,)
            for length in range(2, min(_LONGEST_PHRASE, len(own) - start) + 1)
            if (number := numbers.get(own[start : start + length])) is not None
        ]
        single = np.array([owners, starts, np.ones_like(starts), terms])
        return np.hstack([single, np.array(longer, dtype=np.int64).reshape(-1, 4).T])


def _both_ways(pairs: Iterable[tuple[Phrase, Phrase]]) -> Iterator[tuple[Phrase, Phrase]]:
    return (each for one, other in pairs for each in ((one, other), (other, one)))


def _joined(labels: Labels, used: list[list[str]]) -> Iterator[tuple[Phrase, Phrase]]:
    """Pair `hind brain` with `hindbrain`."""
    known = {word for words in used for word in words if word.isalpha()}
    adjacent = {two for label in labels.listed for two in pairwise(label.terms)}
    return _both_ways((two, (one,)) for two in adjacent if (one := "".join(two)) in known)


def _abbreviated(labels: Labels) -> Iterator[tuple[Phrase, Phrase]]:
    """Pair `PC` with the `program committee` that a name of either ontology is or starts with."""
    names = [labels.listed[at] for at in labels.main[labels.main >= 0].tolist()]
    short = [tuple(tokenise(name.text)) for name in names if re.search("[A-Z]{2}", name.text)]
    long = [each for name in names for each in (name.terms, name.terms[:-1]) if len(each) > 1]
    for acronym, phrase in implied_abbreviations([*short, *long] if short else []).items():
        yield (acronym.lower(),), phrase


def _interchanged(labels: Labels) -> Iterator[tuple[Phrase, Phrase]]:
    """Pair the words in which a concept's name and one of its synonyms differ."""
    partners: defaultdict[Phrase, set[Phrase]] = defaultdict(set)
    main = labels.main[labels.concept]
    is_variant = (main != np.arange(len(labels))) & (labels.grade != Grade.SCOPED)
    is_variant &= (labels.language <= 1) & ~labels.is_capitals & (labels.grade != Grade.SHORTENED)
    is_variant &= (labels.numerals == labels.numerals[main]) & ~labels.is_capitals[main]
    for at, name in zip(
        np.flatnonzero(is_variant).tolist(), main[is_variant].tolist(), strict=True
    ):
        mine, theirs = labels.listed[name].terms, labels.listed[at].terms
        one = tuple([term for term in mine if term not in theirs])
        other = tuple([term for term in theirs if term not in mine])
        if one and other and len(one + other) <= 3 and EXCLUDING.isdisjoint(one + other):
            partners[one].add(other)
            partners[other].add(one)
    few = {one: others for one, others in partners.items() if len(others) <= _MOST_INTERCHANGED}
    return ((one, other) for one, others in few.items() for other in others if other in few)


def _kin(sides: Sides, labels: Labels) -> Iterator[tuple[Phrase, Phrase]]:
    """Pair two heads where one ontology builds names on a class and the other on its parent."""
    classes = np.flatnonzero((sides.sort == CLASS) & (labels.main >= 0) & (labels.head >= 0))
    is_compound = labels.terms.lengths(labels.main[classes]) > 1
    compounds = classes[is_compound]
    built_on = [set(labels.head[compounds[sides.part[compounds] == n]].tolist()) for n in (0, 1)]
    mine, theirs = built_on[0] - built_on[1], built_on[1] - built_on[0]
    at, parents = sides.parents.take(classes[~is_compound])
    heads = labels.head[classes[~is_compound][at]].tolist(), labels.head[parents].tolist()
    for pair in zip(*heads, strict=True):
        for one, other in (pair, pair[::-1]):
            if one in mine and other in theirs:
                yield (labels.words[one],), (labels.words[other],)


def _respelled(
    used: list[list[str]], vocabulary: Vocabulary, wordnet: WordNet
) -> Iterator[tuple[Phrase, Phrase]]:
    """Pair terms that are one slip apart, or have one stem."""
    by_key = defaultdict(list)
    for target in used[1]:
        for key in _spelling_keys(target):
            by_key[key].append(target)
    for source in used[0]:
        groups = (by_key.get(key, ()) for key in _spelling_keys(source))
        alike = dict.fromkeys(
            each for group in groups if len(group) <= _MOST_ALIKE for each in group
        )
        for target in alike:
            if source != target and _are_one_word(source, target, vocabulary, wordnet):
                yield (source,), (target,)


def _spelling_keys(term: str) -> list[str]:
    """Return keys of which words with one stem, or one slip apart, share at least one."""
    if not (_SHORTEST_VARIANT <= len(term) <= _LONGEST_VARIANT and term.isalpha()):
        return []
    return [term[:_SHORTEST_VARIANT], f"{term[:2]}-{term[-3:]}"]


def _are_one_word(first: str, second: str, vocabulary: Vocabulary, wordnet: WordNet) -> bool:
    if abs(len(first) - len(second)) > _LONGEST_ENDING:
        return False
    stem = sum(takewhile(bool, map(eq, first, second)))
    mine, theirs = first[stem:], second[stem:]
    is_ending = stem >= _SHORTEST_VARIANT and max(len(mine), len(theirs)) <= _LONGEST_ENDING
    is_replaced = mine[1:] == theirs[1:]
    is_slip = mine[1::-1] + mine[2:] == theirs or mine[1:] == theirs or theirs[1:] == mine
    if not is_ending and not ((is_slip or is_replaced) and len(first) > _SHORTEST_VARIANT):
        return False
    # Selenate is no selenite, and hexanol no hexenol.
    if _CHEMICAL_ENDING.search(first) and _CHEMICAL_ENDING.search(second) and not is_slip:
        return False

    # Nor is an organizator an organization.
    if mine and theirs and first.endswith(_DOERS) != second.endswith(_DOERS) and not is_slip:
        return False

    def synsets(word: str) -> set[int]:
        return {sense.synset for sense in wordnet.senses(word)}

    known = vocabulary.is_known(first) + vocabulary.is_known(second)
    if known == 2:
        return is_slip and not synsets(first).isdisjoint(synsets(second))
    return is_ending or is_slip or known == 1
