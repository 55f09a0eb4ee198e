"""The relations of the Alignment format, their inverses, and the predicates that mean the same."""

import re
from urllib.parse import quote, unquote

from ontodisambig.ontology.vocabulary import OBO, OWL, RDF, SKOS

EQUIVALENT, NARROWER, BROADER = "=", "<", ">"
"""With `<` the source is narrower than the target."""
DISJOINT, CLOSE, HAS_INSTANCE = "%", "Close", "HasInstance"

_SYMMETRIC = (EQUIVALENT, DISJOINT, CLOSE, "Related", "?", "><")
_OPPOSITES = {NARROWER: BROADER, "PartOf": "HasA", "InstanceOf": HAS_INSTANCE, "~>": "<~"}
INVERSES = {each: each for each in _SYMMETRIC} | _OPPOSITES | {b: a for a, b in _OPPOSITES.items()}
PREDICATES = {
    EQUIVALENT: SKOS + "exactMatch",
    NARROWER: SKOS + "broadMatch",
    BROADER: SKOS + "narrowMatch",
    DISJOINT: OWL + "disjointWith",
    CLOSE: SKOS + "closeMatch",
    "Related": SKOS + "relatedMatch",
    "PartOf": OBO + "BFO_0000050",
    "HasA": OBO + "BFO_0000051",
    "InstanceOf": RDF + "type",
}
_OTHER_NAMES = {
    EQUIVALENT: "equivalence equivrelation exactmatch equivalentclass equivalentproperty sameas",
    NARROWER: "subsumedby subsumedrelation broadmatch subclassof subpropertyof",
    BROADER: "subsumes subsumerelation narrowmatch superclassof",
    DISJOINT: "incompat incompatrelation disjoint disjointwith",
    CLOSE: "closematch",
    "Related": "relatedmatch",
    "InstanceOf": "instanceofrelation",
    HAS_INSTANCE: "hasinstancerelation",
}
_BY_NAME = {each.lower(): each for each in INVERSES} | {
    name: relation for relation, names in _OTHER_NAMES.items() for name in names.split()
}
_BY_PREDICATE = {predicate: relation for relation, predicate in PREDICATES.items()}
_UNNAMED = "urn:ontodisambig:relation:"


def relation_named(text: str) -> str:
    """Return the relation for any of its names or predicates, and an unknown one as written.

    >>> relation_named("owl:equivalentClass"), relation_named("partof"), relation_named("near")
    ('=', 'PartOf', 'near')
    """
    text = text.strip() or EQUIVALENT
    if text.startswith(_UNNAMED):
        return unquote(text.removeprefix(_UNNAMED))
    return _BY_PREDICATE.get(text) or _BY_NAME.get(re.split("[:#./]", text)[-1].lower(), text)


def predicate_for(relation: str) -> str:
    """Return the IRI for a relation. One that has none gets its own, so that it claims no more.

    >>> predicate_for("%"), predicate_for("?")
    ('http://www.w3.org/2002/07/owl#disjointWith', 'urn:ontodisambig:relation:%3F')
    """
    relation = relation_named(relation)
    if re.match(r"\w+://|urn:", relation):
        return relation
    return PREDICATES.get(relation) or _UNNAMED + quote(relation, safe="")
