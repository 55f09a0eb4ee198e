"""The predominant classes, which are decided first (Lera et al. 2010, section 3.5)."""

import numpy as np

from ontodisambig._util.arrays import Floats, Mask
from ontodisambig.names.concepts import Concepts
from ontodisambig.voting.structure import Structure

_MOST_ITERATIONS = 50


def find_key_concepts(concepts: Concepts, structure: Structure) -> Mask:
    """Cluster classes in two and mark the cluster that the rest of the ontology hangs on.

    The features are relative depth, direct subclasses, properties ranging over the class, and
    individuals.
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
    relative_height = structure.height / np.maximum(structure.height + structure.depth, 1)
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
