"""The words to decide and the senses each could have, as columns.

A *slot* is one decision. A concept's main slot holds the senses of its whole name and of its
head, which compete; each other content word has a slot of its own.
"""

from dataclasses import dataclass

import numpy as np

from ontodisambig._util.arrays import Ints, Mask, Ragged, first_of_each, pair_keys
from ontodisambig.names import Kind, Word
from ontodisambig.names.concepts import Concepts
from ontodisambig.wordnet import WordNet

MAIN = -1
KINDS: tuple[Kind, ...] = ("class", "property", "individual")
CLASS, PROPERTY, INDIVIDUAL = range(len(KINDS))


@dataclass(frozen=True, slots=True)
class Slots:
    """One row a slot. A concept's slots are consecutive."""

    concept: Ints
    position: Ints
    """The word's place in `Name.words`, or `MAIN`."""
    lemma: Ints
    kind: Ints
    """The concept's kind, as a place in `KINDS`."""
    part: Ints
    """The number of the concept's ontology."""
    distance: Ints
    """How far the word is from the head; 0 for a main slot."""
    is_whole: Mask
    """Main slots whose whole name is a WordNet entry."""
    is_latent: Mask
    """Words inside such a name, which matter only if the entry yields to the head."""
    of_concept: Ragged
    main: Ints
    """Each concept's main slot, or -1."""

    def __len__(self) -> int:
        return len(self.concept)


@dataclass(frozen=True, slots=True)
class Candidates:
    """One row for each sense of each slot. A slot's candidates are consecutive, in sense order."""

    slots: Slots
    of_slot: Ragged
    slot: Ints
    sense: Ints
    synset: Ints
    is_whole: Mask
    is_fallback: Mask
    """Senses of the head of a name that is also an entry as a whole."""
    is_inflected: Mask
    is_only_sense: Mask

    def __len__(self) -> int:
        return len(self.slot)


def list_candidates(concepts: Concepts, wordnet: WordNet) -> Candidates:
    """Give every word that WordNet knows a slot, and every sense of it a row."""
    slot_rows: list[tuple[int, ...]] = []
    readings: list[tuple[int, int, bool]] = []
    words: dict[Word, int] = {}
    for number, (_, kind, name, part) in enumerate(concepts.listed):
        whole, kind_number = name.whole, KINDS.index(kind)
        head = name.head_word
        if main := whole or head:
            for word in (whole, head):
                if word:
                    readings.append(
                        (len(slot_rows), words.setdefault(word, len(words)), word is whole)
                    )
            slot_rows.append((number, MAIN, main.lemma, kind_number, part, 0, bool(whole), False))
        head_at = -1 if name.head is None else name.head
        for at, word in enumerate(name.words):
            if word.senses and at != head_at:
                readings.append((len(slot_rows), words.setdefault(word, len(words)), False))
                # The word just before the head is the closest, then the one just after it.
                distance = 2 * abs(at - head_at) - (at < head_at)
                is_latent = bool(whole) and at < len(name.words) - name.qualifiers
                slot_rows.append(
                    (number, at, word.lemma, kind_number, part, distance, False, is_latent)
                )
    slots = _slot_columns(slot_rows, len(concepts.listed))

    slot_of, word_of, whole_of = np.array(readings, dtype=np.int32).reshape(-1, 3).T
    senses = Ragged.from_rows(word.senses for word in words)
    inflected = np.array([s in word.inflected for word in words for s in word.senses], dtype=bool)
    reading, positions = senses.locate(word_of)
    synset = wordnet.sense_synset[senses.values[positions]]
    # `program` shares a synset with `computer program`; the whole name keeps it.
    keep = np.sort(first_of_each(pair_keys(slot_of[reading], synset)))
    reading, positions = reading[keep], positions[keep]
    slot, is_whole = slot_of[reading].astype(np.int64), whole_of[reading].astype(bool)
    return Candidates(
        slots=slots,
        of_slot=Ragged.from_pairs(slot, np.arange(len(slot)), len(slots)),
        slot=slot,
        sense=senses.values[positions],
        synset=synset[keep],
        is_whole=is_whole,
        is_fallback=slots.is_whole[slot] & ~is_whole,
        is_inflected=inflected[positions],
        is_only_sense=(senses.lengths(word_of) == 1)[reading],
    )


def _slot_columns(rows: list[tuple[int, ...]], concept_count: int) -> Slots:
    columns = np.array(rows, dtype=np.int32).reshape(-1, 8).T.copy()
    concept, position, lemma, kind, part, distance, is_whole, is_latent = columns
    main = np.full(concept_count, -1)
    main[concept[position == MAIN]] = np.flatnonzero(position == MAIN)
    of_concept = Ragged.from_pairs(concept, np.arange(len(concept)), concept_count)
    return Slots(
        concept,
        position,
        lemma,
        kind,
        part,
        distance,
        is_whole > 0,
        is_latent > 0,
        of_concept,
        main,
    )
