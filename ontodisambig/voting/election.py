"""Runs the rules in rounds until the probabilities settle, and keeps every vote."""

from collections.abc import Callable, Sequence

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each, pair_keys, sum_of_each
from ontodisambig._util.threads import in_order
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.constraints import Constraints
from ontodisambig.voting.evidence import Evidence, Memo, Round
from ontodisambig.voting.ledger import Ledger
from ontodisambig.voting.model import Method
from ontodisambig.voting.rules.base import CHANGING, FIXED, Basis

_SETTLED = 0.05
_HOPELESS = 0.005
_MOST_HANDINGS = 2
# NumPy lets other threads run, but only long arrays repay the switching. A third thread would
# gain little and cost memory.
_WORTH_THREADS = 10_000
_THREADS = 2


def cast_fixed_votes(evidence: Evidence, method: Method, *, keeps_priors: bool = False) -> Ledger:
    """Return the votes of the priors, the readings and the texts, which no pin can change."""
    candidates = evidence.candidates
    ledger, nothing = (
        Ledger(candidates, method, keeps_priors=keeps_priors),
        np.zeros(len(candidates), dtype=bool),
    )
    unknown = np.zeros(len(candidates), dtype=np.float32)
    now = Round(evidence, candidates, method.scales, unknown, unknown, nothing, ~nothing, {})
    if len(candidates):
        _cast(now, ledger, FIXED)
    return ledger


def _cast(now: Round, ledger: Ledger, bases: Sequence[Basis]) -> None:
    rules = [rule for rule in ledger.method.rules if rule.basis in bases]
    replacing = np.flatnonzero(now.is_asking)
    threads = _THREADS if len(replacing) >= _WORTH_THREADS else 1
    for rule, votes in zip(
        rules, in_order(lambda rule: rule.cast(now), rules, threads), strict=True
    ):
        ledger.record(rule, votes, replacing)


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
        self.ledger = fixed.continued()
        self._memo: Memo = {}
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
        """Return each slot's winner: the likeliest candidate of its likeliest reading."""
        candidates, readings = self.candidates, self.candidates.readings
        best = best_of_each(readings.slot, self.belief_by_reading(), len(candidates.slots))
        return best_of_each(candidates.reading, self.belief, len(readings))[best]

    def belief_by_reading(self) -> Floats:
        """Return each reading's probability."""
        return sum_of_each(self.candidates.reading, self.belief, len(self.candidates.readings))

    def _vote(self, is_asking: Mask, *bases: Basis) -> None:
        if is_asking.any():
            state = self.belief, self.support, self.is_pinned, is_asking, self._memo
            _cast(
                Round(self.evidence, self.candidates, self.method.scales, *state),
                self.ledger,
                bases,
            )
            self._count()

    def _count(self) -> None:
        """Turn the recorded votes into probabilities."""
        ledger = self.ledger
        self.support = ledger.part("support").copy()
        scores = self.support + ledger.part("prior") + ledger.part("rest") - ledger.levelling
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
    """Return the probabilities within each slot, in the place of `scores`. Barred ones get 0."""
    if len(scores):
        starts, slot = candidates.of_slot.bounds[:-1], candidates.slot
        scores[is_barred] = -1e9
        scores -= np.maximum.reduceat(scores, starts)[slot]
        # The floor keeps a hopeless candidate above 0, so that a pin can still give it all.
        np.exp(np.maximum(scores, -60, out=scores), out=scores)
        scores[is_barred] = 0
        scores /= np.maximum(np.add.reduceat(scores, starts), 1e-30)[slot]
    return scores
