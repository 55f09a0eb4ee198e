"""Compares many pairs of labels word by word, and turns the outcome into signals."""

from enum import Enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontodisambig._util.arrays import (
    Floats,
    HashIndex,
    Ints,
    Lookup,
    Mask,
    Ragged,
    best_of_each,
    distinct,
    largest_of_each,
    or_else,
    pair_keys,
    spans,
    sum_of_each,
)
from ontodisambig._util.dense import unit_rows, weighted_sums
from ontodisambig.matching.bridges import Bridges
from ontodisambig.matching.labels import EXCLUDING, Grade, Labels
from ontodisambig.matching.meanings import Meanings, Way
from ontodisambig.matching.sides import CLASS, DATA_PROPERTY, OBJECT_PROPERTY, Sides
from ontodisambig.names import tokenise

Signals = dict[str, NDArray[Any]]
"""A column for each of some named signals."""

_WEAKEST_BRIDGE = 0.25
_EXCUSED, _INITIAL = 0.9, 0.85
_SHORTEST_COGNATE = 9


class Bar(Enum):
    """Why two labels are no evidence of equivalence, however alike they are."""

    LANGUAGE = "the labels are in different languages"
    ACRONYM = "an acronym is all that they share, and their names differ"
    SIGN = "their signs differ"
    NUMBER = "their numbers differ"
    EXCLUSION = "one name has a word such as `non` or `former`"
    SCOPE = "one name is stated to be a broader or narrower synonym of the other"


class Coverage(NamedTuple):
    """One row for each term of one side's label in each pair."""

    pair: Ints
    term: Ints
    credit: Floats
    """How well the other label renders it, from 0 to 1."""
    bridge: Ints
    """The one that gave the credit, or -1."""
    is_implied: Mask
    """The other label lacks it, but the names around the other concept have it."""


class Comparer:
    """Holds what comparisons need to know of each concept."""

    def __init__(self, sides: Sides, labels: Labels, bridges: Bridges, meanings: Meanings) -> None:
        self._sides, self._labels, self._bridges = sides, labels, bridges
        self._said = self._words_around()
        self._is_excluding = np.array([word in EXCLUDING for word in labels.words], dtype=bool)
        self._length = np.array([len(word) for word in labels.words], dtype=float)
        self._initial = np.array([ord(word[0]) for word in labels.words], dtype=np.int64)
        self._is_topmost = self._find_topmost()
        self._spoken = Lookup(pair_keys(labels.concept, labels.language), np.ones(len(labels)))
        wordnet = meanings.wordnet
        known = wordnet.text_terms(labels.words)
        self._vectors = weighted_sums(wordnet.vectors.terms, known, np.ones(len(known.values)))

    def _words_around(self) -> Lookup:
        """Index the words in the names above each concept, and in a property's domain and range."""
        sides, labels = self._sides, self._labels
        lower, upper = sides.above.pairs()
        properties = np.flatnonzero(np.isin(sides.sort, (OBJECT_PROPERTY, DATA_PROPERTY)))
        at, ends = Ragged.from_rows(
            [end for ends in sides.ends(each) for end in ends] for each in properties.tolist()
        ).pairs()
        keep = lower != upper
        lower, upper = np.hstack([[lower[keep], upper[keep]], [properties[at], ends]])
        named = labels.main[upper] >= 0
        at, terms = labels.terms.take(labels.main[upper[named]])
        return Lookup(pair_keys(lower[named][at], terms), np.ones(len(terms)))

    def _find_topmost(self) -> Mask:
        """Mark each class that all classes with its head are below, as if it had no modifier."""
        sides, head = self._sides, self._labels.head
        family = distinct(pair_keys(sides.sort * 2 + sides.part, head + 1))[1]
        lower, upper = sides.lineages.pairs()
        below = np.bincount(upper, family[lower] == family[upper], len(sides))
        is_topmost: Mask = (below == np.bincount(family)[family]) & (sides.sort == CLASS)
        return is_topmost & (head >= 0)

    def cover(self, first: Ints, second: Ints) -> tuple[Coverage, Coverage]:
        """Pair off equal terms, then those that a bridge joins."""
        labels, bridges = self._labels, self._bridges
        pair, runs = bridges.runs.take(first)
        at, bridge = bridges.starting_at.take(bridges.run_phrase[runs])
        hit, other_runs = bridges.run_index.find(
            pair_keys(second[pair[at]], bridges.ends[1, bridge])
        )
        pair, bridge, both_runs = pair[at[hit]], bridge[hit], (runs[at[hit]], other_runs)
        way, strength = bridges.way[bridge], bridges.reach[bridge]
        tables, equal, lacking, has_head, is_all, is_within = [], [], [], [], [], []
        for part, (own, run) in enumerate(zip((first, second), both_runs, strict=True)):
            owners, terms = labels.terms.take(own)
            lengths, concept = labels.terms.lengths(own), labels.concept[own[pair]]
            starts = (np.cumsum(lengths) - lengths)[pair] + bridges.run_start[run]
            crossing, rows = spans(starts, bridges.run_length[run])
            is_equal = np.zeros(len(terms), dtype=bool)
            is_equal[starts[way == Way.EQUAL]] = True
            equal.append(np.bincount(crossing, is_equal[rows], len(pair)))
            lacking.append(equal[-1] < bridges.run_length[run])
            is_head = terms[rows] == labels.head[concept][crossing]
            has_head.append(np.bincount(crossing, is_head, len(pair)) > 0)
            is_all.append(bridges.run_length[run] == lengths[pair])
            is_within.append((np.bincount(owners, is_equal, len(own)) == lengths)[pair])
            tables.append((owners, terms, crossing, rows))
            keys = pair_keys(concept, bridges.synsets[part, bridge])
            strength = strength * np.sqrt(
                bridges.in_name.get(keys, bridges.plausibility[part, bridge])
            )
        # `hard palate` is a kind of `palate`, as its name says already.
        # And `purchase order` may be an `order`, but is no `probation order` for that.
        is_short_form = (lacking[0] & is_within[1]) | (lacking[1] & is_within[0])
        is_needed = (lacking[0] & lacking[1]) | (is_short_form & (way == Way.SYNONYM))
        is_sound = (way == Way.EQUAL) | (is_needed & (equal[0] == equal[1]))
        # A property may be a verb here and a noun there, but a raft is no rafting.
        are_heads = has_head[0] & has_head[1] & (labels.sort[first[pair]] == CLASS)
        is_sound &= ~(are_heads & (way == Way.DERIVED)) & (strength >= _WEAKEST_BRIDGE)
        is_sound &= (way != Way.KIN) | (are_heads & ~is_all[0] & ~is_all[1])
        is_same = labels.letters[first] == labels.letters[second]
        found = []
        for (owners, terms, crossing, rows), other in zip(tables, (second, first), strict=True):
            crossing, rows = crossing[is_sound[crossing]], rows[is_sound[crossing]]
            best = or_else(crossing, -1)[best_of_each(rows, strength[crossing], len(terms))]
            credit = np.where(is_same[owners], 1.0, or_else(strength, 0)[best])
            crossed = np.where(is_same[owners], -1, or_else(bridge, -1)[best])
            is_implied = credit == 0
            keys = pair_keys(labels.concept[other[owners[is_implied]]], terms[is_implied])
            is_implied[is_implied] = self._said.get(keys) > 0
            found.append(Coverage(owners, terms, credit, crossed, is_implied))
        self._credit_initials(*found)
        self._credit_initials(*found[::-1])
        return found[0], found[1]

    def _credit_initials(self, short: Coverage, long: Coverage) -> None:
        """Let a letter that is not last stand for a word: `C5 vertebra`, `J. Smith`."""
        is_letter = (self._length[short.term] == 1) & (self._initial[short.term] >= ord("a"))
        letters = np.flatnonzero(
            is_letter & (short.credit == 0) & (np.diff(short.pair, append=-1) == 0)
        )
        words = np.flatnonzero((long.credit == 0) & (self._length[long.term] > 2))
        index = HashIndex(pair_keys(short.pair[letters], self._initial[short.term[letters]]))
        word, letter = index.find(pair_keys(long.pair[words], self._initial[long.term[words]]))
        for each, rows in ((short, letters[letter]), (long, words[word])):
            each.credit[rows], each.is_implied[rows] = _INITIAL, False

    def bars(
        self, first: Ints, second: Ints, covered: tuple[Coverage, Coverage]
    ) -> dict[Bar, Mask]:
        """Mark the pairs of labels that must not count."""
        labels, size = self._labels, len(first)
        both = np.array([first, second])
        numerals, short = labels.numerals[both], labels.is_abbreviation[both]
        # A long name that is spelled alike, or a name of several words, is seldom a false friend.
        is_one_word = (labels.terms.lengths(both) == 1).any(axis=0)
        letters = [sum_of_each(each.pair, self._length[each.term], size) for each in covered]
        is_same = labels.letters[first] == labels.letters[second]
        may_deceive = is_one_word & (is_same | (np.minimum(*letters) < _SHORTEST_COGNATE))
        is_translated = self._spoken.get(
            pair_keys(labels.concept[both], labels.language[both[::-1]])
        )
        excluding = (
            sum_of_each(each.pair, self._is_excluding[each.term] & (each.credit == 0), size)
            for each in covered
        )
        return {
            Bar.LANGUAGE: self._are_foreign(both) & (may_deceive | is_translated.any(axis=0)),
            Bar.ACRONYM: short.all(axis=0) | (short & ~labels.is_capitals[both[::-1]]).any(axis=0),
            Bar.SIGN: labels.signs[first] != labels.signs[second],
            Bar.NUMBER: numerals.all(axis=0) & (numerals[0] != numerals[1]),
            Bar.EXCLUSION: sum(excluding, np.zeros(size)) > 0,
            Bar.SCOPE: (labels.grade[both] == Grade.SCOPED).any(axis=0),
        }

    def _are_foreign(self, both: Ints) -> Mask:
        language = self._labels.language[both]
        are_foreign: Mask = language.all(axis=0) & (language[0] != language[1])
        return are_foreign

    def signals(self, first: Ints, second: Ints, covered: tuple[Coverage, Coverage]) -> Signals:
        """Return what the two labels alone say about each pair."""
        labels, bridges, size = self._labels, self._bridges, len(first)
        both = np.array([first, second])
        concepts, grade = labels.concept[both], labels.grade[both]
        joined: list[NDArray[Any]] = [np.concatenate(each) for each in zip(*covered, strict=True)]
        pair, term, credit, bridge, is_implied = joined
        part = np.repeat([0, 1], [len(each.pair) for each in covered])
        weight, way = bridges.weight[term], or_else(bridges.way, Way.EQUAL)[bridge]
        is_missing, is_head = credit == 0, term == labels.head[concepts[part, pair]]

        def total(values: Floats | Mask) -> Floats:
            return sum_of_each(pair, values, size)

        def on_each_side(is_marked: Mask) -> Any:
            return np.bincount(part * size + pair, is_marked, 2 * size).reshape(2, -1) > 0

        # A term with a counterpart is counted on both sides, so each counts half.
        shared = total(weight * credit / 2)
        whole = total(weight * np.where(is_missing, 1, 0.5))
        likeness = shared / whole
        in_context = shared / (whole - _EXCUSED * total(weight * is_implied))
        has_extra, has_unexplained = (
            on_each_side(is_missing),
            on_each_side(is_missing & ~is_implied),
        )
        is_covered, is_longer = ~has_extra.any(axis=0), has_extra[0] != has_extra[1]
        lacks_head = on_each_side(is_missing & is_head & ~is_implied).any(axis=0)
        same_letters = labels.letters[first] == labels.letters[second]
        same_words = same_letters | (labels.bag[first] == labels.bag[second])
        heads = labels.head[concepts]
        has_heads = on_each_side(is_head).all(axis=0)
        is_class = labels.sort[first] == CLASS
        is_inverted = same_words & ~same_letters & has_heads & (heads[0] != heads[1]) & is_class
        is_inverted[is_inverted] = [
            self._is_compound(one) and self._is_compound(other)
            for one, other in both[:, is_inverted].T.tolist()
        ]
        is_own = self._said.get(pair_keys(concepts[part, pair], term)) > 0
        return {
            "likeness": likeness,
            "likeness in context": in_context,
            "close in context": in_context**4,
            "same name": same_letters & (grade <= Grade.COMMENT).all(axis=0),
            "same words": same_words,
            "all words rendered": is_covered * (1 - largest_of_each(pair, 1 - credit, size)),
            "extra words implied": ~is_covered & ~has_unexplained.any(axis=0),
            "extra words repeat": is_longer & ~on_each_side(is_missing & ~is_own).any(axis=0),
            "idle modifier": is_longer
            & self._is_topmost[concepts].all(axis=0)
            & ~on_each_side(is_missing & is_head).any(axis=0),
            "longer": is_longer,
            "extra head": is_longer & lacks_head,
            "contrast": has_unexplained.all(axis=0),
            "related leftovers": self._relatedness(covered, has_extra.all(axis=0)) * likeness,
            "inverted": is_inverted,
            "other direction": (labels.particle[first] != labels.particle[second])
            != (total(way == Way.DERIVED) > 0)
            & ~is_class
            & (labels.sort[first] == OBJECT_PROPERTY),
            "synonym": (grade == Grade.SYNONYM).sum(axis=0),
            "shortened": (grade == Grade.SHORTENED).sum(axis=0),
            "related synonym": (grade == Grade.RELATED).sum(axis=0),
            "across languages": self._are_foreign(both),
            **{
                f"bridge: {each.name.lower()}": total(weight * credit * (way == each)) / 2 / whole
                for each in Way
                if each > Way.JOINED
            },
        }

    def _is_compound(self, label: int) -> bool:
        """Tell `paper review`, whose order matters, from `review, paper` and `red wine`."""
        _, text, _, _, terms, *_ = self._labels.listed[label]
        frequency = self._sides.concepts.vocabulary.frequency
        are_nouns = (
            len(each) > 3 and frequency(each, "n") > frequency(each, "a") for each in terms
        )
        return len(tokenise(text)) == len(terms) and "," not in text and all(are_nouns)

    def _relatedness(self, covered: tuple[Coverage, Coverage], is_wanted: Mask) -> Floats:
        """Return the cosine between the words that only one label has and only the other."""
        places, sums = np.cumsum(is_wanted) - 1, []
        for each in covered:
            left = (each.credit == 0) & is_wanted[each.pair]
            groups = Ragged.from_sorted(places[each.pair[left]], each.term[left], is_wanted.sum())
            sums.append(unit_rows(weighted_sums(self._vectors, groups, np.ones(left.sum()))))
        cosines = np.zeros(len(is_wanted))
        cosines[is_wanted] = np.maximum(np.einsum("ij,ij->i", *sums), 0)
        return cosines
