"""What WordNet knows of a name's tokens: their senses, frequencies and parts.

A token is in lower case, unless it is an acronym.
"""

from functools import cache

import numpy as np

from ontodisambig._util.text import FUNCTION_WORDS
from ontodisambig.names.model import Word
from ontodisambig.names.spelling import Numbers, Phrase, Spelling
from ontodisambig.names.tokens import text_of
from ontodisambig.wordnet import WordNet

# As words of their own these would be cobalt, a submarine and so on.
BOUND_PREFIXES = frozenset(
    """anti bio co ex extra hyper inter intra macro meta micro mid mini mono multi neo non poly
    pre pseudo quasi re semi sub super trans ultra un""".split()
)
# A subtask is a task, but a microform is no form and revegetation no vegetation.
_SHORT_FIRST_PARTS = frozenset({"bio", "co", "mini", "sub", "super", "has", "is"})
_SHORTEST_PART = 4
_LONGEST_RUN_TOGETHER = 40
_SHORTEST_WORD_IN_CAPITALS = 3


class Lexeme:
    """What WordNet lists for a token or phrase."""

    __slots__ = ("_words", "frequencies", "inflected_as", "listed_as", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.frequencies: dict[str, int] = {}
        """For each part of speech that it can have, 1 + its tag count as such."""
        self.listed_as = self.inflected_as = ""
        """The parts of speech in which it is an entry as written, and a form of another."""
        self._words: dict[str, Word] = {}

    def add(self, pos: str, word: Word, frequency: int) -> None:
        """Record its senses in one part of speech."""
        self._words[pos], self.frequencies[pos] = word, frequency

    def word(self, parts_of_speech: str) -> Word:
        """Return it with its senses in these parts of speech, if it has any."""
        word = self._words.get(parts_of_speech)
        if word is None:
            for pos in parts_of_speech:
                if pos in self.frequencies:
                    word = _joined(word, self._words[pos]) if word else self._words[pos]
            word = self._words[parts_of_speech] = word or Word(self.text)
        return word


def _joined(first: Word, second: Word) -> Word:
    text, senses, lemma, last_lemma, inflected, is_capitals = first
    return Word(
        text, senses + second.senses, lemma, last_lemma, inflected + second.inflected, is_capitals
    )


class Vocabulary(Spelling):
    """Adds senses and frequencies to the entries."""

    def __init__(self, wordnet: WordNet) -> None:
        super().__init__(wordnet.lexicon)
        self._wordnet = wordnet
        self._bounds = wordnet.lexicon.entry_senses.bounds.data
        self._entry_senses = wordnet.lexicon.entry_senses.values.data
        self._sense_synset = wordnet.sense_synset.data
        self._count_of = wordnet.sense_count.data.__getitem__
        self._is_capitalised = wordnet.sense_capitalised.data.__getitem__
        self.listing = cache(self._listing)
        self.kinds = cache(self._kinds)

    def word(self, phrase: Phrase, parts_of_speech: str) -> Word:
        """Return the phrase with its senses in the given parts of speech, if it has any."""
        return self.listing(*phrase).word(parts_of_speech)

    def frequency(self, token: str, pos: str) -> int:
        """Return 0 if the token cannot be this part of speech, else 1 + its tag count as such."""
        return self.listing(token).frequencies.get(pos, 0)

    def is_known(self, token: str) -> bool:
        """Tell whether a lower-case token is an English word."""
        return token in FUNCTION_WORDS or bool(self.listing(token).frequencies)

    def _listing(self, *phrase: str) -> Lexeme:
        if len(phrase) == 1 and phrase[0].isalpha() and phrase[0].islower():
            text = phrase[0]
        elif (lower := tuple(map(str.lower, phrase))) != phrase:
            listing = self.listing(*lower)
            return self._as_acronym(phrase[0], listing) if len(phrase) == 1 else listing
        else:
            text = text_of(phrase)
        listing = Lexeme(text)
        for pos, (written, bases, lemma) in self.all_entries(phrase).items():
            senses, inflected = self._senses_of_forms(written, bases)
            last = self.word(phrase[-1:], "n").lemma if len(phrase) > 1 else lemma
            word = Word(text, senses, lemma, last, inflected)
            listing.add(pos, word, 1 + sum(map(self._count_of, senses)))
            if written:
                listing.listed_as += pos
            if bases:
                listing.inflected_as += pos
        return listing

    def _senses_of_forms(
        self, written: Numbers, bases: Numbers
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Return one sense for each synset, and those of them that count as `inflected`."""
        if len(written) + len(bases) == 1:
            return tuple(self._senses((written or bases)[0])), ()
        by_synset: dict[int, int] = {}
        for entry in written + bases:
            for sense in self._senses(entry):
                by_synset.setdefault(self._sense_synset[sense], sense)
        senses = tuple(by_synset.values())
        own = {sense for entry in written for sense in self._senses(entry)}
        # `Bridges` is a surname, which makes no plural of it less likely.
        if all(map(self._is_capitalised, own)):
            return senses, ()
        return senses, tuple([sense for sense in senses if sense not in own])

    def _senses(self, entry: int) -> memoryview:
        return self._entry_senses[self._bounds[entry] : self._bounds[entry + 1]]

    def _as_acronym(self, token: str, spelled: Lexeme) -> Lexeme:
        """Keep the senses that WordNet writes in capitals, or else those of the very letters."""
        letters, lemma_of = token.removesuffix("s").lower(), self._wordnet.sense_lemma
        senses = spelled.word("nvar").senses
        kept = {s for s in senses if lemma_of[s].replace(".", "").lower() == letters}
        acronyms = {sense for sense in kept if not lemma_of[sense][1:].islower()}
        if acronyms or len(letters) < _SHORTEST_WORD_IN_CAPITALS:
            kept = acronyms
        listing = Lexeme(spelled.text)
        for pos in spelled.frequencies:
            word = spelled.word(pos)
            if senses := tuple(filter(kept.__contains__, word.senses)):
                word = word._replace(senses=senses, inflected=(), is_capitals=not acronyms)
                listing.add(pos, word, 1 + sum(map(self._count_of, senses)))
                listing.listed_as += pos
        return listing

    def is_listed_acronym(self, token: str) -> bool:
        """Tell whether WordNet has these capitals as a noun."""
        word = self.word((token,), "n")
        return bool(word.senses) and not word.is_capitals

    def _kinds(self, word: Word) -> Word:
        """Return the word without its senses that are one particular person, place or thing."""
        if not any(map(self._is_capitalised, word.senses)):
            return word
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
            first = token[:cut]
            if first in _SHORT_FIRST_PARTS or self._is_part(first, used):
                rest = token[cut:]
                if self._is_part(rest, used) and (rest in used or self.frequency(rest, "n") > 1):
                    splits.append((first, rest))
                elif tail := self.split_run_together(rest, used, parts - 1):
                    splits.append((first, *tail))
        return min(splits, key=self._oddness) if splits else ()

    def _is_part(self, token: str, used: frozenset[str]) -> bool:
        if token in used:
            is_likely = len(token) >= _SHORTEST_PART - 1
        else:
            is_likely = len(token) >= _SHORTEST_PART and self.may_be_word(token)
        return (
            is_likely
            and token not in BOUND_PREFIXES
            and not all(map(self._is_capitalised, self.word((token,), "nav").senses))
        )

    def _oddness(self, split: Phrase) -> tuple[int, int]:
        return len(split), -min(sum(self.frequency(part, pos) for pos in "nav") for part in split)
