import math

import numpy as np
import pytest

from ontodisambig.evaluation.similarity import correlate, tune
from ontodisambig.measures import MeasureError, Scores, similarities
from ontodisambig.measures.inputs import RatedPairs

WORDS = ["oak", "elm", "sofa", "lamp", "tax", "fee", "heron"]
PAIRS = [(first, second) for first in WORDS for second in WORDS if first < second]


def scored(*values):
    return Scores([("a", "b")] * len(values), "test", np.array(values), {})


def test_correlations_share_tied_ranks_and_leave_out_unknown_pairs():
    found = correlate(scored(1.0, 1.0, 4.0, np.nan), [1, 2, 6, 9])
    assert found.pearson == pytest.approx(9 / math.sqrt(6 * 14))
    assert found.spearman == pytest.approx(math.sqrt(3) / 2)
    assert found.coverage == 0.75


def test_constant_scores_have_no_correlation():
    assert math.isnan(correlate(scored(1.0, 1.0), [1, 2]).pearson)


def test_tuning_recovers_the_sum_behind_the_ratings():
    ratings = similarities(PAIRS, "0.31*lch+0.12*res+0.57*lesk").values.tolist()
    tuning = tune(RatedPairs([*PAIRS, ("zzzq", "oak")], [*ratings, 1]))
    assert tuning.measure == "0.31*lch+0.12*res+0.57*lesk"
    assert tuning.pearson == pytest.approx(1)


def test_tuning_needs_ratings_that_differ():
    with pytest.raises(MeasureError, match="different ratings"):
        tune(RatedPairs(PAIRS, [1.0] * len(PAIRS)))
