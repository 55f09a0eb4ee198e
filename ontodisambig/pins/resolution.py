"""Ties pins to the concepts, words and candidates of one run."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ontodisambig.arrays import Mask
from ontodisambig.engine.candidates import MAIN, Candidates
from ontodisambig.engine.concepts import Concept, Concepts
from ontodisambig.engine.finder import ConceptFinder
from ontodisambig.errors import NotFoundError
from ontodisambig.names import Name, Word
from ontodisambig.pins.model import NO_SENSE, Pin
from ontodisambig.wordnet import Sense, WordNet
from ontodisambig.wordnet.schema import spelling_key

Target = tuple[int, int]
"""A concept's number and a word's place in its name, or `MAIN`."""


@dataclass
class Verdict:
    """All that the pins say about one slot."""

    fixed: Pin | None = None
    sense: Sense | None = None
    """The sense of `fixed`, or None when it says that none fits."""
    rejected: dict[Sense, Pin] = field(default_factory=dict)

    def add(self, pin: Pin, sense: Sense | None) -> None:
        """Take in one more pin, unless it contradicts an earlier one."""
        if pin.reject and sense is None:
            raise pin.error(f"{NO_SENSE} cannot be rejected; fix a sense instead")
        if pin.reject:
            earlier = self.fixed if sense == self.sense else None
        elif self.fixed and sense != self.sense:
            earlier = self.fixed
        else:
            earlier = self.rejected.get(sense) if sense else None
        if earlier:
            place = f"line {earlier.line}" if earlier.line else "an earlier pin"
            raise pin.error(f"this pin for {pin.concept!r} contradicts {place}; keep one of them")
        if sense and pin.reject:
            self.rejected[sense] = pin
        else:
            self.fixed, self.sense = pin, sense


@dataclass(frozen=True)
class ResolvedPins:
    """The verdicts, the pins with their concepts as IRIs, and a warning for each stale pin."""

    verdicts: dict[Target, Verdict]
    pins: list[Pin]
    warnings: list[str]

    def widen(self, concepts: Concepts, wordnet: WordNet) -> Concepts:
        """Make each fixed sense a candidate, even if the name would not lead to it."""
        listed = list(concepts.listed)
        for (number, position), verdict in self.verdicts.items():
            if verdict.fixed and verdict.sense:
                name = _widened(listed[number], position, verdict.fixed, verdict.sense, wordnet)
                listed[number] = listed[number]._replace(name=name)
        return replace(concepts, listed=listed)

    def constrain(self, candidates: Candidates) -> tuple[Mask, Mask]:
        """Return which candidates are barred and which are pinned."""
        is_barred, is_pinned = np.zeros((2, len(candidates)), dtype=bool)
        slots = candidates.slots
        for (number, position), verdict in self.verdicts.items():
            for slot in (s for s in slots.of_concept[number] if slots.position[s] == position):
                rows = np.array(candidates.of_slot[slot])
                synsets = candidates.synset[rows]
                is_pinned[rows] = synsets == (verdict.sense.synset if verdict.sense else -1)
                is_barred[rows] = np.isin(synsets, [sense.synset for sense in verdict.rejected])
                if verdict.fixed:
                    is_barred[rows] = ~is_pinned[rows]
        return is_barred, is_pinned


def resolve_pins(pins: Sequence[Pin], concepts: Concepts, wordnet: WordNet) -> ResolvedPins:
    """Check each pin and find what it is about."""
    source = " or ".join(part.ontology.source for part in concepts.parts)
    finder = ConceptFinder(concepts.listed, range(len(concepts.listed)), source)
    verdicts: defaultdict[Target, Verdict] = defaultdict(Verdict)
    resolved, warnings = [], []
    for pin in pins:
        try:
            sense = None if pin.sense.lower() == NO_SENSE else wordnet.sense(pin.sense)
            number = finder.find(pin.concept) if finder.matches(pin.concept) else None
        except NotFoundError as error:
            raise pin.error(str(error)) from error
        position = None if number is None else _position(concepts.listed[number].name, pin.word)
        if number is None or position is None:
            gone = (
                f"word {pin.word!r} in {pin.concept!r}" if number is not None else repr(pin.concept)
            )
            warnings.append(str(pin.error(f"{source} has no {gone}; the pin is ignored")))
            resolved.append(pin)
        else:
            verdicts[number, position].add(pin, sense)
            resolved.append(replace(pin, concept=concepts.listed[number].entity.iri))
    return ResolvedPins(dict(verdicts), resolved, warnings)


def _position(name: Name, word: str) -> int | None:
    if not word or (name.whole and spelling_key(word) == spelling_key(name.whole.text)):
        return MAIN
    places = [
        at for at, each in enumerate(name.words) if spelling_key(each.text) == spelling_key(word)
    ]
    return None if not places else MAIN if name.head in places else places[0]


def _widened(concept: Concept, position: int, pin: Pin, sense: Sense, wordnet: WordNet) -> Name:
    name, text = concept.name, concept.name.text or concept.title

    def has_sense(word: Word | None) -> bool:
        return word is not None and sense.synset in wordnet.sense_synset[list(word.senses)]

    def with_sense(word: Word) -> Word:
        lemma = word.lemma if word.senses else int(wordnet.sense_entry[sense.number])
        return word._replace(senses=(*word.senses, sense.number), lemma=lemma)

    if position == MAIN:
        name = name._replace(reason=None)
        if has_sense(name.whole) or has_sense(name.head_word):
            return name
        is_about_head = pin.broader or (pin.word and spelling_key(pin.word) != spelling_key(text))
        if not is_about_head:
            return name._replace(whole=with_sense(name.whole or Word(text)))
        if name.head is None:
            return name._replace(words=(with_sense(Word(text)), *name.words), head=0)
        position = name.head
    words = list(name.words)
    words[position] = words[position] if has_sense(words[position]) else with_sense(words[position])
    return name._replace(words=tuple(words))
