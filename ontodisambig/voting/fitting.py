"""Fits a method's weights and its confidence to labelled words.

The model is a softmax over each slot's candidates. Votes depend on the neighbours' probabilities
and so on the weights, so voting and fitting alternate.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats
from ontodisambig._util.softmax import Choices, fit_softmax
from ontodisambig.voting.confidence import signs_of
from ontodisambig.voting.constraints import constrain
from ontodisambig.voting.election import Election, cast_fixed_votes
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.model import Method

_PULL = 0.3
_PASSES = 3
# Every weight starts from here, so that the shipped ones play no part in a new fit.
_START = 1.0


class LabelledSlot(NamedTuple):
    """The acceptable synsets of one slot, with `NO_SENSE` among them if none need fit."""

    slot: int
    synsets: Collection[int]
    importance: float = 1.0
    noise: float = 0.01
    """The chance that the label is wrong. Allowing for it stops it from blunting every weight."""
    calibrates: bool = True


class Example:
    """An ontology's evidence with labels on some of its slots."""

    def __init__(self, evidence: Evidence, labels: Sequence[LabelledSlot]) -> None:
        self.evidence, self.labels = evidence, labels
        candidates = evidence.candidates
        self._slots = np.array([label.slot for label in labels])
        self._group, self._rows = candidates.of_slot.take(self._slots)
        options = zip(self._group.tolist(), candidates.synset[self._rows].tolist(), strict=True)
        self._is_right = np.array([synset in labels[at].synsets for at, synset in options])

    def elect(self, method: Method) -> Election:
        """Vote, with no pins."""
        evidence = self.evidence
        fixed = cast_fixed_votes(evidence, method, keeps_priors=True)
        election = Election(evidence, fixed, constrain(evidence.candidates, {}))
        election.run(lambda _: None)
        return election

    def sense_choices(self, election: Election) -> Choices:
        """Return the labelled slots' candidates, with a column for each rule's votes."""
        ledger, candidates = election.ledger, election.candidates
        keep = election.is_standing[self._rows]
        rows, group, is_right = self._rows[keep], self._group[keep], self._is_right[keep]
        features = np.column_stack([ledger.levelled(rule, rows) for rule in election.method.rules])
        # Where the whole name has a right sense, its head's is only the second best answer.
        is_exact = is_right & candidates.is_whole[rows] & ~candidates.is_none[rows]
        is_right = np.where(np.bincount(group, is_exact)[group] > 0, is_exact, is_right)
        importance, noise = np.array([(each.importance, each.noise) for each in self.labels]).T
        return Choices(
            features.astype(np.float64), group, is_right, importance[group], noise[group]
        )

    def confidence_choices(self, election: Election) -> Choices:
        """Return whether each winning sense is right, with a column for each sign of that."""
        best = election.winners()
        signs, winners = signs_of(election, best), best[self._slots]
        is_right = (
            np.bincount(self._group, self._is_right & (self._rows == winners[self._group])) > 0
        )
        keep = ~election.candidates.is_none[winners] & [each.calibrates for each in self.labels]
        features = np.column_stack(
            [signs[name][self._slots] for name in election.method.confidence]
        )
        importance = np.array([each.importance for each in self.labels])
        return Choices.binary(features[keep], is_right[keep], importance[keep])


def with_weights_for(method: Method, choices: Iterable[Choices]) -> Method:
    """Return the method with the rules' weights that best explain these `sense_choices`."""
    bounds: list[tuple[float | None, float | None]] = [
        (None, -each.at_least) if rule.is_against else (each.at_least, None)
        for rule, each in method.rules.items()
    ]
    start = np.array([each.weight for each in method.rules.values()])
    return _weighted(method, fit_softmax(Choices.joined(list(choices)), _PULL, bounds, start))


def with_confidence_for(method: Method, choices: Iterable[Choices]) -> Method:
    """Return the method with the signs' weights that best explain these `confidence_choices`."""
    weights = fit_softmax(Choices.joined(list(choices)), _PULL).round(2) + 0
    return replace(method, confidence=dict(zip(method.confidence, weights.tolist(), strict=True)))


def _weighted(method: Method, weights: Floats) -> Method:
    rounded = zip(method.rules.items(), (weights.round(2) + 0).tolist(), strict=True)
    return replace(method, rules={rule: each._replace(weight=w) for (rule, each), w in rounded})


def fit(method: Method, examples: Sequence[Example]) -> Method:
    """Return the method with fitted weights and confidence. Its scales and bounds stay."""
    sizes = np.array([max(each.at_least, _START) for each in method.rules.values()])
    method = _weighted(method, sizes * [-1 if rule.is_against else 1 for rule in method.rules])
    for _ in range(_PASSES):
        method = with_weights_for(method, (e.sense_choices(e.elect(method)) for e in examples))
    return with_confidence_for(method, (e.confidence_choices(e.elect(method)) for e in examples))
