"""Finds the WordNet entries behind tokens, however they are spaced, spelled or inflected."""

import re
from functools import cache

from ontodisambig.names.model import Word
from ontodisambig.text import FUNCTION_WORDS
from ontodisambig.wordnet import WordNet

Phrase = tuple[str, ...]

# As words of their own these would be cobalt, a submarine and so on.
BOUND_PREFIXES = frozenset(
    """anti bio co extra hyper inter intra macro meta micro mid mini multi neo non poly pre pseudo
    quasi re semi sub super trans ultra un""".split()
)
_NEGATING_PREFIXES = frozenset({"anti", "non", "pseudo", "quasi", "un"})
_AMERICAN_SPELLINGS = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w{3})is(?=(e|es|ed|er|ers|ing|ation|ations|ational)$)", "iz"),
        (r"(?<=\w{3})ys(?=(e|es|ed|er|ers|ing)$)", "yz"),
        (r"(?<=\w{3})our", "or"),
        (r"(?<=\w\w[tb])re(?=s?$)", "er"),
        (r"(?<=\w{3})ogue(?=s?$)", "og"),
        (r"(?<=\w{3})ence(?=s?$)", "ense"),
        (r"(?<=\w{3})mme(?=s?$)", "m"),
        (r"(?<=\w{3}e)ll(?=(ed|er|ers|ing)$)", "l"),
        (r"[ao]e(?=\w{3})", "e"),
        (r"sulph", "sulf"),
    )
]
_SHORTEST_PART = 4
_LONGEST_RUN_TOGETHER = 40


class Vocabulary:
    """Look-ups for one run, remembered because an ontology repeats its words."""

    def __init__(self, wordnet: WordNet) -> None:
        self._lexicon = wordnet.lexicon
        self._sense_synset = wordnet.sense_synset.data
        self._sense_count = wordnet.sense_count.data
        self._capitalised = wordnet.sense_capitalised.data
        self.word = cache(self._word)
        self.entries = cache(self._entries)
        self.frequency = cache(self._frequency)
        self.is_known = cache(self._is_known)
        self._bases = cache(self._find_bases)
        self._american = cache(self._find_american)

    def _word(self, phrase: Phrase, parts_of_speech: str) -> Word:
        """Return the phrase with its senses in the given parts of speech, if it has any."""
        by_synset: dict[int, int] = {}
        inflected: list[int] = []
        lemmas: list[int] = []
        for pos in parts_of_speech:
            as_written, *bases = self.entries(phrase, pos)
            for entries in (as_written, *bases):
                senses = [sense for entry in entries for sense in self._lexicon.entry_senses[entry]]
                for sense in senses:
                    if by_synset.setdefault(self._sense_synset[sense], sense) == sense and (
                        as_written and entries is not as_written
                    ):
                        inflected.append(sense)
            if listed := [entry for entries in (*bases, as_written) for entry in entries]:
                lemmas.append(self._lexicon.entries_like(self._lexicon.entry_text[listed[0]])[0])
        lemma = lemmas[0] if lemmas else -1
        return Word(" ".join(phrase), tuple(by_synset.values()), lemma, tuple(inflected))

    def _entries(self, phrase: Phrase, pos: str) -> list[list[int]]:
        """Return the entries of the phrase as written, then those of each base form."""
        found = [self._spelled(form, pos) for form in self._forms(phrase, pos)]
        if not any(found) and (american := tuple(map(self._american, phrase))) != phrase:
            return [self._spelled(form, pos) for form in self._forms(american, pos)]
        return found

    def _forms(self, phrase: Phrase, pos: str) -> list[Phrase]:
        forms = [phrase, *((*phrase[:-1], base) for base in self._bases(phrase[-1], pos))]
        if len(phrase) > 1:  # courts martial, bodies of water, took part
            forms += [(base, *phrase[1:]) for base in self._bases(phrase[0], pos)]
        return forms

    def _find_bases(self, token: str, pos: str) -> list[str]:
        if token.endswith("'s"):
            return [token[:-2]]
        if token.endswith("ss"):  # a boss is not several Bos
            return []
        bases = self._lexicon.possible_bases(token, pos)
        # Without the length, `gas` would also be Georgia and `bus` a plural.
        return [base for base in bases if len(base) > 2 or not self._spelled((token,), pos)]

    def _spelled(self, phrase: Phrase, pos: str) -> list[int]:
        lexicon, text = self._lexicon, " ".join(phrase)
        entries = [entry for entry in lexicon.entries_like(text) if lexicon.pos_of(entry) == pos]
        if len(entries) < 2:
            return entries
        return [e for e in entries if lexicon.entry_text[e].replace("-", " ") == text] or entries

    def _find_american(self, token: str) -> str:
        for british, american in _AMERICAN_SPELLINGS:
            token = british.sub(american, token)
        return token

    def may_be_entry(self, phrase: Phrase) -> bool:
        """A quick test that lets through every noun or adjective of several tokens."""
        entries_like = self._lexicon.entries_like
        return any(
            entries_like("".join(form))
            for spelling in {phrase, tuple(map(self._american, phrase))}
            for form in self._forms(spelling, "n")
        )

    def _frequency(self, token: str, pos: str) -> int:
        """Return 0 if the token cannot be this part of speech, else 1 + its tag count as such."""
        senses = self.word((token,), pos).senses
        return bool(senses) + sum(self._sense_count[sense] for sense in senses)

    def _is_known(self, token: str) -> bool:
        """Tell whether a lower-case token is an English word."""
        return token in FUNCTION_WORDS or any(any(self.entries((token,), pos)) for pos in "nvar")

    def is_single_word(self, token: str) -> bool:
        """Tell whether WordNet lists the token as it stands, with no space or hyphen inside."""
        return any(self._lexicon.entry_text[e] == token for e in self._lexicon.entries_like(token))

    def common_senses(self, word: Word) -> Word:
        """Return the word without its senses that are proper names."""
        return word._replace(senses=tuple(s for s in word.senses if not self._capitalised[s]))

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
        long_enough = len(token) >= _SHORTEST_PART - (token in used)
        return long_enough and bool(self.common_senses(self.word((token,), "nav")).senses)

    def _oddness(self, split: Phrase) -> tuple[int, int]:
        return len(split), -min(sum(self.frequency(part, pos) for pos in "nav") for part in split)
