"""The words to decide and the senses each could have, as columns.

A *slot* is one decision. Each concept has a main slot, with the concept's own number, in which the
senses of all the readings of its name compete. Each modifier has a slot of its own after those.
"""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ontodisambig._util.arrays import (
    Ints,
    Mask,
    Ragged,
    first_of_each,
    or_else,
    pair_keys,
    run_starts,
)
from ontodisambig.names import Concepts, Form, Reading, Word
from ontodisambig.names.model import KINDS
from ontodisambig.wordnet import WordNet

MAIN = -1
NO_SENSE = -1
MODIFIER = -1
"""The form of a modifier's one reading."""
CLASS, PROPERTY, INDIVIDUAL = range(len(KINDS))

_T = TypeVar("_T", bound=np.generic)
_NAMELESS = (Reading(Form.ENTRY, Word("")),)


@dataclass(frozen=True, slots=True)
class Slots:
    """One row a slot."""

    concept: Ints
    position: Ints
    """The word's place in `Name.modifiers`, or `MAIN`."""
    lemma: Ints
    """That of the first reading's head, or -1 if WordNet lacks it."""
    kind: Ints
    """The concept's kind, as a place in `KINDS`."""
    part: Ints
    """The number of the concept's ontology."""
    distance: Ints
    """How far the word is from the head in the first reading; 0 for a main slot."""
    is_whole: Mask
    """Main slots whose first reading takes the whole name as one entry."""
    is_latent: Mask
    """Words that are modifiers only in a later reading."""
    of_concept: Ragged

    def __len__(self) -> int:
        return len(self.concept)


@dataclass(frozen=True, slots=True)
class Readings:
    """One row for each reading of each name, and one for each modifier, in the order of slots."""

    slot: Ints
    rank: Ints
    """The place in `Name.readings`."""
    form: Ints
    word: Ints
    """The head's place in `words`."""
    lemma: Ints
    last_lemma: Ints
    sense_count: Ints
    words_before: Ints
    words_after: Ints
    words: list[Word]
    contested: Ints
    """The readings of the names that have several."""

    def __len__(self) -> int:
        return len(self.slot)


@dataclass(frozen=True, slots=True)
class Candidates:
    """One row for each sense of each reading, in sense order, and then one for no sense of it."""

    slots: Slots
    readings: Readings
    of_slot: Ragged
    of_reading: Ragged
    slot: Ints
    reading: Ints
    sense: Ints
    synset: Ints
    """`NO_SENSE` where `is_none`, like `sense`."""
    is_none: Mask
    is_whole: Mask
    is_inflected: Mask

    def __len__(self) -> int:
        return len(self.slot)

    @property
    def is_only_sense(self) -> Mask:
        """The senses of words that have no other."""
        is_only: Mask = (self.readings.sense_count == 1)[self.reading] & ~self.is_none
        return is_only

    @property
    def first_rows(self) -> Ints:
        """Each reading's first candidate."""
        return self.of_reading.bounds[:-1]

    @property
    def none_rows(self) -> Ints:
        """Each reading's last candidate, which is "no sense" unless a pin has taken its place."""
        return self.of_reading.bounds[1:] - 1

    def best_of_reading(self, values: NDArray[_T]) -> NDArray[_T]:
        """Return for each candidate the largest of `values` in its reading."""
        best: NDArray[_T] = np.maximum.reduceat(values, self.first_rows)[self.reading]
        return best

    def best_of_rivals(self, values: NDArray[_T]) -> tuple[Ints, NDArray[_T]]:
        """The same, for just the candidates of names with several readings; and those."""
        places, rows = self.of_reading.take(self.readings.contested)
        if not len(rows):
            return rows, values[:0]
        return rows, np.maximum.reduceat(values[rows], np.flatnonzero(run_starts(places)))[places]


def list_candidates(concepts: Concepts, wordnet: WordNet) -> Candidates:
    """Give every name and every modifier a slot, and every sense of them a row."""
    heads: list[Word] = []
    readings: list[tuple[int, ...]] = []
    modifier_words: list[Word] = []
    modifiers: list[tuple[int, int, int, bool]] = []
    for number, concept in enumerate(concepts.listed):
        name = concept.name
        for rank, reading in enumerate(name.readings or _NAMELESS):
            heads.append(reading.head)
            readings.append((number, rank, reading.form, len(reading.before), len(reading.after)))
        if words := name.modifiers:
            _, _, before, after = name.readings[0]
            near, active = len(before), len({w.text for w in before + after + name.qualifiers})
            modifier_words += words
            # The word just before the head is the closest, then the one just after it.
            modifiers += [
                (
                    number,
                    at,
                    2 * (near - at) - 1 if at < near else 2 * (at - near + 1),
                    at >= active,
                )
                for at in range(len(words))
            ]
    size = len(concepts.listed)
    readings += [(slot, 0, MODIFIER, 0, 0) for slot in range(size, size + len(modifiers))]
    table = _reading_columns(readings, heads + modifier_words)
    return _candidate_columns(_slot_columns(concepts, modifiers, table), table, wordnet)


def _reading_columns(rows: list[tuple[int, ...]], heads: list[Word]) -> Readings:
    slot, rank, form, before, after = np.array(rows, dtype=np.int32).reshape(-1, 5).T.copy()
    # Equal words are nearly always one object, and an identity is much quicker to hash.
    words = list({id(word): word for word in heads}.values())
    places = {id(word): place for place, word in enumerate(words)}
    word = np.fromiter(map(places.__getitem__, map(id, heads)), np.int32, len(heads))
    facts = [
        (each.lemma if each.senses else -1, each.last_lemma, len(each.senses)) for each in words
    ]
    lemma, last_lemma, count = np.array(facts, dtype=np.int32).reshape(-1, 3).T[:, word]
    contested = np.flatnonzero(np.bincount(slot)[slot] > 1)
    return Readings(
        slot, rank, form, word, lemma, last_lemma, count, before, after, words, contested
    )


def _slot_columns(
    concepts: Concepts, modifiers: list[tuple[int, int, int, bool]], readings: Readings
) -> Slots:
    size = len(concepts.listed)
    mains = np.zeros((4, size), dtype=np.int32)
    mains[0], mains[1] = np.arange(size), MAIN
    others = np.array(modifiers, dtype=np.int32).reshape(-1, 4).T
    concept, position, distance, is_latent = np.hstack([mains, others])
    kinds = {kind: number for number, kind in enumerate(KINDS)}
    kind = np.array([kinds[each.kind] for each in concepts.listed], dtype=np.int8)
    part = np.array([each.part for each in concepts.listed], dtype=np.int32)
    is_first = readings.rank == 0
    lemma, form = readings.lemma[is_first], readings.form[is_first]
    return Slots(
        concept=concept,
        position=position,
        lemma=lemma,
        kind=kind[concept],
        part=part[concept],
        distance=distance,
        is_whole=_is_whole(form) & (lemma >= 0),
        is_latent=is_latent > 0,
        of_concept=Ragged.from_pairs(concept, np.arange(len(concept)), size),
    )


def _is_whole(form: Ints) -> Mask:
    return np.isin(form, [each for each in Form if each.is_whole])


def _candidate_columns(slots: Slots, readings: Readings, wordnet: WordNet) -> Candidates:
    senses = Ragged.from_rows([(*word.senses, NO_SENSE) for word in readings.words])
    inflected = np.zeros(len(senses.values), dtype=bool)
    for start, word in zip(senses.bounds.tolist(), readings.words, strict=False):
        for sense in word.inflected:
            if sense in word.senses:
                inflected[start + word.senses.index(sense)] = True
    reading, positions = senses.locate(readings.word)
    synset = or_else(wordnet.sense_synset, NO_SENSE).astype(np.int32)[senses.values][positions]
    # `program` shares a synset with `computer program`; the earlier reading keeps it.
    rivals = np.flatnonzero((readings.form != MODIFIER)[reading] & (synset != NO_SENSE))
    keep = np.ones(len(synset), dtype=bool)
    keep[rivals] = False
    keep[rivals[first_of_each(pair_keys(readings.slot[reading[rivals]], synset[rivals]))]] = True
    reading, positions, synset = reading[keep].astype(np.int32), positions[keep], synset[keep]
    slot, rows = readings.slot[reading], np.arange(len(reading), dtype=np.int32)
    return Candidates(
        slots=slots,
        readings=readings,
        of_slot=Ragged.from_sorted(slot, rows, len(slots)),
        of_reading=Ragged.from_sorted(reading, rows, len(readings)),
        slot=slot,
        reading=reading,
        sense=senses.values[positions],
        synset=synset,
        is_none=synset == NO_SENSE,
        is_whole=_is_whole(readings.form)[reading],
        is_inflected=inflected[positions],
    )
