"""What WordNet knows of a name's tokens: their senses, frequencies and parts."""

from functools import cache

import numpy as np

from ontodisambig._util.text import FUNCTION_WORDS
from ontodisambig.names.model import Word
from ontodisambig.names.spelling import Phrase, Spelling
from ontodisambig.wordnet import WordNet

# As words of their own these would be cobalt, a submarine and so on.
BOUND_PREFIXES = frozenset(
    """anti bio co extra hyper inter intra macro meta micro mid mini multi neo non poly pre pseudo
    quasi re semi sub super trans ultra un""".split()
)
_NEGATING_PREFIXES = frozenset({"anti", "non", "pseudo", "quasi", "un"})
_SHORTEST_PART = 4
_LONGEST_RUN_TOGETHER = 40


class Vocabulary(Spelling):
    """Adds senses and frequencies to the entries."""

    def __init__(self, wordnet: WordNet) -> None:
        super().__init__(wordnet.lexicon)
        self._wordnet = wordnet
        self._bounds = wordnet.lexicon.entry_senses.bounds.data
        self._entry_senses = wordnet.lexicon.entry_senses.values.data
        self._sense_synset = wordnet.sense_synset.data
        self._sense_count = wordnet.sense_count.data
        self._capitalised = wordnet.sense_capitalised.data
        self.word = cache(self._word)
        self.frequency = cache(self._frequency)
        self.kinds = cache(self._kinds)
        self.is_known = cache(self._is_known)

    def _word(self, phrase: Phrase, parts_of_speech: str) -> Word:
        """Return the phrase with its senses in the given parts of speech, if it has any."""
        by_synset: dict[int, int] = {}
        inflected: list[int] = []
        lemma = -1
        for pos in parts_of_speech:
            as_written, *bases = self.entries(phrase, pos)
            of_bases = [entry for entries in bases for entry in entries]
            for entry in (*as_written, *of_bases):
                for sense in self._entry_senses[self._bounds[entry] : self._bounds[entry + 1]]:
                    is_new = by_synset.setdefault(self._sense_synset[sense], sense) == sense
                    if is_new and as_written and entry not in as_written:
                        inflected.append(sense)
            if lemma < 0 and by_synset:
                lemma = self._lexicon.spelling_of((of_bases or as_written)[0])
        return Word(" ".join(phrase), tuple(by_synset.values()), lemma, tuple(inflected))

    def _frequency(self, token: str, pos: str) -> int:
        """Return 0 if the token cannot be this part of speech, else 1 + its tag count as such."""
        senses = self.word((token,), pos).senses
        return bool(senses) + sum(self._sense_count[sense] for sense in senses)

    def _is_known(self, token: str) -> bool:
        """Tell whether a lower-case token is an English word."""
        return token in FUNCTION_WORDS or any(any(self.entries((token,), pos)) for pos in "nvar")

    def _kinds(self, word: Word) -> Word:
        """Return the word without its senses that are one particular person, place or thing."""
        synsets = np.array([self._sense_synset[sense] for sense in word.senses], dtype=np.int64)
        instances = self._wordnet.related(synsets, ("instance_hypernym",))[0]
        return word._replace(senses=tuple(np.delete(word.senses, instances).tolist()))

    def is_relational(self, token: str) -> bool:
        """Tell whether the token is above all an adjective that means "of": Italian, spinal."""
        senses = self.word((token,), "a").senses
        return bool(senses) and self._wordnet.word_sense(senses[0]).lexfile == "adj.pert"

    def ends_in_capital(self, token: str) -> bool:
        """Tell whether WordNet writes the noun with a capital after small letters: PhD, pH."""
        lemmas = (self._wordnet.sense_lemma[sense] for sense in self.word((token,), "n").senses)
        return any(lemma[-1].isupper() and not lemma.isupper() for lemma in lemmas)

    def split_run_together(self, token: str, used: frozenset[str], parts: int = 3) -> Phrase:
        """Split an unknown token such as `conferencepaper`, or return nothing.

        Short words turn up inside anything (man-nose), so a part must be a long common word or
        one that the ontology has `used` by itself.
        """
        if len(token) > _LONGEST_RUN_TOGETHER or parts < 2:
            return ()
        splits: list[Phrase] = []
        for cut in range(2, len(token) - 2):
            first, rest = token[:cut], token[cut:]
            is_prefix = first in BOUND_PREFIXES and first not in _NEGATING_PREFIXES
            if is_prefix or first in ("has", "is") or self._is_part(first, used):
                if self._is_part(rest, used) and (rest in used or self.frequency(rest, "n") > 1):
                    splits.append((first, rest))
                elif tail := self.split_run_together(rest, used, parts - 1):
                    splits.append((first, *tail))
        return min(splits, key=self._oddness, default=())

    def _is_part(self, token: str, used: frozenset[str]) -> bool:
        if len(token) < _SHORTEST_PART - (token in used):
            return False
        if token not in used and not self.may_be_word(token) and not token.endswith(("ed", "ing")):
            return False
        return not all(self._capitalised[s] for s in self.word((token,), "nav").senses)

    def _oddness(self, split: Phrase) -> tuple[int, int]:
        return len(split), -min(sum(self.frequency(part, pos) for pos in "nav") for part in split)
