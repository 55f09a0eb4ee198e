"""Sorts IRIs into classes, properties and individuals; current or obsolete; own or imported."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.expressions import Expressions
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.texts import EntityTexts

CLASS_TYPES = (v.OWL + "Class", v.RDFS + "Class", v.OWL + "DeprecatedClass")
_OBJECT_PROPERTY_TYPES = tuple(
    f"{v.OWL}{kind}Property"
    for kind in (
        "Object",
        "Transitive",
        "Symmetric",
        "Asymmetric",
        "Reflexive",
        "Irreflexive",
    )
)
_OTHER_PROPERTY_TYPES = (
    v.RDF + "Property",
    v.OWL + "FunctionalProperty",
    v.OWL + "InverseFunctionalProperty",
    v.OWL + "DeprecatedProperty",
)
_TOP_AND_BOTTOM = {v.THING, v.NOTHING} | {
    f"{v.OWL}{end}{kind}Property" for end in ("top", "bottom") for kind in ("Object", "Data")
}
_LITERAL_TYPES = (
    v.XSD,
    v.RDFS + "Literal",
    *(v.RDF + name for name in ("langString", "PlainLiteral", "XMLLiteral", "HTML")),
    v.OWL + "real",
    v.OWL + "rational",
)
# In lower case the word is only a mark in OBO ontologies; elsewhere "obsolete stock" is a concept.
_OBSOLETE_LABEL = re.compile(
    r"(?:OBSOLETE|DEPRECATED)[ _:.]+(?![A-Z_ ]+$)|(?i:obsolete|deprecated):"
)
_OBSOLETE_OBO_LABEL = ("obsolete ", "obsolete_")

_DESCRIBING = (
    *(v.SUBCLASS_OF, v.EQUIVALENT_CLASS, v.SUBPROPERTY_OF, *v.BROADER, *v.NARROWER),
    *(v.INTERSECTION_OF, v.UNION_OF, v.ONE_OF, *v.DOMAINS, *v.RANGES, *v.DEFINITIONS),
)
# How strongly a document claims an entity. Each sign outweighs all the earlier ones together.
_DECLARED, _DESCRIBED, _LABELLED, _IN_NAMESPACE = 1, 2, 4, 8


class Inventory(NamedTuple):
    """The named entities. Obsolete ones are in none of the first three sets."""

    classes: set[str]
    properties: set[str]
    individuals: set[str]
    concepts: set[str]
    """The classes that are SKOS concepts."""
    data_properties: set[str]
    obsolete_classes: set[str]
    instances: dict[str, set[str]]
    """The subjects that have each `rdf:type`."""


def take_inventory(
    statements: Statements, expressions: Expressions, texts: EntityTexts
) -> Inventory:
    """Sort the IRIs by their declarations or, as Protégé does, by the way that they are used."""
    instances: dict[str, set[str]] = defaultdict(set)
    for subject, kind in statements.links(v.TYPE):
        instances[kind].add(subject)

    def typed(*kinds: str) -> set[str]:
        return set().union(*(instances.get(kind, ()) for kind in kinds))

    datatypes = typed(v.RDFS + "Datatype", v.OWL + "DataRange")
    datatypes |= {
        name
        for name, definition in statements.links(v.EQUIVALENT_CLASS)
        if definition in datatypes or definition.startswith(_LITERAL_TYPES)
    }
    properties, data_properties = _properties(statements, expressions, instances, datatypes)
    object_properties = properties - data_properties
    used = set(statements.linked(v.SUBCLASS_OF, v.EQUIVALENT_CLASS, v.DISJOINT_WITH))

    def typed_at_or_below(*kinds: str) -> set[str]:
        return typed(*(kinds if used.isdisjoint(kinds) else _with_descendants(kinds, statements)))

    concepts = typed_at_or_below(v.SKOS + "Concept")
    concepts.update(statements.linked(*v.BROADER, *v.NARROWER))
    declared = typed_at_or_below(*CLASS_TYPES) | concepts
    not_individuals = concepts | texts.holders | typed(v.ONTOLOGY)

    for operator in (expressions.intersections, expressions.unions, expressions.complements):
        used.update(operator, *operator.values())
    used.update(expressions.enumerations)
    used.update(o for s, o in statements.links(*v.DOMAINS) if s in properties)
    used.update(o for s, o in statements.links(*v.RANGES) if s in object_properties)
    groups = expressions.lists(statements, v.MEMBERS)
    used.update(*(groups.get(group, ()) for group in typed(v.OWL + "AllDisjointClasses")))
    individuals = typed(v.OWL + "NamedIndividual", v.THING).union(
        *expressions.enumerations.values()
    )
    for node, conditions in expressions.conditions.items():
        if data_properties.isdisjoint(expressions.restricted.get(node, ())):
            for condition, filler in conditions:
                if filler:
                    (individuals if condition == "value" else used).add(filler)
    for kind, members in instances.items():
        if not kind.startswith(v.BUILT_IN) and (members := _named(members - not_individuals)):
            used.add(kind)
            individuals |= members

    undeclared = _named(used - declared - datatypes)
    classes = {iri for iri in _named(declared) if not iri.startswith(v.LANGUAGES)}
    classes.update(iri for iri in undeclared if not iri.startswith(v.BUILT_IN))
    obsolete = typed(v.OWL + "DeprecatedClass", v.OWL + "DeprecatedProperty")
    obsolete |= _marked_obsolete(statements, texts)
    return Inventory(
        classes=classes - obsolete,
        properties=properties - obsolete,
        individuals=_named(individuals - not_individuals - obsolete),
        concepts=concepts,
        data_properties=data_properties,
        obsolete_classes=classes & obsolete,
        instances=instances,
    )


def _named(nodes: Iterable[str]) -> set[str]:
    return {node for node in nodes if not node.startswith(BLANK)} - _TOP_AND_BOTTOM


def _properties(
    statements: Statements,
    expressions: Expressions,
    instances: dict[str, set[str]],
    datatypes: set[str],
) -> tuple[set[str], set[str]]:
    """Return all object and data properties, and the data properties alone."""
    objects = set().union(*(instances[kind] for kind in _OBJECT_PROPERTY_TYPES))
    data = set(instances[v.OWL + "DatatypeProperty"])
    annotations = instances[v.OWL + "AnnotationProperty"]
    others = set().union(*(instances[kind] for kind in _OTHER_PROPERTY_TYPES))
    used = {subject for subject, _ in statements.pairs(*v.DOMAINS, *v.RANGES)}
    used.update(statements.linked(v.INVERSE_OF), *expressions.restricted.values())
    used.update(
        *(pair for pair in statements.links(v.SUBPROPERTY_OF) if annotations.isdisjoint(pair))
    )
    others.update(iri for iri in used if not iri.startswith(v.BUILT_IN))
    others -= annotations | objects
    for subject, target in statements.links(*v.RANGES):
        if subject in others and (target.startswith(_LITERAL_TYPES) or target in datatypes):
            data.add(subject)
    return _named(objects | data | others), data - objects


def _with_descendants(roots: Iterable[str], statements: Statements) -> set[str]:
    found, pending = set(), list(roots)
    children: dict[str, list[str]] = defaultdict(list)
    for child, parent in statements.links(v.SUBCLASS_OF):
        children[parent].append(child)
    while pending:
        if (iri := pending.pop()) not in found:
            found.add(iri)
            pending += children[iri]
    return found


def _marked_obsolete(statements: Statements, texts: EntityTexts) -> set[str]:
    marked = {
        subject
        for subject, flag in statements.pairs(*v.OBSOLETE_FLAGS)
        if flag[0].strip().lower() in ("true", "1", "deprecated", "obsolete")
    }
    bins = {v.OBO_IN_OWL + "ObsoleteClass", v.OBO_IN_OWL + "ObsoleteProperty"}
    below = statements.links(v.SUBCLASS_OF, v.SUBPROPERTY_OF)
    marked.update(child for child, parent in below if parent in bins)
    for iri, labels in texts.labels.items():
        for text, _ in labels:
            if text[0] in "OoDd" and (
                _OBSOLETE_LABEL.match(text)
                or (text.startswith(_OBSOLETE_OBO_LABEL) and iri.startswith(v.OBO))
            ):
                marked.add(iri)
    return marked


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
