"""Where the WordNet surroundings of two linked words coincide (Lera et al. 2010, section 3.3)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import HashIndex, Ints, Ragged, first_of_each, pair_keys
from ontodisambig._util.sparse import SparseVectors
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.links import Links
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import HOLONYMS, HYPERNYMS, HYPONYMS, MERONYMS

ROLES = ("word", "synonym", "antonym", "hypernym", "hyponym", "meronym", "holonym", "gloss term")
WORD, SYNONYM, ANTONYM, HYPERNYM, HYPONYM, MERONYM, HOLONYM, GLOSS_TERM = range(len(ROLES))

# How far each breadth-first walk goes. Far hypernyms coincide for any two nouns.
_WALKS = {
    ANTONYM: (("antonym",), 1),
    HYPERNYM: (HYPERNYMS, 2),
    HYPONYM: (HYPONYMS, 1),
    MERONYM: (MERONYMS, 1),
    HOLONYM: (HOLONYMS, 1),
}
_MOST_HIERARCHY_STEPS = 8
_BATCH_LINKS = 1024
_BATCH_CANDIDATES = 16_384


class Correspondences(NamedTuple):
    """One row a coincidence between a candidate and a candidate of a linked word.

    The ontology relation is that of the links that were searched.
    """

    candidate: Ints
    role: Ints
    other: Ints
    other_role: Ints
    stem: Ints


class Descents(NamedTuple):
    """Correspondences in which one candidate is a hypernym of the other, `steps` up."""

    lower: Ints
    upper: Ints
    steps: Ints


class Mentions:
    """The Lancaster stems around each candidate's sense, each with its role."""

    def __init__(self, candidates: Candidates, wordnet: WordNet) -> None:
        self._synset = candidates.synset
        self._own_stem = wordnet.entry_stem[wordnet.sense_entry[candidates.sense]]
        synsets = np.unique(candidates.synset[~candidates.is_none])
        reached: dict[int, tuple[Ints, Ints]] = {SYNONYM: (np.arange(len(synsets)), synsets)}
        reached |= {role: _walk(wordnet, synsets, *walk) for role, walk in _WALKS.items()}
        found = {}
        for role, (owners, targets) in reached.items():
            places, senses = wordnet.word_senses(targets)
            found[role] = owners[places], wordnet.entry_stem[wordnet.sense_entry[senses]]
        found[GLOSS_TERM] = wordnet.gloss_stems.take(synsets)
        owners, stems = (np.concatenate(column) for column in zip(*found.values(), strict=True))
        roles = np.repeat(list(found), [len(rows) for rows, _ in found.values()])
        # A stem keeps its closest role, so a word in its own examples is still just the word.
        distinct = first_of_each(pair_keys(owners, stems))
        owners, self._roles = owners[distinct], roles[distinct]
        self._stems = Ragged.from_pairs(synsets[owners], stems[distinct], len(wordnet))
        weights = (self._roles != ANTONYM) / np.sqrt(np.bincount(owners))[owners]
        self.vectors = SparseVectors(self._stems, weights)
        """The stems by synset, scaled so that a sense with many does not win by number."""

    def of(self, candidates: Ints) -> tuple[Ints, Ints, Ints]:
        """Return each mention's candidate (as a place in `candidates`), stem and role."""
        owners, positions = self._stems.locate(self._synset[candidates])
        stems = self._stems.values[positions]
        is_word = stems == self._own_stem[candidates[owners]]
        return owners, stems, np.where(is_word, WORD, self._roles[positions])


def _walk(
    wordnet: WordNet, synsets: Ints, relations: tuple[str, ...], depth: int
) -> tuple[Ints, Ints]:
    owners, levels = np.arange(len(synsets)), []
    for _ in range(depth):
        places, synsets = wordnet.related(synsets, relations)
        owners = owners[places]
        levels.append((owners, synsets))
    return np.concatenate([o for o, _ in levels]), np.concatenate([s for _, s in levels])


def find_correspondences(
    links: Links, own: Ragged, others: Ragged, mentions: Mentions
) -> Iterator[Correspondences]:
    """Yield, in batches, all coincidences between targets' `own` and sources' `others`."""
    for start in range(0, len(links.target), _BATCH_LINKS):
        batch = slice(start, start + _BATCH_LINKS)
        other_links, other = others.take(links.source[batch])
        giving, other_stems, other_roles = mentions.of(other)
        own_links, candidate = own.take(links.target[batch])
        taking, stems, roles = mentions.of(candidate)
        index = HashIndex(pair_keys(other_links[giving], other_stems))
        mine, theirs = index.find(pair_keys(own_links[taking], stems))
        # Word against word names no sense on either side.
        telling = (roles[mine] != WORD) | (other_roles[theirs] != WORD)
        mine, theirs = mine[telling], theirs[telling]
        yield Correspondences(
            candidate[taking[mine]],
            roles[mine],
            other[giving[theirs]],
            other_roles[theirs],
            stems[mine],
        )


def find_descents(
    lower: tuple[Ints, Ints], upper: tuple[Ints, Ints], synset: Ints, wordnet: WordNet
) -> Descents:
    """Find upper candidates among the hypernyms of lower ones; a shared synset is 0 steps.

    Each side is a column of link numbers and a column of candidates.
    """
    is_upper = np.zeros(len(wordnet), dtype=bool)
    is_upper[synset[upper[1]]] = True
    index = HashIndex(pair_keys(upper[0], synset[upper[1]]))

    def search(links: Ints, candidates: Ints) -> Descents:
        owners, positions = wordnet.ancestors.locate(synset[candidates])
        keep = is_upper[wordnet.ancestors.values[positions]]
        keep &= wordnet.ancestor_steps[positions] <= _MOST_HIERARCHY_STEPS
        owners, positions = owners[keep], positions[keep]
        below, above = index.find(pair_keys(links[owners], wordnet.ancestors.values[positions]))
        steps = wordnet.ancestor_steps[positions[below]]
        return Descents(candidates[owners[below]], upper[1][above], steps)

    count = len(lower[0]) // _BATCH_CANDIDATES + 1
    batches = map(search, *(np.array_split(column, count) for column in lower))
    return Descents(*map(np.concatenate, zip(*batches, strict=True)))
