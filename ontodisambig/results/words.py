"""The answer for one word: its candidates, and the votes on each."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ontodisambig.wordnet import Sense


class Neighbour(NamedTuple):
    """The concept, and the sense of it, that a vote came from."""

    iri: str
    title: str
    sense: Sense


class Vote(NamedTuple):
    """One rule's vote on one candidate. `weight` is what it added to the log-odds."""

    rule: str
    weight: float
    text: str
    neighbour: Neighbour | None = None
    through: Sense | None = None
    """The WordNet ancestor at which the candidate meets its neighbours, if the vote has one."""
    basis: str = ""
    """What the rule looked at. Votes on which word is the head have `reading` or `pattern`."""


class Candidate(NamedTuple):
    """A sense that a word could have, with the ontology's votes heaviest first, then the priors."""

    sense: Sense
    probability: float
    relation: Literal["exact", "broader"]
    votes: tuple[Vote, ...]
    word: str = ""
    """The word that it is a sense of. A name may have several possible heads."""


class NoSense(NamedTuple):
    """The candidate that no sense of a word fits, with its votes."""

    probability: float
    votes: tuple[Vote, ...]


class Ballot(NamedTuple):
    """All that was voted on for one word, or for all the possible heads of one name."""

    candidates: tuple[Candidate, ...]
    no_sense: NoSense | None


@dataclass(slots=True)
class WordDecision:
    """The answer for one content word, or for several that are one WordNet entry."""

    text: str
    head: bool
    sense: Sense | None
    confidence: float | None
    pinned: bool
    slot: int = field(repr=False, compare=False)
    """Its number in the election."""
    _ballot_of: Callable[[int], Ballot] = field(repr=False, compare=False)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """All senses that were voted on, likeliest first."""
        return self._ballot_of(self.slot).candidates

    @property
    def no_sense(self) -> NoSense | None:
        """How "no sense fits" fared against them, where the method has that candidate."""
        return self._ballot_of(self.slot).no_sense

    @property
    def votes(self) -> tuple[Vote, ...]:
        """The votes on the chosen sense."""
        return self.candidates[0].votes if self.sense else ()
