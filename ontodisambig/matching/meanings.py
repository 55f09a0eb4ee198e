"""What the vote says the words and names of both ontologies mean, and where those meet."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    HashIndex,
    Ints,
    Lookup,
    Ragged,
    best_of_each,
    distinct,
    or_else,
    pair_keys,
    run_starts,
    sum_of_each,
)
from ontodisambig._util.dense import row_dots, unit_rows, weighted_sums
from ontodisambig.voting.election import Election
from ontodisambig.voting.rules.namesakes import same_name_in_other_ontology
from ontodisambig.wordnet import Sense
from ontodisambig.wordnet.schema import DERIVATIONS, HYPERNYMS

Senses = Literal["vote", "first", "all", "none"]

_NEAR = (*HYPERNYMS, "similar", "verb_group")
_LEAST_PLAUSIBLE = 0.2
_LEAST_SHARE = 0.02
_CLOSE, _FAR = 0.7, 0.3


class Way(IntEnum):
    """How words of one ontology can stand for words of the other."""

    EQUAL = 0
    JOINED = 1
    SPELLED = 2
    INITIALS = 3
    INTERCHANGED = 4
    KIN = 5
    SYNONYM = 6
    DERIVED = 7
    NEAR = 8


class SenseLinks(NamedTuple):
    """Pairs of words that WordNet links. Each array has a row for the source and the target."""

    way: Way
    words: Ints
    """Places in `Meanings.words`."""
    synsets: Ints
    plausibility: Floats


class Meaning(NamedTuple):
    """A concept's likeliest sense, and whether it is that of the whole name or of the head."""

    sense: Sense
    is_whole: bool


class Meanings:
    """The vote's probabilities. Close senses split a vote, so runners-up count too."""

    def __init__(self, election: Election, senses: Senses) -> None:
        self.wordnet = election.evidence.wordnet
        self._candidates = candidates = election.candidates
        self.words = [word.text for word in candidates.readings.words]
        self._plausibility = _plausibility(election, senses)
        size = len(election.evidence.concepts.listed)
        weights = _without_counterparts(election) if senses == "vote" else self._plausibility
        shares = weights / np.maximum(sum_of_each(candidates.slot, weights), 1e-30)[candidates.slot]
        rows = np.flatnonzero(
            (shares >= _LEAST_SHARE) & (candidates.slot < size) & ~candidates.is_none
        )
        concepts, synsets, shares = candidates.slot[rows], candidates.synset[rows], shares[rows]
        self._best = or_else(rows, -1)[best_of_each(concepts, shares, size)]
        self._senses = Ragged.from_sorted(concepts, synsets, size)
        self._whole_shares = shares * candidates.is_whole[rows]
        self._whole_share_of = Lookup(pair_keys(concepts, synsets), self._whole_shares)
        self._certainty = sum_of_each(concepts, shares, size)
        self._vectors = unit_rows(weighted_sums(self.wordnet.vectors.synsets, self._senses, shares))

    def likeliest(self, concept: int) -> Meaning | None:
        """Return a concept's likeliest sense by its own ontology's evidence, if it has any."""
        if (row := self._best[concept]) < 0:
            return None
        sense = self.wordnet.word_sense(self._candidates.sense[row])
        return Meaning(sense, bool(self._candidates.is_whole[row]))

    def same_sense(self, first: Ints, second: Ints) -> Floats:
        """Return how surely two whole names mean one synset, from 0 to 1."""
        pair, at = self._senses.locate(first)
        theirs = self._whole_share_of.get(pair_keys(second[pair], self._senses.values[at]))
        return sum_of_each(pair, np.sqrt(self._whole_shares[at] * theirs), len(first))

    def doubt(self, first: Ints, second: Ints) -> Floats:
        """Return how surely two concepts' senses are far apart, from 0 to 1.

        Two concepts that are unsure in the same way agree fully.
        """
        cosine = row_dots(self._vectors, first, self._vectors, second)
        distance = np.clip((_CLOSE - cosine) / (_CLOSE - _FAR), 0, 1)
        doubt: Floats = distance * self._certainty[first] * self._certainty[second]
        return doubt

    def plausibility_of(self, synsets: Ints) -> Lookup:
        """Return how plausible these synsets are in each name, by `pair_keys(concept, synset)`."""
        candidates = self._candidates
        rows = np.flatnonzero(np.isin(candidates.synset, synsets[synsets >= 0]))
        concepts = candidates.slots.concept[candidates.slot[rows]]
        return Lookup(pair_keys(concepts, candidates.synset[rows]), self._plausibility[rows])

    def links(self) -> Iterator[SenseLinks]:
        """Yield the different words of the two ontologies whose plausible senses meet."""
        candidates = self._candidates
        rows = np.flatnonzero(self._plausibility >= _LEAST_PLAUSIBLE)
        part = candidates.slots.part[candidates.slot[rows]]
        word = candidates.readings.word[candidates.reading[rows]]
        keys, groups = distinct(pair_keys(2 * word + part, candidates.synset[rows]))
        best = best_of_each(groups, self._plausibility[rows], len(keys))
        rows, part, word = rows[best], part[best], word[best]
        synsets = candidates.synset[rows].astype(np.int64)
        for way, starts, ends in self._meetings(synsets, part):
            keep = (part[starts] != part[ends]) & (word[starts] != word[ends])
            at = np.array([starts[keep], ends[keep]])
            at = np.where(part[at[0]] == 0, at, at[::-1])
            at = np.array(divmod(np.unique(pair_keys(*at)), 1 << 32))
            yield SenseLinks(way, word[at], synsets[at], self._plausibility[rows[at]])

    def _meetings(self, synsets: Ints, part: Ints) -> Iterator[tuple[Way, Ints, Ints]]:
        """Yield the pairs of places in `synsets` that each relation joins."""
        index, pos = HashIndex(synsets), self.wordnet.pos
        yield Way.SYNONYM, *index.find(synsets)

        def follow(pointers: tuple[str, ...]) -> tuple[Ints, Ints]:
            owners, reached = self.wordnet.related(synsets, pointers)
            asked, found = index.find(reached.astype(np.int64))
            return owners[asked], found

        # Between two nouns a derivation names another thing: a review is no reviewer.
        starts, ends = follow(DERIVATIONS)
        keep = pos[synsets[starts]] != pos[synsets[ends]]
        yield Way.DERIVED, starts[keep], ends[keep]

        # A hypernym stands for its hyponym only if nothing sets them apart: no other hyponym
        # is in use, and neither ontology has both.
        starts, ends = follow(_NEAR)
        steps = pair_keys(synsets[ends], synsets[starts])
        kinds = np.bincount(np.unique(steps) >> 32, minlength=len(pos))
        keep = (kinds[synsets[ends]] == 1) & ~np.isin(steps, steps[part[starts] == part[ends]])
        yield Way.NEAR, starts[keep], ends[keep]


def _without_counterparts(election: Election) -> Floats:
    """Take back the vote of the other ontology's namesake, which would hide a homonym."""
    odds: Floats = np.exp(-election.ledger.score([same_name_in_other_ontology]))
    return election.belief * odds


def _plausibility(election: Election, senses: Senses) -> Floats:
    """Scale each candidate by the likeliest sense of the same word."""
    candidates = election.candidates
    if not len(candidates):
        return np.zeros(0)
    if senses == "vote":
        belief = election.belief * ~candidates.is_none
        scaled: Floats = np.sqrt(belief / np.maximum(candidates.best_of_reading(belief), 1e-30))
        return scaled
    is_plausible = run_starts(candidates.reading) if senses == "first" else senses == "all"
    return (is_plausible & ~candidates.is_none & election.is_standing).astype(np.float64)
