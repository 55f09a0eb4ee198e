"""Writes what follows from the hypernym links: ancestors, depths, categories and divisions."""

import numpy as np

from ontodisambig._util.arrays import Ragged
from ontodisambig._util.hierarchy import Taxonomy, ancestor_closure
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import HYPERNYMS
from ontodisambig.wordnet.store import Store

# WordNet's top divisions, each named by a synset, with the lexicographer files that it joins.
_DIVISIONS = {
    "person.n.01": "noun.person",
    "group.n.01": "noun.group",
    "artifact.n.01": "noun.artifact",
    "organism.n.01": "noun.animal noun.plant",
    "object.n.01": "noun.body noun.object noun.location",
    "matter.n.03": "noun.food noun.substance",
    "event.n.01": "noun.act noun.event noun.process noun.phenomenon verb",
    "attribute.n.02": "noun.attribute noun.state noun.feeling noun.shape noun.relation adj adv",
    "information.n.01": "noun.communication noun.cognition noun.motive",
    "measure.n.02": "noun.quantity noun.time noun.possession",
}
_CLEAR_MAJORITY = 0.7


def write_hierarchy(wordnet: WordNet, store: Store) -> None:
    """Write the tables that would be too slow to work out in a run."""
    size = len(wordnet)
    below, above = wordnet.related(np.arange(size), HYPERNYMS)
    ancestors, steps = ancestor_closure(Ragged.from_pairs(below, above, size))
    store.put_ragged("ancestors", ancestors)
    store.put_array("ancestor_steps", steps, np.uint8)
    store.put_array("depths", Taxonomy(Ragged.from_pairs(below, above, size)).depths, np.int8)
    _write_categories(wordnet, ancestors, store)


def _lexfile_names(wordnet: WordNet) -> list[str]:
    return [wordnet.lexfile_names[number] for number in range(len(wordnet.lexfile_names))]


def _write_categories(wordnet: WordNet, ancestors: Ragged, store: Store) -> None:
    below, above = ancestors.pairs()
    # `person` and `food` are filed under noun.Tops, apart from all that they head.
    category = wordnet.lexfile.copy()
    for top in np.flatnonzero(category == _lexfile_names(wordnet).index("noun.Tops")):
        counts = np.bincount(wordnet.lexfile[below[above == top]])
        if counts.max() > _CLEAR_MAJORITY * counts.sum():
            category[top] = counts.argmax()
    store.put_array("category", category)

    roots = {
        lexfile: wordnet.sense(name).synset
        for name, lexfiles in _DIVISIONS.items()
        for lexfile in lexfiles.split()
    }
    names = _lexfile_names(wordnet)
    divisions = [roots.get(name, roots.get(name.partition(".")[0], -1)) for name in names]
    store.put_array("division", np.array(divisions)[category], np.int32)
