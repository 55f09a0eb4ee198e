"""Puts the recorded votes into words.

A vote is a sentence with blanks and a number for each blank, which `phrase` spells out. Votes
come as columns, so that the review page can take millions and fill in only those it shows.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Ragged
from ontodisambig.results.decision import Candidate, Neighbour, Vote
from ontodisambig.voting.candidates import MAIN
from ontodisambig.voting.correspondences import ROLES
from ontodisambig.voting.election import Election

# In the order of `KINDS`.
_PARENT_WORDS = ("superclass", "superproperty", "type")
# The least that does not round to 0.00.
_SMALLEST_WEIGHT = 0.0051


class VoteColumns(NamedTuple):
    """The votes that share one sentence. A weight of 0 marks a ruling that overrides the vote."""

    rule: str
    says: str
    places: Ints
    """Each vote's place among the candidates that were asked about, ascending."""
    weights: Floats
    details: Mapping[str, Ints]


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


class Wording:
    """Reads candidates and votes out of the ledger, only for the words that someone asks about."""

    def __init__(self, election: Election, probability: Floats) -> None:
        self._election = election
        self.probability = probability
        """Each candidate's chance of being right."""
        self._evidence = election.evidence
        self._wordnet = wordnet = election.evidence.wordnet
        self._neighbour = cache(self._find_neighbour)
        concepts = election.evidence.concepts.listed
        phrases: Mapping[str, Callable[[int], str]] = {
            "other_concept": lambda number: concepts[number].title,
            "other_word": lambda sense: f'"{wordnet.sense_lemma[sense]}" of ' if sense >= 0 else "",
            "parent": _PARENT_WORDS.__getitem__,
            "synset": lambda synset: wordnet.synset(synset).lemma,
            "realm": lambda synset: wordnet.synset(synset).lemma,
            "sense": lambda sense: f'"{wordnet.sense_lemma[sense]}"',
            "term": lambda term: f'"{wordnet.terms[term]}"',
            "stem": lambda stem: f'"{self._stem_word(stem)}"',
            "lexfile": lambda lexfile: wordnet.lexfile_names[lexfile],
            "role": ROLES.__getitem__,
            "other_role": ROLES.__getitem__,
            "steps": lambda steps: _counted(steps, "step"),
            "times": lambda times: _counted(times, "time"),
            "count": str,
        }
        self.phrase = {blank: cache(phrase) for blank, phrase in phrases.items()}
        """For each blank of a sentence, the function that turns its number into words."""

    def weights(self, rows: Ints) -> Floats:
        """Return what each rule added to each of these candidates, a rule to a row."""
        strengths, weight_of = self._election.ledger.strengths, self._election.method.weights
        table = np.empty((len(strengths), len(rows)), dtype=np.float32)
        for at, (rule, strength) in enumerate(strengths.items()):
            table[at] = strength[rows] * weight_of[rule]
        return table

    def votes(self, rows: Ints, least: Floats | float = 0.0) -> Iterator[VoteColumns]:
        """Yield the rulings on these candidates, and their votes that weigh at least `least`."""
        yield from self._rulings(rows)
        least = np.maximum(least, _SMALLEST_WEIGHT)
        ledger, weight_of = self._election.ledger, self._election.method.weights
        for rule, strength in ledger.strengths.items():
            weights = strength[rows] * weight_of[rule]
            if len(places := (np.abs(weights) >= least).nonzero()[0]):
                cast = rows[places]
                columns = ledger.details[rule].items()
                details = {name: column[cast].astype(np.int32) for name, column in columns}
                yield self._columns(rule.name, rule.says, rows, places, weights[places], details)

    def _rulings(self, rows: Ints) -> Iterator[VoteColumns]:
        is_barred, keeper = self._election.is_barred[rows], self._keeper[rows]
        for rule, says, holds in (
            ("pin", "a pin fixes this sense", self._election.is_pinned[rows]),
            ("disjoint", "the disjoint class {other} has this sense", keeper >= 0),
            ("pin", "a pin rules this sense out", is_barred & (keeper < 0)),
        ):
            if len(places := holds.nonzero()[0]):
                details = {"other": keeper[places]} if rule == "disjoint" else {}
                yield self._columns(rule, says, rows, places, np.zeros(len(places)), details)

    @cached_property
    def _keeper(self) -> Ints:
        """For a candidate that yielded to a disjoint class, that class's candidate; else -1."""
        lost_to, keeper = self._election.lost_to, np.full(len(self.probability), -1, np.int32)
        keeper[list(lost_to)] = list(lost_to.values())
        return keeper

    def _columns(
        self,
        rule: str,
        says: str,
        rows: Ints,
        places: Ints,
        weights: Floats,
        details: dict[str, Ints],
    ) -> VoteColumns:
        """Add the details that follow from the recorded ones."""
        candidates, slots = self._evidence.candidates, self._evidence.candidates.slots
        if "{parent}" in says:
            details["parent"] = slots.kind[candidates.slot[rows[places]]]
        if "other" in details:
            slot, sense = candidates.slot[details["other"]], candidates.sense[details["other"]]
            details["other_concept"] = slots.concept[slot]
            details["other_word"] = np.where(slots.position[slot] == MAIN, -1, sense)
        says = says.replace("{other}", "{other_word}{other_concept}")
        return VoteColumns(rule, says, places, weights, details)

    def candidates(self, slot: int) -> tuple[Candidate, ...]:
        """Return a slot's candidates, likeliest first."""
        candidates = self._evidence.candidates
        rows = np.arange(*candidates.of_slot.bounds[slot : slot + 2])
        rows = rows[np.argsort(-self._election.belief[rows], kind="stable")]
        votes: list[list[Vote]] = [[] for _ in rows]
        for columns in self.votes(rows):
            for at, place in enumerate(columns.places.tolist()):
                votes[place].append(self._vote(columns, at))
        return tuple(
            Candidate(
                self._wordnet.word_sense(int(candidates.sense[row])),
                round(float(self.probability[row]), 3),
                "exact" if candidates.is_whole[row] else "broader",
                tuple(sorted(cast, key=lambda vote: -abs(vote.weight or np.inf))),
            )
            for row, cast in zip(rows.tolist(), votes, strict=True)
        )

    def _vote(self, columns: VoteColumns, at: int) -> Vote:
        details = {name: column.item(at) for name, column in columns.details.items()}
        neighbour = self._neighbour(details.pop("other")) if "other" in details else None
        meeting = details.get("synset", details.get("realm"))
        through = None if meeting is None else self._wordnet.synset(meeting)
        if neighbour and details.get("steps") and "hypernym" in columns.says:
            through = neighbour.sense
        text = columns.says.format_map({name: self.phrase[name](n) for name, n in details.items()})
        return Vote(columns.rule, round(columns.weights.item(at), 2), text, neighbour, through)

    def _find_neighbour(self, row: int) -> Neighbour:
        candidates = self._evidence.candidates
        concept = self._evidence.concepts.listed[candidates.slots.concept[candidates.slot[row]]]
        sense = self._wordnet.word_sense(int(candidates.sense[row]))
        return Neighbour(concept.entity.iri, concept.title, sense)

    @cached_property
    def _stem_words(self) -> Ragged:
        stems = self._wordnet.lexicon.stems
        words: Ints = np.arange(len(stems.of_word))
        return Ragged.from_pairs(stems.of_word, words, len(stems.text))

    def _stem_word(self, stem: int) -> str:
        """Show a bare stem as one, since `docu` is no word."""
        stems = self._wordnet.lexicon.stems
        words = [stems.words[word] for word in self._stem_words[stem]]
        return words[0] if len(words) == 1 else stems.text[stem] + "-" * bool(words)
