"""What a run returns: a decision for each concept, with the votes behind it."""

from ontodisambig.results.decision import Decision
from ontodisambig.results.result import Result
from ontodisambig.results.words import Candidate, Vote, WordDecision

__all__ = ["Candidate", "Decision", "Result", "Vote", "WordDecision"]
