import numpy as np
import pytest

from ontodisambig._util.arrays import Ragged
from ontodisambig._util.dense import row_dots, unit_rows, weighted_sums
from ontodisambig._util.threads import in_order


@pytest.mark.parametrize("seed", range(10))
def test_sums_and_products_agree_with_plain_loops(seed):
    random = np.random.default_rng(seed)
    table = random.normal(size=(50, 8)).astype(np.float32)
    lengths = random.choice([0, 1, 3, 4, 5, 8, 9, 70, 3000], 40)
    groups = Ragged.from_rows(random.integers(0, 50, length).tolist() for length in lengths)
    weights = random.random(len(groups.values))
    expected = np.zeros((40, 8))
    np.add.at(expected, groups.pairs()[0], table[groups.values] * weights[:, None])
    assert weighted_sums(table, groups, weights) == pytest.approx(expected, abs=0.01)
    rows, others = random.integers(0, 50, (2, 5000))
    products = (table @ table.T)[rows, others]
    assert row_dots(table, rows, table, others) == pytest.approx(products, abs=1e-4)


def test_what_rounding_leaves_of_a_row_has_no_direction():
    assert unit_rows(np.array([[3.0, 4.0], [1e-6, 0.0]])).tolist() == [[0.6, 0.8], [0, 0]]


@pytest.mark.parametrize("threads", [1, 2])
def test_results_come_in_the_order_of_the_work(threads):
    assert list(in_order(lambda n: n * n, range(20), threads)) == [n * n for n in range(20)]
