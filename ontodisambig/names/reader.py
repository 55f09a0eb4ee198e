"""Reads the names of one ontology, each in the light of the others."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain
from typing import NamedTuple

from ontodisambig._util.text import FUNCTION_WORDS
from ontodisambig.names.abbreviations import (
    implied_abbreviations,
    is_acronym,
    stated_abbreviations,
)
from ontodisambig.names.grammar import Grammar, dependents
from ontodisambig.names.labels import LabelChooser, english_texts
from ontodisambig.names.model import OPAQUE_ID, Form, Kind, Name, Reading, Word
from ontodisambig.names.predicates import find_predicate
from ontodisambig.names.readings import Parse
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import Tokeniser, split_qualifier, text_of
from ontodisambig.ontology.model import Entity, Ontology, Property

_VERSION = re.compile(r"[ _vV]\d+\.\d")
_CAMEL_CASE = re.compile(r"[a-z][A-Z]")
_LONGEST_UNLISTED_ACRONYM = 4
_LONGEST_SYNONYM = 5
_MOST_PARENTS = 8


class _Written(NamedTuple):
    """A name as its author wrote it, or the `reason` why there is none."""

    text: str
    tokens: Phrase = ()
    qualifier: str = ""
    reason: str | None = None


class NameReader:
    """Turns entities into `Name`s."""

    def __init__(self, ontology: Ontology, grammar: Grammar) -> None:
        self._ontology = ontology
        self._vocabulary = grammar.vocabulary
        self._grammar = grammar
        tokeniser = Tokeniser()
        self._split = tokeniser.split
        self._labels = LabelChooser(ontology, self._vocabulary, tokeniser)
        self._classes = list(map(self._written, ontology.classes.values()))
        texts, names = [w.text for w in self._classes], [w.tokens for w in self._classes]
        counts = Counter(chain.from_iterable(names))
        self._used = frozenset(map(str.lower, counts))
        self._is_in_capitals = _is_in_capitals(counts)
        self._is_spaced = sum([" " in t for t in texts]) * 2 > sum([len(n) > 1 for n in names])
        entities = (*ontology.classes.values(), *ontology.properties.values())
        stated = [f"{w.text} ({w.qualifier})" for w in self._classes if w.qualifier]
        stated += [text.value for entity in entities for text in entity.definitions]
        self._abbreviations = stated_abbreviations(stated)
        for short, phrase in implied_abbreviations(names).items():
            # DNA is DNA, whatever else has those initials; two letters can mean anything.
            if len(short) == 2 or not self._vocabulary.is_known(short.lower()):
                self._abbreviations.setdefault(short, phrase)
        self._spell_out = cache(self._spelled_out)

    def _written(self, entity: Entity) -> _Written:
        label, reason = self._labels.choose(entity)
        if label is None:
            return _Written("", reason=reason)
        text, qualifier = split_qualifier(label)
        return _Written(text, self._split(text), qualifier)

    def read_all(self) -> dict[Kind, list[Name]]:
        """Return the names of each kind, in the order of the ontology's mappings."""
        ontology, classes = self._ontology, self._ontology.classes
        parses = [self._parse(written, "class") for written in self._classes]
        lemmas = dict(zip(classes, [parse.head_lemma for parse in parses], strict=True))

        @cache
        def heads_from(iri: str) -> list[int]:
            nearby = (iri, *classes[iri].parents[:_MOST_PARENTS])
            return [lemma for each in nearby if (lemma := lemmas[each]) >= 0]

        def heads_above(parents: tuple[str, ...]) -> Collection[int]:
            if len(parents) == 1:
                return heads_from(parents[0])
            return set(chain.from_iterable(map(heads_from, parents)))

        names = {}
        parses.reverse()  # Each is let go as soon as it is read.
        for each, written in zip(classes.values(), self._classes, strict=True):
            names[each.iri] = self._name(each, written, parses.pop(), heads_above(each.parents))
        return {
            "class": list(names.values()),
            "property": [self._read(each, "property") for each in ontology.properties.values()],
            # A class that is also an individual is one thing, with one name.
            "individual": [
                names.get(iri) or self._read(each, "individual", heads_above(each.types))
                for iri, each in ontology.individuals.items()
            ],
        }

    def _parse(self, written: _Written, kind: Kind) -> Parse:
        return Parse(self._normalised(written.text, written.tokens), kind, self._grammar)

    def _read(self, entity: Entity, kind: Kind, heads_above: Collection[int] = ()) -> Name:
        written = self._written(entity)
        return self._name(entity, written, self._parse(written, kind), heads_above)

    def _name(
        self, entity: Entity, written: _Written, parse: Parse, heads_above: Collection[int]
    ) -> Name:
        text, tokens, qualifier, reason = written
        if not (plain := text_of(parse.tokens)):
            return Name(None, reason=reason or OPAQUE_ID)
        is_acronym_last = tokens[-1].isupper() and self._ends_in_acronym(written)
        acronym_size = len(self._spell_out(tokens[-1])) if is_acronym_last else 0
        readings = parse.readings(heads_above, text, acronym_size)
        is_coined = "." in text and _VERSION.search(text) is not None
        if isinstance(entity, Property):
            if verb := find_predicate(parse.tokens, entity.is_data, self._grammar):
                is_rival = not verb.is_certain and readings[0].head.senses
                readings = [verb.reading, readings[0]] if is_rival else [verb.reading]
        else:
            is_coined |= self._is_spaced and " " not in text and bool(_CAMEL_CASE.search(text))
            if not parse.whole and (synonyms := self.synonyms(entity, related=False)):
                # The least ambiguous synonym says most.
                synonym = min(synonyms, key=lambda word: len(word.senses))
                readings = [Reading(Form.SYNONYM, synonym), *(r for r in readings if r.head.senses)]
        qualifiers = self._qualifiers(qualifier, parse.tokens) if qualifier else ()
        return Name(plain, tuple(readings), qualifiers, is_coined)

    def _ends_in_acronym(self, written: _Written) -> bool:
        last = written.tokens[-1]
        if written.text.isupper() and _is_shouted(written.tokens):
            return False
        if last in self._abbreviations:
            return True
        # `MathML` is one coined word, but `Math_ML` and `ChairPC` are two.
        is_glued = written.text.removesuffix(last)[-1:].isalpha()
        is_word = not is_glued or self._vocabulary.is_listed_acronym(last)
        return is_word and self._cased(last).isupper()

    def _qualifiers(self, text: str, name: Phrase) -> tuple[Word, ...]:
        tokens = self._normalised(text, self._split(text))
        units = self._grammar.units(tokens, whole=True) if tokens != name else []
        return tuple(filter(None, dependents(units)))

    def tokens(self, text: str) -> Phrase:
        """Return lower-case tokens, with abbreviations and run-together words spelled out."""
        return tuple(text_of(self._normalised(text, self._split(text))).split())

    def _normalised(self, text: str, written: Phrase) -> Phrase:
        """Spell tokens out, and put all but acronyms in lower case."""
        if text.isupper() and _is_shouted(written):
            written = tuple(map(str.lower, written))
        spelled = tuple(chain.from_iterable(map(self._spell_out, written)))
        if len(spelled) == len(written):
            return spelled
        plain = tuple(map(self._cased, written))
        is_word = len(plain) == 1 and self._vocabulary.is_known(plain[0].lower())
        return plain if is_word or self._grammar.whole_entry(plain) else spelled

    def _cased(self, token: str) -> str:
        lower, letters = token.lower(), token.removesuffix("s")
        if self._is_in_capitals or not is_acronym(letters) or lower in FUNCTION_WORDS:
            return lower
        is_short = len(letters) <= _LONGEST_UNLISTED_ACRONYM
        return token if is_short or self._vocabulary.is_listed_acronym(token) else lower

    def _spelled_out(self, token: str) -> Phrase:
        if token in self._abbreviations:
            return self._abbreviations[token]
        if not token.islower():
            token = self._cased(token)
        if not token.isalpha() or not token.islower() or self._vocabulary.is_known(token):
            return (token,)
        return self._vocabulary.split_run_together(token, self._used) or (token,)

    def synonyms(self, entity: Entity, *, related: bool) -> list[Word]:
        """Return the entity's other labels that are WordNet entries."""
        texts = entity.exact_synonyms + (entity.related_synonyms if related else ())
        if len(entity.labels) > 1:
            texts += entity.labels
        return list(filter(None, map(self._entry, english_texts(texts)))) if texts else []

    def _entry(self, text: str) -> Word | None:
        words = text.split()
        if len(words) > _LONGEST_SYNONYM:
            return None
        # Most synonyms can be refused without splitting them into tokens.
        is_plain = len(words) > 1 and text.isascii() and "," not in text and words[-2].isalpha()
        if is_plain and words[-1].isalpha() and not self._vocabulary.may_end_entry(*words[-2:]):
            return None
        # A short label in capitals is the ontology's own acronym, not the word it spells.
        if len(text) < 3 or is_acronym(text):
            return None
        return self._grammar.whole_entry(tuple(map(str.lower, self._split(text))))


def _is_shouted(tokens: Iterable[str]) -> bool:
    """Tell whether a name in capitals has several words, and so is no acronym."""
    return sum(len(token) > 2 for token in tokens) > 1


def _is_in_capitals(counts: Counter[str]) -> bool:
    """Tell whether capitals are the ontology's style, and so mark no acronym."""
    words = [token for token in counts if len(token) > 1 and token.isalpha()]
    in_capitals = sum([counts[word] for word in words if word.isupper()])
    has_words = any(len(word) > _LONGEST_UNLISTED_ACRONYM for word in words)
    return has_words and in_capitals > 0.9 * sum(map(counts.__getitem__, words))
