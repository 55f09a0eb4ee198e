"""Reads the names of one ontology, each in the light of the others."""

from functools import cache
from itertools import chain

from ontodisambig.names.abbreviations import (
    implied_abbreviations,
    is_acronym,
    stated_abbreviations,
)
from ontodisambig.names.grammar import Grammar
from ontodisambig.names.labels import LabelChooser, english_texts
from ontodisambig.names.model import OPAQUE_ID, Kind, Name, Word
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import split_qualifier, tokenise
from ontodisambig.ontology.model import Entity, Ontology, Property


class NameReader:
    """Turns entities into `Name`s."""

    def __init__(self, ontology: Ontology, grammar: Grammar) -> None:
        self._vocabulary = grammar.vocabulary
        self._grammar = grammar
        # Individuals are often proper names, which say little about the language.
        entities = [*ontology.classes.values(), *ontology.properties.values()]
        self._labels = LabelChooser(self._vocabulary, entities)
        self._chosen = {entity.iri: self._labels.choose(entity) for entity in entities}
        texts = [self._chosen[iri][0] or "" for iri in ontology.classes]
        names = [tokenise(split_qualifier(text)[0]) for text in texts]
        self._used = frozenset(map(str.lower, {token for name in names for token in name}))
        texts += [text.value for entity in entities for text in entity.definitions]
        self._abbreviations = stated_abbreviations(texts)
        for short, phrase in implied_abbreviations(names).items():
            # DNA is DNA, whatever else has those initials; two letters can mean anything.
            if len(short) == 2 or not self._vocabulary.is_known(short.lower()):
                self._abbreviations.setdefault(short, phrase)
        self._spell_out = cache(self._spelled_out)

    def read(self, entity: Entity, kind: Kind) -> Name:
        """Return the entity's name with the senses that its words could have."""
        text, reason = self._chosen.get(entity.iri) or self._labels.choose(entity)
        if text is None:
            return Name(None, reason=reason)
        text, qualifier = split_qualifier(text)
        tokens = self.tokens(text)
        if not tokens:
            return Name(None, reason=OPAQUE_ID)
        is_attribute = isinstance(entity, Property) and entity.is_data
        name = self._grammar.parse(tokens, kind, is_attribute=is_attribute)
        if name.whole is None and kind != "property" and (synonym := self._synonym(entity)):
            name = name._replace(whole=synonym, reason=None)
        if qualifier and self.tokens(qualifier) != tokens:
            words = self._grammar.dependents(self.tokens(qualifier))
            name = name._replace(words=name.words + words, qualifiers=len(words))
        return name

    def tokens(self, text: str) -> Phrase:
        """Return lower-case tokens, with abbreviations and run-together words spelled out."""
        written = tokenise(text)
        plain = tuple(map(str.lower, written))
        if len(written) == 1 and self._vocabulary.is_known(plain[0]):
            return plain
        spelled = tuple(chain.from_iterable(map(self._spell_out, written)))
        if spelled == plain or self._grammar.whole_entry(plain):
            return plain
        if len(written) > 1 and is_acronym(written[-1]) and written[-1] in self._abbreviations:
            # Member_PC is a member: a trailing abbreviation qualifies what comes before.
            tail = self._spell_out(written[-1])
            return (*tail, *spelled[: -len(tail)])
        return spelled

    def _spelled_out(self, token: str) -> Phrase:
        if token in self._abbreviations:
            return self._abbreviations[token]
        token = token.lower()
        if self._vocabulary.is_known(token):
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
        tokens = tuple(map(str.lower, tokenise(text)))
        return self._grammar.whole_entry(tokens) if tokens else None

    def _synonym(self, entity: Entity) -> Word | None:
        words = self.synonyms(entity, related=False)
        # The least ambiguous synonym says most.
        return min(words, key=lambda word: len(word.senses), default=None)
