"""IRIs for the files that are derived from an ontology."""

import re
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from ontodisambig.ontology.model import Ontology


def derived_iri(ontology: Ontology, name: str) -> str:
    """Return an ASCII IRI without a fragment, the same whatever the ontology's file is called."""
    if ontology.iri and re.match(r"https?://[\w.-]+(:\d+)?([/#]|$)", ontology.iri, re.ASCII):
        return f"{quote(ontology.iri.rstrip('#/'), safe=':/~')}/{name}"
    first = next(iter(ontology.classes or ontology.properties or ontology.individuals), "")
    return uuid5(NAMESPACE_URL, ascii((ontology.iri or first, name))).urn
