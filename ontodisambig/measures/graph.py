"""An ontology's classes, or a user's own nodes, labels and edges, as a taxonomy."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig._util.hierarchy import Taxonomy
from ontodisambig._util.lazy import lazy
from ontodisambig.errors import MeasureError, UnknownConceptError
from ontodisambig.measures.concepts import Counts, Information, NamedTaxonomy

if TYPE_CHECKING:
    from ontodisambig.names import ConceptFinder
    from ontodisambig.ontology import Ontology

THING = "http://www.w3.org/2002/07/owl#Thing"
INSTANCE_COUNTS = ("instances-add1", "instances")


class GraphConcepts(NamedTaxonomy):
    """A taxonomy of `nodes`, each with a label or several, and (parent, child) `edges`.

    An edge names its nodes, or gives their places in `nodes`. Nodes on a cycle are one concept,
    and several top nodes get `owl:Thing` above them. Until counts are given, each concept counts
    once, so that information content falls with the number of descendants.

    >>> drinks = GraphConcepts(["drink", "tea", "coffee"], edges=[(0, 1), (0, 2)])
    >>> drinks.subsumer("tea", "coffee")
    'drink'

    Raises:
        MeasureError: the labels or the edges do not fit the nodes.
    """

    default_measure = "wpath"

    def __init__(
        self,
        nodes: Sequence[str],
        labels: Sequence[str | Sequence[str]] | None = None,
        edges: Iterable[tuple[int | str, int | str]] = (),
        source: str = "the taxonomy",
    ) -> None:
        self._source = source
        self._given = list(nodes)
        labels = [()] * len(nodes) if labels is None else labels
        self._labels = [[each] if isinstance(each, str) else each for each in labels]
        if len(self._labels) != len(nodes):
            raise MeasureError(f"{source} has {len(nodes)} nodes but {len(self._labels)} labels")
        links = [(self._named(child), self._named(parent)) for parent, child in edges]
        self._numbers, parents = _condense(self._given, links)
        self._names = {number: node for node, number in reversed(self._numbers.items())}
        self._instances: Counts = {}
        self._smooth = True
        super().__init__(Taxonomy(parents))

    @classmethod
    def from_ontology(cls, ontology: "Ontology", ic: str | None = None) -> Self:
        """Take an ontology's classes below `owl:Thing`. Equivalent classes are one concept.

        Information content comes from its individuals: `instances` as they are, or the default
        `instances-add1`, where each class also counts once.
        """
        if ic not in (None, *INSTANCE_COUNTS):
            choices = " or ".join(INSTANCE_COUNTS)
            raise MeasureError(f"an ontology has no counts {ic!r}; choose {choices}")
        classes = ontology.classes.values()
        edges = [(above, each.iri) for each in classes for above in each.parents + each.equivalents]
        labels = [[text.value for text in each.labels + each.exact_synonyms] for each in classes]
        concepts = cls([*ontology.classes, THING], [*labels, ()], edges, ontology.source)
        concepts._instances = concepts._instance_counts(ontology)
        concepts._smooth = ic != "instances"
        if not concepts._smooth and not concepts._instances:
            raise MeasureError(f"{ontology.source} has no individuals; use instances-add1")
        return concepts

    def nodes(self, term: str) -> Sequence[int]:
        """Return the one concept with this IRI, local name or label, in any case and spacing."""
        term = term.strip()
        if (iri := term.removeprefix("<").removesuffix(">")) in self._numbers:
            return [self._numbers[iri]]
        found: list[int] = []
        if "://" not in term:
            found = self._finder.matches(term) or self._finder.matches(term.partition(":")[2])
        exact = [place for place in found if term in self._labels[place]]
        candidates = [self._given[place] for place in exact or found]
        numbers = sorted({self._numbers[node] for node in candidates})
        if not numbers:
            raise UnknownConceptError(f"{self._source} has no class {term!r}")
        if len(numbers) > 1:
            choices = ", ".join(sorted(set(candidates))[:3])
            raise UnknownConceptError(f"{term!r} fits several classes; name one, such as {choices}")
        return numbers

    def name(self, node: int) -> str:
        """Return the node as it was given: for a class, its IRI."""
        return self._names[node]

    def heights(self, nodes: Ints) -> Ints:
        """Return the number of nodes on the longest path from the root."""
        return np.full(len(nodes), self.taxonomy.depths.max() + 1)

    def _default_information(self) -> Information:
        return self._graph_information(self._instances, self._smooth)

    @lazy
    def _finder(self) -> "ConceptFinder":
        from ontodisambig.names import Concept, ConceptFinder, Name
        from ontodisambig.ontology import Entity, Text

        concepts = [
            Concept(Entity(node, tuple(map(Text, labels))), "class", Name(None), 0)
            for node, labels in zip(self._given, self._labels, strict=True)
        ]
        return ConceptFinder(concepts, range(len(concepts)), self._source)

    @lazy
    def _listed(self) -> frozenset[str]:
        return frozenset(self._given)

    def _named(self, end: int | str) -> str:
        if isinstance(end, str):
            if end in self._listed:
                return end
        elif 0 <= end < len(self._given):
            return self._given[end]
        raise MeasureError(f"an edge of {self._source} leads to {end!r}, which is not a node")


def _condense(nodes: list[str], links: list[tuple[str, str]]) -> tuple[dict[str, int], Ragged]:
    """Number the nodes, with one number for each cycle, and return the parents under one root."""
    place_of = {node: place for place, node in enumerate(nodes)}
    given: list[list[int]] = [[] for _ in nodes]
    for child, parent in links:
        given[place_of[child]].append(place_of[parent])
    cycles = Taxonomy(Ragged.from_rows(given)).cycles
    leaders = {nodes[place]: nodes[cycle[0]] for cycle in cycles for place in cycle}
    places: dict[str, int] = {}
    numbers = {node: places.setdefault(leaders.get(node, node), len(places)) for node in nodes}
    parents: list[dict[int, None]] = [{} for _ in places]
    for child, parent in links:
        if numbers[child] != numbers[parent]:
            parents[numbers[child]][numbers[parent]] = None
    tops = [number for number, above in enumerate(parents) if not above]
    if len(tops) != 1:
        if THING not in numbers:
            numbers[THING] = len(parents)
            parents.append({})
        for top in tops:
            if top != numbers[THING]:
                parents[top][numbers[THING]] = None
    return numbers, Ragged.from_rows(parents)
