"""Builds the frozen model from the statements of a file and its imports."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeVar

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.additions import find_additions
from ontodisambig.ontology.expressions import Expressions
from ontodisambig.ontology.inventory import own_entities, take_inventory
from ontodisambig.ontology.limits import MAX_NAME_LENGTH, too_long
from ontodisambig.ontology.model import Individual, Ontology, OntologyClass, Property, Restriction
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.texts import read_texts

_Item = TypeVar("_Item", str, Restriction)

# Every member of a set of equivalent classes lists all the others, up to this size.
_LARGEST_CLOSED_SET = 50
_LONGEST_VALUE = 200


def build(main: Statements, imports: Sequence[Statements], inferred: Statements | None) -> Ontology:
    """Return the ontology that the documents describe together."""
    statements = main
    if imports or inferred:
        statements = Statements(main.source, complete=main.complete)
        for document in (main, *imports, *([inferred] if inferred else [])):
            statements.extend(document)
    builder = _Builder(statements)
    inventory = builder.inventory
    entities = inventory.classes | inventory.properties | inventory.individuals
    if not (entities or inventory.obsolete_classes or inventory.instances[v.ONTOLOGY]):
        raise OntologyError(main.source, "has no classes or properties; is it the right file?")
    builder.check_labels(entities)
    own = own_entities(entities | inventory.obsolete_classes, main, imports)
    classes, enumerated = builder.classes(own)
    return Ontology(
        iri=next(iter(main.ontology_iris()), None),
        classes=classes,
        properties=builder.properties(own),
        individuals=builder.individuals(own, enumerated),
        disjoint_groups=builder.disjoint_groups(),
        obsolete=tuple(sorted(inventory.obsolete_classes & own)),
        source=main.source,
        warnings=tuple(statements.warnings),
        imports=tuple(statements.imports()),
        files=tuple(each.source for each in (main, *imports)),
        imports_found=len(imports),
        annotation_properties=frozenset(inventory.instances[v.OWL + "AnnotationProperty"]),
        hidden_labels=frozenset(value[0] for _, value in statements.pairs(v.HIDDEN_LABEL)),
        scoped_synonyms=frozenset(
            (iri, " ".join(text.split()))
            for iri, text, *_ in statements.literals(*v.SCOPED_SYNONYMS)
        ),
        additions=tuple(sorted(builder.additions)),
    )


def _ordered(items: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple(sorted(set(items)))


def _both_ways(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    partners: dict[str, list[str]] = {}
    for one, other in pairs:
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    return partners


class _Builder:
    def __init__(self, statements: Statements) -> None:
        self.statements = statements
        self.additions = find_additions(statements)
        self.texts = read_texts(statements, self.additions)
        self.expressions = Expressions(statements)
        self.inventory = take_inventory(statements, self.expressions, self.texts)

    def check_labels(self, entities: set[str]) -> None:
        for iri, labels in self.texts.labels.items():
            for text, _ in labels:
                if len(text) > MAX_NAME_LENGTH and iri in entities:
                    raise OntologyError(self.statements.source, too_long(iri))

    def classes(self, own: set[str]) -> tuple[dict[str, OntologyClass], list[tuple[str, str]]]:
        """Return the classes, and each individual that one enumerates paired with that class."""
        known, expressions = self.inventory.classes, self.expressions
        above = self.statements.objects(v.SUBCLASS_OF, *v.BROADER)
        for parent, child in self.statements.links(*v.NARROWER):
            above.setdefault(child, []).append(parent)
        equal = _both_ways(self.statements.links(v.EQUIVALENT_CLASS))
        equivalents = self._equivalents(equal)
        for iri in known & equal.keys():
            above.setdefault(iri, []).extend(n for n in equal[iri] if n.startswith(BLANK))
        for iri in known & expressions.intersections.keys():
            above.setdefault(iri, []).extend(expressions.intersections[iri])
        special = {*expressions.unions, *expressions.complements, *expressions.enumerations}

        classes, enumerated = {}, []
        for iri in sorted(known):
            # OWL 1 states a class's definition on the class itself.
            parents, parts = set(nodes := above.pop(iri, [])), [iri]
            if not parents <= known:
                parents = expressions.conjuncts(nodes)
                parts += [node for node in parents - known if node.startswith(BLANK)]
                parents &= known
            parents.discard(iri)
            restrictions: list[Restriction] = []
            union: list[str] = []
            complement: list[str] = []
            for part in parts:
                if part in expressions.restricted:
                    restrictions += self._restrictions(part)
                if part in special:
                    union += expressions.alternatives(expressions.unions.get(part, []))
                    complement += expressions.alternatives(expressions.complements.get(part, []))
                    enumerated += [(one, iri) for one in expressions.enumerations.get(part, ())]
            classes[iri] = OntologyClass(
                iri,
                *self.texts.of(iri),
                imported=iri not in own,
                parents=tuple(sorted(parents)),
                equivalents=equivalents.get(iri, ()),
                restrictions=_ordered(restrictions) if restrictions else (),
                union_of=_ordered(known.intersection(union) - {iri}) if union else (),
                complement_of=_ordered(known.intersection(complement) - {iri})
                if complement
                else (),
                is_skos_concept=iri in self.inventory.concepts,
            )
        return classes, enumerated

    def _restrictions(self, node: str) -> list[Restriction]:
        classes, individuals = self.inventory.classes, self.inventory.individuals
        found = []
        for kind, filler in self.expressions.conditions.get(node, [("cardinality", None)]):
            fillers: tuple[str, ...]
            if filler in classes:
                fillers = (filler,)
            else:
                names = self.expressions.mentioned(filler) if filler else ()
                fillers = _ordered(n for n in names if n in classes or n in individuals)
            for iri in self.expressions.restricted[node]:
                if iri in self.inventory.properties:
                    found.append(Restriction(iri, kind, fillers))
        return found

    def _equivalents(self, equal: dict[str, list[str]]) -> dict[str, tuple[str, ...]]:
        """Close the relation, since RDF writes one axiom on three classes as any two pairs."""
        known = self.inventory.classes
        found: dict[str, tuple[str, ...]] = {}
        for start in known & equal.keys():
            if start in found or known.isdisjoint(equal[start]):
                continue
            members, pending = {start}, [start]
            while pending:
                new = known.intersection(equal[pending.pop()]) - members
                members |= new
                pending += new
            for iri in members:
                small = len(members) <= _LARGEST_CLOSED_SET
                found[iri] = _ordered(
                    (members if small else known.intersection(equal[iri])) - {iri}
                )
        return found

    def properties(self, own: set[str]) -> dict[str, Property]:
        known, classes = self.inventory.properties, self.inventory.classes
        parents = self.statements.objects(v.SUBPROPERTY_OF)
        inverses = _both_ways(self.statements.links(v.INVERSE_OF))
        domains, ranges = self.statements.objects(*v.DOMAINS), self.statements.objects(*v.RANGES)

        def named(nodes: Iterable[str]) -> set[str]:
            return {name for node in nodes for name in self.expressions.mentioned(node)}

        properties = {}
        for iri in sorted(known):
            is_data = iri in self.inventory.data_properties
            targets = named(ranges.get(iri, ()))
            properties[iri] = Property(
                iri,
                *self.texts.of(iri),
                imported=iri not in own,
                is_data=is_data,
                parents=_ordered(known.intersection(parents.get(iri, ())) - {iri}),
                domains=_ordered(named(domains.get(iri, ())) & classes),
                ranges=_ordered(targets if is_data else targets & classes),
                inverses=_ordered(known.intersection(inverses.get(iri, ()))),
                transitive=iri in self.inventory.instances[v.OWL + "TransitiveProperty"],
            )
        return properties

    def individuals(
        self, own: set[str], enumerated: list[tuple[str, str]]
    ) -> dict[str, Individual]:
        known, classes = self.inventory.individuals, self.inventory.classes
        types: dict[str, list[str]] = defaultdict(list)
        for iri, kind in chain(self.statements.links(v.TYPE), enumerated) if known else ():
            if iri in known:
                types[iri].append(kind)
        values: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for predicate in self.statements.literal_fields.keys() - v.READ if known else ():
            for iri, text, _, _ in self.statements.literals(predicate):
                if iri in known and len(text) <= _LONGEST_VALUE:
                    values[iri].append((predicate, " ".join(text.split())))
        return {
            iri: Individual(
                iri,
                *self.texts.of(iri),
                imported=iri not in own,
                types=_ordered(classes.intersection(self.expressions.conjuncts(types[iri]))),
                values=tuple(sorted(set(values.get(iri, ())))),
            )
            for iri in sorted(known)
        }

    def disjoint_groups(self) -> tuple[tuple[str, ...], ...]:
        groups: list[Sequence[str]] = [*self.statements.links(v.DISJOINT_WITH)]
        all_disjoint = self.inventory.instances[v.OWL + "AllDisjointClasses"]
        lists = [pair for pair in self.statements.links(v.MEMBERS) if pair[0] in all_disjoint]
        lists += self.statements.links(v.DISJOINT_UNION_OF)
        groups += [self.expressions.items(head) for _, head in lists]
        named = {_ordered(self.inventory.classes.intersection(group)) for group in groups}
        return tuple(sorted(group for group in named if len(group) > 1))
