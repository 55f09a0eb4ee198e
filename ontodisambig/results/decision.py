"""The answer for one concept."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ontodisambig._util.text import printable
from ontodisambig.names import Kind
from ontodisambig.results.explanation import NOTABLE_DOUBT, word_lines
from ontodisambig.results.words import Candidate, Vote, WordDecision
from ontodisambig.wordnet import Sense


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
        lines = [f"{self.title}  <{self.iri}>", *self._verdict()]
        for word in sorted(self.words, key=lambda word: not word.head):
            lines += ["", *word_lines(word, len(self.words) > 1, all_votes)]
        return "".join(printable(line) + "\n" for line in lines)

    def _verdict(self) -> Iterator[str]:
        if self.sense is None:
            yield f"No sense: {self.reason}."
            return
        how = "means" if self.relation == "exact" else "is a kind of"
        certainty = "pinned" if self.pinned else f"confidence {self.confidence:.2f}"
        yield f'"{self.name or self.title}" {how} {self.sense.name} ({certainty}).'
        doubt = self.head and self.head.no_sense
        if doubt and doubt.probability >= NOTABLE_DOUBT:
            yield f"Perhaps no sense fits ({doubt.probability:.2f})."
