"""The answer for one concept."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ontodisambig.names import Kind
from ontodisambig.results.explanation import explain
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


@dataclass(slots=True)
class Decision:
    """A concept's sense: its whole name's (`exact`) or its head's (`broader`), or a `reason`."""

    iri: str
    kind: Kind
    name: str | None
    relation: Literal["exact", "broader"] | None
    confidence: float | None
    sense: Sense | None
    words: tuple[WordDecision, ...] = field(repr=False)
    reason: str | None
    pinned: bool
    title: str = field(repr=False)
    """The label as written, an English one if there is one, or else the IRI's local name."""

    @property
    def head(self) -> WordDecision | None:
        """The word that carries the concept's sense."""
        return next((word for word in self.words if word.head), None)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """All senses that were voted on, likeliest first."""
        return self.head.candidates if self.head else ()

    @property
    def votes(self) -> tuple[Vote, ...]:
        """The votes on the chosen sense."""
        return self.head.votes if self.head else ()

    def explain(self, *, all_votes: bool = False) -> str:
        """Return what the command `explain` prints: each word's candidates, with their votes.

        >>> from ontodisambig import disambiguate
        >>> result = disambiguate("ontologies/furniture.ttl", pins={"Chair": "chair.n.01"})
        >>> result["Chair"].explain().splitlines()[1]
        '"chair" means chair.n.01 (pinned).'
        """
        return "".join(explain(self, all_votes=all_votes))
