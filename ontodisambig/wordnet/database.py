"""Looking up senses by word or by identifier."""

import re
from contextlib import suppress
from functools import cache

import numpy as np

from ontodisambig._util.text import without_accents
from ontodisambig.errors import UnknownWordError
from ontodisambig.wordnet.schema import POS_LETTERS, VERSION
from ontodisambig.wordnet.sense import Sense
from ontodisambig.wordnet.store import Store
from ontodisambig.wordnet.tables import Tables

# A prefix that names another version is not accepted: its offsets mean other synsets.
_PREFIX = r"(?:.*(?:wn|wordnet|eng)[-_]?3\.?0[-_/:#]|(?:p?wn|wordnet)[-_:]|omw-en-|sid-)?"
_IDS = [
    re.compile(_PREFIX + notation)
    for notation in (
        r"(?P<offset>\d{1,8})[-_.#: ]?(?P<pos>[nvars])",
        r"(?P<pos>[nvars])[-_#:]?(?P<offset>\d{8})",  # ImageNet, MultiWordNet
        r"(?:.*wordnet_.+_)?(?P<pos>[1-4])(?P<offset>\d{8})",  # Prolog, SUMO, YAGO
    )
]
_ILI = re.compile(r"(?:.*ili[/:])?i(\d{1,6})")
_NAMES = [
    re.compile(notation)
    for notation in (
        _PREFIX + r"(.+)[.#]([nvars])[.#](\d{1,3})",
        r"(?:synset\(|lemma\()?['\"]?(.+)\.([nvars])\.(\d{1,3})(?:\..+?)?['\"]?\)?",  # NLTK
        r"(?:.*wn30[/:](?:instances/)?)?(?:synset|wordsense)-(.+)-(noun|verb|adverb|adjective(?:satellite)?)-(\d{1,3})",
    )
]
_KEY = re.compile(_PREFIX + r"(.+)%([1-5]):(\d\d?):(\d\d?)(?::([^:(]*)(?:\(\w+\))?(?::(\d*))?)?")
_POS = {
    name: names[0]
    for names in (
        ("n", "1", "noun"),
        ("v", "2", "verb"),
        ("a", "3", "5", "s", "adjective", "adjectivesatellite"),
        ("r", "4", "adverb"),
    )
    for name in names
}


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

    def search(self, text: str, pos: str = "nvar") -> list[Sense]:
        """Like `senses`, but also find the entries that differ in spacing, hyphens or accents.

        >>> load_wordnet().search("Tug-Boats")
        [Sense('tugboat.n.01')]
        """
        word = " ".join(without_accents(text).replace("\u2019", "'").lower().split())
        lexicon = self.lexicon
        found = []
        for letter in pos:
            found += self.senses(word, letter)
            for form in (word, *lexicon.possible_bases(word, letter)):
                for entry in lexicon.entries_like(form):
                    if lexicon.pos_of(entry) == letter:
                        found += map(self.word_sense, lexicon.entry_senses[entry])
        return list(dict.fromkeys(found))

    def lemma_senses(self, lemma: str, pos: str) -> list[Sense]:
        """Return the senses of exactly this lemma, with no morphology."""
        entry = self.lexicon.entry(lemma, pos)
        numbers = self.lexicon.entry_senses[entry] if entry >= 0 else []
        return [self.word_sense(number) for number in numbers]

    def sense(self, identifier: str) -> Sense:
        """Return the sense with this id, name, sense key or ILI, in any common notation.

        Raises `UnknownWordError` if there is none.

        >>> wordnet = load_wordnet()
        >>> {wordnet.sense(each).name for each in ("06269956-n", "n06269956", "paper#n#5")}
        {'paper.n.05'}
        """
        if found := self._identified(identifier.strip().strip("<>").lower()):
            return found[0]
        raise UnknownWordError(
            f"WordNet {VERSION} has no sense {identifier!r}; write an id (06269956-n), "
            "name (paper.n.05), sense key (paper%1:10:02::) or ILI (i69456)"
        )

    def _identified(self, text: str) -> list[Sense]:
        if match := _first_match(_IDS, text):
            pos = POS_LETTERS.index(_POS[match["pos"]])
            numbers = np.flatnonzero((self.offset == int(match["offset"])) & (self.pos == pos))
            return [self.synset(number) for number in numbers.tolist()]
        if match := _ILI.fullmatch(text):
            return [self.synset(int(match[1]) - 1)] if 0 < int(match[1]) <= len(self) else []
        if match := _first_match(_NAMES, text):
            senses = self.lemma_senses(match[1], _POS[match[2]])
            return [sense for rank, sense in enumerate(senses, 1) if rank == int(match[3])]
        if match := _KEY.fullmatch(text):
            senses = self.lemma_senses(match[1], _POS[match[2]])
            return [sense for sense in senses if _key_fields(sense.key) == _key_fields(text)]
        return []


def _first_match(notations: list[re.Pattern[str]], text: str) -> re.Match[str] | None:
    return next(filter(None, (notation.fullmatch(text) for notation in notations)), None)


def _key_fields(key: str) -> tuple[int, int, str, int] | None:
    """Return what tells a lemma's keys apart. Corpora write a satellite's type as 3 or as 5."""
    match = _KEY.fullmatch(key)
    return match and (int(match[3]), int(match[4]), match[5] or "", int(match[6] or 0))


@cache
def load_wordnet() -> WordNet:
    """Return the installed WordNet. Nothing is read until it is used.

    Its use raises `WordNetError` if the compiled index is missing or damaged.

    >>> load_wordnet().sense("tugboat.n.01").lemmas
    ('tugboat', 'tug', 'towboat', 'tower')
    """
    return WordNet(Store())


def lookup(text: str, pos: str | None = None, *, wordnet: WordNet | None = None) -> list[Sense]:
    """Return a word's senses, the most frequent first, or the one that an identifier names.

    Inflection, letter case and spacing do not matter. `pos` keeps a word to `n`, `v`, `a` or `r`.

    >>> lookup("tugs", "n")
    [Sense('tug.n.01'), Sense('tugboat.n.01')]
    >>> lookup("06269956-n")
    [Sense('paper.n.05')]

    Raises:
        UnknownWordError: WordNet has no such word or sense.
        ValueError: `pos` is no part of speech.
    """
    if pos not in (None, *"nvar"):
        raise ValueError(f"{pos!r} is not a part of speech; choose one of n, v, a, r")
    wordnet = load_wordnet() if wordnet is None else wordnet
    with suppress(UnknownWordError):
        return [wordnet.sense(text)]
    if senses := wordnet.search(text, pos or "nvar"):
        return senses
    if any(map(str.isdigit, text)):
        wordnet.sense(text)  # Its error shows how identifiers are written.
    what = f"word of the part of speech {pos} spelled" if pos else "word"
    remedy = "look up its words one by one" if " " in text.strip() else "check the spelling"
    raise UnknownWordError(f"WordNet has no {what} {text!r}; {remedy}")
