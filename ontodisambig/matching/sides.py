"""The two ontologies as the matcher asks about them. Concepts go by the vote's numbers."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, Ragged, ranks_in_runs
from ontodisambig._util.hierarchy import ancestor_closure
from ontodisambig.names import Concept
from ontodisambig.names.model import NO_ENGLISH_NAME
from ontodisambig.ontology import Property
from ontodisambig.ontology.vocabulary import OBO_IN_OWL
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.structure import Tie

Pair = tuple[int, int]
"""A concept of the source and one of the target."""

SORTS = ("class", "object property", "data property", "individual")
"""Only concepts of one sort can be equivalent."""
CLASS, OBJECT_PROPERTY, DATA_PROPERTY, INDIVIDUAL = range(len(SORTS))

# These keep the time linear on long chains and on classes with thousands of parents.
_MOST_UPPERS, _MOST_MEMBERS = 4, 12
_LINEAGE_STEPS, _NEAR_STEPS = 6, 3
_DECAY = 0.8


class Sides:
    """The concepts of both ontologies, and what lies above each."""

    def __init__(self, evidence: Evidence, include_imports: bool) -> None:
        self.concepts, self.structure = evidence.concepts, evidence.structure
        self.listed = listed = self.concepts.listed
        self.ontologies = [part.ontology for part in self.concepts.parts]
        self.part: Ints = evidence.candidates.slots.part[: len(listed)]
        self.sort: Ints = np.array([_sort(each) for each in listed], dtype=np.int64)
        # OBO exports declare the file format's own terms as classes and properties.
        self.is_matchable: Mask = np.array(
            [
                (include_imports or not entity.imported) and not entity.iri.startswith(OBO_IN_OWL)
                for entity, _, _, _ in listed
            ],
            dtype=bool,
        )
        self.parents = self._uppers("parent", "type")
        """Direct superclasses, superproperties or types."""
        self.lineages = ancestor_closure(
            self._uppers("parent", "type", "equivalent"), _LINEAGE_STEPS
        )[0]
        """Each concept and its ancestors."""
        self.above, steps = ancestor_closure(
            self._uppers("parent", "type", "transitive", "restriction"), _NEAR_STEPS
        )
        """Each concept, its near ancestors and the classes in their restrictions."""
        self.closeness: Floats = np.where(steps > 0, _DECAY ** (steps - 1.0), 0)
        """For each of `above.values`; 0 for the concept itself."""
        self.inverse: Ints = np.full(len(listed), -1)
        """An inverse of each property, or -1."""
        for part in self.concepts.parts:
            numbers = part.numbers["property"]
            for iri, each in part.ontology.properties.items():
                self.inverse[numbers[iri]] = numbers[each.inverses[0]] if each.inverses else -1
        self.lineage = cache(self._lineage)
        self.ends = cache(self._ends)
        self._memberships = cache(self._find_memberships)
        groups, members = self.structure.disjoint_groups.pairs()
        self._groups = Ragged.from_pairs(members, groups, len(listed))
        self.has_disjoint_classes = [bool(each.disjoint_groups) for each in self.ontologies]

    def __len__(self) -> int:
        return len(self.listed)

    def _uppers(self, *ties: Tie) -> Ragged:
        lower, upper = np.hstack([self.structure.ties[tie] for tie in ties])
        lower, upper = Ragged.from_pairs(lower, upper, len(self)).pairs()
        keep = ranks_in_runs(lower) < _MOST_UPPERS
        return Ragged.from_sorted(lower[keep], upper[keep], len(self))

    def matchable(self, part: int, sort: int) -> list[int]:
        """Return one ontology's concepts of one sort."""
        is_wanted = self.is_matchable & (self.part == part) & (self.sort == sort)
        found: list[int] = np.flatnonzero(is_wanted).tolist()
        return found

    def find(self, part: int, iri: str) -> int | None:
        """Return the class, or else the property or individual, with this IRI."""
        numbers = self.concepts.parts[part].numbers.values()
        return next((each[iri] for each in numbers if iri in each), None)

    def iri(self, concept: int) -> str:
        """Return a concept's IRI."""
        return self.listed[concept].entity.iri

    def title(self, concept: int) -> str:
        """Return what the author calls a concept."""
        found = self.listed[concept]
        is_foreign = found.name.reason == NO_ENGLISH_NAME and found.entity.labels
        return found.entity.labels[0].value if is_foreign else found.title

    def _lineage(self, concept: int) -> frozenset[int]:
        return frozenset(self.lineages[concept])

    def is_below(self, lower: int, upper: int) -> bool:
        """Tell whether one concept is strictly narrower than another."""
        return upper in self.lineage(lower) and lower not in self.lineage(upper)

    def are_disjoint(self, first: int, second: int) -> bool:
        """Tell whether the axioms keep two classes, or their ancestors, apart."""
        mine, theirs = self._memberships(first), self._memberships(second)
        if not mine or not theirs or first in self.lineage(second) or second in self.lineage(first):
            return False
        return any(mine[group] != theirs[group] for group in mine.keys() & theirs.keys())

    def _find_memberships(self, concept: int) -> dict[int, int]:
        return {group: each for each in self.lineages[concept] for group in self._groups[each]}

    def _ends(self, concept: int) -> tuple[list[int], list[int]]:
        """Return a property's domain and range, or else its inverse's or its parent's."""
        entity, _, _, part = self.listed[concept]
        assert isinstance(entity, Property)
        properties = self.ontologies[part].properties
        classes = self.concepts.parts[part].numbers["class"]
        stated = [
            (entity.domains, entity.ranges),
            *((properties[iri].ranges, properties[iri].domains) for iri in entity.inverses),
            *((properties[iri].domains, properties[iri].ranges) for iri in entity.parents),
        ]

        def first(options: Iterable[tuple[str, ...]]) -> list[int]:
            iris: tuple[str, ...] = next(filter(None, options), ())
            return [classes[iri] for iri in iris if iri in classes][:_MOST_MEMBERS]

        domains, ranges = map(first, zip(*stated, strict=True))
        return domains, ranges


def _sort(concept: Concept) -> int:
    if isinstance(concept.entity, Property):
        return DATA_PROPERTY if concept.entity.is_data else OBJECT_PROPERTY
    return CLASS if concept.kind == "class" else INDIVIDUAL
