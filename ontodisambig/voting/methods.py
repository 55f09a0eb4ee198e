"""The three methods: one engine with different rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from ontodisambig.voting.rules.base import Rule
from ontodisambig.voting.rules.priors import head_of_entry, later_sense
from ontodisambig.voting.rules.weights import CONFIDENCE, WEIGHTS


@dataclass(frozen=True)
class Method:
    """A choice of rules with their weights, and how they vote."""

    name: str
    weights: Mapping[Rule, float]
    confidence: tuple[float, ...]
    rounds: int = 1
    """At most how often a word is voted on by its neighbours."""
    key_concepts_first: bool = True


_PAPER = {rule: weight for rule, weight, _ in WEIGHTS if weight is not None}
_VOTE = {rule: weight for rule, _, weight in WEIGHTS if weight is not None}
_FIRST_SENSE = {rule: _PAPER[rule] for rule in (later_sense, head_of_entry)}

METHODS = {
    "vote": Method("vote", _VOTE, CONFIDENCE["vote"], rounds=3),
    "paper": Method("paper", _PAPER, CONFIDENCE["paper"]),
    "first-sense": Method("first-sense", _FIRST_SENSE, CONFIDENCE["first-sense"], 0, False),
}
