"""Finds the WordNet entries behind tokens, however they are spaced, spelled or inflected."""

import re
from functools import cache

from ontodisambig.wordnet.lexicon import Lexicon
from ontodisambig.wordnet.schema import spelling_key

Phrase = tuple[str, ...]
Entries = dict[str, tuple[list[int], list[int]]]
"""For each part of speech that has any: the entries as written, and those of the base forms."""

# British letters, the American ones, and where in a word they differ.
_SPELLINGS = (
    ("is", "iz", r"(?<=\w{5})(?=(?:e|es|ed|er|ers|ing|ation|ations|ational)$)"),
    ("ys", "yz", r"(?<=\w{5})(?=(?:e|es|ed|er|ers|ing)$)"),
    ("our", "or", r"(?<=\w{6})"),
    ("re", "er", r"(?<=\w\w[tb]re)(?=s?$)"),
    ("ogue", "og", r"(?<=\w{7})(?=s?$)"),
    ("ence", "ense", r"(?<=\w{7})(?=s?$)"),
    ("mme", "m", r"(?<=\w{6})(?=s?$)"),
    ("ll", "l", r"(?<=\w{3}ell)(?=(?:ed|er|ers|ing)$)"),
    ("ae", "e", r"(?=\w{3})"),
    ("oe", "e", r"(?=\w{3})"),
    ("sulph", "sulf", ""),
)
_BRITISH = re.compile("|".join(letters + where for letters, _, where in _SPELLINGS))
_AMERICAN = {british: american for british, american, _ in _SPELLINGS}
# WordNet's spellings ignore dots and strokes, so these would be fifty and twelve.
_DECIMAL_OR_FRACTION = re.compile(r"\d[./ ]\d")
_MOST_TOKENS = 10


def _american_letters(british: re.Match[str]) -> str:
    return _AMERICAN[british[0]]


def _american(token: str) -> str:
    return _BRITISH.sub(_american_letters, token)


class Spelling:
    """Look-ups for one run."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._keys = cache(self._find_keys)
        self.may_end_entry = cache(self._may_end_entry)

    def entries(self, phrase: Phrase, pos: str) -> tuple[list[int], list[int]]:
        """Return the entries of a lower-case phrase as written, and those of its base forms."""
        return self.all_entries(phrase).get(pos, ([], []))

    def all_entries(self, phrase: Phrase) -> Entries:
        """The same for every part of speech."""
        found = self._entries_of_forms(phrase)
        if (american := tuple(map(_american, phrase))) != phrase:
            found = self._entries_of_forms(american) | found
        if len(phrase) > 1 and "n" not in found:  # Ohm law
            owned = self._entries_of_forms((*phrase[:-2], f"{phrase[-2]}'s", phrase[-1]))
            written, bases = (
                [entry for entry in entries if "'" in self._lexicon.entry_text[entry]]
                for entries in owned.get("n", ([], []))
            )
            if written or bases:
                found["n"] = written, bases
        return found

    def _entries_of_forms(self, phrase: Phrase) -> Entries:
        found: Entries = {}
        for pos, entries in self._listed(" ".join(phrase)).items():
            found[pos] = entries, []
        for at in (-1, 0) if len(phrase) > 1 else (0,):  # bodies of water, took part
            for pos in "nva":
                for base in self._bases(phrase[at], pos):
                    form = (*phrase[:-1], base) if at else (base, *phrase[1:])
                    if of_base := self._listed(" ".join(form)).get(pos):
                        found.setdefault(pos, ([], []))[1].extend(of_base)
        return found

    def _bases(self, token: str, pos: str) -> list[str]:
        if not token.endswith("s"):
            return self._lexicon.possible_bases(token, pos)
        if token.endswith("'s"):
            return [token[:-2]]
        if token.endswith("ss"):  # a boss is not several Bos
            return []
        # Without the length, `gas` would also be Georgia and `has` the hour angle.
        return [b for b in self._lexicon.possible_bases(token, pos) if len(b) > 2 or pos != "n"]

    def _listed(self, text: str) -> dict[str, list[int]]:
        """Return the entries by part of speech. An exact spelling hides other spacings."""
        lexicon = self._lexicon
        alike = lexicon.entries_like(text)
        by_pos: dict[str, list[int]] = {}
        if not alike or (not text.isalpha() and _DECIMAL_OR_FRACTION.search(text)):
            return by_pos
        for entry in alike:
            by_pos.setdefault(lexicon.pos_of(entry), []).append(entry)
        if len(by_pos) < len(alike):
            for pos, entries in by_pos.items():
                exact = [e for e in entries if lexicon.entry_text[e].replace("-", " ") == text]
                by_pos[pos] = exact or entries
        return by_pos

    def _find_keys(self, token: str) -> tuple[str, ...]:
        """Return the spelling keys that a token may have in a noun or adjective."""
        lower = token.lower()
        forms = [lower, *self._bases(lower, "n")]
        if (american := _american(lower)) != lower:
            forms += [american, *self._bases(american, "n")]
        return tuple(forms if lower.isalpha() else map(spelling_key, forms))

    def _may_end_entry(self, first: str, last: str) -> bool:
        """A quick test that lets through the last two tokens of every noun or adjective."""
        find = self._lexicon.endings.find
        for one in self._keys(first):
            for other in self._keys(last):
                if find(one + other) >= 0:
                    return True
        return False

    def may_be_entry(self, phrase: Phrase) -> bool:
        """A quick test that lets through every noun or adjective of several tokens."""
        find = self._lexicon.spellings.find
        if len(phrase) > _MOST_TOKENS:
            return False
        if not self.may_end_entry(phrase[-2], phrase[-1]):
            # A verb, or an entry whose words are parted in other places: `note book computer`.
            return find("".join(phrase).lower()) >= 0
        middle = "".join([self._keys(token)[0] for token in phrase[1:-1]])
        for first in self._keys(phrase[0]):
            for last in self._keys(phrase[-1]):
                if find(first + middle + last) >= 0 or find(f"{first}{middle}s{last}") >= 0:
                    return True
        return False

    def may_be_word(self, token: str) -> bool:
        """A quick test that lets through regular forms of words, in American spelling."""
        return token.endswith(("s", "ed", "ing")) or self._lexicon.spellings.find(token) >= 0

    def is_single_word(self, token: str) -> bool:
        """Tell whether WordNet lists the token as it stands, with no space or hyphen inside."""
        return any(self._lexicon.entry_text[e] == token for e in self._lexicon.entries_like(token))

    def spaced(self, token: str) -> Phrase:
        """Return the words of a noun that WordNet writes only apart: `set point` for `setpoint`."""
        written, bases = self.entries((token,), "n")
        spellings = [self._lexicon.entry_text[entry].split() for entry in written + bases]
        return tuple(spellings[0]) if spellings and min(map(len, spellings)) > 1 else ()
