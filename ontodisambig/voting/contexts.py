"""The words around each name, as sets of terms and as dense vectors."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ontodisambig._util.arrays import (
    Floats,
    HashIndex,
    Ints,
    Ragged,
    distinct,
    or_else,
    pair_keys,
    ranks_in_runs,
    run_starts,
)
from ontodisambig._util.dense import Table, unit_rows, weighted_sums
from ontodisambig._util.lazy import once
from ontodisambig.names import Concepts
from ontodisambig.names.labels import english_texts
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.links import Links, Neighbourhood
from ontodisambig.wordnet import WordNet

_LONGEST_DEFINITION = 1000
_MOST_QUOTED = 32
_LARGE_BAG = 512
_CANDIDATES_AT_ONCE = 16_384


class Bags:
    """Sets of terms. A term weighs its rarity, and a little more if it came several times."""

    def __init__(self, bags: Ints, terms: Ints, size: int, rarity: Floats) -> None:
        self._keys, repeats = distinct(pair_keys(bags, terms))
        self.terms = Ragged.from_sorted(self._keys >> 32, self._keys.astype(np.int32), size)
        self._large_sums: dict[int, Floats] = {}
        self._counts = counts = np.bincount(repeats, minlength=len(self._keys))
        self.weights = ((1 + np.log(counts)) * rarity[self.terms.values]).astype(np.float32)

    @once
    def leading(self) -> Ragged:
        """The commonest terms of each bag, which are all that an explanation looks through."""
        bags, terms = self.terms.pairs()
        order = np.lexsort((-self.weights, -self._counts, bags))
        order = order[ranks_in_runs(bags) < _MOST_QUOTED]
        return Ragged.from_sorted(bags[order], terms[order], len(self.terms))

    def sums(self, bags: Ints, table: Table) -> Floats:
        """Return the weighted sum of each bag's vectors. That of a large bag is remembered."""
        is_large = self.terms.lengths(bags) > _LARGE_BAG
        is_new = ~is_large | ~np.isin(bags, list(self._large_sums))
        rows, positions = self.terms.locate(bags[is_new])
        listed = Ragged.from_sorted(
            np.flatnonzero(is_new)[rows], self.terms.values[positions], len(bags)
        )
        sums = weighted_sums(table, listed, self.weights[positions])
        for at in np.flatnonzero(is_large).tolist():
            sums[at] = self._large_sums.setdefault(bags.item(at), sums[at].copy())
        return sums

    @once
    def _index(self) -> HashIndex:
        return HashIndex(self._keys)

    def find(self, bags: Ints, terms: Ints) -> tuple[Ints, Ints]:
        """Return the places of the pairs whose bag has the term, and its position there."""
        return self._index.find(pair_keys(bags, terms))


@dataclass(frozen=True)
class Context:
    """For each owner, the terms of some bags apart from its own, which would suit any sense."""

    owner: Ints
    """Each candidate's owner, which is its concept or its reading."""
    bags: Bags
    bags_of: Ragged
    own: Bags

    def vectors(self, owners: Ints, table: Table) -> Floats:
        """Return a unit vector for each of `owners`, from a `table` of term vectors."""
        places, bags = self.bags_of.take(owners)
        used, bag_at = distinct(bags)
        totals = self.bags.sums(used, table)
        sums = weighted_sums(
            totals, Ragged.from_sorted(places, bag_at, len(owners)), np.ones(len(bags))
        )
        pairs, terms = self.own.terms.take(owners[places])
        shared, positions = self.bags.find(bags[pairs], terms)
        listed = Ragged.from_sorted(places[pairs[shared]], terms[shared], len(owners))
        return unit_rows(sums - weighted_sums(table, listed, self.bags.weights[positions]))

    def batches(self, rows: Ints) -> Iterator[tuple[Ints, Ints, Ints]]:
        """Yield some of the candidates `rows`, their distinct owners, and each one's place."""
        rows = self.having_any(rows)
        rows = rows[np.argsort(self.owner[rows], kind="stable")]
        for start in range(0, len(rows), _CANDIDATES_AT_ONCE):
            part = rows[start : start + _CANDIDATES_AT_ONCE]
            is_first = run_starts(self.owner[part])
            yield part, self.owner[part[is_first]], np.cumsum(is_first) - 1

    def having_any(self, rows: Ints) -> Ints:
        """Return those of the candidates `rows` that have this context."""
        return rows[(np.diff(self.bags_of.bounds) > 0)[self.owner[rows]]]

    @once
    def _only_bag(self) -> Ints:
        return or_else(self.bags_of.values, 0)[self.bags_of.bounds[:-1]]

    def has(self, owners: Ints, terms: Ints) -> Ints:
        """Return the places of the pairs whose term is in the context of an owner of one bag."""
        found = self.bags.find(self._only_bag[owners], terms)[0]
        return np.delete(found, self.own.find(owners[found], terms[found])[0])

    def among(self, table: Ragged, numbers: Ints, rows: Ints) -> tuple[Ints, Ints]:
        """Look for the terms in row `numbers` of a table, each in its candidate's context.

        Returns each find's candidate, which is one of `rows`, and its position in the table.
        """
        rows, found = self.having_any(rows), []
        for part in np.array_split(rows, len(rows) // _CANDIDATES_AT_ONCE + 1):
            places, positions = table.locate(numbers[part])
            shared = self.has(self.owner[part][places], table.values[positions])
            found.append(np.array([part[places[shared]], positions[shared]]))
        candidates, positions = np.hstack(found)
        return candidates, positions

    def leading_terms(self, owners: Ints) -> tuple[Ints, Ints, Ints]:
        """Return the owners' heaviest terms: the owner's place, the term and its bag."""
        places, bags = self.bags_of.take(owners)
        at, terms = self.bags.leading.take(bags)
        is_new = np.ones(len(terms), dtype=bool)
        is_new[self.own.find(owners[places[at]], terms)[0]] = False
        return places[at[is_new]], terms[is_new], bags[at[is_new]]


class Contexts:
    """Every context of one run. Each is worked out when a rule first asks for it."""

    def __init__(
        self, concepts: Concepts, candidates: Candidates, links: Neighbourhood, wordnet: WordNet
    ) -> None:
        self._listed, self._candidates = concepts.listed, candidates
        self._links, self._wordnet = links, wordnet
        self._size = len(concepts.listed)
        self._concept = candidates.slots.concept[candidates.slot]

    def _bags(self, bags: Ints, terms: Ints, size: int | None = None) -> Bags:
        return Bags(bags, terms, self._size if size is None else size, self._wordnet.term_rarity)

    @once
    def _names(self) -> Bags:
        names = (each.name for each in self._listed)
        texts = (" ".join([n.text or "", *[word.text for word in n.qualifiers]]) for n in names)
        return self._bags(*self._wordnet.text_terms(texts).pairs())

    def _around(self, bags: Bags, concepts: Ints, numbers: Ints) -> Context:
        has_terms = bags.terms.lengths(numbers) > 0
        bags_of = Ragged.from_pairs(concepts[has_terms], numbers[has_terms], self._size)
        return Context(self._concept, bags, bags_of, self._names)

    def _own(self, bags: Bags) -> Context:
        return self._around(bags, *(np.arange(self._size),) * 2)

    def _names_in_groups(self, groups: Ints, concepts: Ints, size: int | None = None) -> Bags:
        places, terms = self._names.terms.take(concepts)
        return self._bags(groups[places], terms, size)

    @once
    def rest_of_name(self) -> Context:
        """The name's other words, for each head and each modifier."""
        readings = self._candidates.readings
        terms = self._wordnet.text_terms(word.text for word in readings.words)
        own = self._bags(*terms.take(readings.word), len(readings))
        concept = self._candidates.slots.concept[readings.slot]
        rows = np.flatnonzero(self._names.terms.lengths(concept) > 0)
        bags_of = Ragged.from_sorted(rows, concept[rows], len(readings))
        return Context(self._candidates.reading, self._names, bags_of, own)

    @once
    def definition(self) -> Context:
        """The concept's English definitions."""
        definitions = (english_texts(each.entity.definitions) for each in self._listed)
        texts = (" ".join(each)[:_LONGEST_DEFINITION] for each in definitions)
        return self._own(self._bags(*self._wordnet.text_terms(texts).pairs()))

    @once
    def parents(self) -> Context:
        """The names of the parents, and of the nearest ancestors with another head."""
        links = self._links
        return self._around(self._names, *Links.of(links.direct_parents, links.telling_parents))

    @once
    def _families(self) -> Bags:
        return self._names_in_groups(*self._links.direct_parents[::-1])

    @once
    def children(self) -> Context:
        """The names of the subclasses and individuals."""
        return self._own(self._families)

    @once
    def siblings(self) -> Context:
        """The names of the parents' other children."""
        return self._around(self._families, *self._links.direct_parents)

    @once
    def related(self) -> Context:
        """The names across properties, restrictions and unions."""
        return self._around(self._names, *self._links.related)

    @once
    def ontology(self) -> Context:
        """All names of the ontology."""
        part = self._candidates.slots.part[: self._size]
        placed = np.flatnonzero(self._links.is_placed[: self._size])
        bags = self._names_in_groups(part[placed], placed, int(part.max(initial=0)) + 1)
        return self._around(bags, np.arange(self._size), part)
