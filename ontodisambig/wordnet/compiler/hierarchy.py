"""Writes what follows from the hypernym links: ancestors, lineages, categories and realms."""

import numpy as np

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig._util.hierarchy import ancestor_closure, information_content
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import ADJECTIVE, HYPERNYMS
from ontodisambig.wordnet.store import Store

_QUALITY_FILES = ("noun.attribute", "noun.state", "noun.feeling")
# WordNet's top divisions. A later one overrides the earlier one that contains it.
_REALMS = ("abstraction.n.06", "physical_entity.n.01", "artifact.n.01", "person.n.01")
_CLEAR_MAJORITY = 0.7


def write_hierarchy(wordnet: WordNet, store: Store) -> None:
    """Write the tables that would be too slow to work out in a run."""
    size = len(wordnet)
    below, above = wordnet.related(np.arange(size), HYPERNYMS)
    ancestors, steps = ancestor_closure(Ragged.from_pairs(below, above, size))
    store.put_ragged("ancestors", ancestors)
    store.put_array("ancestor_steps", steps, np.uint8)
    _write_categories(wordnet, ancestors, store)
    _write_lineages(wordnet, *np.hstack([(below, above), _adjective_links(wordnet)]), store=store)


def _lexfile_names(wordnet: WordNet) -> list[str]:
    return [wordnet.lexfile_names[number] for number in range(len(wordnet.lexfile_names))]


def _adjective_links(wordnet: WordNet) -> Ints:
    """Hang adjectives, which have no hypernyms, under their cluster's head and their attribute."""
    adjectives = np.flatnonzero(wordnet.pos == ADJECTIVE)
    is_satellite = np.array(
        [wordnet.sense_key_tail[s][0] == "5" for s in wordnet.first_sense[adjectives]]
    )
    satellites, heads = wordnet.related(adjectives[is_satellite], ("similar",))
    values, nouns = wordnet.related(adjectives, ("attribute", "derivation"))
    is_quality = np.isin(np.array(_lexfile_names(wordnet))[wordnet.lexfile[nouns]], _QUALITY_FILES)
    clusters = (adjectives[is_satellite][satellites], heads)
    return np.hstack([clusters, (adjectives[values[is_quality]], nouns[is_quality])])


def _write_lineages(wordnet: WordNet, below: Ints, above: Ints, *, store: Store) -> None:
    """Weigh each ancestor by the information it adds, so shared ones sum to Resnik's measure."""
    size = len(wordnet)
    lineages, _ = ancestor_closure(Ragged.from_pairs(below, above, size))
    content = information_content(np.bincount(lineages.values, minlength=size), size)
    inherited = np.zeros(size)
    np.maximum.at(inherited, below, content[above])
    store.put_ragged("lineages", lineages)
    store.put_array(
        "lineage_weights", np.maximum(content - inherited, 0)[lineages.values], np.float32
    )


def _write_categories(wordnet: WordNet, ancestors: Ragged, store: Store) -> None:
    below, above = ancestors.pairs()
    realm = np.full(len(wordnet), -1)
    for name in _REALMS:
        root = wordnet.sense(name).synset
        realm[below[above == root]] = root
    store.put_array("realm", realm, np.int32)

    # `person` and `food` are filed under noun.Tops, apart from all that they head.
    category = wordnet.lexfile.copy()
    for top in np.flatnonzero(category == _lexfile_names(wordnet).index("noun.Tops")):
        counts = np.bincount(wordnet.lexfile[below[above == top]])
        if counts.max() > _CLEAR_MAJORITY * counts.sum():
            category[top] = counts.argmax()
    store.put_array("category", category)
