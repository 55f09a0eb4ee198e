"""Tells a file's own entities from those that it only imports or mentions."""

from collections.abc import Sequence

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import BLANK, Statements

_DESCRIBING = (
    *(v.SUBCLASS_OF, v.EQUIVALENT_CLASS, v.SUBPROPERTY_OF, *v.BROADER, *v.NARROWER),
    *(v.INTERSECTION_OF, v.UNION_OF, v.ONE_OF, *v.DOMAINS, *v.RANGES, *v.DEFINITIONS),
)
# How strongly a document claims an entity. Each sign outweighs all the earlier ones together.
_DECLARED, _DESCRIBED, _LABELLED, _IN_NAMESPACE = 1, 2, 4, 8


def own_entities(entities: set[str], main: Statements, imports: Sequence[Statements]) -> set[str]:
    """Return the entities that belong to `main`.

    Editors declare imported entities again in the files that use them, so a declaration is not
    enough: the document that says most about an entity owns it, and `main` wins a tie unless it
    only declares it. An entity that is merely used is `main`'s if its namespace is.
    """
    if imports:
        claims = _claims(main)
        rivals: dict[str, int] = {}
        for document in imports:
            for iri, strength in _claims(document).items():
                rivals[iri] = max(strength, rivals.get(iri, 0))
        own = {
            iri
            for iri in entities & claims.keys()
            if iri not in rivals or claims[iri] >= max(rivals[iri], _DESCRIBED)
        }
        unclaimed = entities - own - rivals.keys()
    else:
        unclaimed = set(entities)
        for predicate in (v.TYPE, *_DESCRIBING, *v.LABELS):
            if unclaimed:
                unclaimed.difference_update(main.subjects(predicate))
        own = entities - unclaimed
    if unclaimed and imports:
        unclaimed &= {target for _, target in main.links(*main.link_fields)}
    if unclaimed:
        namespaces = {_namespace(iri) for iri in own}
        namespaces.update(iri.rstrip("#/") for iri in main.ontology_iris()[:1])
        own.update(iri for iri in unclaimed if _namespace(iri) in namespaces)
    return {iri for iri in own if not iri.startswith(v.LANGUAGES)}


def _claims(document: Statements) -> dict[str, int]:
    claims: dict[str, int] = {}
    signs = ((_DECLARED, (v.TYPE,)), (_DESCRIBED, _DESCRIBING), (_LABELLED, v.LABELS))
    for sign, predicates in signs:
        for subject in set().union(*map(document.subjects, predicates)):
            if not subject.startswith(BLANK):
                claims[subject] = claims.get(subject, 0) | sign
    home = [iri.rstrip("#/") for iri in document.ontology_iris()[:1]]
    return {
        iri: strength | _IN_NAMESPACE if _namespace(iri) in home else strength
        for iri, strength in claims.items()
    }


def _namespace(iri: str) -> str:
    """Return the IRI without its local name. OBO ontologies differ in the prefix of their ids."""
    separators = "#_" if iri.startswith(v.OBO) else "#/:"
    return next((iri.rpartition(mark)[0] for mark in separators if mark in iri), "").rstrip("/")
