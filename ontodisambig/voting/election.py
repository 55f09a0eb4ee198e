"""Runs the rules in rounds until the probabilities settle, and keeps every vote."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each
from ontodisambig.voting.candidates import Candidates
from ontodisambig.voting.disjointness import find_clashes
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.key_concepts import find_key_concepts
from ontodisambig.voting.methods import Method
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Basis, Rule, Votes

_SETTLED = 0.05
_HOPELESS = 0.005
_MOST_HANDINGS = 4
# NumPy lets other threads run, but only long arrays repay the switching. A third thread would
# gain little and cost memory.
_WORTH_THREADS = 5000
_THREADS = 2
# The ledger is the largest thing that a run keeps.
_NARROW_DETAILS = dict.fromkeys(("term", "count", "times"), np.uint16) | dict.fromkeys(
    ("lexfile", "steps", "role", "other_role"), np.uint8
)


@dataclass
class Ledger:
    """The latest vote of each rule on each candidate. Scores and explanations both read it."""

    size: int
    strengths: dict[Rule, Floats] = field(default_factory=dict)
    details: dict[Rule, dict[str, Ints]] = field(default_factory=dict)

    def record(self, rule: Rule, votes: Votes, replacing: Ints) -> None:
        """Enter a rule's votes in place of its earlier ones on the candidates `replacing`."""
        if rule not in self.strengths:
            if not len(votes.candidates):
                return
            self.strengths[rule] = np.zeros(self.size, dtype=np.float32)
            self.details[rule] = {
                name: np.zeros(self.size, _NARROW_DETAILS.get(name, np.int32))
                for name in votes.details
            }
        self.strengths[rule][replacing] = 0
        self.strengths[rule][votes.candidates] = votes.strength
        for name, column in votes.details.items():
            self.details[rule][name][votes.candidates] = column

    def score(self, weights: Mapping[Rule, float]) -> Floats:
        """Return each candidate's weighted sum of votes."""
        total = np.zeros(self.size, dtype=np.float32)
        for rule, weight in weights.items():
            if rule in self.strengths:
                total += np.float32(weight) * self.strengths[rule]
        return total


def probabilities(scores: Floats, candidates: Candidates, is_barred: Mask) -> Floats:
    """Return the softmax of the scores within each slot. A barred candidate gets 0."""
    if not len(scores):
        return scores
    starts = candidates.of_slot.bounds[:-1]
    scores = np.where(is_barred, -1e9, scores.astype(np.float64))
    odds = np.exp(scores - np.maximum.reduceat(scores, starts)[candidates.slot]) * ~is_barred
    shares: Floats = odds / np.maximum(np.add.reduceat(odds, starts), 1e-30)[candidates.slot]
    return shares


class Election:
    """One vote over one body of evidence."""

    def __init__(
        self, evidence: Evidence, method: Method, is_barred: Mask, is_pinned: Mask
    ) -> None:
        self.evidence = evidence
        self.method = method
        self.is_barred = is_barred.copy()
        self.is_pinned = is_pinned
        self.lost_to: dict[int, int] = {}
        """Candidates barred because a disjoint class has their sense, with its candidate."""
        self.ledger = Ledger(len(evidence.candidates))
        self.belief: Floats = np.zeros(len(evidence.candidates))
        self.support: Floats = np.zeros(len(evidence.candidates))

    def run(self, on_phase: Callable[[str], None]) -> None:
        """Vote on priors and texts once, then on the key concepts, then on all that still moves."""
        evidence, candidates = self.evidence, self.evidence.candidates
        on_phase("priors and texts")
        self._vote(np.ones(len(candidates), dtype=bool), "prior", "text")
        is_asking = evidence.can_matter
        if self.method.key_concepts_first:
            on_phase("selecting key concepts")
            is_key = find_key_concepts(evidence.concepts, evidence.structure)[
                candidates.slots.concept
            ]
            on_phase("key concepts")
            self._vote(is_asking & is_key[candidates.slot], "neighbours", "domain", "namesakes")
            is_asking = is_asking & ~is_key[candidates.slot]
            if self.method.rounds == 1:
                self._narrow(is_key)
        on_phase("other concepts")
        self._vote(is_asking, "neighbours", "domain", "namesakes")
        if self.method.rounds > 1:
            self._settle()
        self._separate_disjoint_classes()
        self._drop_common_ground()

    def _drop_common_ground(self) -> None:
        """Take from the domain's votes what all rivals got too, which explains nothing."""
        candidates, can_matter = self.evidence.candidates, self.evidence.can_matter
        for rule, strengths in self.ledger.strengths.items():
            if rule.basis == "domain":
                voted = np.where(can_matter, strengths, np.inf)
                least = np.minimum.reduceat(voted, candidates.of_slot.bounds[:-1])
                strengths -= np.where(can_matter, least[candidates.slot], 0)

    def _settle(self) -> None:
        """Vote again with the neighbours' new probabilities, on the words that they can move."""
        candidates = self.evidence.candidates
        is_choice = self.evidence.can_matter & ~candidates.is_only_sense
        is_stirred = np.ones(len(candidates.slots), dtype=bool)
        for _ in range(self.method.rounds - 1):
            before = self.belief
            is_contender = is_choice & is_stirred[candidates.slot] & (before > _HOPELESS)
            is_contested = np.bincount(candidates.slot, is_contender, len(is_stirred)) > 1
            self._vote(is_contender & is_contested[candidates.slot], "neighbours", "domain")
            self._vote(is_choice, "namesakes")
            is_stirred = self._stirred_by(self._moved_since(before))
            if not is_stirred.any():
                return
        # Senses are handed down one level a round, and these rounds are cheap.
        for _ in range(_MOST_HANDINGS):
            before = self.belief
            self._vote(is_choice & is_stirred[candidates.slot], "namesakes")
            is_stirred = self._stirred_by(self._moved_since(before))
            if not is_stirred.any():
                return

    def winners(self) -> Ints:
        """Return each slot's likeliest candidate, the earlier on a tie, or -1 if all are barred."""
        candidates = self.evidence.candidates
        best = best_of_each(candidates.slot, self.belief, len(candidates.slots))
        return np.where(self.belief[best] > 0, best, -1)

    def _separate_disjoint_classes(self) -> None:
        while True:
            losers, keepers = find_clashes(
                self.evidence, self.winners(), self.belief, self.is_pinned
            )
            if not len(losers):
                return
            self.lost_to.update(zip(losers.tolist(), keepers.tolist(), strict=True))
            self.is_barred[losers] = True
            self._count()

    def _count(self) -> None:
        """Turn the recorded votes into probabilities."""
        weights = self.method.weights
        context = {rule: w for rule, w in weights.items() if rule.basis in ("text", "neighbours")}
        self.support = self.ledger.score(context)
        rest = self.ledger.score({rule: w for rule, w in weights.items() if rule not in context})
        self.belief = probabilities(self.support + rest, self.evidence.candidates, self.is_barred)

    def _vote(self, is_asking: Mask, *bases: Basis) -> None:
        now = Round(self.evidence, self.belief, self.support, is_asking)
        rules = [rule for rule in self.method.weights if rule.basis in bases]
        is_large = len(now.asking.values) >= _WORTH_THREADS
        with ThreadPoolExecutor(_THREADS) as pool:
            cast = (pool.map if is_large else map)(lambda rule: rule.cast(now), rules)
            for rule, votes in zip(rules, cast, strict=True):
                self.ledger.record(rule, votes, now.asking.values)
        self._count()

    def _moved_since(self, before: Floats) -> Mask:
        return (
            np.bincount(self.evidence.candidates.slot, np.abs(self.belief - before)) / 2 > _SETTLED
        )

    def _narrow(self, is_decided: Mask) -> None:
        """Let decided words offer only their winning sense, which shrinks the search."""
        candidates = self.evidence.candidates
        best = self.winners()[is_decided]
        self.belief = np.where(is_decided[candidates.slot], 0.0, self.belief)
        self.belief[best[best >= 0]] = 1

    def _stirred_by(self, moved: Mask) -> Mask:
        links, stirred = self.evidence.links, moved.copy()
        for taker, giver in (
            links.parents,
            links.children,
            links.same_name,
            links.parent_namesakes,
        ):
            stirred[taker[moved[giver]]] = True
        return stirred
