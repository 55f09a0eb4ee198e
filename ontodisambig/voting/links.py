"""Which words hear which: the ontology's ties, carried over from concepts to their slots."""

from typing import NamedTuple, Self

import numpy as np

from ontodisambig._util.arrays import (
    HashIndex,
    Ints,
    Mask,
    Ragged,
    distinct,
    first_of_each,
    or_else,
    pair_keys,
    ranks_in_runs,
)
from ontodisambig.voting.candidates import INDIVIDUAL, KINDS, MAIN, PROPERTY, Slots
from ontodisambig.voting.once import once
from ontodisambig.voting.structure import Structure, Tie

# A class with 100,000 children needs only a sample of them.
_MOST_LINKS = 24
_MOST_LEVELS = 6
_MOST_ANCESTOR_STEPS = 3


class Links(NamedTuple):
    """Slots that take evidence, in ascending order, each beside a slot that gives it."""

    taker: Ints
    giver: Ints

    @classmethod
    def of(cls, *pairs: tuple[Ints, Ints]) -> Self:
        """Join pairs of columns, dropping repeats, absent slots and a taker's excess."""
        taker, giver = (np.concatenate(column) for column in zip(*pairs, strict=True))
        present = (taker >= 0) & (giver >= 0) & (taker != giver)
        taker, giver = taker[present], giver[present]
        firsts = first_of_each(pair_keys(taker, giver))
        taker, giver = taker[firsts], giver[firsts]
        # An even sample, because neighbours in IRI order tend to be alike.
        stride = -(-np.bincount(taker)[taker] // _MOST_LINKS)
        sampled = ranks_in_runs(taker) % stride == 0
        return cls(taker[sampled], giver[sampled])

    def where(self, keep: Mask) -> Self:
        """Return some of the links."""
        return type(self)(self.taker[keep], self.giver[keep])


class Pool(NamedTuple):
    """Slots that all hear the others of their group, without a link for each pair."""

    slot: Ints
    group: Ints
    speaks: Mask
    """False for a member that only listens."""


class Neighbourhood:
    """The links of one run. Each is worked out when a rule first asks for it.

    A neighbour named by the same word agrees with every sense of it, so it is a *namesake* and
    appears in no other link.
    """

    def __init__(self, slots: Slots, structure: Structure) -> None:
        self._slots = slots
        self._ties = structure.ties
        self._below, self._above = np.hstack([self._ties["parent"], self._ties["type"]])
        self._parents = Ragged.from_pairs(self._below, self._above, len(slots.main))
        self._lemma = or_else(slots.lemma, -1)[slots.main]
        is_named = (slots.position != MAIN) & ~slots.is_latent
        self._modifiers = Ragged.from_pairs(
            slots.concept[is_named], np.flatnonzero(is_named), len(slots.main)
        )
        self._tied: dict[Tie, Links] = {}

    def _unlike(self, *pairs: tuple[Ints, Ints] | Ints) -> Links:
        lemma = or_else(self._slots.lemma, -1)
        return Links.of(*((a[lemma[a] != lemma[b]], b[lemma[a] != lemma[b]]) for a, b in pairs))

    def _mains(self, first: Ints, second: Ints) -> tuple[Ints, Ints]:
        return self._slots.main[first], self._slots.main[second]

    @once
    def _telling_parents(self) -> Links:
        """Concepts beside their nearest ancestors that have a name with another head."""
        found, climbing = [], Links(self._below, self._above)
        for _ in range(_MOST_LEVELS):
            above = self._lemma[climbing.giver]
            is_mute = (above < 0) | (above == self._lemma[climbing.taker])
            found.append(climbing.where(~is_mute))
            climbing = self._one_step_up(climbing.where(is_mute))
        taker, giver = (np.concatenate(column) for column in zip(*found, strict=True))
        return Links(taker, giver)

    def _one_step_up(self, links: Links) -> Links:
        owners, above = self._parents.take(links.giver)
        return Links.of((links.taker[owners], above))

    @once
    def _contrasts(self) -> tuple[Ints, Ints]:
        """The words that differ where the heads agree: tomato and vegetable in their toppings."""
        same = (self._lemma[self._below] == self._lemma[self._above]) & (
            self._lemma[self._below] >= 0
        )
        below, above = self._below[same], self._above[same]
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
        return HashIndex(pair_keys(self._slots.concept, self._slots.lemma))

    def _same_word(self, concepts: Ints, slots: Ints) -> tuple[Ints, Ints]:
        return self._words.find(pair_keys(concepts, self._slots.lemma[slots]))

    @once
    def parents(self) -> Links:
        """Words hear their superclasses, superproperties and types."""
        return self._unlike(self._mains(*self._telling_parents), self._contrasts)

    @once
    def children(self) -> Links:
        """The reverse of `parents`, without individuals."""
        below, above = self._telling_parents
        is_individual = np.zeros(len(self._lemma), dtype=bool)
        is_individual[self._ties["type"][0]] = True
        pairs = self._mains(above[~is_individual[below]], below[~is_individual[below]])
        return self._unlike(pairs, self._contrasts[::-1])

    @once
    def ancestors(self) -> Links:
        """Words hear the classes a few steps above their parents."""
        levels = [self._one_step_up(self._telling_parents)]
        while len(levels) < _MOST_ANCESTOR_STEPS - 1:
            levels.append(self._one_step_up(levels[-1]))
        return self._unlike(*(self._mains(*level) for level in levels))

    @once
    def above(self) -> Links:
        """`parents` and `ancestors` together."""
        return Links.of(self.parents, self.ancestors)

    def _other_words(self, concepts: Ints, others: Ints) -> Links:
        """Link each concept's head to those modifiers of the other that its own name lacks."""
        owners, modifiers = self._modifiers.take(others)
        is_own = self._same_word(concepts[owners], modifiers)[0]
        pairs = (self._slots.main[concepts[owners]], modifiers)
        return self._unlike(np.delete(pairs, is_own, axis=1))

    @once
    def parent_modifiers(self) -> Links:
        """A word hears the other words in its parents' names: `kitchen` in `KitchenAppliance`."""
        return self._other_words(*np.hstack([(self._below, self._above), self._telling_parents]))

    @once
    def child_words(self) -> Links:
        """`children`, with the other words in their names."""
        return Links.of(self.children, self._other_words(self._above, self._below))

    @once
    def instances(self) -> Links:
        """Classes hear their individuals."""
        return self._unlike(self._mains(*self._ties["type"][::-1]))

    @once
    def ranges(self) -> Links:
        """Properties hear their ranges."""
        return self._unlike(self._mains(*self._ties["range"]))

    def tied(self, tie: Tie) -> Links:
        """The heads at the two ends of one kind of axiom hear each other."""
        if tie not in self._tied:
            first, second = self._mains(*self._ties[tie])
            self._tied[tie] = self._unlike((first, second), (second, first))
        return self._tied[tie]

    @once
    def related(self) -> Links:
        """All links through properties, restrictions, unions and complements."""
        ties: tuple[Tie, ...] = ("signature", "restriction", "transitive", "union", "complement")
        return Links.of(*map(self.tied, ties))

    @once
    def same_name(self) -> Links:
        """A name's head hears its other words, and each of those the head and the next words."""
        slots = self._slots
        every = np.arange(len(slots))
        main = slots.main[slots.concept]
        owners = np.concatenate([every, main, every[1:], every[:-1]])
        others = np.concatenate([main, every, every[:-1], every[1:]])
        heard = ~slots.is_latent[others] & (slots.concept[owners] == slots.concept[others])
        heard &= (owners >= 0) & (others >= 0)
        return self._unlike((owners[heard], others[heard]))

    @once
    def parent_namesakes(self) -> Links:
        """A word hears the same word in the name of a parent, equivalent, domain or range."""
        first, second = self._ties["equivalent"]
        properties, classes = self._ties["signature"]
        is_property = np.isin(properties, self._slots.concept[self._slots.kind == PROPERTY])
        below = np.concatenate([self._below, first, second, properties[is_property]])
        above = np.concatenate([self._above, second, first, classes[is_property]])
        owners, slots = self._slots.of_concept.take(below)
        asked, namesakes = self._same_word(above[owners], slots)
        return Links.of((slots[asked], namesakes))

    @once
    def counterparts(self) -> Links:
        """When ontologies are voted on together, a name hears the same name in the others."""
        slots = self._slots
        mains = np.flatnonzero(slots.position == MAIN)
        if not slots.part.any():
            return Links(mains[:0], mains[:0])
        # Summed hashes stand for a name's set of words; a rare collision costs one needless vote.
        mixed = (slots.lemma.astype(np.int64) + 1) ** 2 % 1_000_003 * ~slots.is_latent
        names = np.bincount(slots.concept, mixed).astype(np.int64)[slots.concept[mains]]
        keys = pair_keys(names * len(KINDS) + slots.kind[mains], slots.lemma[mains])
        firsts = first_of_each(keys * 2 + slots.part[mains] % 2)
        taker, giver = HashIndex(keys[firsts]).find(keys)
        links = Links.of((mains[taker], mains[firsts[giver]]))
        return links.where(slots.part[links.taker] != slots.part[links.giver])

    @once
    def siblings(self) -> Pool:
        """The heads under one parent; and, under one parent and one head, the modifiers."""
        below, above = self._telling_parents
        modifiers = self._nearest_modifier(self._below)
        _, families = distinct(pair_keys(self._above, self._lemma[self._below] + 1))
        slot = np.concatenate([self._slots.main[below], modifiers])
        group = np.concatenate([above, families + len(self._lemma)])
        return Pool(slot[slot >= 0], group[slot >= 0], ~self._slots.is_latent[slot[slot >= 0]])

    @once
    def everything(self) -> Pool:
        """All words of an ontology, as one group."""
        slots = self._slots
        # Whether an individual with no type is declared at all depends on the tool that saved it.
        is_loose = (slots.kind == INDIVIDUAL) & (self._parents.lengths(slots.concept) == 0)
        return Pool(np.arange(len(slots)), slots.part, ~slots.is_latent & ~is_loose)
