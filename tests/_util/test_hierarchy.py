from math import log

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig._util.arrays import Ragged
from ontodisambig._util.hierarchy import (
    NO_NODE,
    NodePairs,
    Taxonomy,
    ancestor_closure,
    information_content,
)

SIZE = 9
NODES = st.integers(0, SIZE - 1)
graphs = st.lists(st.lists(NODES, max_size=3, unique=True), min_size=SIZE, max_size=SIZE)
acyclic = graphs.map(lambda rows: [[p for p in row if p < n] for n, row in enumerate(rows)])


def upward(rows):
    return nx.DiGraph(dict(enumerate(rows)))


@given(graphs, st.none() | st.integers(0, 3))
def test_closure_holds_the_shortest_ways_up_even_with_cycles(rows, max_steps):
    ancestors, steps = ancestor_closure(Ragged.from_rows(rows), max_steps)
    for node in range(SIZE):
        own_steps = Ragged(ancestors.bounds, steps)[node]
        expected = nx.single_source_shortest_path_length(upward(rows), node, max_steps)
        assert sorted(zip(ancestors[node], own_steps, strict=True)) == sorted(expected.items())
        assert own_steps == sorted(own_steps)


def test_information_content_is_zero_for_the_root_and_the_unseen():
    assert information_content(np.array([8, 2, 0]), 8) == pytest.approx([0, log(4), 0])


@given(acyclic)
def test_depth_is_the_longest_way_up(rows):
    graph = upward(rows)
    above = (graph.subgraph({node, *nx.descendants(graph, node)}) for node in range(SIZE))
    expected = list(map(nx.dag_longest_path_length, above))
    assert Taxonomy(Ragged.from_rows(rows)).depths.tolist() == expected


@given(acyclic, st.dictionaries(st.frozensets(NODES, min_size=1), st.integers(0, 9)))
def test_totals_count_each_thing_once(rows, counts):
    things = [*counts.items(), *(({node}, 1) for node in range(SIZE))]
    below = [{node, *nx.ancestors(upward(rows), node)} for node in range(SIZE)]
    expected = [sum(count for types, count in things if types & nodes) for nodes in below]
    assert Taxonomy(Ragged.from_rows(rows)).totals(counts, each=1).tolist() == expected


def test_totals_on_a_ladder_where_every_node_has_two_parents():
    size = 40_000
    rows = [[], [0], *([node - 1, node - 2] for node in range(2, size))]
    totals = Taxonomy(Ragged.from_rows(rows)).totals({frozenset([size - 1]): 0.75}, each=1)
    assert totals.tolist() == [size - node + 0.75 for node in range(size)]


@given(acyclic, st.lists(st.tuples(st.lists(NODES, max_size=3), st.lists(NODES, max_size=3))))
def test_meetings_agree_with_a_plain_search(rows, groups):
    taxonomy = Taxonomy(Ragged.from_rows(rows))
    sides = (Ragged.from_rows([group[side] for group in groups]) for side in (0, 1))
    found = NodePairs(taxonomy, *sides)
    pairs = [(a, b) for first, second in groups for a in first for b in second]
    assert list(zip(found.first, found.second, strict=True)) == pairs
    for at, pair in enumerate(pairs):
        a, b = (nx.single_source_shortest_path_length(upward(rows), node) for node in pair)
        if common := a.keys() & b.keys():
            assert found.distance[at] == min(a[node] + b[node] for node in common)
            assert found.subsumer[at] in common
            assert found.subsumer_depth[at] == max(taxonomy.depths[node] for node in common)
        else:
            assert found.subsumer[at] == NO_NODE
            assert found.distance[at] == max(a.values()) + max(b.values()) + 2
