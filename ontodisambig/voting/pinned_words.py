"""Turns a pin on a word, wherever it stands, into pins on the concepts that have the word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ontodisambig.names import Concept, Name, Word
from ontodisambig.pins.model import Pin
from ontodisambig.wordnet import Sense, WordNet
from ontodisambig.wordnet.schema import spelling_key


class WordIndex:
    """Where each word stands in the names of a run."""

    def __init__(self, concepts: Sequence[Concept], pins: Sequence[Pin], wordnet: WordNet) -> None:
        self._concepts = concepts
        self._wordnet = wordnet
        self._having: defaultdict[Word, list[int]] = defaultdict(list)
        for number, concept in enumerate(concepts):
            for word in _words_of(concept.name):
                self._having[word].append(number)
        # A pin on `glasses` keeps that spelling from the pin on `glass`.
        pinned = {spelling_key(pin.word) for pin in pins if pin.is_general}
        self._spelled: defaultdict[str, set[Word]] = defaultdict(set)
        self._with_sense: defaultdict[int, set[Word]] = defaultdict(set)
        for word in self._having:
            self._spelled[key := spelling_key(word.text)].add(word)
            for number in () if key in pinned else word.senses:
                self._with_sense[number].add(word)

    def spread(self, pin: Pin, sense: Sense | None) -> Iterator[tuple[int, Pin]]:
        """Yield a pin for each use of the word, in any inflection, that the sense can have."""
        own = [each for pos in "nvar" for each in self._wordnet.lemma_senses(pin.word, pos)]
        inflected = (self._with_sense[s.number] for s in own or self._wordnet.senses(pin.word))
        words = self._spelled[spelling_key(pin.word)].union(*inflected)
        if sense and not pin.reject:
            words = {word for word in words if self._can_be(word, sense)}
        for number in sorted({number for word in words for number in self._having[word]}):
            entity, _, name, _ = self._concepts[number]
            texts = dict.fromkeys(word.text for word in _words_of(name) if word in words)
            for text in texts:
                yield number, replace(pin, concept=entity.iri, word=text, by_word=True)

    def _can_be(self, word: Word, sense: Sense) -> bool:
        """A noun's pin says nothing about the verb in a property's name."""
        kinds = set(self._wordnet.pos[self._wordnet.sense_synset[list(word.senses)]].tolist())
        return not kinds or self._wordnet.pos[sense.synset] in kinds


def _words_of(name: Name) -> list[Word]:
    """Return the heads and modifiers, but not the `hot` of `hot dog`, which the entry absorbs."""
    is_entry = bool(name.readings) and name.readings[0].form.is_whole
    return [
        *(each.head for each in name.readings),
        *(name.qualifiers if is_entry else name.modifiers),
    ]
