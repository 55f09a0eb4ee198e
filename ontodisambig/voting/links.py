"""Which words are evidence for which: the ontology's ties, carried over to the slots."""

from typing import NamedTuple, Self

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    HashIndex,
    Ints,
    Mask,
    Ragged,
    distinct,
    first_of_each,
    or_else,
    pair_keys,
    ranks_in_runs,
    run_starts,
    unpacked,
)
from ontodisambig._util.lazy import once
from ontodisambig.names.model import KINDS
from ontodisambig.voting.candidates import INDIVIDUAL, MAIN, PROPERTY, Candidates
from ontodisambig.voting.structure import Structure, Tie

# A class with 100,000 children, or parents, needs only a sample of them.
_MOST_LINKS = 24
_MOST_LEVELS = 6
_MOST_ANCESTOR_STEPS = 3


class Links(NamedTuple):
    """Slots that get evidence, in ascending order, each beside a slot that it comes from."""

    target: Ints
    source: Ints

    @classmethod
    def of(cls, *pairs: tuple[Ints, Ints] | Ints) -> Self:
        """Join pairs of columns, dropping repeats, absent slots and a target's excess."""
        target, source = (np.concatenate(column) for column in zip(*pairs, strict=True))
        present = (target >= 0) & (source >= 0) & (target != source)
        target, source = target[present], source[present]
        firsts = first_of_each(pair_keys(target, source))
        target, source = target[firsts], source[firsts]
        # An even sample, because neighbours in IRI order tend to be alike.
        stride = -(-np.bincount(target)[target] // _MOST_LINKS)
        sampled = ranks_in_runs(target) % stride == 0
        return cls(target[sampled], source[sampled])

    def where(self, keep: Mask) -> Self:
        """Return some of the links."""
        return type(self)(self.target[keep], self.source[keep])


class Pool(NamedTuple):
    """Slots that are evidence for all the others of their group, without a link for each pair."""

    slot: Ints
    group: Ints
    is_source: Mask
    """False for a member that gets evidence but gives none."""


class PooledSenses(NamedTuple):
    """One row for each sense of each distinct word of a group, so that repeats count once."""

    group: Ints
    word: Ints
    synset: Ints
    others: Ints
    """How many other words the group has."""
    candidate: Ints
    """The candidates in the pool, once for each group they are in."""
    row: Ints
    """The row of each of `candidate`."""
    share: Floats
    """How much of its word each of `candidate` stands for."""


def pool_senses(pool: Pool, candidates: Candidates) -> PooledSenses:
    """Merge the slots of each group that have the same word."""
    words, word_of = distinct(pair_keys(pool.group, candidates.slots.lemma[pool.slot] + 1))
    sources = np.bincount(word_of, pool.is_source, len(words))
    groups = np.cumsum(run_starts(words >> 32)) - 1
    others = np.bincount(groups, sources > 0)[groups] - (sources > 0)

    members, candidate = candidates.of_slot.take(pool.slot)
    keep = (others[word_of[members]] > 0) & ~candidates.is_none[candidate]
    members, candidate = members[keep], candidate[keep]
    keys, row = distinct(pair_keys(word_of[members], candidates.synset[candidate]))
    word, synset = unpacked(keys)
    share = (pool.is_source / np.maximum(sources[word_of], 1))[members]
    return PooledSenses(groups[word], word, synset, others[word], candidate, row, share)


class Neighbourhood:
    """The links of one run. Each is worked out when a rule first asks for it.

    A neighbour named by the same word agrees with every sense of it, so it is a *namesake* and
    appears in no other link.
    """

    def __init__(self, candidates: Candidates, structure: Structure) -> None:
        self._slots = slots = candidates.slots
        self._readings = candidates.readings
        self._ties = structure.ties
        self.direct_parents = Links.of(self._ties["parent"], self._ties["type"])
        """Concepts beside their superclasses, superproperties and types, whatever their names."""
        self._below, self._above = self.direct_parents
        size = len(slots.of_concept)
        self._parents = Ragged.from_sorted(self._below, self._above, size)
        self._lemma = slots.lemma[:size]
        is_named = (slots.position != MAIN) & ~slots.is_latent & (slots.lemma >= 0)
        self._modifiers = Ragged.from_sorted(
            slots.concept[is_named], np.flatnonzero(is_named), size
        )
        self._tied: dict[Tie, Links] = {}

    def _unlike(self, *pairs: tuple[Ints, Ints] | Ints) -> Links:
        lemma = or_else(self._slots.lemma, -1)
        masks = ((a, b, (lemma[a] != lemma[b]) & (lemma[b] >= 0)) for a, b in pairs)
        return Links.of(*((a[keep], b[keep]) for a, b, keep in masks))

    @once
    def telling_parents(self) -> Links:
        """Concepts beside their nearest ancestors that have a name with another head."""
        found, climbing = [], self.direct_parents
        for _ in range(_MOST_LEVELS):
            above = self._lemma[climbing.source]
            is_mute = (above < 0) | (above == self._lemma[climbing.target])
            found.append(climbing.where(~is_mute))
            climbing = self.one_step_up(climbing.where(is_mute))
        return Links.of(*found)

    def one_step_up(self, links: Links) -> Links:
        """Replace each source by its parents."""
        owners, above = self._parents.take(links.source)
        return Links.of((links.target[owners], above))

    @once
    def _contrasts(self) -> tuple[Ints, Ints]:
        """The words that differ where the heads agree: tomato and vegetable in their toppings."""
        own = self._lemma[self._below]
        below, above = self.direct_parents.where((own == self._lemma[self._above]) & (own >= 0))
        return self._nearest_modifier(below, above), self._nearest_modifier(above, below)

    def _nearest_modifier(self, concepts: Ints, others: Ints | None = None) -> Ints:
        """Return each concept's modifier nearest the head, leaving out words that `others` have."""
        owners, slots = self._modifiers.take(concepts)
        if others is not None:
            fresh = np.ones(len(slots), dtype=bool)
            fresh[self._same_word(others[owners], slots)[0]] = False
            owners, slots = owners[fresh], slots[fresh]
        order = np.argsort(self._slots.distance[slots], kind="stable")[::-1]
        nearest = np.full(len(concepts), -1)
        nearest[owners[order]] = slots[order]
        return nearest

    @once
    def _words(self) -> HashIndex:
        slots = self._slots
        lemma = np.where(slots.is_latent | (slots.lemma < 0), 0, slots.lemma + 2)
        return HashIndex(pair_keys(slots.concept, lemma))

    def _same_word(self, concepts: Ints, slots: Ints) -> tuple[Ints, Ints]:
        return self._words.find(pair_keys(concepts, self._slots.lemma[slots] + 2))

    @once
    def parents(self) -> Links:
        """Words with their superclasses, superproperties and types."""
        return self._unlike(self.telling_parents, self._contrasts)

    @once
    def children(self) -> Links:
        """The reverse of `parents`, without individuals."""
        links = self.telling_parents
        below, above = links.where(self._slots.kind[links.target] != INDIVIDUAL)
        return self._unlike((above, below), self._contrasts[::-1])

    @once
    def ancestors(self) -> Links:
        """Words with the classes a few steps above their parents."""
        levels = [self.one_step_up(self.telling_parents)]
        while len(levels) < _MOST_ANCESTOR_STEPS - 1:
            levels.append(self.one_step_up(levels[-1]))
        return self._unlike(*levels)

    @once
    def above(self) -> Links:
        """`parents` and `ancestors` together."""
        return Links.of(self.parents, self.ancestors)

    @once
    def parent_modifiers(self) -> Links:
        """Heads with the other words in their parents' names: `kitchen` in `KitchenAppliance`."""
        concepts, parents = Links.of(self.direct_parents, self.telling_parents)
        owners, modifiers = self._modifiers.take(parents)
        is_own = self._same_word(concepts[owners], modifiers)[0]
        return self._unlike(np.delete((concepts[owners], modifiers), is_own, axis=1))

    @once
    def instances(self) -> Links:
        """Classes with their individuals."""
        return self._unlike(self._ties["type"][::-1])

    @once
    def ranges(self) -> Links:
        """Properties with their ranges."""
        return self._unlike(self._ties["range"])

    def tied(self, tie: Tie) -> Links:
        """The heads at the two ends of one kind of axiom, each with the other."""
        if tie not in self._tied:
            self._tied[tie] = self._unlike(self._ties[tie], self._ties[tie][::-1])
        return self._tied[tie]

    @once
    def related(self) -> Links:
        """Concepts joined by properties, restrictions, unions and complements."""
        ties: tuple[Tie, ...] = ("signature", "restriction", "transitive", "union", "complement")
        return Links.of(*(self._ties[tie][::way] for tie in ties for way in (1, -1)))

    @once
    def same_name(self) -> Links:
        """A name's head with its other words, and each of those with the head and the next."""
        slots = self._slots
        words = np.flatnonzero(slots.position != MAIN)
        targets = np.concatenate([words, slots.concept[words], words[1:], words[:-1]])
        sources = np.concatenate([slots.concept[words], words, words[:-1], words[1:]])
        keep = ~slots.is_latent[sources] & (slots.concept[targets] == slots.concept[sources])
        return self._unlike((targets[keep], sources[keep]))

    @once
    def parent_namesakes(self) -> Links:
        """A word with the same word in the name of a parent, equivalent, domain or range."""
        signatures = self._ties["signature"]
        signatures = signatures[:, self._slots.kind[signatures[0]] == PROPERTY]
        equivalents = self._ties["equivalent"]
        below, above = Links.of(self.direct_parents, equivalents, equivalents[::-1], signatures)
        readings = self._readings
        of_concept = Ragged.from_pairs(
            self._slots.concept[readings.slot], np.arange(len(readings)), len(self._lemma)
        )
        owners, own = of_concept.take(below)
        asked, namesakes = self._words.find(pair_keys(above[owners], readings.lemma[own] + 2))
        # That a parent has the word as a modifier is no reason to take it as the head.
        keep = (readings.rank[own[asked]] == 0) | (self._slots.position[namesakes] == MAIN)
        return Links.of((readings.slot[own[asked[keep]]], namesakes[keep]))

    @once
    def child_namesakes(self) -> Links:
        """The reverse of `parent_namesakes`."""
        return Links.of((self.parent_namesakes.source, self.parent_namesakes.target))

    def nearest_namesakes_among(self, slots: Ints) -> Links:
        """Each word with the nearest of `slots` that a chain of `parent_namesakes` leads to."""
        below, above = self.parent_namesakes
        children = Ragged.from_pairs(above, below, len(self._slots))
        origin = np.full(len(self._slots), -1)
        origin[slots] = slots
        while len(slots):
            owners, reached = children.take(slots)
            is_new = origin[reached] < 0
            origin[reached[is_new]] = origin[slots[owners[is_new]]]
            slots = np.unique(reached[is_new])
        return Links.of((np.arange(len(origin)), origin))

    @once
    def counterparts(self) -> Links:
        """When ontologies are voted on together, a name with the same name in the others."""
        slots = self._slots
        mains = np.flatnonzero((self._lemma >= 0) & slots.part.any())
        # Summed hashes stand for a name's set of words; a rare collision costs one needless vote.
        mixed = (slots.lemma.astype(np.int64) + 1) ** 2 % 1_000_003 * ~slots.is_latent
        names = np.bincount(slots.concept, mixed).astype(np.int64)[mains]
        keys = pair_keys(names * len(KINDS) + slots.kind[mains], slots.lemma[mains])
        firsts = first_of_each(keys * 2 + slots.part[mains] % 2)
        target, source = HashIndex(keys[firsts]).find(keys)
        links = Links.of((mains[target], mains[firsts[source]]))
        return links.where(slots.part[links.target] != slots.part[links.source])

    @once
    def siblings(self) -> Pool:
        """The heads under one parent; and, under one parent and one head, the modifiers."""
        below, above = self.telling_parents
        modifiers = self._nearest_modifier(self._below)
        _, families = distinct(pair_keys(self._above, self._lemma[self._below] + 1))
        slot = np.concatenate([below, modifiers])
        group = np.concatenate([above, families + len(self._lemma)])
        slot, group = slot[slot >= 0], group[slot >= 0]
        return Pool(slot, group, self._slots.lemma[slot] >= 0)

    @once
    def sibling_counts(self) -> Ints:
        """How many other children each concept's largest family has."""
        counts = np.zeros(len(self._lemma), dtype=np.int64)
        np.maximum.at(counts, self._below, np.bincount(self._above)[self._above] - 1)
        return counts

    @once
    def is_placed(self) -> Mask:
        """All slots but those of individuals with no type, which only some tools declare."""
        slots = self._slots
        is_placed: Mask = (slots.kind != INDIVIDUAL) | (self._parents.lengths(slots.concept) > 0)
        return is_placed

    @once
    def everything(self) -> Pool:
        """All words of an ontology, as one group."""
        slots = self._slots
        is_source = ~slots.is_latent & self.is_placed & (slots.lemma >= 0)
        return Pool(np.arange(len(slots)), slots.part, is_source)
