"""Which concepts the axioms join, as pairs of concept numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Literal, TypeAlias, get_args

import networkx as nx
import numpy as np

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig.names.concepts import Concepts, Part

Tie = Literal[
    "parent",
    "type",
    "equivalent",
    "range",
    "signature",
    "restriction",
    "transitive",
    "union",
    "complement",
]
Hierarchy: TypeAlias = "nx.DiGraph[int]"

# A property with long unions on both sides would otherwise join all pairs of their members.
_MOST_SIGNATURE_MEMBERS = 12


@dataclass(frozen=True, slots=True)
class Structure:
    """`ties` holds two columns for each kind of axiom, the more specific concept first.

    `signature` joins a property to its domain and range and those to each other. `transitive`
    joins the classes at the ends of a transitive property, `restriction` those of any other.
    """

    ties: dict[Tie, Ints]
    disjoint_groups: Ragged
    depth: Ints
    """The longest way up from each concept, counting a cycle as one step."""
    height: Ints
    """The longest way down."""


def read_structure(concepts: Concepts) -> Structure:
    """Collect the ties. Classes on a subclass cycle are also equivalent to each other."""
    pairs: defaultdict[Tie, list[tuple[int, int]]] = defaultdict(list)
    for part in concepts.parts:
        for tie, first, second in (*_class_ties(part), *_other_ties(part)):
            if first != second:
                pairs[tie].append((first, second))
    hierarchy: Hierarchy = nx.DiGraph(pairs["parent"])
    cycles: list[list[int]] = []
    try:
        generations = list(nx.topological_generations(hierarchy))
    except nx.NetworkXUnfeasible:
        generations, cycles = _generations_around_cycles(hierarchy)
    pairs["equivalent"] += [pair for cycle in cycles for pair in pairwise([*cycle, cycle[0]])]
    depth, height = _levels(hierarchy, generations, len(concepts.listed))
    hierarchy.clear()  # A graph refers to itself, so it would outlive this call.
    groups = Ragged.from_rows(
        [part.numbers["class"][iri] for iri in group]
        for part in concepts.parts
        for group in part.ontology.disjoint_groups
    )
    ties: dict[Tie, Ints] = {
        tie: np.array(pairs[tie], dtype=np.int64).reshape(-1, 2).T for tie in get_args(Tie)
    }
    return Structure(ties, groups, depth, height)


def _class_ties(part: Part) -> Iterator[tuple[Tie, int, int]]:
    classes, individuals = part.numbers["class"], part.numbers["individual"]
    for iri, each in part.ontology.classes.items():
        number = classes[iri]
        for other in each.parents:
            yield "parent", number, classes[other]
        for other in each.equivalents:
            yield "equivalent", number, classes[other]
        for other in each.union_of:
            yield "union", classes[other], number
        for other in each.complement_of:
            yield "complement", number, classes[other]
        for restriction in each.restrictions:
            yield "signature", part.numbers["property"][restriction.property], number
            is_transitive = part.ontology.properties[restriction.property].transitive
            for other in restriction.fillers:
                if (filler := classes.get(other, individuals.get(other))) is not None:
                    yield "transitive" if is_transitive else "restriction", number, filler


def _other_ties(part: Part) -> Iterator[tuple[Tie, int, int]]:
    classes, properties = part.numbers["class"], part.numbers["property"]

    def members(iris: Iterable[str]) -> list[int]:
        return [classes[iri] for iri in iris if iri in classes][:_MOST_SIGNATURE_MEMBERS]

    for iri, each in part.ontology.properties.items():
        number, domains, ranges = properties[iri], members(each.domains), members(each.ranges)
        yield from (("parent", number, properties[other]) for other in each.parents)
        yield from (("signature", number, other) for other in domains + ranges)
        yield from (("range", number, other) for other in ranges)
        for domain, target in product(domains, ranges):
            yield "transitive" if each.transitive else "signature", domain, target
    for iri, individual in part.ontology.individuals.items():
        number = part.numbers["individual"][iri]
        yield from (("type", number, classes[other]) for other in individual.types)


def _generations_around_cycles(hierarchy: Hierarchy) -> tuple[list[list[int]], list[list[int]]]:
    condensed = nx.condensation(hierarchy)
    members = {node: sorted(condensed.nodes[node]["members"]) for node in condensed}
    generations = [
        [number for node in generation for number in members[node]]
        for generation in nx.topological_generations(condensed)
    ]
    return generations, [group for group in members.values() if len(group) > 1]


def _levels(hierarchy: Hierarchy, generations: list[list[int]], size: int) -> tuple[Ints, Ints]:
    depth, height = [0] * size, [0] * size
    parents = dict(hierarchy.adjacency())
    for level in range(len(generations) - 1, -1, -1):
        for number in generations[level]:
            height[number] = level
            above = [depth[parent] for parent in parents[number] if height[parent] > level]
            depth[number] = max(above, default=-1) + 1
    return np.array(depth, dtype=np.int64), np.array(height, dtype=np.int64)
