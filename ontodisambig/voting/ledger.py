"""The record of every vote. Scores and explanations both read it."""

from collections.abc import Iterable, KeysView
from copy import copy
from typing import Literal, NamedTuple, Self, get_args

import numpy as np

from ontodisambig._util.arrays import Floats, Ints
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.model import Method
from ontodisambig.voting.rules.base import Basis, Details, Rule, Votes

# The ledger is the largest thing that a run keeps, so a strength has 16 bits at this step.
_STEP = np.float32(1 / 1024)
_STRONGEST = 32_000


Part = Literal["prior", "support", "rest"]
"""A candidate's support is what its own texts and neighbours say."""
_PART_OF: dict[Basis, Part] = {
    "prior": "prior",
    "text": "support",
    "context": "support",
    "neighbours": "support",
}


class _Column(NamedTuple):
    steps: Ints
    details: dict[str, Ints]


class Ledger:
    """The latest vote of each rule on each candidate, and their sums."""

    def __init__(
        self, candidates: Candidates, method: Method, *, keeps_priors: bool = False
    ) -> None:
        """An explanation needs only the sum of the priors, and a fit each one."""
        self._keeps_priors = keeps_priors
        self.candidates, self.method = candidates, method
        self._columns: dict[Rule, _Column] = {}
        self._sums = {part: np.zeros(len(candidates), np.float32) for part in get_args(Part)}
        self.levelling: Floats = np.zeros(len(candidates), dtype=np.float32)
        """What to take from each candidate so that its context favours no reading."""

    def continued(self) -> Self:
        """Return a ledger for the changing votes of one election, beside these fixed ones."""
        ledger = copy(self)
        ledger._columns = dict(self._columns)
        ledger._sums = {part: sums.copy() for part, sums in self._sums.items()}
        return ledger

    @property
    def rules(self) -> KeysView[Rule]:
        """The rules that have voted."""
        return self._columns.keys()

    def record(self, rule: Rule, votes: Votes, replacing: Ints) -> None:
        """Enter a rule's votes in place of its earlier ones on the candidates `replacing`."""
        weight, scale, _ = self.method.rules[rule]
        total, size = self._sums[_PART_OF.get(rule.basis, "rest")], len(self.candidates)
        if rule.basis == "prior" and not self._keeps_priors:
            total[votes.candidates] += weight * votes.strength
            return
        if column := self._columns.get(rule):
            earlier = replacing[column.steps[replacing] != 0]
            total[earlier] -= weight * _STEP * column.steps[earlier]
            column.steps[earlier] = 0
        elif len(votes.candidates):
            details = {
                name: np.zeros(size, values.dtype if values.itemsize < 4 else np.int32)
                for name, values in votes.details.items()
            }
            column = self._columns[rule] = _Column(np.zeros(size, np.int16), details)
        else:
            return
        strength = np.log1p(scale * votes.strength) if scale else votes.strength
        steps = np.rint(strength / _STEP).clip(-_STRONGEST, _STRONGEST).astype(np.int16)
        column.steps[votes.candidates] = steps
        total[votes.candidates] += weight * _STEP * steps
        for name, values in votes.details.items():
            column.details[name][votes.candidates] = values
        if rule.basis == "context":
            rows, best = self.candidates.best_of_rivals(column.steps)
            self.levelling[rows] += weight * _STEP * best

    def strengths(self, rule: Rule, rows: Ints) -> Floats:
        """Return a rule's votes on some candidates, before weighting."""
        if rule not in self._columns:
            return np.zeros(len(rows), dtype=np.float32)
        return self._columns[rule].steps[rows] * _STEP

    def levelled(self, rule: Rule, rows: Ints) -> Floats:
        """Like `strengths`, with the rule's part in `levelling` taken off."""
        if rule.basis != "context" or rule not in self._columns:
            return self.strengths(rule, rows)
        steps = self._columns[rule].steps
        return (steps - self.candidates.best_of_reading(steps))[rows] * _STEP

    def details(self, rule: Rule, rows: Ints) -> Details:
        """Return what fills the rule's sentence for each of some candidates."""
        return {name: column[rows] for name, column in self._columns[rule].details.items()}

    def score(self, rules: Iterable[Rule]) -> Floats:
        """Return each candidate's weighted sum of these rules' votes."""
        total = np.zeros(len(self.candidates), dtype=np.float32)
        for rule in rules:
            if rule in self._columns:
                total += self.method.rules[rule].weight * _STEP * self._columns[rule].steps
        return total

    def part(self, part: Part) -> Floats:
        """Return the same for one part of the score."""
        return self._sums[part]
