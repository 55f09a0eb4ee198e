"""Fits the rules' weights and the confidence. `fit.py` writes the result; `accuracy.py` checks it.

The model is a softmax over each word's candidates. Votes depend on the neighbours' probabilities
and so on the weights, so voting and fitting alternate.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from benchmarks.labelled_sets import OWN_FOLDER, LabelledSet
from ontodisambig.names.concepts import name_concepts
from ontodisambig.voting.candidates import MAIN
from ontodisambig.voting.confidence import chance_of_fit, signs_of_fit
from ontodisambig.voting.election import Election
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.methods import Method
from ontodisambig.voting.rules import (
    coincidences,
    compounds,
    equivalence,
    hierarchy,
    namesakes,
    priors,
    relations,
    surroundings,
)
from ontodisambig.wordnet import load_wordnet

# About this share of labels is wrong. Allowing for it stops them from blunting every weight.
LABEL_NOISE = 0.1
# Every weight is pulled towards START, since rules overlap and the labels cannot tell them apart.
PULL = 0.001
PASSES = 4
# The public sets list only concepts that have a sense, so our rows without one must count more.
MISFIT_WEIGHT = 3
START = 0.5
# In the large labelled sets other rules can stand in for a hierarchy rule. In a small ontology it
# may be the only evidence, so no weight may fall to nothing.
LEAST = 0.15
AGAINST = (
    priors.later_sense,
    priors.general_gloss,
    priors.slang,
    priors.proper_name,
    priors.not_a_noun,
    priors.inflected_form,
    priors.head_of_entry,
    hierarchy.hypernym_stands_elsewhere,
    equivalence.taken_by_another_class,
)
# The labelled sets hardly ever trigger these rules, so their weights are set, not fitted.
SET = {
    priors.head_of_entry: -30.0,
    priors.slang: -2.5,
    priors.proper_name: -1.5,
    priors.not_a_noun: -2.0,
    priors.inflected_form: -1.0,
    compounds.idiom_contradicts_parent: 40.0,
    hierarchy.person_under_person: 2.0,
    equivalence.equivalent_shares_synset: 4.0,
    equivalence.equivalent_is_unambiguous: 12.0,
    equivalence.synonym_shares_synset: 2.0,
    # The public sets were cleared of definitions that repeat a gloss.
    surroundings.definition_repeats_gloss: 7.0,
    relations.individual_is_instance: 3.0,
    namesakes.same_word_in_parent: 5.0,
    namesakes.same_word_as_class: 3.0,
    relations.close_to_range: 1.5,
    namesakes.same_name_in_other_ontology: 0.5,
    coincidences.transitive_property: 1.0,
    coincidences.restriction: 0.75,
    coincidences.union: 0.75,
    coincidences.complement: 0.75,
    coincidences.individual: 1.5,
}


class Rows(NamedTuple):
    """The candidates of one set's labelled words."""

    slots: np.ndarray
    candidates: np.ndarray
    row: np.ndarray
    is_right: np.ndarray


class TrainingSet:
    """A labelled set, prepared once for many elections."""

    def __init__(self, labelled: LabelledSet) -> None:
        wordnet = load_wordnet()
        self.name = labelled.name
        self.is_own = labelled.folder.parent == OWN_FOLDER
        self.evidence = Evidence(name_concepts([labelled.ontology], wordnet), wordnet)
        labels = dict(self._labelled_slots(labelled))
        slots = np.array(list(labels))
        row, candidates = self.evidence.candidates.of_slot.take(slots)
        synsets = self.evidence.candidates.synset[candidates]
        is_right = [
            synset in labels[slot] for slot, synset in zip(slots[row], synsets, strict=True)
        ]
        self.rows = Rows(slots, candidates, row, np.array(is_right))

    def _labelled_slots(self, labelled: LabelledSet):
        concepts, candidates = self.evidence.concepts, self.evidence.candidates
        numbers = {each.entity.iri: at for at, each in reversed(list(enumerate(concepts.listed)))}
        for row in labelled.gold:
            name = concepts.listed[numbers[row.iri]].name
            synsets = {sense.synset for sense in row.senses}
            for slot in candidates.slots.of_concept[numbers[row.iri]]:
                at = candidates.slots.position[slot]
                is_asked = name.words[at].text == row.word if at != MAIN else not row.word
                # A compound mapped to one sense of one of its words labels that word. Where the
                # mapping is to some other synset, it says nothing about any of them.
                if row.group == "outside" and not name.whole:
                    is_asked = not synsets.isdisjoint(candidates.synset[candidates.of_slot[slot]])
                if is_asked:
                    yield slot, synsets

    def elect(self, method: Method) -> Election:
        nothing = np.zeros(len(self.evidence.candidates), dtype=bool)
        election = Election(self.evidence, method, nothing, nothing)
        election.run(lambda _: None)
        return election


def fit(method: Method, sets: list[TrainingSet]) -> Method:
    """Return the method with fitted weights. The weights that it came with play no part."""
    rules = list(method.weights)
    signs = np.array([-1 if rule in AGAINST else 1 for rule in rules])
    weights = np.array(
        [SET.get(rule, START * sign) for rule, sign in zip(rules, signs, strict=True)]
    )
    bounds = [_bounds(rule) for rule in rules]
    for _ in range(PASSES):
        method = replace(method, weights=dict(zip(rules, weights.tolist(), strict=True)))
        votes = [_votes(each, each.elect(method)) for each in sets]
        found = minimize(_loss, weights, (sets, votes), "L-BFGS-B", jac=True, bounds=bounds).x
        weights = found if _ == 0 else (weights + 2 * found) / 3
    method = replace(method, weights=dict(zip(rules, weights.round(2).tolist(), strict=True)))
    return fit_confidence(method, sets)


def _bounds(rule) -> tuple[float | None, float | None]:
    if rule in SET:
        return SET[rule], SET[rule]
    return (None, -LEAST) if rule in AGAINST else (LEAST, None)


def _votes(each: TrainingSet, election: Election) -> np.ndarray:
    silent = np.zeros(len(election.belief))
    columns = (election.ledger.strengths.get(rule, silent) for rule in election.method.weights)
    return np.column_stack([column[each.rows.candidates] for column in columns]).astype(float)


def _row_weights(sets: list[TrainingSet]) -> np.ndarray:
    """Let a large set count for more, but only by the root of its size. Our own are one set."""
    sizes = np.array([len(each.rows.slots) for each in sets])
    is_own = np.array([each.is_own for each in sets])
    weights = np.where(is_own, max(sizes[is_own].sum(), 1), sizes) ** -0.5
    return weights / (weights * sizes).sum()


def _loss(weights: np.ndarray, sets: list[TrainingSet], votes: list[np.ndarray]):
    drift = weights - np.copysign(START, weights)
    loss, gradient = PULL / 2 * drift @ drift, PULL * drift
    for each, strengths, importance in zip(sets, votes, _row_weights(sets), strict=True):
        _, _, row, is_right = each.rows
        scores = strengths @ weights
        odds = np.exp(scores - scores.max())
        chance = odds / np.bincount(row, odds)[row]
        right = np.bincount(row, chance * is_right)
        by_luck = np.bincount(row, is_right) / np.bincount(row)
        likelihood = (1 - LABEL_NOISE) * right + LABEL_NOISE * by_luck + (by_luck == 0)
        loss -= importance * np.log(likelihood).sum()
        slope = (1 - LABEL_NOISE) * chance * (right[row] - is_right) / likelihood[row]
        gradient += importance * strengths.T @ slope
    return loss, gradient


def fit_confidence(method: Method, sets: list[TrainingSet]) -> Method:
    """Fit the chance that the winner is right, including words of which no sense is."""
    signs, beliefs, outcomes, importance = [], [], [], []
    for each, weight in zip(sets, _row_weights(sets), strict=True):
        election = each.elect(method)
        slots, candidates, row, is_right = each.rows
        winners = election.winners()[slots]
        signs.append(signs_of_fit(election)[slots])
        beliefs.append(election.belief[winners])
        outcomes.append(np.bincount(row, is_right & (candidates == winners[row])))
        is_misfit = each.is_own & (np.bincount(row, is_right) == 0)
        importance.append(weight * np.where(is_misfit, MISFIT_WEIGHT, 1))
    signs, beliefs, outcomes, importance = map(
        np.concatenate, (signs, beliefs, outcomes, importance)
    )

    def loss(weights: np.ndarray) -> float:
        chance = np.clip(beliefs * chance_of_fit(signs, weights), 1e-6, 1 - 1e-6)
        surprise = -np.log(np.where(outcomes, chance, 1 - chance))
        return importance @ surprise + PULL / 10 * weights @ weights

    found = minimize(loss, np.zeros(signs.shape[1]), method="L-BFGS-B").x
    return replace(method, confidence=tuple(found.round(2).tolist()))
