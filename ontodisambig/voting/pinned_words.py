"""Turns a pin on a word, wherever it stands, into pins on the concepts that have the word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ontodisambig.names import Word
from ontodisambig.names.concepts import Concept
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
            for word in filter(None, (concept.name.whole, *concept.name.words)):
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
            name = self._concepts[number].name
            pin = replace(pin, concept=self._concepts[number].entity.iri, by_word=True)
            if name.whole in words:
                yield number, replace(pin, word="")
            for position, word in enumerate(name.words):
                if word not in words or (position == name.head and name.whole in words):
                    continue
                if position == name.head and not name.whole:
                    yield number, replace(pin, word=word.text, relation="")
                elif position == name.head:
                    yield from ((number, each) for each in self._barring(pin, word, name.whole))
                elif not name.whole or position >= len(name.words) - name.qualifiers:
                    yield number, replace(pin, word=word.text)

    def _can_be(self, word: Word, sense: Sense) -> bool:
        """A noun's pin says nothing about the verb in a property's name."""
        kinds = set(self._wordnet.pos[self._wordnet.sense_synset[list(word.senses)]].tolist())
        return not kinds or self._wordnet.pos[sense.synset] in kinds

    def _barring(self, pin: Pin, head: Word, whole: Word | None) -> Iterator[Pin]:
        """Rule out the head's other senses only, since a hot dog need not be a dog."""
        wordnet = self._wordnet
        kept = {int(wordnet.sense_synset[number]) for number in (whole.senses if whole else ())}
        meant = None if pin.is_none else wordnet.sense(pin.sense).synset
        for sense in map(wordnet.word_sense, head.senses):
            if sense.synset not in kept and (sense.synset == meant) == pin.reject:
                yield replace(pin, sense=sense.id, word="", relation="", reject=True)
