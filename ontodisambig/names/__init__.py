"""From labels and IRIs to names, and from each name to its possible readings."""

from ontodisambig.names.concepts import Concept, Concepts, name_concepts
from ontodisambig.names.finder import ConceptFinder
from ontodisambig.names.model import Form, Kind, Name, Reading, Word
from ontodisambig.names.reader import NameReader
from ontodisambig.names.tokens import local_name, tokenise

__all__ = [
    "Concept",
    "ConceptFinder",
    "Concepts",
    "Form",
    "Kind",
    "Name",
    "NameReader",
    "Reading",
    "Word",
    "local_name",
    "name_concepts",
    "tokenise",
]
