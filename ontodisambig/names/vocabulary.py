"""What WordNet knows of a name's tokens: their senses, frequencies and parts.

A token is in lower case, unless it is an acronym.
"""

from functools import cache

import numpy as np

from ontodisambig._util.text import FUNCTION_WORDS
from ontodisambig.names.model import Word
from ontodisambig.names.spelling import Phrase, Spelling
from ontodisambig.names.tokens import MARKS
from ontodisambig.wordnet import WordNet

# As words of their own these would be cobalt, a submarine and so on.
BOUND_PREFIXES = frozenset(
    """anti bio co extra hyper inter intra macro meta micro mid mini multi neo non poly pre pseudo
    quasi re semi sub super trans ultra un""".split()
)
NEGATING_PREFIXES = frozenset({"anti", "non", "pseudo", "quasi", "un"})
# A subtask is a task, but a microform is no form and revegetation no vegetation.
_PREFIXES_OF_KINDS = frozenset({"bio", "co", "mini", "sub", "super"})
_SHORTEST_PART = 4
_LONGEST_RUN_TOGETHER = 40
_SHORTEST_WORD_IN_CAPITALS = 3


def text_of(phrase: Phrase) -> str:
    """Return tokens as plain lower-case words."""
    return " ".join([token.strip("-") for token in phrase if token not in MARKS]).lower()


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
        if (lower := tuple(map(str.lower, phrase))) != phrase:
            word = self.word(lower, parts_of_speech)
            return self._as_acronym(phrase[0], word) if len(phrase) == 1 else word
        by_synset: dict[int, int] = {}
        inflected: list[int] = []
        lemma = -1
        for pos in parts_of_speech:
            as_written, *bases = self.entries(phrase, pos)
            # `Bridges` is a surname, which makes no plural of it less likely.
            of_bases = [entry for entries in bases for entry in entries]
            is_listed = of_bases and any(
                not self._capitalised[s] for e in as_written for s in self._senses(e)
            )
            for entry in (*as_written, *of_bases):
                for sense in self._senses(entry):
                    is_new = by_synset.setdefault(self._sense_synset[sense], sense) == sense
                    if is_new and is_listed and entry not in as_written:
                        inflected.append(sense)
            if lemma < 0 and by_synset:
                lemma = self._lexicon.spelling_of((of_bases or as_written)[0])
        last = self.word(phrase[-1:], "n").lemma if by_synset and len(phrase) > 1 else lemma
        return Word(text_of(phrase), tuple(by_synset.values()), lemma, last, tuple(inflected))

    def _senses(self, entry: int) -> memoryview:
        return self._entry_senses[self._bounds[entry] : self._bounds[entry + 1]]

    def _as_acronym(self, token: str, word: Word) -> Word:
        """Keep the senses that WordNet writes in capitals, or else those of the very letters."""
        letters = token.removesuffix("s").lower()
        lemmas = {sense: self._wordnet.sense_lemma[sense] for sense in word.senses}
        senses = [s for s, lemma in lemmas.items() if lemma.replace(".", "").lower() == letters]
        if acronyms := tuple(sense for sense in senses if not lemmas[sense][1:].islower()):
            return word._replace(senses=acronyms, inflected=())
        if senses and len(letters) >= _SHORTEST_WORD_IN_CAPITALS:
            return word._replace(senses=tuple(senses), inflected=(), is_capitals=True)
        return Word(word.text)

    def is_listed_acronym(self, token: str) -> bool:
        """Tell whether WordNet has these capitals as a noun."""
        word = self.word((token,), "n")
        return bool(word.senses) and not word.is_capitals

    def _frequency(self, token: str, pos: str) -> int:
        """Return 0 if the token cannot be this part of speech, else 1 + its tag count as such."""
        senses = self.word((token,), pos).senses
        return bool(senses) + sum([self._sense_count[sense] for sense in senses])

    def _is_known(self, token: str) -> bool:
        """Tell whether a lower-case token is an English word."""
        return token in FUNCTION_WORDS or any(any(self.entries((token,), pos)) for pos in "nvar")

    def _kinds(self, word: Word) -> Word:
        """Return the word without its senses that are one particular person, place or thing."""
        synsets = np.array([self._sense_synset[sense] for sense in word.senses], dtype=np.int64)
        instances = self._wordnet.related(synsets, ("instance_hypernym",))[0]
        return word._replace(senses=tuple(np.delete(word.senses, instances).tolist()))

    def covering(self, words: list[Word]) -> tuple[int, ...]:
        """Return the senses of these words that some sense of each is, or is a kind of."""
        synset_of, ancestors = self._sense_synset, self._wordnet.ancestors
        above = ({a for s in word.senses for a in ancestors[synset_of[s]]} for word in words)
        common = set.intersection(*above)
        found = {synset_of[s]: s for word in words for s in word.senses if synset_of[s] in common}
        return tuple(found.values())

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
            if first in _PREFIXES_OF_KINDS or first in ("has", "is") or self._is_part(first, used):
                if self._is_part(rest, used) and (rest in used or self.frequency(rest, "n") > 1):
                    splits.append((first, rest))
                elif tail := self.split_run_together(rest, used, parts - 1):
                    splits.append((first, *tail))
        return min(splits, key=self._oddness, default=())

    def _is_part(self, token: str, used: frozenset[str]) -> bool:
        if len(token) < _SHORTEST_PART - (token in used) or token in BOUND_PREFIXES:
            return False
        if token not in used and not self.may_be_word(token) and not token.endswith(("ed", "ing")):
            return False
        return not all(self._capitalised[s] for s in self.word((token,), "nav").senses)

    def _oddness(self, split: Phrase) -> tuple[int, int]:
        return len(split), -min(sum(self.frequency(part, pos) for pos in "nav") for part in split)
