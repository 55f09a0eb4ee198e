"""Is-a hierarchies of numbered nodes: ancestors, depths, paths and information content."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from math import frexp

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, Ragged, first_of_each, pair_keys
from ontodisambig._util.lazy import lazy

NO_NODE = -1
# Beyond this depth, or on a cycle, a walk is quicker than a pass over all links for each level.
_USUAL_DEPTH = 40
_BITS_AT_ONCE = 1 << 15
"""Bounds the memory that `totals` needs for a node."""


def ancestor_closure(parents: Ragged, max_steps: int | None = None) -> tuple[Ragged, Ints]:
    """List each node and its ancestors, nearest first, with the fewest steps up to each.

    >>> ancestors, steps = ancestor_closure(Ragged.from_rows([[], [0], [1]]))
    >>> ancestors[2], steps[-3:].tolist()
    ([2, 1, 0], [0, 1, 2])
    """
    rows: Ints = np.arange(len(parents), dtype=np.int32)
    reached = rows
    levels = [(rows, reached)]
    seen = pair_keys(rows, reached)
    while len(rows) and (max_steps is None or len(levels) <= max_steps):
        owners, reached = parents.take(reached)
        rows = rows[owners]
        keys = pair_keys(rows, reached)
        distinct = first_of_each(keys)
        places = np.searchsorted(seen, keys[distinct])
        unseen = seen[np.minimum(places, len(seen) - 1)] != keys[distinct]
        new = distinct[unseen]
        seen = np.insert(seen, places[unseen], keys[new])
        rows, reached = rows[new], reached[new]
        levels.append((rows, reached))
    rows, reached = (np.concatenate(column) for column in zip(*levels, strict=True))
    steps = np.repeat(np.arange(len(levels), dtype=np.int32), [len(row) for row, _ in levels])
    order = Ragged.from_pairs(rows, np.arange(len(rows)), len(parents))
    return Ragged(order.bounds, reached[order.values]), steps[order.values]


def information_content(counts: Floats | Ints, total: Floats | Ints | float) -> Floats:
    """Return -ln(count / total), where a node's count includes its descendants'.

    A node that was never seen gets 0, so that it is no evidence of similarity.
    """
    return np.log(np.divide(total, counts, out=np.ones(len(counts)), where=counts > 0))


class Taxonomy:
    """Nodes and their parents. Ancestors are found on demand: a full list can be quadratic."""

    def __init__(self, parents: Ragged) -> None:
        self.parents = parents

    @lazy
    def _parent_lists(self) -> list[list[int]]:
        values = self.parents.values.tolist()
        return [values[start:end] for start, end in pairwise(self.parents.bounds.tolist())]

    @lazy
    def depths(self) -> Ints:
        """The longest path from a root to each node. A link that closes a cycle is ignored."""
        below, above = self.parents.pairs()
        levels = np.zeros(len(self.parents), dtype=np.int32)
        for _ in range(_USUAL_DEPTH):
            is_early = levels[below] <= levels[above]
            if not is_early.any():
                return levels
            np.maximum.at(levels, below[is_early], levels[above[is_early]] + 1)
        return self._depths_node_by_node()

    def _depths_node_by_node(self) -> Ints:
        parents = self._parent_lists
        depths: list[int | None] = [None] * len(parents)
        stack = [(node, False) for node in reversed(range(len(parents)))]
        while stack:
            node, parents_done = stack.pop()
            if parents_done:
                depths[node] = 1 + max((depths[each] or 0 for each in parents[node]), default=-1)
            elif depths[node] is None:
                depths[node] = -1
                stack += [(node, True), *((each, False) for each in parents[node])]
        return np.array(depths, dtype=np.int32)

    @lazy
    def heights(self) -> Ints:
        """The longest path from each node down to a leaf."""
        below, above = self.parents.pairs()
        return Taxonomy(Ragged.from_pairs(above, below, len(self.parents))).depths

    @lazy
    def cycles(self) -> list[list[int]]:
        """The sets of nodes that are each other's ancestors."""
        below, above = self.parents.pairs()
        if (self.depths[below] > self.depths[above]).all():
            return []
        import networkx

        graph = networkx.DiGraph(zip(below.tolist(), above.tolist(), strict=True))
        components = networkx.strongly_connected_components(graph)
        return sorted(sorted(nodes) for nodes in components if len(nodes) > 1)

    def ancestors(self, nodes: Ints) -> tuple[Ints, Ints, Ints]:
        """Return each node's place in `nodes`, itself or an ancestor, and the steps up to it."""
        distinct, rows = np.unique(nodes, return_inverse=True)
        climbs = [self._climb([node]) for node in distinct.tolist()]
        reached = Ragged.from_rows(climbs)
        steps = Ragged.from_rows(climb.values() for climb in climbs).values
        owners, positions = reached.locate(rows)
        return owners, reached.values[positions], steps[positions]

    def _climb(self, starts: Iterable[int]) -> dict[int, int]:
        parents = self._parent_lists
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for node in queue:
            for parent in parents[node]:
                if parent not in steps:
                    steps[parent] = steps[node] + 1
                    queue.append(parent)
        return steps

    def totals(self, counts: Mapping[frozenset[int], float], each: float = 0) -> Floats:
        """Count the things at or below each node, given how many have each set of types.

        A thing counts once, however many paths lead from it to a node. Every node also has
        `each` things of its own.
        """
        # Sums pass up single links. Where paths fork, a count is split into powers of two, so
        # that the things of one size can be counted as bits.
        passing = [float(each)] * len(self.parents)
        forks: dict[float, list[Collection[int]]] = {}

        def hand_to(nodes: Collection[int], count: float) -> None:
            if len(nodes) == 1:
                passing[next(iter(nodes))] += count
                return
            while nodes and count > 0:
                size = 2.0 ** (frexp(count)[1] - 1)
                forks.setdefault(size, []).append(nodes)
                count -= size

        for types, count in counts.items():
            hand_to(types, count)
        for node in np.argsort(self.depths)[::-1].tolist():
            hand_to(self._parent_lists[node], passing[node])
        totals = np.array(passing)
        for size, things in forks.items():
            for start in range(0, len(things), _BITS_AT_ONCE):
                nodes, numbers = self._count_below(things[start : start + _BITS_AT_ONCE])
                totals[nodes] += size * np.array(numbers)
        return totals

    def _count_below(self, things: list[Collection[int]]) -> tuple[Ints, list[int]]:
        """Return the nodes above some things, given by their types, and how many each has."""
        own: dict[int, list[int]] = {}
        for bit, types in enumerate(things):
            for node in types:
                own.setdefault(node, []).append(bit)
        above = np.fromiter(self._climb(own), np.int32)
        deepest_first = above[np.argsort(-self.depths[above])]
        handed_up: dict[int, int] = {}
        numbers = []
        for node in deepest_first.tolist():
            below = handed_up.pop(node, 0)
            for bit in own.get(node, ()):
                below |= 1 << bit
            numbers.append(below.bit_count())
            for parent in self._parent_lists[node]:
                handed_up[parent] = handed_up[parent] | below if parent in handed_up else below
        return deepest_first, numbers


class NodePairs:
    """Paths and common ancestors of each node in a row of `first` and each in that of `second`.

    Nodes with no common ancestor, such as many verbs, meet at an imagined root of depth 0.
    """

    def __init__(self, taxonomy: Taxonomy, first: Ragged, second: Ragged) -> None:
        self._taxonomy = taxonomy
        self._rows_a, self._nodes_a = first.pairs()
        self._rows_b, self._nodes_b = second.pairs()
        self._a, self._b = second.locate(self._rows_a)
        self.rows: Ints = self._rows_a[self._a]
        self.first: Ints = self._nodes_a[self._a]
        self.second: Ints = self._nodes_b[self._b]
        widths = second.lengths(self._rows_a)
        # The pair of the i-th node of `first` and the j-th of `second` is number _offsets[i] + j.
        self._offsets = np.cumsum(widths) - widths - second.bounds[self._rows_a]

    @lazy
    def _climbs(self) -> tuple[tuple[Ints, Ints, Ints], ...]:
        return self._taxonomy.ancestors(self._nodes_a), self._taxonomy.ancestors(self._nodes_b)

    @lazy
    def _common(self) -> tuple[Ints, Ints, Ints]:
        """Each common ancestor: its pair, itself, and the length of the path through it."""
        (a, above_a, steps_a), (b, above_b, steps_b) = self._climbs
        index = HashIndex(pair_keys(self._rows_b[b], above_b))
        in_a, in_b = index.find(pair_keys(self._rows_a[a], above_a))
        pairs = self._offsets[a[in_a]] + b[in_b]
        return pairs, above_a[in_a], steps_a[in_a].astype(np.int64) + steps_b[in_b]

    @lazy
    def _through_root(self) -> Ints:
        """The length of the path through a root one step above each node's farthest ancestor."""
        a, b = (steps[np.diff(owners, append=-1) != 0] for owners, _, steps in self._climbs)
        lengths: Ints = a[self._a].astype(np.int64) + b[self._b] + 2
        return lengths

    @lazy
    def distance(self) -> Ints:
        """The number of links on the shortest path through a common ancestor."""
        pairs, _, lengths = self._common
        shortest = self._through_root.copy()
        np.minimum.at(shortest, pairs, lengths)
        return shortest

    @lazy
    def _subsumers(self) -> tuple[Ints, Ints]:
        pairs, ancestors, lengths = self._common
        # Deepest, then nearest, then highest number: the choice cannot depend on the pair's order.
        rank = (self._taxonomy.depths[ancestors].astype(np.int64) << 32) - lengths
        rank[lengths == 0] = np.iinfo(np.int64).max
        top = np.full(len(self.rows), np.iinfo(np.int64).min)
        np.maximum.at(top, pairs, rank)
        tied = np.flatnonzero(rank == top[pairs])
        subsumers = np.full(len(self.rows), NO_NODE)
        np.maximum.at(subsumers, pairs[tied], ancestors[tied].astype(np.int64))
        through = self._through_root.copy()
        through[pairs[tied]] = lengths[tied]
        return subsumers, through

    @property
    def subsumer(self) -> Ints:
        """The least common subsumer: the deepest common ancestor, or `NO_NODE`."""
        return self._subsumers[0]

    @property
    def subsumer_distance(self) -> Ints:
        """The number of links on the path through the subsumer."""
        return self._subsumers[1]

    @property
    def subsumer_depth(self) -> Ints:
        """The depth of the subsumer."""
        return np.where(self.subsumer == NO_NODE, 0, self._taxonomy.depths[self.subsumer])

    def largest_common(self, values: Floats) -> Floats:
        """Return the largest of `values` among each pair's common ancestors, and at least 0."""
        pairs, ancestors, _ = self._common
        largest = np.zeros(len(self.rows), dtype=values.dtype)
        np.maximum.at(largest, pairs, values[ancestors])
        return largest
