"""The array helpers against the plain Python that they stand in for."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig._util.arrays import HashIndex, Ragged, distinct, stable_order
from ontodisambig._util.sparse import Members, SparseVectors, agreement

SEEDS = st.integers(0, 10_000)


def random_profiles(random, size=30, terms=12):
    dense = random.random((size, terms)) * (random.random((size, terms)) < 0.3)
    rows, columns = dense.nonzero()
    return dense, SparseVectors(Ragged.from_pairs(rows, columns, size), dense[rows, columns])


@given(SEEDS, st.sampled_from([0, 5, 2000]), st.sampled_from([1, 2**20, 2**32, 2**57]))
def test_order_and_distinct_keys(seed, size, scale):
    random = np.random.default_rng(seed)
    keys = random.integers(-seed % 2 * -20, 40, size) * scale + random.integers(0, 3, size)
    assert stable_order(keys).tolist() == np.argsort(keys, kind="stable").tolist()
    values, places = distinct(keys)
    assert (values.tolist(), values[places].tolist()) == (sorted(set(keys)), keys.tolist())


@given(st.lists(st.integers(0, 9)), st.lists(st.integers(0, 9)))
def test_hash_index_finds_every_equal_pair(stored, asked):
    found = HashIndex(np.array(stored, dtype=int)).find(np.array(asked, dtype=int))
    expected = {(a, s) for a, x in enumerate(asked) for s, y in enumerate(stored) if x == y}
    assert sorted(zip(*found, strict=True)) == sorted(expected)


@given(SEEDS, st.sampled_from([20, 1500]))
def test_agreement_hears_the_group_without_the_own_voice(seed, size):
    random = np.random.default_rng(seed)
    dense, profiles = random_profiles(random)
    voices = np.sort(random.integers(0, 12, size))
    rows, groups, weights = random.integers(0, 30, size), voices // 4, random.random(size)
    members = Members(profiles, rows, groups, weights, voices)
    heard = (groups[:, None] == groups) & (voices[:, None] != voices)
    expected = (dense[rows] @ dense[rows].T * heard) @ weights
    assert np.allclose(agreement(members, members).score, expected, rtol=1e-4, atol=1e-4)
