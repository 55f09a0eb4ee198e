"""What every taxonomy offers the measures: concepts by name, and information content."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from math import inf
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, Ragged
from ontodisambig._util.hierarchy import NO_NODE, NodePairs, Taxonomy, information_content
from ontodisambig._util.lazy import lazy
from ontodisambig.errors import MeasureError, NotFoundError

if TYPE_CHECKING:
    from ontodisambig.ontology import Ontology

Counts = Mapping[frozenset[int], float]
"""How many things have each set of types."""


class Information(NamedTuple):
    """Each node's information content, whether it was ever counted, and its hierarchy's count."""

    content: Floats
    seen: Mask
    totals: Floats

    @classmethod
    def of(cls, counts: Floats, totals: Floats | float) -> "Information":
        """Build from each node's count, which includes its descendants'."""
        totals = np.broadcast_to(totals, len(counts))
        return cls(information_content(counts, totals), counts > 0, totals)


class NodeChoices(NamedTuple):
    """The nodes to compare for two terms, and whether one hierarchy holds them all."""

    first: Sequence[int]
    second: Sequence[int]
    in_hierarchy: bool = True


class NamedTaxonomy(ABC):
    """A taxonomy whose nodes have names."""

    default_measure: str

    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy

    @abstractmethod
    def nodes(self, term: str) -> Sequence[int]:
        """Return the nodes that a term can stand for, or raise `NotFoundError`."""

    @abstractmethod
    def name(self, node: int) -> str:
        """Return a name that `nodes` takes back to this node alone."""

    @abstractmethod
    def heights(self, nodes: Ints) -> Ints:
        """Return the depth of the whole hierarchy that each node is in."""

    @abstractmethod
    def _default_information(self) -> Information: ...

    @lazy
    def information(self) -> Information:
        """The information content of all nodes."""
        return self._default_information()

    def candidates(self, first: str, second: str) -> NodeChoices:
        """Return the nodes to compare for two terms."""
        return NodeChoices(self.nodes(first), self.nodes(second))

    def depth(self, concept: str) -> int:
        """Return the number of links on the longest path from the root."""
        return int(self.taxonomy.depths[self._node(concept)])

    def distance(self, first: str, second: str) -> int:
        """Return the number of links on the shortest path through a common ancestor."""
        return int(self._pair(first, second).distance[0])

    def subsumer(self, first: str, second: str) -> str:
        """Return the name of the least common subsumer, the deepest common ancestor."""
        node = int(self._pair(first, second).subsumer[0])
        if node == NO_NODE:
            raise MeasureError(f"{first!r} and {second!r} have no common ancestor")
        return self.name(node)

    def information_content(self, concept: str) -> float:
        """Return -ln of the share of all counts at or below a concept; 0 if it has none."""
        return float(self.information.content[self._node(concept)])

    def with_counts(self, counts: Mapping[str, float], *, smooth: bool = True) -> Self:
        """Return a copy whose information content comes from each concept's own count.

        Counts are added up the hierarchy. With `smooth`, every concept counts once more.
        """
        by_node: dict[frozenset[int], float] = {}
        for concept, count in counts.items():
            if not 0 <= count < inf:
                raise MeasureError(f"the count of {concept!r} is {count}; counts are 0 or more")
            types = frozenset([self._node(concept)])
            by_node[types] = by_node.get(types, 0) + count
        return self._with(by_node, smooth)

    def with_instances(self, data: "Ontology", *, smooth: bool = True) -> Self:
        """Return a copy whose information content comes from the individuals in `data`."""
        counts = self._instance_counts(data)
        if not counts:
            raise MeasureError(f"{data.source} has no instance of any class that is compared")
        return self._with(counts, smooth)

    def _with(self, counts: Counts, smooth: bool) -> Self:
        counted = copy(self)
        counted.information = self._graph_information(counts, smooth)
        return counted

    def _graph_information(self, counts: Counts, smooth: bool) -> Information:
        totals = self.taxonomy.totals(counts, each=1 if smooth else 0)
        return Information.of(totals, float(totals.max()))

    def _instance_counts(self, data: "Ontology") -> Counts:
        @cache
        def known_types(types: tuple[str, ...]) -> frozenset[int]:
            return frozenset(self._nearest_known(types, data))

        found = (known_types(individual.types) for individual in data.individuals.values())
        return Counter(filter(None, found))

    def _nearest_known(self, types: Sequence[str], data: "Ontology") -> Iterator[int]:
        """Yield each type's node. A type that has none stands for its superclasses in `data`."""
        queue, seen = list(types), set(types)
        for iri in queue:
            try:
                yield self._node(iri)
            except NotFoundError:
                queue += (parent for parent in data.classes[iri].parents if parent not in seen)
                seen.update(data.classes[iri].parents)

    def _node(self, concept: str) -> int:
        nodes = self.nodes(concept)
        if len(nodes) > 1:
            choices = ", ".join(map(self.name, nodes[:3]))
            raise MeasureError(f"{concept!r} has {len(nodes)} senses; name one, such as {choices}")
        return nodes[0]

    def _pair(self, first: str, second: str) -> NodePairs:
        rows = (Ragged.from_rows([[self._node(concept)]]) for concept in (first, second))
        return NodePairs(self.taxonomy, *rows)
