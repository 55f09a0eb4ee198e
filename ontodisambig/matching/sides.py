"""One of the two ontologies, as the matcher asks about it. Concepts go by their numbers."""

from collections import Counter, defaultdict
from functools import cache

from ontodisambig._util.lazy import lazy
from ontodisambig.names.concepts import Concepts
from ontodisambig.names.model import NO_ENGLISH_NAME
from ontodisambig.ontology import OntologyClass, Property

Pair = tuple[int, int]
"""A concept of the source and one of the target."""

CLASS, OBJECT_PROPERTY, DATA_PROPERTY = "class", "object property", "data property"

# OBO exports declare the file format's own terms as classes and properties.
_FORMAT_TERMS = "http://www.geneontology.org/formats/oboInOwl#"
# Far above any real hierarchy; it keeps the time linear on a chain.
_MOST_ANCESTORS = 128
_REACH = 3
_DECAY = 0.8
_MOST_NEIGHBOURS = 32


class Side:
    """The classes and properties of one ontology, and the axioms between them."""

    def __init__(self, concepts: Concepts, number: int, include_imports: bool) -> None:
        part = concepts.parts[number]
        self.ontology, self.reader, self.concepts = part.ontology, part.reader, concepts.listed
        self._classes, self._properties = part.numbers["class"], part.numbers["property"]
        self.kinds: dict[int, str] = {}
        self.parents: dict[int, list[int]] = {}
        """Direct superclasses or superproperties, and equivalent classes."""
        self._children: defaultdict[int, list[int]] = defaultdict(list)
        self._fillers: defaultdict[int, list[int]] = defaultdict(list)
        """The classes in each class's restrictions, such as the whole that it is part of."""
        self._filled: defaultdict[int, list[int]] = defaultdict(list)
        self.domains: dict[int, list[int]] = {}
        self.ranges: dict[int, list[int]] = {}
        self._groups: defaultdict[int, list[int]] = defaultdict(list)
        for each in self.ontology.classes.values():
            self._add_class(each)
        for prop in self.ontology.properties.values():
            self._add_property(prop)
        for child, parents in self.parents.items():
            for parent in parents:
                self._children[parent].append(child)
        for group, members in enumerate(self.ontology.disjoint_groups):
            for iri in members:
                self._groups[self._classes[iri]].append(group)
        entities = ((concept, self.concepts[concept].entity) for concept in self.kinds)
        self.matchable = [
            concept
            for concept, entity in entities
            if (include_imports or not entity.imported) and not entity.iri.startswith(_FORMAT_TERMS)
        ]
        self.classes = [each for each in self.matchable if self.kinds[each] == CLASS]
        self.lineage = cache(self._lineage)
        self.above = cache(self._above)
        self._memberships = cache(self._find_memberships)

    def _add_class(self, each: OntologyClass) -> None:
        number = self._classes[each.iri]
        self.kinds[number] = CLASS
        self.parents[number] = self._among_classes(each.parents + each.equivalents)
        for restriction in each.restrictions:
            for filler in self._among_classes(restriction.fillers):
                self._fillers[number].append(filler)
                self._filled[filler].append(number)

    def _add_property(self, each: Property) -> None:
        number = self._properties[each.iri]
        self.kinds[number] = DATA_PROPERTY if each.is_data else OBJECT_PROPERTY
        self.parents[number] = [self._properties[iri] for iri in each.parents]
        # A property that states no domain or range has its inverse's, or else its parent's.
        inverses = [self.ontology.properties[iri] for iri in each.inverses]
        parents = [self.ontology.properties[iri] for iri in each.parents]
        domains = (each.domains, *(p.ranges for p in inverses), *(p.domains for p in parents))
        ranges = (each.ranges, *(p.domains for p in inverses), *(p.ranges for p in parents))
        self.domains[number] = self._among_classes(next(filter(None, domains), ()))
        self.ranges[number] = self._among_classes(next(filter(None, ranges), ()))

    def _among_classes(self, iris: tuple[str, ...]) -> list[int]:
        return [self._classes[iri] for iri in iris if iri in self._classes]

    def find(self, iri: str) -> int | None:
        """Return the class, or else the property, with this IRI."""
        return self._classes.get(iri, self._properties.get(iri))

    def iri(self, concept: int) -> str:
        """Return a concept's IRI."""
        return self.concepts[concept].entity.iri

    def title(self, concept: int) -> str:
        """Return what the author calls a concept."""
        found = self.concepts[concept]
        is_foreign = found.name.reason == NO_ENGLISH_NAME and found.entity.labels
        return found.entity.labels[0].value if is_foreign else found.title

    def _lineage(self, concept: int) -> dict[int, int]:
        """Return the concept and its ancestors, nearest first, with the steps up to each."""
        steps, queue = {concept: 0}, [concept]
        for lower in queue:
            for parent in self.parents[lower]:
                if parent not in steps and len(steps) < _MOST_ANCESTORS:
                    steps[parent] = steps[lower] + 1
                    queue.append(parent)
        return steps

    def _above(self, concept: int) -> dict[int, float]:
        """Return the superclasses and the classes in restrictions nearby, with their closeness."""
        found, level = {concept: 1.0}, [concept]
        for step in range(_REACH):
            uppers = (
                up for each in level for up in (*self.parents[each], *self._fillers.get(each, ()))
            )
            level = [upper for upper in uppers if upper not in found][:_MOST_NEIGHBOURS]
            found.update(dict.fromkeys(level, _DECAY**step))
        del found[concept]
        return found

    def below(self, concept: int) -> list[int]:
        """Return some direct subclasses, and some classes whose restrictions name this one."""
        groups = self._children.get(concept, []), self._filled.get(concept, [])
        return [lower for group in groups for lower in group[:_MOST_NEIGHBOURS]]

    def narrowness(self, concept: int) -> float:
        """Return 1 for a class over at most half of all classes, falling to 0 for one over all."""
        return min(1, 2 * (1 - self._covered[concept] / len(self._classes)))

    @lazy
    def _covered(self) -> Counter[int]:
        return Counter(upper for each in self._classes.values() for upper in self.lineage(each))

    def is_below(self, lower: int, upper: int) -> bool:
        """Tell whether one concept is strictly narrower than another."""
        return upper in self.lineage(lower) and lower not in self.lineage(upper)

    def are_disjoint(self, first: int, second: int) -> bool:
        """Tell whether the axioms keep two classes, or their ancestors, apart."""
        if not self._groups or first in self.lineage(second) or second in self.lineage(first):
            return False
        mine, theirs = self._memberships(first), self._memberships(second)
        return any(mine[group] != theirs[group] for group in mine.keys() & theirs.keys())

    def _find_memberships(self, concept: int) -> dict[int, int]:
        lineage = self.lineage(concept)
        return {group: each for each in lineage for group in self._groups.get(each, ())}
