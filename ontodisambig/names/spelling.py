"""Finds the WordNet entries behind tokens, however they are spaced, spelled or inflected."""

import re
from functools import cache

from ontodisambig.wordnet.lexicon import Lexicon
from ontodisambig.wordnet.schema import spelling_key

Phrase = tuple[str, ...]
Numbers = tuple[int, ...]
Entries = dict[str, tuple[Numbers, Numbers, int]]
"""By part of speech: the entries as written, those of the base forms, and a `Word.lemma`."""
_NO_ENTRIES = (), (), -1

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


def _american(token: str) -> str:
    return _BRITISH.sub(lambda british: _AMERICAN[british[0]], token)


class Spelling:
    """Look-ups for one run."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._keys = cache(self._find_keys)
        self.may_end_entry = cache(self._may_end_entry)

    def entries(self, phrase: Phrase, pos: str) -> tuple[Numbers, Numbers]:
        """Return the entries of a lower-case phrase as written, and those of its base forms."""
        return self.all_entries(phrase).get(pos, _NO_ENTRIES)[:2]

    def all_entries(self, phrase: Phrase) -> Entries:
        """The same for every part of speech."""
        found = self._entries_of_forms(phrase)
        if any(map(_BRITISH.search, phrase)):
            found = self._entries_of_forms(tuple(map(_american, phrase))) | found
        if len(phrase) > 1 and "n" not in found:  # Ohm law
            owned = self._entries_of_forms((*phrase[:-2], f"{phrase[-2]}'s", phrase[-1]))
            written, bases, lemma = owned.get("n", _NO_ENTRIES)
            if any("'" in self._lexicon.entry_text[entry] for entry in written + bases):
                found["n"] = written, bases, lemma
        return found

    def _entries_of_forms(self, phrase: Phrase) -> Entries:
        found = self._listed(" ".join(phrase))
        forms = self._bases(phrase[0])
        if len(phrase) > 1:  # blood cells, bodies of water, took part
            start, rest = " ".join(phrase[:-1]), " ".join(phrase[1:])
            of_last = [(pos, f"{start} {base}") for pos, base in self._bases(phrase[-1])]
            forms = of_last + [(pos, f"{base} {rest}") for pos, base in forms]
        looked_up: dict[str, Entries] = {}
        for pos, form in forms:
            if form not in looked_up:
                looked_up[form] = self._listed(form)
            if pos in looked_up[form]:
                entries, _, of_base = looked_up[form][pos]
                written, bases, lemma = found.get(pos, _NO_ENTRIES)
                found[pos] = written, bases + entries, lemma if bases else of_base
        return found

    def _bases(self, token: str) -> list[tuple[str, str]]:
        """Return what a token could inflect, as (part of speech, base form)."""
        if token.endswith("'s"):
            return [(pos, token[:-2]) for pos in "nva"]
        if token.endswith("ss"):  # a boss is not several Bos
            return []
        bases = self._lexicon.inflections(token)
        if len(token) < 6 and token.endswith("s"):
            # Or `gas` would also be Georgia, and `has` the hour angle.
            return [(pos, base) for pos, base in bases if len(base) > 2 or pos != "n"]
        return bases

    def _listed(self, text: str) -> Entries:
        """Return the entries as written. An exact spelling hides other spacings."""
        lexicon = self._lexicon
        alike = lexicon.entries_like(text)
        found: Entries = {}
        if not alike or (not text.isalpha() and _DECIMAL_OR_FRACTION.search(text)):
            return found
        for entry in alike:
            pos, entries = lexicon.pos_of(entry), (entry,)
            found[pos] = (found[pos][0] + entries if pos in found else entries), (), alike.start
        if len(found) < len(alike):
            for pos, (rivals, _, lemma) in found.items():
                exact = [e for e in rivals if lexicon.entry_text[e].replace("-", " ") == text]
                found[pos] = tuple(exact) or rivals, (), lemma
        return found

    def _find_keys(self, token: str) -> tuple[str, ...]:
        """Return the spelling keys that a token may have in a noun or adjective."""
        lower = token if token.islower() else token.lower()
        forms = []
        for spelling in (lower, _american(lower)) if _BRITISH.search(lower) else (lower,):
            forms += [spelling, *[base for pos, base in self._bases(spelling) if pos == "n"]]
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
