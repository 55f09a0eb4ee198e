"""What a run returns: a decision for each concept, with the votes behind it."""

from ontodisambig.results.decision import Candidate, Decision, Vote, WordDecision
from ontodisambig.results.result import Result

__all__ = ["Candidate", "Decision", "Result", "Vote", "WordDecision"]
