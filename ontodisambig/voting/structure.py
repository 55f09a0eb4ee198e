"""Which concepts the axioms join, and which classes the others hang on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Literal, get_args

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, Ragged
from ontodisambig._util.hierarchy import Taxonomy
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

# A property with long unions on both sides would otherwise join all pairs of their members.
_MOST_SIGNATURE_MEMBERS = 12
_MOST_ITERATIONS = 50


@dataclass(frozen=True, slots=True)
class Structure:
    """`ties` holds two columns for each kind of axiom, the more specific concept first.

    `signature` joins a property to its domain and range and those to each other. `transitive`
    joins the classes at the ends of a transitive property, `restriction` those of any other.
    """

    ties: dict[Tie, Ints]
    disjoint_groups: Ragged
    hierarchy: Taxonomy
    """Superclasses and superproperties."""


def read_structure(concepts: Concepts) -> Structure:
    """Collect the ties. Classes on a subclass cycle are also equivalent to each other."""
    pairs: defaultdict[Tie, list[tuple[int, int]]] = defaultdict(list)
    for part in concepts.parts:
        for tie, first, second in (*_class_ties(part), *_other_ties(part)):
            if first != second:
                pairs[tie].append((first, second))
    below, above = _columns(pairs["parent"])
    hierarchy = Taxonomy(Ragged.from_pairs(below, above, len(concepts.listed)))
    for cycle in hierarchy.cycles:
        pairs["equivalent"] += pairwise([*cycle, cycle[0]])
    groups = Ragged.from_rows(
        [part.numbers["class"][iri] for iri in group]
        for part in concepts.parts
        for group in part.ontology.disjoint_groups
    )
    return Structure({tie: _columns(pairs[tie]) for tie in get_args(Tie)}, groups, hierarchy)


def _columns(pairs: list[tuple[int, int]]) -> Ints:
    return np.array(pairs, dtype=np.int64).reshape(-1, 2).T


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


def find_key_concepts(concepts: Concepts, structure: Structure) -> Mask:
    """Cluster classes in two and mark the cluster that the rest of the ontology hangs on.

    The features are relative depth, direct subclasses, properties ranging over the class, and
    individuals (Lera et al. 2010, section 3.5).
    """
    size = len(concepts.listed)
    classes = np.flatnonzero([concept.kind == "class" for concept in concepts.listed])
    ranges = [
        part.numbers["class"][iri]
        for part in concepts.parts
        for each in part.ontology.properties.values()
        for iri in each.ranges
        if iri in part.numbers["class"]
    ]
    counted = (structure.ties["parent"][1], np.array(ranges, dtype=int), structure.ties["type"][1])
    height, depth = structure.hierarchy.heights, structure.hierarchy.depths
    relative_height = height / np.maximum(height + depth, 1)
    counts = [np.log1p(np.bincount(numbers, minlength=size)) for numbers in counted]
    is_key = np.zeros(size, dtype=bool)
    if len(classes):
        is_key[classes] = _upper_cluster(np.column_stack([relative_height, *counts])[classes])
    return is_key


def _upper_cluster(features: Floats) -> Mask:
    """Two-means, started from the split at the mean so that it needs no random seed."""
    scaled = (features - features.mean(axis=0)) / np.maximum(features.std(axis=0), 1e-9)
    upper: Mask = scaled.sum(axis=1) > 1e-6
    for _ in range(_MOST_ITERATIONS):
        if upper.all() or not upper.any():
            break
        near, far = (
            ((scaled - scaled[side].mean(axis=0)) ** 2).sum(axis=1) for side in (upper, ~upper)
        )
        previous, upper = upper, near < far
        if (previous == upper).all():
            break
    return upper
