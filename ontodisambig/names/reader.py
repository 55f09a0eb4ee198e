"""Reads the names of one ontology, each in the light of the others."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain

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
from ontodisambig.names.tokens import split_qualifier, tokenise, tokens_and_marks
from ontodisambig.names.vocabulary import text_of
from ontodisambig.ontology.model import Entity, Ontology, Property

_VERSION = re.compile(r"[ _vV]\d+\.\d")
_CAMEL_CASE = re.compile(r"[a-z][A-Z]")
_LONGEST_UNLISTED_ACRONYM = 4
_MOST_PARENTS = 8


class NameReader:
    """Turns entities into `Name`s."""

    def __init__(self, ontology: Ontology, grammar: Grammar) -> None:
        self._ontology = ontology
        self._vocabulary = grammar.vocabulary
        self._grammar = grammar
        # Individuals are often proper names, which say little about the language.
        entities = [*ontology.classes.values(), *ontology.properties.values()]
        self._labels = LabelChooser(self._vocabulary, entities)
        self._chosen = {entity.iri: self._labels.choose(entity) for entity in entities}
        texts = [self._chosen[iri][0] or "" for iri in ontology.classes]
        names = [tokenise(split_qualifier(text)[0]) for text in texts]
        self._used = frozenset(map(str.lower, {token for name in names for token in name}))
        self._is_in_capitals = _is_in_capitals(names)
        self._is_spaced = sum(" " in text for text in texts) * 2 > sum(len(n) > 1 for n in names)
        texts += [text.value for entity in entities for text in entity.definitions]
        self._abbreviations = stated_abbreviations(texts)
        for short, phrase in implied_abbreviations(names).items():
            # DNA is DNA, whatever else has those initials; two letters can mean anything.
            if len(short) == 2 or not self._vocabulary.is_known(short.lower()):
                self._abbreviations.setdefault(short, phrase)
        self._spell_out = cache(self._spelled_out)
        self._cased = cache(self._lower_unless_acronym)

    def read_all(self) -> dict[Kind, list[Name]]:
        """Return the names of each kind, in the order of the ontology's mappings."""
        ontology = self._ontology
        parses = {iri: self._parse(each, "class") for iri, each in ontology.classes.items()}
        lemmas = {iri: parse.head_lemma for iri, (_, parse) in parses.items() if parse}

        @cache
        def heads_from(iri: str) -> frozenset[int]:
            nearby = (iri, *ontology.classes[iri].parents[:_MOST_PARENTS])
            return frozenset(lemmas.get(each, -1) for each in nearby) - {-1}

        def read(each: Entity, parents: Iterable[str], parsed: tuple[Name, Parse | None]) -> Name:
            above = frozenset().union(*map(heads_from, parents))
            return self._with_readings(each, *parsed, above)

        classes = {i: read(c, c.parents, parses[i]) for i, c in ontology.classes.items()}
        return {
            "class": list(classes.values()),
            "property": [
                read(each, (), self._parse(each, "property"))
                for each in ontology.properties.values()
            ],
            # A class that is also an individual is one thing, with one name.
            "individual": [
                classes.get(iri) or read(each, each.types, self._parse(each, "individual"))
                for iri, each in ontology.individuals.items()
            ],
        }

    def _parse(self, entity: Entity, kind: Kind) -> tuple[Name, Parse | None]:
        """Return the name as far as it can be read without its parents, and how to go on."""
        text, reason = self._chosen.get(entity.iri) or self._labels.choose(entity)
        if text is None:
            return Name(None, reason=reason), None
        text, qualifier = split_qualifier(text)
        tokens = self._marked_tokens(text)
        if not (plain := text_of(tokens)):
            return Name(None, reason=OPAQUE_ID), None
        qualifiers: tuple[Word, ...] = ()
        if qualifier and (others := self._marked_tokens(qualifier)) != tokens:
            qualifiers = tuple(filter(None, dependents(self._grammar.units(others, whole=True))))
        is_camel_case = self._is_spaced and " " not in text and kind != "property"
        is_coined = bool(_VERSION.search(text) or (is_camel_case and _CAMEL_CASE.search(text)))
        verb = isinstance(entity, Property) and find_predicate(
            tokens, entity.is_data, self._grammar
        )
        name = Name(plain, (verb.reading,) if verb else (), qualifiers, is_coined)
        return name, None if verb and verb.is_certain else Parse(tokens, kind, self._grammar)

    def _with_readings(
        self, entity: Entity, name: Name, parse: Parse | None, heads_above: frozenset[int]
    ) -> Name:
        if parse is None:
            return name
        written = (self._chosen.get(entity.iri) or (None,))[0] or ""
        readings = tuple(parse.readings(heads_above, may_be_head_first="_" in written))
        if name.readings:
            readings = (*name.readings, *(each for each in readings[:1] if each.head.senses))
        elif not parse.whole and not isinstance(entity, Property):
            # The least ambiguous synonym says most.
            synonyms = self.synonyms(entity, related=False)
            if synonym := min(synonyms, key=lambda word: len(word.senses), default=None):
                known = (each for each in readings if each.head.senses)
                readings = (Reading(Form.SYNONYM, synonym), *known)
        return Name(name.text, readings, name.qualifiers, name.is_coined)

    def tokens(self, text: str) -> Phrase:
        """Return lower-case tokens, with abbreviations and run-together words spelled out."""
        return tuple(text_of(self._marked_tokens(text)).split())

    def _marked_tokens(self, text: str) -> Phrase:
        written = tokens_and_marks(text)
        if text.isupper() and sum(len(token) > 2 for token in written) > 1:
            written = [token.lower() for token in written]
        plain = tuple(map(self._cased, written))
        if len(written) == 1 and self._vocabulary.is_known(plain[0].lower()):
            return plain
        spelled = tuple(chain.from_iterable(map(self._spell_out, written)))
        if spelled == plain or self._grammar.whole_entry(plain):
            return plain
        if len(written) > 1 and is_acronym(written[-1]) and written[-1] in self._abbreviations:
            # Member_PC is a member: a trailing abbreviation qualifies what comes before.
            tail = self._spell_out(written[-1])
            return (*tail, *spelled[: -len(tail)])
        return spelled

    def _lower_unless_acronym(self, token: str) -> str:
        lower, letters = token.lower(), token.removesuffix("s")
        if self._is_in_capitals or not is_acronym(letters) or lower in FUNCTION_WORDS:
            return lower
        is_short = len(letters) <= _LONGEST_UNLISTED_ACRONYM
        return token if is_short or self._vocabulary.is_listed_acronym(token) else lower

    def _spelled_out(self, token: str) -> Phrase:
        if token in self._abbreviations:
            return self._abbreviations[token]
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
        # A short label in capitals is the ontology's own acronym, not the word it spells.
        if len(text) < 3 or is_acronym(text) or text.count(" ") > 4:
            return None
        return self._grammar.whole_entry(tuple(map(str.lower, tokenise(text))))


def _is_in_capitals(names: list[list[str]]) -> bool:
    """Tell whether capitals are the ontology's style, and so mark no acronym."""
    tokens = [token for name in names for token in name if len(token) > 1 and token.isalpha()]
    has_words = any(len(token) > _LONGEST_UNLISTED_ACRONYM for token in tokens)
    return has_words and sum(map(str.isupper, tokens)) > 0.9 * len(tokens)
