"""All that is known before the vote."""

from collections.abc import Sequence

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, Mask, distinct, pair_keys
from ontodisambig._util.sparse import Profiles
from ontodisambig.names.concepts import Concepts
from ontodisambig.names.labels import english_texts
from ontodisambig.voting.candidates import Candidates, list_candidates
from ontodisambig.voting.correspondences import Mentions, find_descents
from ontodisambig.voting.likeness import Likeness
from ontodisambig.voting.links import Neighbourhood
from ontodisambig.voting.once import once
from ontodisambig.voting.pools import Cells, pool_cells
from ontodisambig.voting.structure import read_structure
from ontodisambig.wordnet import WordNet

_LONGEST_DEFINITION = 2000
_FEW_WORDS = 14


class Evidence:
    """The facts of one run. The costlier ones are worked out when a rule first asks."""

    def __init__(self, concepts: Concepts, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        self.concepts = concepts
        self.structure = read_structure(concepts)
        self.candidates: Candidates = list_candidates(concepts, wordnet)
        self.links = Neighbourhood(self.candidates.slots, self.structure)

    @once
    def mentions(self) -> Mentions:
        """The terms around each candidate, by role."""
        return Mentions(self.candidates, self.wordnet)

    @once
    def definitions(self) -> Sequence[str]:
        """Each concept's English definitions as one text."""
        entities = (concept.entity for concept in self.concepts.listed)
        return [
            " ".join(english_texts(each.definitions))[:_LONGEST_DEFINITION]
            if each.definitions
            else ""
            for each in entities
        ]

    @once
    def definition_vectors(self) -> Profiles:
        """`definitions` as TF-IDF vectors, without the words of the name, which every sense has."""
        rows, terms = self.wordnet.text_terms(self.definitions)
        is_new = np.ones(len(rows), dtype=bool)
        listed = zip(self.concepts.listed, self.definitions, strict=True)
        names = [(each.name.text or "") if definition else "" for each, definition in listed]
        is_new[
            HashIndex(pair_keys(*self.wordnet.text_terms(names))).find(pair_keys(rows, terms))[0]
        ] = False
        rarity = self.wordnet.term_rarity
        return Profiles.of_counts(rows[is_new], terms[is_new], len(self.definitions), rarity)

    @once
    def categories(self) -> Profiles:
        """Each synset's lexicographer file, as a vector with one term."""
        return Profiles.of_labels(self.wordnet.category)

    @once
    def gloss_likeness(self) -> Likeness:
        """The cosine of two synsets' extended glosses."""
        vectors = self.wordnet.gloss_vectors
        return Likeness(vectors, vectors, len(self.candidates) + 1)

    @once
    def shared_ancestry(self) -> Likeness:
        """The information content of two synsets' common ancestors."""
        lineages = self.wordnet.lineages
        return Likeness(lineages, lineages.unweighted(), len(self.candidates) // 2 + 1)

    @once
    def word_sense_of_candidate(self) -> Ints:
        """A number shared by the candidates that are one sense of one word in one ontology."""
        candidates, slots = self.candidates, self.candidates.slots
        words = slots.lemma * len(self.concepts.parts) + slots.part
        keys = pair_keys(words[candidates.slot], candidates.synset)
        return distinct(keys)[1]

    @once
    def is_idiom(self) -> Mask:
        """The slots whose whole name is an entry that WordNet does not explain by its own head."""
        candidates = self.candidates
        heads = np.flatnonzero(candidates.is_fallback)
        is_idiom = np.bincount(candidates.slot[heads], minlength=len(candidates.slots)) > 0
        wholes = np.flatnonzero(candidates.is_whole & is_idiom[candidates.slot])
        lower, upper = ((candidates.slot[rows], rows) for rows in (wholes, heads))
        is_kind_of_head = find_descents(lower, upper, candidates.synset, self.wordnet).lower
        is_idiom[candidates.slot[is_kind_of_head]] = False
        lemmas = [self.wordnet.sense_lemma[sense] for sense in candidates.sense[heads].tolist()]
        rows, head_terms = self.wordnet.text_terms(lemmas)
        owners, terms, _ = self.wordnet.plain_gloss_vectors.take(candidates.synset[wholes])
        slots = candidates.slot[wholes[owners]]
        in_gloss = HashIndex(pair_keys(candidates.slot[heads[rows]], head_terms))
        is_idiom[slots[in_gloss.find(pair_keys(slots, terms))[0]]] = False
        return is_idiom

    @once
    def can_matter(self) -> Mask:
        """All candidates, but for the words inside an entry that could never yield to its head."""
        candidates, slots = self.candidates, self.candidates.slots
        is_inside = slots.is_latent[candidates.slot] | candidates.is_fallback
        can_matter: Mask = ~is_inside | self.is_idiom[slots.main[slots.concept]][candidates.slot]
        return can_matter

    @once
    def sibling_cells(self) -> Cells:
        """The senses in each group of siblings."""
        return pool_cells(self.links.siblings, self.candidates)

    @once
    def sibling_counts(self) -> Floats:
        """How many differently named siblings each candidate's word has."""
        counts, cells = np.zeros(len(self.candidates)), self.sibling_cells
        np.maximum.at(counts, cells.candidate, cells.others[cells.cell])
        return counts

    @once
    def smallness(self) -> Floats:
        """For each candidate, near 1 if its ontology has too few words to have a domain, else 0."""
        slots = self.candidates.slots
        keys = pair_keys(slots.part, slots.lemma)[self.links.everything.speaks]
        words = np.bincount(distinct(keys)[0] >> 32, minlength=len(self.concepts.parts))
        smallness: Floats = 1 / (1 + (words / _FEW_WORDS) ** 2)
        return smallness[slots.part[self.candidates.slot]]

    @once
    def ontology_cells(self) -> Cells:
        """The senses in the whole ontology."""
        return pool_cells(self.links.everything, self.candidates)
