"""Runs the rules in rounds until the probabilities settle, and keeps every vote."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each, pair_keys
from ontodisambig._util.lazy import lazy
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.constraints import Constraints
from ontodisambig.voting.evidence import Evidence, Round
from ontodisambig.voting.model import Method
from ontodisambig.voting.rules.base import CHANGING, FIXED, Basis, Rule, Votes

_SETTLED = 0.05
_HOPELESS = 0.005
_MOST_HANDINGS = 4


@dataclass
class Ledger:
    """The latest vote of each rule on each candidate. Scores and explanations both read it."""

    candidates: Candidates
    method: Method
    strengths: dict[Rule, Floats] = field(default_factory=dict)
    details: dict[Rule, dict[str, Ints]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        """The number of candidates."""
        return len(self.candidates)

    def record(self, rule: Rule, votes: Votes, replacing: Ints) -> None:
        """Enter a rule's votes in place of its earlier ones on the candidates `replacing`."""
        if rule not in self.strengths:
            if not len(votes.candidates):
                return
            self.strengths[rule] = np.zeros(self.size, dtype=np.float32)
            self.details[rule] = {name: np.zeros(self.size, np.int32) for name in votes.details}
        else:
            self.strengths[rule][replacing] = 0
        scale = self.method.rules[rule].scale
        strength = np.log1p(scale * votes.strength) if scale else votes.strength
        self.strengths[rule][votes.candidates] = strength
        for name, column in votes.details.items():
            self.details[rule][name][votes.candidates] = column

    def score(self, rules: Iterable[Rule]) -> Floats:
        """Return each candidate's weighted sum of these rules' votes."""
        total = np.zeros(self.size, dtype=np.float32)
        for rule in rules:
            if rule in self.strengths:
                total += np.float32(self.method.rules[rule].weight) * self.strengths[rule]
        return total

    def between_readings(self, rule: Rule) -> Floats:
        """Return a rule's strengths as they count: the context favours no reading."""
        strength = self.strengths[rule]
        if rule.basis != "context":
            return strength
        return strength - self.candidates.best_of_reading(strength)

    @lazy
    def total(self) -> Floats:
        """Each candidate's weighted sum of all votes, once no more will be recorded."""
        total = np.zeros(self.size, dtype=np.float32)
        for rule in self.strengths:
            total += np.float32(self.method.rules[rule].weight) * self.between_readings(rule)
        return total

    def score_of(self, *bases: Basis) -> Floats:
        """Return the same for the rules that have one of these bases."""
        return self.score(rule for rule in self.strengths if rule.basis in bases)


def cast_fixed_votes(evidence: Evidence, method: Method) -> Ledger:
    """Return the votes of the priors, the readings and the texts, which no pin can change."""
    candidates = evidence.candidates
    ledger, nothing = Ledger(candidates, method), np.zeros(len(candidates), dtype=bool)
    now = Round(
        evidence, candidates, method.scales, nothing * 0.0, nothing * 0.0, nothing, ~nothing
    )
    for rule in method.rules:
        if rule.basis in FIXED and len(candidates):
            ledger.record(rule, rule.cast(now), now.asking.values)
    return ledger


class Election:
    """One vote over one body of evidence."""

    def __init__(self, evidence: Evidence, fixed: Ledger, constraints: Constraints) -> None:
        self.evidence, self.method = evidence, fixed.method
        self.candidates = candidates = constraints.candidates
        self._heirs = np.flatnonzero(constraints.heir >= 0), constraints.heir[constraints.heir >= 0]
        self.is_pinned: Mask = constraints.heir == np.arange(len(candidates))
        self.is_standing: Mask = (
            ~evidence.is_absorbed
            if self.method.weighs_readings
            else (candidates.readings.rank == 0)[candidates.reading] & ~candidates.is_none
        )
        """The candidates that the method considers."""
        heirs = constraints.heir[
            self.is_standing | (candidates.readings.rank == 0)[candidates.reading]
        ]
        self.is_standing[heirs[heirs >= 0]] = True
        self.is_added: Mask = candidates.sense != evidence.candidates.sense
        """The pinned senses that no name led to, on which nothing has voted."""
        self.is_barred = constraints.is_rejected | ~self.is_standing
        self.is_overruled = (constraints.heir >= 0) & ~self.is_pinned | constraints.is_rejected
        """The candidates that a pin rules out."""
        self.lost_to: dict[int, int] = {}
        """Candidates barred because a disjoint class has their sense, with its candidate."""
        self.ledger = Ledger(
            fixed.candidates, fixed.method, dict(fixed.strengths), dict(fixed.details)
        )
        self._fixed_support = fixed.score_of("text", "context")
        self._fixed_rest = fixed.total - self._fixed_support
        self._count()

    def run(self, on_phase: Callable[[str], None]) -> None:
        """Vote on the key concepts, then on the others, then on all that still moves."""
        is_asking = self.is_standing
        if self.method.key_concepts_first:
            on_phase("key concepts")
            is_key = self.evidence.is_key
            self._vote(is_asking & is_key, *CHANGING)
            is_asking = is_asking & ~is_key
            if self.method.rounds == 1:
                self._narrow(is_key)
        on_phase("other concepts")
        self._vote(is_asking, *CHANGING)
        if self.method.rounds > 1:
            self._settle()
        self._separate_disjoint_classes()

    def winners(self) -> Ints:
        """Return each slot's likeliest candidate, the earlier on a tie."""
        return best_of_each(self.candidates.slot, self.belief, len(self.candidates.slots))

    def _vote(self, is_asking: Mask, *bases: Basis) -> None:
        scales, pinned = self.method.scales, self.is_pinned
        now = Round(
            self.evidence, self.candidates, scales, self.belief, self.support, pinned, is_asking
        )
        replacing = np.flatnonzero(is_asking)
        for rule in self.method.rules:
            if rule.basis in bases and len(replacing):
                self.ledger.record(rule, rule.cast(now), replacing)
        self._count()

    def _count(self) -> None:
        """Turn the recorded votes into probabilities."""
        self.support: Floats = self._fixed_support + self.ledger.score_of("neighbours")
        scores = self.support + self._fixed_rest + self.ledger.score_of("pattern", "namesakes")
        self.belief: Floats = _softmax(scores, self.candidates, self.is_barred)
        yielding, heirs = self._heirs
        inherited, self.belief[yielding] = self.belief[yielding], 0
        np.add.at(self.belief, heirs, inherited)

    def _settle(self) -> None:
        """Vote again with the neighbours' new probabilities, on the words that they can move."""
        slot = self.candidates.slot
        is_stirred = np.ones(len(self.candidates.slots), dtype=bool)
        for _ in range(self.method.rounds - 1):
            before = self.belief
            is_contender = is_stirred[slot] & (before > _HOPELESS)
            is_contested = np.bincount(slot, is_contender, len(is_stirred)) > 1
            self._vote(is_contested[slot], "neighbours")
            self._vote(self.is_standing, "pattern", "namesakes")
            is_stirred = self._stirred_since(before)
        # Senses are handed down one level a round, and these rounds are cheap.
        for _ in range(_MOST_HANDINGS):
            if not is_stirred.any():
                return
            before = self.belief
            self._vote(is_stirred[slot], "namesakes")
            is_stirred = self._stirred_since(before)

    def _stirred_since(self, before: Floats) -> Mask:
        moved = np.bincount(self.candidates.slot, np.abs(self.belief - before)) / 2 > _SETTLED
        links, stirred = self.evidence.links, moved.copy()
        for target, source in (links.parents, links.children, links.parent_namesakes):
            stirred[target[moved[source]]] = True
        return stirred

    def _narrow(self, is_decided: Mask) -> None:
        """Let decided words offer only their winning sense, which shrinks the search."""
        best = self.winners()
        best = best[is_decided[best] & (self.belief[best] > 0)]
        self.belief = np.where(is_decided, 0.0, self.belief)
        self.belief[best] = 1

    def _separate_disjoint_classes(self) -> None:
        """Disjoint classes never share a sense of their whole names (Lera et al., section 3.4)."""
        candidates = self.candidates
        every_group, classes = self.evidence.structure.disjoint_groups.pairs()
        while len(classes):
            chosen = self.winners()[classes]
            is_exact = (candidates.is_whole & ~candidates.is_none & (self.belief > 0))[chosen]
            groups, chosen = every_group[is_exact], chosen[is_exact]
            keys = pair_keys(groups, candidates.synset[chosen])
            meanings, meaning = np.unique(keys, return_inverse=True)
            claim = np.where(self.is_pinned[chosen], np.inf, self.belief[chosen])
            keeper = chosen[best_of_each(meaning, claim, len(meanings))][meaning]
            gives_way = (chosen != keeper) & ~self.is_pinned[chosen]
            if not gives_way.any():
                return
            self.lost_to.update(
                zip(chosen[gives_way].tolist(), keeper[gives_way].tolist(), strict=True)
            )
            self.is_barred[chosen[gives_way]] = True
            self._count()


def _softmax(scores: Floats, candidates: Candidates, is_barred: Mask) -> Floats:
    """Return the probabilities within each slot. A barred candidate gets 0."""
    if not len(scores):
        return scores
    starts = candidates.of_slot.bounds[:-1]
    scores = np.where(is_barred, -1e9, scores.astype(np.float64))
    odds = np.exp(scores - np.maximum.reduceat(scores, starts)[candidates.slot]) * ~is_barred
    shares: Floats = odds / np.maximum(np.add.reduceat(odds, starts), 1e-30)[candidates.slot]
    return shares
