"""Reads an ontology, in any syntax and with its imports, into one frozen model."""

from ontodisambig.ontology.loading import Source, load
from ontodisambig.ontology.model import (
    Entity,
    Individual,
    Ontology,
    OntologyClass,
    Property,
    Restriction,
    Text,
)

__all__ = [
    "Entity",
    "Individual",
    "Ontology",
    "OntologyClass",
    "Property",
    "Restriction",
    "Source",
    "Text",
    "load",
]
