"""The classes, properties and individuals of a run, numbered and named."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ontodisambig.names.grammar import Grammar
from ontodisambig.names.labels import english_texts
from ontodisambig.names.model import Kind, Name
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
        """What the author calls it: its English label, or else its local name."""
        labels = english_texts(self.entity.labels)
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


def name_concepts(ontologies: Sequence[Ontology], wordnet: WordNet) -> Concepts:
    """Number and name every concept, in the order of kind and IRI."""
    parts: list[Part] = []
    listed: list[Concept] = []
    grammar = Grammar(Vocabulary(wordnet))
    for part, ontology in enumerate(ontologies):
        reader = NameReader(ontology, grammar)
        entities: dict[Kind, Mapping[str, Entity]] = {
            "class": ontology.classes,
            "property": ontology.properties,
            "individual": ontology.individuals,
        }
        numbers = {}
        for kind, by_iri in entities.items():
            numbers[kind] = {iri: number for number, iri in enumerate(by_iri, len(listed))}
            listed += [Concept(e, kind, reader.read(e, kind), part) for e in by_iri.values()]
        parts.append(Part(ontology, reader, numbers))
    return Concepts(parts, listed, grammar.vocabulary)
