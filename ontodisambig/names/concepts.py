"""The classes, properties and individuals of a run, numbered and named."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ontodisambig.names.grammar import Grammar
from ontodisambig.names.labels import english_texts
from ontodisambig.names.model import KINDS, NO_ENGLISH_NAME, Kind, Name
from ontodisambig.names.reader import NameReader
from ontodisambig.names.tokens import local_name
from ontodisambig.names.vocabulary import Vocabulary
from ontodisambig.ontology.model import Entity, Ontology
from ontodisambig.wordnet import WordNet


class Concept(NamedTuple):
    """An entity with its name. `part` is the number of its ontology."""

    entity: Entity
    kind: Kind
    name: Name
    part: int

    @property
    def title(self) -> str:
        """What the author calls it: its label, in English if possible, or else its local name."""
        labels = english_texts(self.entity.labels)
        if not labels and self.name.reason == NO_ENGLISH_NAME:
            labels = [label.value for label in self.entity.labels]
        return " ".join(labels[0].split()) if labels else local_name(self.entity.iri)


@dataclass(frozen=True, slots=True)
class Part:
    """One ontology of a run, with the concept number of each of its IRIs."""

    ontology: Ontology
    reader: NameReader
    numbers: Mapping[Kind, Mapping[str, int]]


@dataclass(frozen=True, slots=True)
class Concepts:
    """All concepts. There are several parts when ontologies are disambiguated together."""

    parts: Sequence[Part]
    listed: Sequence[Concept]
    vocabulary: Vocabulary
    """The look-ups that naming made, for later steps to reuse."""

    def decided_as(self, number: int) -> int:
        """Return the concept itself or, for an individual that is a class too, that class."""
        entity, kind, _, part = self.listed[number]
        classes = self.parts[part].numbers["class"]
        return classes.get(entity.iri, number) if kind == "individual" else number


def name_concepts(ontologies: Sequence[Ontology], wordnet: WordNet) -> Concepts:
    """Number and name every concept, in the order of kind and IRI."""
    parts: list[Part] = []
    listed: list[Concept] = []
    grammar = Grammar(Vocabulary(wordnet))
    for part, ontology in enumerate(ontologies):
        reader = NameReader(ontology, grammar)
        names, numbers = reader.read_all(), {}
        entities = ontology.classes, ontology.properties, ontology.individuals
        for kind, by_iri in zip(KINDS, entities, strict=True):
            numbers[kind] = {iri: number for number, iri in enumerate(by_iri, len(listed))}
            named = zip(by_iri.values(), names[kind], strict=True)
            listed += [Concept(entity, kind, name, part) for entity, name in named]
        parts.append(Part(ontology, reader, numbers))
    return Concepts(parts, listed, grammar.vocabulary)
