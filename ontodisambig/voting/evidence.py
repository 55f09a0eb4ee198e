"""What the rules look at: the facts of one run, and the probabilities in one round."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, Mask, Ragged, pair_keys
from ontodisambig._util.dense import Table
from ontodisambig._util.lazy import once
from ontodisambig._util.sparse import SparseVectors
from ontodisambig.names import Concepts, Form
from ontodisambig.voting.candidates import MAIN, PROPERTY, Candidates, list_candidates
from ontodisambig.voting.contexts import Contexts
from ontodisambig.voting.correspondences import Mentions, find_descents
from ontodisambig.voting.links import Links, Neighbourhood, PooledSenses, pool_senses
from ontodisambig.voting.structure import find_key_concepts, read_structure
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import NOUN, VERB
from ontodisambig.wordnet.vectors import NO_LINE

LEAST_BELIEF = 0.04
"""Less likely senses are not worth their neighbours' time."""
_BATCH = 16_384


class Evidence:
    """All that pins cannot change. The costlier facts are worked out when a rule first asks."""

    def __init__(self, concepts: Concepts, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        self.concepts = concepts
        self.structure = read_structure(concepts)
        self.candidates: Candidates = list_candidates(concepts, wordnet)
        self.links = Neighbourhood(self.candidates, self.structure)
        self.contexts = Contexts(concepts, self.candidates, self.links, wordnet)

    @once
    def is_key(self) -> Mask:
        """The candidates of the key concepts."""
        return find_key_concepts(self.concepts, self.structure)[self.candidates.slots.concept][
            self.candidates.slot
        ]

    @once
    def wants_noun(self) -> Mask:
        """The readings whose word has senses and is a noun, or stands where a noun belongs."""
        candidates, table = self.candidates, self.candidates.readings
        pos = self.wordnet.pos[candidates.synset[candidates.first_rows]]
        is_nominal = np.isin(table.form, (Form.ENTRY, Form.LAST_NOUN, Form.CONJUNCT))
        is_nominal &= candidates.slots.kind[table.slot] != PROPERTY
        wants_noun: Mask = (pos == NOUN) | (pos == VERB) & is_nominal
        wants_noun &= (table.sense_count > 0) & (table.form != Form.ACTIVITY)
        return wants_noun

    @once
    def is_absorbed(self) -> Mask:
        """The head's candidates in an entry that WordNet places under, or defines by, that head.

        Whatever fits the head then fits the entry too, and the entry says more. Only an idiom
        such as `hot dog` can yield to its head.
        """
        candidates, wordnet = self.candidates, self.wordnet
        table = candidates.readings
        heads = np.flatnonzero(table.form == Form.INSIDE_ENTRY)

        def senses(readings: Ints) -> tuple[Ints, Ints]:
            places, rows = candidates.of_reading.take(readings)
            return places[~candidates.is_none[rows]], rows[~candidates.is_none[rows]]

        places, entries = senses(heads - 1)
        kinds = find_descents((places, entries), senses(heads), candidates.synset, wordnet).upper
        at, terms = wordnet.plain_gloss_vectors.terms.take(candidates.synset[entries])
        named = wordnet.text_terms(table.words[word].text for word in table.word[heads].tolist())
        defined = HashIndex(pair_keys(*named.pairs())).find(pair_keys(places[at], terms))[0]
        is_absorbed = np.zeros(len(table), dtype=bool)
        is_absorbed[candidates.reading[kinds]] = is_absorbed[heads[places[at[defined]]]] = True
        return is_absorbed[candidates.reading]

    @once
    def entry(self) -> Ints:
        """Each candidate's WordNet entry. For no sense it is the word's first, or -1."""
        candidates = self.candidates
        first = np.array(
            [w.senses[0] if w.senses else -1 for w in candidates.readings.words], np.int32
        )
        sense = candidates.sense.copy()
        sense[candidates.is_none] = first[candidates.readings.word]
        return np.where(sense >= 0, self.wordnet.sense_entry[sense], -1)

    @once
    def lemma(self) -> Ints:
        """The lemma of each candidate's word."""
        return self.candidates.readings.lemma[self.candidates.reading]

    @once
    def is_guided(self) -> Mask:
        """The candidates whose word the sense guide has."""
        is_guided: Mask = self.wordnet.guide.has_entry[self.entry] & (self.entry >= 0)
        return is_guided

    @once
    def guide_line(self) -> Ints:
        """Each candidate's line in the sense guide."""
        guide, candidates = self.wordnet.guide, self.candidates
        of_none, of_sense = (
            guide.line_of_no_sense[self.entry],
            guide.line_of_sense[candidates.sense],
        )
        return np.where(self.is_guided, np.where(candidates.is_none, of_none, of_sense), NO_LINE)

    @property
    def term_vectors(self) -> Table:
        """The vectors of all terms."""
        return self.wordnet.vectors.terms

    @once
    def is_plausible(self) -> Mask:
        """The candidates worth the costlier votes: not a modifier's senses that the guide omits."""
        candidates = self.candidates
        is_omitted = self.is_guided & (self.guide_line == NO_LINE) & ~candidates.is_none
        is_plausible: Mask = ~self.is_absorbed & ~(
            is_omitted & (candidates.slots.position != MAIN)[candidates.slot]
        )
        return is_plausible

    @once
    def portrayed(self) -> Ints:
        """Those of them that have a portrait: the senses, and no sense where it has cues."""
        has_one = ~self.candidates.is_none | (self.guide_line != NO_LINE)
        return np.flatnonzero(has_one & self.is_plausible).astype(np.int32)

    @once
    def portrait_of(self) -> Ints:
        """Each candidate's row in the table of portraits."""
        line = self.guide_line
        return np.where(line == NO_LINE, self.candidates.synset, line + len(self.wordnet))

    def cues_of(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return some candidates' cues, or else the chief terms of their glosses, by place."""
        lines, synsets = self.guide_line[rows], self.candidates.synset[rows]
        unlisted = np.flatnonzero((lines == NO_LINE) & (synsets >= 0))
        places, terms = self.wordnet.plain_gloss_vectors.terms.take(synsets[unlisted])
        at, cues = self.wordnet.guide.cues.take(lines)
        return np.concatenate([at, unlisted[places]]), np.concatenate([cues, terms])

    @once
    def divisions(self) -> SparseVectors:
        """Each synset's top division, as a vector with one term."""
        return SparseVectors.of_labels(self.wordnet.division)

    @once
    def sibling_senses(self) -> PooledSenses:
        """The senses in each group of siblings."""
        return pool_senses(self.links.siblings, self.candidates)

    @once
    def ontology_senses(self) -> PooledSenses:
        """The senses in the whole ontology."""
        return pool_senses(self.links.everything, self.candidates)


Memo = dict[str, tuple[Ints, ...]]
"""What rules have worked out for one election's candidates, and need again in each round."""


class SensePairs(NamedTuple):
    """Each asking candidate beside each likely sense of each word that it is linked to."""

    asking: Ints
    place: Ints
    """For each row, its candidate's place in `asking`."""
    other: Ints
    weight: Floats
    """The other's probability, divided by the number of linked words."""


@dataclass(frozen=True)
class Round:
    """One round of the vote."""

    evidence: Evidence
    candidates: Candidates
    """The evidence's, with any pinned senses that the names do not lead to."""
    scales: Mapping[str, float]
    belief: Floats
    support: Floats
    """Each candidate's score from its own texts and neighbours alone."""
    is_pinned: Mask
    is_asking: Mask
    """The candidates that are being voted on."""
    memo: Memo

    def _by_slot(self, chosen: Mask) -> Ragged:
        rows = np.flatnonzero(chosen & ~self.candidates.is_none)
        return Ragged.from_sorted(self.candidates.slot[rows], rows, len(self.candidates.slots))

    @once
    def asking(self) -> Ragged:
        """The senses of each slot that are being voted on."""
        return self._by_slot(self.is_asking)

    @once
    def mentions(self) -> Mentions:
        """The stems around each candidate, by role."""
        return Mentions(self.candidates, self.evidence.wordnet)

    @once
    def lead(self) -> Floats:
        """How much more support each candidate has than the average of its reading."""
        reading, bounds = self.candidates.reading, self.candidates.of_reading.bounds
        lead: Floats = (
            self.support - (np.bincount(reading, self.support) / np.diff(bounds))[reading]
        )
        return lead

    @once
    def is_open(self) -> Mask:
        """The slots that have such a sense."""
        return np.diff(self.asking.bounds) > 0

    @once
    def believed(self) -> Ragged:
        """The senses of each slot that are still likely enough to give evidence."""
        return self._by_slot(self.belief >= LEAST_BELIEF)

    def open_links(self, links: Links) -> Links:
        """Return the links whose target is being decided."""
        return links.where(self.is_open[links.target])

    def pairs(self, links: Links) -> Iterator[SensePairs]:
        """Yield the pairs of senses along some links, in batches that bound the memory."""
        links = self.open_links(links)
        owners, offered = self.believed.take(links.source)
        targets, size = links.target[owners], len(self.is_open)
        weights = self.belief[offered] / np.bincount(links.target, minlength=size)[targets]
        offers = Ragged.from_sorted(targets, offered, size)
        slot = self.candidates.slot
        asking = self.asking.values[offers.lengths(slot[self.asking.values]) > 0]
        for start in range(0, len(asking), _BATCH):
            batch = asking[start : start + _BATCH]
            places, positions = offers.locate(slot[batch])
            other = offered[positions]
            # A word agrees with every sense of itself; the rules on namesakes deal with that.
            is_unlike = self.evidence.lemma[batch][places] != self.evidence.lemma[other]
            yield SensePairs(batch, places, other, weights[positions] * is_unlike)
