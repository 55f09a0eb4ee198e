import shutil
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.labelled_sets import own_sets
from ontodisambig import prepare
from ontodisambig._util.softmax import Choices, fit_softmax
from ontodisambig.evaluation.senses import score
from ontodisambig.voting.fitting import Example, LabelledSlot, fit
from ontodisambig.voting.model import METHODS, MODEL_FILE, Weighting, read_methods, write_methods
from ontodisambig.voting.rules import RULES
from tests.sketches import sketch

PRIOR, HYPERNYM = RULES["later_sense"], RULES["superclass_is_hypernym"]
SMALL = replace(METHODS["paper"], rules={PRIOR: Weighting(-1), HYPERNYM: Weighting(1, 3)})


def example(wordnet, chains, **senses):
    evidence = prepare(sketch(chains)).evidence
    slots = {each.title: slot for slot, each in enumerate(evidence.concepts.listed)}
    labels = [
        LabelledSlot(slots[name], {wordnet.sense(sense).synset}) for name, sense in senses.items()
    ]
    return Example(evidence, labels)


@pytest.fixture
def by_parents(wordnet):
    chains = "Chair<Person Crane<Bird Mouse<Device"
    return example(wordnet, chains, Chair="president.n.04", Crane="crane.n.05", Mouse="mouse.n.04")


@pytest.mark.parametrize("seed", range(3))
def test_softmax_recovers_the_weights_that_made_the_choices(seed):
    random, truth = np.random.default_rng(seed), np.array([1.5, -0.7, 0.0])
    features = random.normal(size=(3000, 4, 3))
    chosen = (features @ truth + random.gumbel(size=(3000, 4))).argmax(axis=1)
    is_right, group = (np.arange(4) == chosen[:, None]).ravel(), np.arange(12000) // 4
    choices = Choices(features.reshape(-1, 3), group, is_right, np.ones(12000), np.zeros(12000))
    assert fit_softmax(choices, pull=0) == pytest.approx(truth, abs=0.12)


def test_labels_decide_which_rule_weighs(wordnet, by_parents):
    by_order = example(wordnet, "Chair<Person Mouse<Device", Chair="chair.n.01", Mouse="mouse.n.01")
    heeding, ignoring = (fit(SMALL, [each]).rules for each in (by_parents, by_order))
    assert heeding[HYPERNYM].weight > 1 > -heeding[PRIOR].weight
    assert -ignoring[PRIOR].weight > 1 > ignoring[HYPERNYM].weight


def test_a_fit_forgets_the_old_weights_and_keeps_scales_and_bounds(by_parents):
    bounded = {PRIOR: Weighting(-9, at_least=2), HYPERNYM: Weighting(40, 3)}
    fitted = fit(replace(SMALL, rules=bounded), [by_parents])
    assert (fitted.rules[PRIOR], fitted.rules[HYPERNYM].scale) == (Weighting(-2, at_least=2), 3)
    bounded[HYPERNYM] = Weighting(0.1, 3)
    assert fit(replace(SMALL, rules=bounded), [by_parents]) == fitted


def test_the_parameter_file_is_as_the_fitter_writes_it(tmp_path):
    copy = shutil.copy(MODEL_FILE, tmp_path / "model.json")
    write_methods([SMALL], copy)
    assert read_methods(copy) == {"paper": SMALL}
    write_methods(METHODS.values(), copy)
    assert copy.read_bytes() == MODEL_FILE.read_bytes()


def test_the_shipped_weights_keep_their_accuracy_on_our_own_sets():
    judged = [row for each in own_sets() for row in each.judged(METHODS["vote"])]
    least = {"ambiguous": 0.88, "single": 0.97, "none": 0.6, "head": 0.65}
    found = {group: score([j for j in judged if j.row.group == group]).accuracy for group in least}
    assert {group: figure for group, figure in found.items() if figure < least[group]} == {}
    assert score([each for each in judged if each.confidence >= 0.9]).accuracy >= 0.96
