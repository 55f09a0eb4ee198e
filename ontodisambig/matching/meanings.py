"""What the words of both ontologies mean, and which words of one meet which of the other."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import Literal, NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, best_of_each, pair_keys, run_starts
from ontodisambig.matching.readings import Readings
from ontodisambig.matching.sides import Pair
from ontodisambig.voting.candidates import INDIVIDUAL
from ontodisambig.voting.election import Election
from ontodisambig.voting.rules.namesakes import same_name_in_other_ontology
from ontodisambig.wordnet.schema import DERIVATIONS, HYPERNYMS

Senses = Literal["vote", "first", "all", "none"]
Meaning = dict[int, float]
"""How plausible each synset is, where the likeliest has 1."""

SAME, DERIVED, NEAR = "same", "derived", "near"
STRENGTHS = {SAME: 0.95, DERIVED: 0.9, NEAR: 0.6}
_NEAR = (*HYPERNYMS, "similar", "verb_group")
_LEAST_PLAUSIBLE = 0.3


class Link(NamedTuple):
    """A way from a synset of a source word to a synset of a target word."""

    source: int
    target: int
    relation: str


class Meanings:
    """The election's probabilities by word. Close senses split a vote, so runners-up count too."""

    def __init__(self, election: Election, senses: Senses) -> None:
        evidence = election.evidence
        self.wordnet, self.vocabulary = evidence.wordnet, evidence.concepts.vocabulary
        self._candidates = candidates = election.candidates
        slots = candidates.slots
        self._plausibility = _plausibility(election, senses)
        self._numbers: dict[tuple[int, str], int] = {}
        readings = candidates.readings
        words = zip(slots.part[readings.slot].tolist(), readings.word.tolist(), strict=True)
        keys = ((part, readings.words[word].text) for part, word in words)
        numbers = [self._numbers.setdefault(key, len(self._numbers)) for key in keys]
        self._word = np.array(numbers, dtype=np.int64)[candidates.reading]
        self._is_live = self._plausibility >= _LEAST_PLAUSIBLE
        self._is_live &= slots.kind[candidates.slot] != INDIVIDUAL
        self._words = list(self._numbers)
        self._pooled: defaultdict[int, Meaning] = defaultdict(dict)
        self.links: dict[tuple[str, str], list[Link]] = {}
        """The links between each source word and each target word that have any."""
        self._link_words()
        self._in_name = cache(self._find_in_name)
        weights = _without_counterparts(election) if senses == "vote" else self._plausibility
        self.readings = Readings(election, weights * ~candidates.is_none)

    def _link_words(self) -> None:
        live = np.flatnonzero(self._is_live)
        keys = pair_keys(self._word[live], self._candidates.synset[live])
        distinct, groups = np.unique(keys, return_inverse=True)
        rows = live[best_of_each(groups, self._plausibility[live], len(distinct))]
        words, synsets = self._word[rows], self._candidates.synset[rows].astype(np.int64)
        plausibility = self._plausibility[rows].tolist()
        for word, synset, value in zip(words.tolist(), synsets.tolist(), plausibility, strict=True):
            self._pooled[word][synset] = value
        part = self._candidates.slots.part[self._candidates.slot[rows]]
        for relation, starts, ends in self._meetings(synsets, part):
            across = part[starts] != part[ends]
            ends_by_part = np.array([starts[across], ends[across]])
            pairs = np.where(part[starts[across]] == 0, ends_by_part, ends_by_part[::-1])
            for first, second, *link in zip(
                *words[pairs].tolist(), *synsets[pairs].tolist(), strict=True
            ):
                texts = self._words[first][1], self._words[second][1]
                if texts[0] != texts[1]:
                    self.links.setdefault(texts, []).append(Link(link[0], link[1], relation))

    def _meetings(self, synsets: Ints, part: Ints) -> Iterator[tuple[str, Ints, Ints]]:
        """Yield the pairs of places in `synsets` that each relation joins."""
        index, pos = HashIndex(synsets), self.wordnet.pos
        yield SAME, *index.find(synsets)

        def follow(pointers: tuple[str, ...]) -> tuple[Ints, Ints]:
            owners, reached = self.wordnet.related(synsets, pointers)
            asked, found = index.find(reached.astype(np.int64))
            return owners[asked], found

        # Between two nouns a derivation names another thing: a review is no reviewer.
        starts, ends = follow(DERIVATIONS)
        keep = pos[synsets[starts]] != pos[synsets[ends]]
        yield DERIVED, starts[keep], ends[keep]

        # A hypernym stands for its hyponym only if nothing sets them apart: no other hyponym
        # is in use, and neither ontology has both.
        starts, ends = follow(_NEAR)
        steps = pair_keys(synsets[ends], synsets[starts])
        kinds = np.bincount(np.unique(steps) >> 32, minlength=len(pos))
        keep = (kinds[synsets[ends]] == 1) & ~np.isin(steps, steps[part[starts] == part[ends]])
        yield NEAR, starts[keep], ends[keep]

    def _find_in_name(self, concept: int) -> dict[int, Meaning]:
        candidates = self._candidates
        rows = candidates.of_slot.take(np.array(candidates.slots.of_concept[concept]))[1]
        rows = rows[~candidates.is_none[rows]]
        columns = self._word[rows], self._candidates.synset[rows], self._plausibility[rows]
        found: dict[int, Meaning] = {}
        for word, synset, value in zip(*(column.tolist() for column in columns), strict=True):
            found.setdefault(word, {})[synset] = value
        return found

    def _meaning(self, part: int, concept: int, text: str) -> Meaning:
        """Return a word's senses in this concept's name, or else anywhere in its ontology."""
        word = self._numbers[part, text]
        return self._in_name(concept).get(word) or self._pooled[word]

    def best_link(self, pair: Pair, words: tuple[str, str]) -> tuple[float, Link]:
        """Return the strongest of two words' `links`, as these two concepts use the words."""
        mine, theirs = self._meaning(0, pair[0], words[0]), self._meaning(1, pair[1], words[1])

        def strength(link: Link) -> float:
            both = mine.get(link.source, 0) * theirs.get(link.target, 0)
            return STRENGTHS[link.relation] * sqrt(both)

        return max((strength(link), link) for link in self.links[words])


def _without_counterparts(election: Election) -> Floats:
    """Take back the vote of the other ontology's namesake, which would hide a homonym."""
    rule = same_name_in_other_ontology
    odds: Floats = np.exp(-election.ledger.score([rule]))
    return election.belief * odds


def _plausibility(election: Election, senses: Senses) -> Floats:
    """Scale each candidate by the likeliest sense of the same word."""
    candidates = election.candidates
    if senses == "vote":
        belief = election.belief * ~candidates.is_none
        scaled: Floats = np.sqrt(belief / np.maximum(candidates.best_of_reading(belief), 1e-30))
        return scaled
    is_plausible = run_starts(candidates.reading) if senses == "first" else senses == "all"
    return (is_plausible & ~candidates.is_none).astype(np.float64)
