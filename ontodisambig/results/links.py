"""How a concept is linked to its sense in RDF and SSSOM."""

from ontodisambig.ontology import vocabulary as v
from ontodisambig.wordnet import Sense

CILI = v.CILI
PREDICATES = {"exact": v.CLOSE_MATCH, "broader": v.BROAD_MATCH}


def sense_iri(sense: Sense) -> str:
    """Return the sense's IRI in the Interlingual Index."""
    return CILI + sense.ili
