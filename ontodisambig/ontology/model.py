"""The frozen model that every syntax fills.

Entities refer to each other by IRI. Every mapping and tuple has a fixed order and no repeats, so
nothing downstream can depend on syntax or statement order. `owl:Thing`, `owl:Nothing` and
obsolete entities appear nowhere, and every IRI that an entity refers to is a key of the
matching mapping (datatypes in a data property's `ranges` are the exception).
"""

import builtins
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Text(NamedTuple):
    """A literal. `language` is the lower-case tag, or empty when there is none."""

    value: str
    language: str = ""


class Restriction(NamedTuple):
    """A condition on a property, with the named classes or individuals in its filler."""

    property: str
    kind: Literal["some", "only", "value", "cardinality", "self"]
    fillers: tuple[str, ...] = ()


class Addition(NamedTuple):
    """A link to a wordnet, a note on a sense, or a synonym that `annotate` wrote."""

    subject: str
    property: str
    value: str
    is_signed: bool
    """False for a link that some other tool or a person made."""
    comment: str = ""
    confidence: str = ""
    """These two are the remarks on a signed statement, as they are written."""

    @builtins.property
    def probability(self) -> float | None:
        """The confidence as a number, if it is one."""
        try:
            return float(self.confidence)
        except ValueError:
            return None


@dataclass(frozen=True, slots=True)
class Entity:
    """What classes, properties and individuals have in common."""

    iri: str
    labels: tuple[Text, ...] = ()
    """The preferred ones, then those of `rdfs:label`, then those of its subproperties."""
    exact_synonyms: tuple[Text, ...] = ()
    related_synonyms: tuple[Text, ...] = ()
    """Related, broad and narrow synonyms."""
    definitions: tuple[Text, ...] = ()
    """Definitions, or the comments when there is no definition."""
    imported: bool = False
    """True when it belongs to an import and not to the file itself."""


@dataclass(frozen=True, slots=True)
class OntologyClass(Entity):
    """A named class or SKOS concept."""

    parents: tuple[str, ...] = ()
    """Direct superclasses, including the named members of an equivalent intersection."""
    equivalents: tuple[str, ...] = ()
    """Named equivalent classes, recorded on both sides."""
    restrictions: tuple[Restriction, ...] = ()
    union_of: tuple[str, ...] = ()
    """Named members of a union that this class equals or lies within."""
    complement_of: tuple[str, ...] = ()
    is_skos_concept: bool = False
    """True when OWL sees it as an individual."""


@dataclass(frozen=True, slots=True)
class Property(Entity):
    """An object or data property. A union in a domain or range is listed member by member."""

    is_data: bool = False
    parents: tuple[str, ...] = ()
    domains: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    inverses: tuple[str, ...] = ()
    """Recorded on both sides."""
    transitive: bool = False


@dataclass(frozen=True, slots=True)
class Individual(Entity):
    """A named individual. Being listed in a class's `oneOf` counts as having that type."""

    types: tuple[str, ...] = ()
    values: tuple[tuple[str, str], ...] = ()
    """Each property with a short literal, such as a code, that is no label or definition."""


@dataclass(frozen=True, slots=True)
class Ontology:
    """An ontology with its resolved imports. One IRI may be in several mappings (punning)."""

    iri: str | None
    classes: Mapping[str, OntologyClass]
    properties: Mapping[str, Property]
    individuals: Mapping[str, Individual]
    disjoint_groups: tuple[tuple[str, ...], ...] = ()
    """Sets of mutually disjoint classes; kept as sets because their pairs can be too many."""
    obsolete: tuple[str, ...] = ()
    """The file's own classes that were left out as obsolete."""
    source: str = field(default="ontology", compare=False)
    """The file name or kind of object, for messages."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    imports: tuple[str, ...] = field(default=(), compare=False)
    """The IRIs of all direct and indirect imports, whether or not they were found."""
    files: tuple[str, ...] = field(default=(), compare=False)
    """The `source` of the ontology and of each import that was found."""
    imports_found: int = field(default=0, compare=False)
    annotation_properties: frozenset[str] = field(default=frozenset(), compare=False)
    """The IRIs that are declared as such."""
    hidden_labels: frozenset[str] = field(default=frozenset(), compare=False)
    """The texts that a thesaurus has for searching only."""
    scoped_synonyms: frozenset[tuple[str, str]] = field(default=frozenset(), compare=False)
    """Each IRI and text of a synonym that is stated to be broader or narrower."""
    additions: tuple[Addition, ...] = field(default=(), compare=False)
