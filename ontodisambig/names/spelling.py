"""Finds the WordNet entries behind tokens, however they are spaced, spelled or inflected."""

import re
from functools import cache

from ontodisambig.wordnet.lexicon import Lexicon
from ontodisambig.wordnet.schema import spelling_key

Phrase = tuple[str, ...]

_AMERICAN_SPELLINGS = {
    r"(?<=\w{3})is(?=(?:e|es|ed|er|ers|ing|ation|ations|ational)$)": "iz",
    r"(?<=\w{3})ys(?=(?:e|es|ed|er|ers|ing)$)": "yz",
    r"(?<=\w{3})our": "or",
    r"(?<=\w\w[tb])re(?=s?$)": "er",
    r"(?<=\w{3})ogue(?=s?$)": "og",
    r"(?<=\w{3})ence(?=s?$)": "ense",
    r"(?<=\w{3})mme(?=s?$)": "m",
    r"(?<=\w{3}e)ll(?=(?:ed|er|ers|ing)$)": "l",
    r"[ao]e(?=\w{3})": "e",
    r"sulph": "sulf",
}
_BRITISH = re.compile("|".join(f"({pattern})" for pattern in _AMERICAN_SPELLINGS))
_REPLACEMENTS = ("", *_AMERICAN_SPELLINGS.values())
# WordNet's spellings ignore dots and strokes, so these would be fifty and twelve.
_DECIMAL_OR_FRACTION = re.compile(r"\d[./ ]\d")


def _american(token: str) -> str:
    return _BRITISH.sub(lambda match: _REPLACEMENTS[match.lastindex or 0], token)


class Spelling:
    """Look-ups for one run, remembered because an ontology repeats its words."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.entries = cache(self._entries)
        self._listed = cache(self._find_listed)
        self._bases = cache(self._find_bases)
        self._american = cache(_american)
        self._keys = cache(self._find_keys)

    def _entries(self, phrase: Phrase, pos: str) -> list[list[int]]:
        """Return the entries of the phrase as written, then those of each base form."""
        found = self._entries_of_forms(phrase, pos)
        if not any(found) and (american := tuple(map(self._american, phrase))) != phrase:
            found = self._entries_of_forms(american, pos)
        if not any(found) and len(phrase) > 1 and pos == "n":  # Ohm law
            eponyms = self._entries_of_forms((*phrase[:-2], f"{phrase[-2]}'s", phrase[-1]), pos)
            found = [[e for e in each if "'" in self._lexicon.entry_text[e]] for each in eponyms]
        return found

    def _entries_of_forms(self, phrase: Phrase, pos: str) -> list[list[int]]:
        forms = [phrase, *[(*phrase[:-1], base) for base in self._bases(phrase[-1], pos)]]
        if len(phrase) > 1:  # courts martial, bodies of water, took part
            forms += [(base, *phrase[1:]) for base in self._bases(phrase[0], pos)]
        return [self._listed(" ".join(form)).get(pos, []) for form in forms]

    def _find_bases(self, token: str, pos: str) -> list[str]:
        if token.endswith("'s"):
            return [token[:-2]]
        if token.endswith("ss"):  # a boss is not several Bos
            return []
        bases = self._lexicon.possible_bases(token, pos)
        # Without the length, `gas` would also be Georgia and `has` the hour angle.
        return [base for base in bases if len(base) > 2 or (pos != "n" or token[-1] != "s")]

    def _find_listed(self, text: str) -> dict[str, list[int]]:
        """Return the entries by part of speech. An exact spelling hides other spacings."""
        lexicon = self._lexicon
        by_pos: dict[str, list[int]] = {}
        for entry in lexicon.entries_like(text):
            by_pos.setdefault(lexicon.pos_of(entry), []).append(entry)
        if by_pos and _DECIMAL_OR_FRACTION.search(text):
            return {}
        for pos, entries in by_pos.items():
            if len(entries) > 1:
                exact = [e for e in entries if lexicon.entry_text[e].replace("-", " ") == text]
                by_pos[pos] = exact or entries
        return by_pos

    def _find_keys(self, token: str) -> tuple[str, ...]:
        spellings = (token.lower(), self._american(token.lower()))
        bases = (base for each in spellings for base in self._bases(each, "n"))
        return tuple(dict.fromkeys(map(spelling_key, (*spellings, *bases))))

    def may_end_entry(self, first: str, last: str) -> bool:
        """A quick test that lets through the last two tokens of every noun or adjective."""
        find, lasts = self._lexicon.endings.find, self._keys(last)
        return any(find(one + other) >= 0 for one in self._keys(first) for other in lasts)

    def may_be_entry(self, phrase: Phrase) -> bool:
        """A quick test that lets through every noun or adjective of several tokens."""
        find = self._lexicon.spellings.find
        middle = "".join([self._keys(token)[0] for token in phrase[1:-1]])
        for first in self._keys(phrase[0]):
            for last in self._keys(phrase[-1]):
                if find(first + middle + last) >= 0 or find(f"{first}{middle}s{last}") >= 0:
                    return True
        return False

    def may_be_word(self, token: str) -> bool:
        """The same for one token that is a noun, or any word as WordNet lists it."""
        return any(self._lexicon.spellings.find(key) >= 0 for key in self._keys(token))

    def is_single_word(self, token: str) -> bool:
        """Tell whether WordNet lists the token as it stands, with no space or hyphen inside."""
        return any(self._lexicon.entry_text[e] == token for e in self._lexicon.entries_like(token))
