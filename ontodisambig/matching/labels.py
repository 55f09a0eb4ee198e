"""Every name and synonym of a concept, reduced to terms that can be compared."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from enum import IntEnum
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Ints, Mask, Ragged
from ontodisambig._util.text import AUXILIARIES
from ontodisambig.matching.sides import DATA_PROPERTY, INDIVIDUAL, OBJECT_PROPERTY, Sides
from ontodisambig.names import local_name, tokenise
from ontodisambig.names.abbreviations import is_acronym
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import split_qualifier
from ontodisambig.ontology.model import Individual, Text
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import spelling_key

ENGLISH = "en"
PARTICLES = frozenset("as at by for from in of on to with".split())
"""In a property's name these give its direction, not its subject."""
EXCLUDING = frozenset(
    "anti former future no non not possible potential prospective pseudo quasi without".split()
)
"""A name with one of these is no kind of the name without it: a former member is no member."""
# Other function words, such as `without` and `or`, change what a name means.
_FILLERS = frozenset("of the an and for".split())
_PROPERTY_FILLERS = AUXILIARIES | PARTICLES | {"a", "an", "the", "and"}

_ROMAN = "i ii iii iv v vi vii viii ix x".split()
_NUMBERS = {
    word: str(number)
    for words in (
        [tens + units for tens in ("", "x", "xx") for units in _ROMAN],
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(),
        "one two three four five six seven eight nine ten eleven twelve".split(),
    )
    for number, word in enumerate(words, 1)
}
_SIGN = re.compile(
    r"(\w*)(\++|(?<=\w)[-\u2212](?![\w/(\[-])|(?<=\()[-\u2212](?=\))|(?<!\S)[-\u2212](?=\d)"
    r"|(?<=[A-Z])[#*](?!\w)|[<>]=?|[\u2264\u2265])"
)
_MAY_HAVE_SIGN = re.compile(r"[-+\u2212#*<>\u2264\u2265]")
_DIGITS = re.compile(r"\d+")
_NAMING_PROPERTY = re.compile(r"(?i)(has_?)?(full_?)?(name|title|label)")
_LONGEST_CODE, _LONGEST_NAMING_COMMENT = 8, 8
_LONGEST_SERIES = 5
_MOST_LABELS = 48


class Grade(IntEnum):
    """Where a label comes from, the surest first."""

    NAME = 0
    COMMENT = 1
    """The short comment that says what a code stands for."""
    SYNONYM = 2
    SHORTENED = 3
    """A name without its brackets, or one of its alternatives."""
    RELATED = 4
    SCOPED = 5
    """A synonym that is stated to be broader or narrower."""


class Label(NamedTuple):
    """One way to call a concept."""

    concept: int
    text: str
    grade: Grade
    language: str
    """Without its region; empty if it is not stated."""
    terms: Phrase
    """The base forms of the words that count, in order."""
    particle: str
    """The preposition that ends a property's name."""
    signs: Phrase
    """Each `+`, `-` and the like, with the word that it follows."""


class Labels:
    """The labels of both ontologies as columns. A word has the same term in both."""

    def __init__(self, sides: Sides, wordnet: WordNet) -> None:
        self.reader = reader = LabelReader(sides, wordnet)
        self.listed = listed = [each for n in range(len(sides)) for each in reader.labels(n)]
        self.concept, self.grade = (
            np.array([each[field] for each in listed], dtype=np.int64) for field in (0, 2)
        )
        self.part, self.sort = sides.part[self.concept], sides.sort[self.concept]
        self.of_concept = Ragged.from_sorted(self.concept, np.arange(len(listed)), len(sides))
        self.main: Ints = np.where(
            np.diff(self.of_concept.bounds) > 0, self.of_concept.bounds[:-1], -1
        )
        """Each concept's first label, or -1."""
        self.words = list(dict.fromkeys(chain.from_iterable(each.terms for each in listed)))
        self.number = {word: number for number, word in enumerate(self.words)}
        self.terms = Ragged.from_rows([[self.number[t] for t in each.terms] for each in listed])
        heads = [self.number.get(reader.head(concept), -1) for concept in range(len(sides))]
        self.head: Ints = np.array(heads, dtype=np.int64)
        """The term that heads each concept's name, or -1."""
        self.language = _numbered((each.language for each in listed), "", ENGLISH)
        self.particle = _numbered((each.particle for each in listed), "")
        self.signs = _numbered((each.signs for each in listed), ())
        set_off = {word: word if word.isalpha() else f" {word} " for word in self.words}
        self.letters = _numbered("".join([set_off[t] for t in each.terms]) for each in listed)
        """The same for labels that differ in spacing only: `hind-brain` and `hindbrain`."""
        self.bag = _numbered(frozenset(each.terms) for each in listed)
        """The same for labels that differ in the order of their words only."""
        numerals = {word for word in self.words if word[0].isdigit()}
        self.numerals = _numbered(
            (tuple(filter(numerals.__contains__, e.terms)) for e in listed), ()
        )
        self.is_capitals: Mask = np.array([_is_code(each.text) for each in listed], dtype=bool)
        is_long = ~self.is_capitals & (self.grade <= Grade.COMMENT)
        is_spelled_out = np.bincount(self.concept, is_long, len(sides)) > 0
        self.is_abbreviation: Mask = self.is_capitals & is_spelled_out[self.concept]
        """The acronyms and codes of concepts that have a name in words too."""

    def __len__(self) -> int:
        return len(self.listed)

    def name(self, concept: int) -> Label | None:
        """Return a concept's first label, if it has any."""
        return self.listed[at] if (at := self.main[concept]) >= 0 else None

    def language_warnings(self, sides: Sides) -> list[str]:
        """Say so if the ontologies share no language, or if most labels are outside it."""
        tags = np.maximum(self.language, 1)
        if not all(spoken := [set(tags[self.part == part].tolist()) for part in (0, 1)]):
            return []
        is_heard = np.isin(tags, list(spoken[0] & spoken[1]))
        for part, ontology in enumerate(sides.ontologies):
            own = self.concept[self.part == part]
            heard, total = len(np.unique(own[is_heard[self.part == part]])), len(np.unique(own))
            if heard * 2 < total:
                mine, theirs = (self._commonest_language(each) for each in (part, 1 - part))
                cause = (
                    f"{ontology.source}: only {heard} of {total} concepts share a language with "
                    "the other ontology"
                    if heard
                    else "the two ontologies share no language"
                )
                return [
                    f"{cause} ({mine} against {theirs}); nothing is translated, so add labels in "
                    "a common language to match more"
                ]
        return []

    def _commonest_language(self, part: int) -> str:
        own = np.flatnonzero(self.part == part).tolist()
        return Counter(self.listed[at].language or ENGLISH for at in own).most_common(1)[0][0]


def _numbered(keys: Iterable[Hashable], *first: Hashable) -> Ints:
    """Give equal keys one number. Those in `first` get 0, 1 and so on."""
    numbers = {key: number for number, key in enumerate(first)}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)


def _is_code(text: str) -> bool:
    return len(text) <= _LONGEST_CODE and is_acronym(text.strip("0123456789s-")) and " " not in text


class LabelReader:
    """Finds a concept's texts and turns them into terms."""

    def __init__(self, sides: Sides, wordnet: WordNet) -> None:
        self._sides, self._vocabulary = sides, sides.concepts.vocabulary
        self._entry_text = wordnet.lexicon.entry_text
        self._is_property = np.isin(sides.sort, (OBJECT_PROPERTY, DATA_PROPERTY)).tolist()
        self._piece, self._term = cache(self._read_piece), cache(self._base_form)
        self._language = cache(lambda tag: tag.partition("-")[0].replace("eng", ENGLISH))
        self._local_names = [local_name(each.entity.iri) for each in sides.listed]
        self._series = Counter(
            (each.part, _DIGITS.sub("0", name))
            for each, name in zip(sides.listed, self._local_names, strict=True)
            if not each.entity.labels
        )

    def labels(self, concept: int) -> Iterable[Label]:
        """Return a concept's distinct labels, the surest first."""
        found: dict[tuple[Phrase, Phrase, str], Label] = {}
        part, is_property = self._sides.listed[concept].part, self._is_property[concept]
        for text, language, grade in self._texts(concept):
            terms = self.terms(text, part, is_property, is_english=language in ("", ENGLISH))
            if terms and len(found) < _MOST_LABELS:
                last = tokenise(text)[-1].lower() if is_property else ""
                signs = _signs(text) if _MAY_HAVE_SIGN.search(text) else ()
                particle = last if last in PARTICLES else ""
                label = Label(concept, text, grade, language, terms, particle, signs)
                found.setdefault((terms, signs, language or ENGLISH), label)
        return found.values()

    def head(self, concept: int) -> str:
        """Return the term that heads a concept's name in its first reading, or nothing."""
        _, _, name, part = self._sides.listed[concept]
        if not name.readings:
            return ""
        word = name.readings[0].head.text
        word = word.partition(" of ")[0].rpartition(" ")[2]
        return next(reversed(self._piece(word, part, self._is_property[concept], True)), "")

    def terms(self, text: str, part: int, is_property: bool, *, is_english: bool = True) -> Phrase:
        """Return base forms. Only a property loses its participles: `Reviewing` is no `Review`."""
        pieces = text.replace("_", " ").split()
        terms = [t for piece in pieces for t in self._piece(piece, part, is_property, is_english)]
        if len(terms) < 2:
            return tuple(terms) or tuple(map(str.lower, tokenise(text)))
        if not _NUMBERS.keys().isdisjoint(terms):
            terms = [_as_number(term, at, terms) for at, term in enumerate(terms)]
        if len(set(terms)) < len(terms):
            seen: Counter[str] = Counter()
            for at, term in enumerate(terms):
                terms[at] = f"{term} ({seen[term] + 1})" if seen[term] else term
                seen[term] += 1
        return tuple(terms)

    def _read_piece(self, piece: str, part: int, is_property: bool, is_english: bool) -> Phrase:
        if not is_english:
            return tuple(map(str.lower, tokenise(piece)))
        fillers = _PROPERTY_FILLERS if is_property else _FILLERS
        tokens = map(str.lower, self._sides.concepts.parts[part].reader.tokens(piece))
        return tuple(self._term(token, is_property) for token in tokens if token not in fillers)

    def _base_form(self, token: str, is_property: bool) -> str:
        if not token.isalpha():
            return token.removesuffix("'s") if token[0].isalpha() else token.rstrip("stndrh")
        if len(token) < 4:
            return token
        for pos in "nv" if is_property else "n":
            as_written, *bases = self._vocabulary.entries((token,), pos)
            if entries := next(filter(None, (*bases, as_written)), None):
                return spelling_key(self._entry_text[entries[0]])
        is_plural = token.endswith("s") and not token.endswith(("ss", "us", "is"))
        return token[:-1] if is_plural and not self._vocabulary.is_known(token) else token

    def _texts(self, concept: int) -> Iterator[tuple[str, str, Grade]]:
        entity, _, name, part = self._sides.listed[concept]
        names, own = self._tagged(entity.labels), self._local_names[concept]
        if not names and isinstance(entity, Individual):
            values = entity.values
            names = [(v, "") for iri, v in values if _NAMING_PROPERTY.fullmatch(local_name(iri))]
        has_english = bool(names) and names[0][1] in ("", ENGLISH)
        if not has_english and self._is_named_by_iri(concept, has_labels=bool(names)):
            names.insert(0, (own, ""))
        yield from ((*each, Grade.NAME) for each in names)
        if entity.definitions and (not names or _is_code(names[0][0]) or name.text is None):
            for text, language in self._tagged(entity.definitions)[:1]:
                if text.count(" ") < _LONGEST_NAMING_COMMENT and not _is_sentence(text):
                    yield text, language, Grade.COMMENT
        if has_english and len(own) > 2 and not _DIGITS.search(own):
            yield own, "", Grade.SYNONYM
        if entity.exact_synonyms:
            yield from ((*each, Grade.SYNONYM) for each in self._tagged(entity.exact_synonyms))
        for text, language in names:
            if "(" in text or "/" in text:
                yield from ((each, language, Grade.SHORTENED) for each in _shortened(text))
        scoped = self._sides.ontologies[part].scoped_synonyms
        for text, language in self._tagged(entity.related_synonyms):
            yield text, language, Grade.SCOPED if (entity.iri, text) in scoped else Grade.RELATED

    def _tagged(self, texts: Iterable[Text]) -> list[tuple[str, str]]:
        """Return texts with their languages, the English and untagged ones first."""
        found = [(text, self._language(tag)) for text, tag in texts]
        if len(found) > 1:
            found.sort(key=lambda each: each[1] not in ("", ENGLISH))
        return found

    def _is_named_by_iri(self, concept: int, *, has_labels: bool) -> bool:
        """`CO2` is a name although it is no word; `person17` among its like is none."""
        _, _, name, part = self._sides.listed[concept]
        own, is_individual = self._local_names[concept], self._sides.sort[concept] == INDIVIDUAL
        if has_labels or (name.text and not is_individual):
            return bool(name.text)
        shape = _DIGITS.sub("0", own)
        if shape == own:
            return len(own) > 1 or bool(is_individual)
        is_serial = self._series[part, shape] > (1 if is_individual else _LONGEST_SERIES)
        is_short_code = sum(map(str.isalpha, own)) > 1 and not re.search(r"\d{4}|^[a-z]+\d+$", own)
        return not is_serial and bool(name.text or is_short_code)


def _as_number(term: str, at: int, terms: list[str]) -> str:
    """Write a numeral in digits. A lone letter that leads a name, as in `X ray`, is none."""
    if len(term) == 1 and (not at or (term == "x" and "chromosome" in terms)):
        return term
    return _NUMBERS.get(term, term)


def _signs(text: str) -> Phrase:
    found = _SIGN.findall(text)
    return tuple(sorted(word[-1:].lower() + sign.replace("\u2212", "-") for word, sign in found))


def _is_sentence(text: str) -> bool:
    return text.startswith(("A ", "An ", "The ", "This ")) and text.endswith(".")


def _shortened(text: str) -> list[str]:
    """Return `Archaic` for `Archaic (Greece)`, and both words of `Pond/Pool`."""
    bare = split_qualifier(text)[0].strip()
    parts = [each.strip() for each in bare.split("/")]
    return parts if all(each.isalpha() and len(each) > 3 for each in parts) else [bare]
