"""Writes each synset's depth, for the similarity measures."""

import numpy as np

from ontodisambig._util.arrays import Ragged
from ontodisambig._util.hierarchy import Taxonomy
from ontodisambig.wordnet.schema import HYPERNYMS
from ontodisambig.wordnet.store import Store
from ontodisambig.wordnet.tables import Tables


def write_depths(wordnet: Tables, store: Store) -> None:
    """Write the length of the longest chain of hypernyms above each synset."""
    parents = Ragged.from_pairs(*wordnet.related(np.arange(len(wordnet)), HYPERNYMS), len(wordnet))
    store.put_array("depths", Taxonomy(parents).depths, np.int8)
