"""Looking up senses by word or by identifier."""

import re
from functools import cache

import numpy as np

from ontodisambig.errors import UnknownWordError
from ontodisambig.wordnet.schema import POS_LETTERS, VERSION
from ontodisambig.wordnet.sense import Sense
from ontodisambig.wordnet.store import Store
from ontodisambig.wordnet.tables import Tables

_ID = re.compile(r"(?:.*wn30[/:])?(\d{1,8})-?([nvars])")
_ILI = re.compile(r"(?:.*ili[/:])?i(\d{1,6})")
_NAME = re.compile(r"(.+)\.([nvars])\.(\d{1,3})")
_KEY = re.compile(r"(.+)%([1-5]):.*")
_KEY_POS = dict(zip("12345", "nvara", strict=True))


class WordNet(Tables):
    """Princeton WordNet 3.0."""

    def word_sense(self, number: int) -> Sense:
        """Return the word sense with this number."""
        return Sense(int(self.sense_synset[number]), int(number), self)

    def synset(self, number: int) -> Sense:
        """Return the synset with this number, under its first lemma."""
        return Sense.of_synset(self, number)

    def senses(self, word: str, pos: str = "nvar") -> list[Sense]:
        """Return the senses of a word and its base forms, most frequent first in each form."""
        found = (
            sense
            for letter in pos
            for form in self.lexicon.base_forms(word, letter)
            for sense in self.lemma_senses(form, letter)
        )
        return list(dict.fromkeys(found))

    def lemma_senses(self, lemma: str, pos: str) -> list[Sense]:
        """Return the senses of exactly this lemma, with no morphology."""
        entry = self.lexicon.entry(lemma, pos)
        numbers = self.lexicon.entry_senses[entry] if entry >= 0 else []
        return [self.word_sense(number) for number in numbers]

    def sense(self, identifier: str) -> Sense:
        """Return the sense with this id, name, sense key or ILI (bare, prefixed or as an IRI)."""
        if found := self._identified(identifier.strip().lower()):
            return found[0]
        raise UnknownWordError(
            f"WordNet {VERSION} has no sense {identifier!r}; write an id (06269956-n), "
            "name (paper.n.05), sense key (paper%1:10:02::) or ILI (i69456)"
        )

    def _identified(self, text: str) -> list[Sense]:
        if match := _ID.fullmatch(text):
            pos = POS_LETTERS.index(match[2].replace("s", "a"))
            numbers = np.flatnonzero((self.offset == int(match[1])) & (self.pos == pos))
            return [self.synset(number) for number in numbers.tolist()]
        if match := _ILI.fullmatch(text):
            return [self.synset(int(match[1]) - 1)] if 0 < int(match[1]) <= len(self) else []
        if match := _NAME.fullmatch(text):
            senses = self.lemma_senses(match[1], match[2].replace("s", "a"))
            return [sense for rank, sense in enumerate(senses, 1) if rank == int(match[3])]
        if match := _KEY.fullmatch(text):
            senses = self.lemma_senses(match[1], _KEY_POS[match[2]])
            return [sense for sense in senses if sense.key == text]
        return []


@cache
def load_wordnet() -> WordNet:
    """Return the installed WordNet. Nothing is read until it is used."""
    return WordNet(Store())
