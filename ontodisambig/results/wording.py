"""Puts the recorded votes into words."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property

import numpy as np

from ontodisambig.arrays import Floats, Ints, Ragged
from ontodisambig.engine.candidates import KINDS, MAIN
from ontodisambig.engine.correspondences import ROLES
from ontodisambig.results.decision import Candidate, Neighbour, Vote
from ontodisambig.rules.base import Rule
from ontodisambig.voting.election import Election

_PARENT_WORDS = dict(zip(KINDS, ("superclass", "superproperty", "type"), strict=True))
_SMALLEST_WEIGHT = 0.005


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


class Wording:
    """Reads candidates and votes out of the ledger, only for the words that someone asks about."""

    def __init__(self, election: Election, probability: Floats) -> None:
        self._election = election
        self._probability = probability
        self._evidence = election.evidence
        self._wordnet = wordnet = election.evidence.wordnet
        self._neighbour = cache(self._find_neighbour)
        self._phrases: Mapping[str, Callable[[int], str]] = {
            "other": self._other,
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
        self._phrases = {name: cache(phrase) for name, phrase in self._phrases.items()}

    def candidates(self, slot: int) -> tuple[Candidate, ...]:
        """Return a slot's candidates, likeliest first."""
        candidates, belief = self._evidence.candidates, self._election.belief
        rows = slice(*candidates.of_slot.bounds[slot : slot + 2].tolist())
        parent = _PARENT_WORDS[KINDS[candidates.slots.kind[slot]]]
        votes: list[list[Vote]] = [[] for _ in range(rows.stop - rows.start)]
        for rule, strengths in self._election.ledger.strengths.items():
            weight = self._election.method.weights[rule]
            for at, strength in enumerate(strengths[rows].tolist()):
                if abs(strength * weight) >= _SMALLEST_WEIGHT:
                    votes[at].append(self._vote(rule, rows.start + at, strength * weight, parent))
        found = [
            Candidate(
                self._wordnet.word_sense(int(candidates.sense[row])),
                round(float(self._probability[row]), 3),
                "exact" if candidates.is_whole[row] else "broader",
                (*self._overrulings(row), *sorted(cast, key=lambda vote: -abs(vote.weight))),
            )
            for row, cast in enumerate(votes, rows.start)
        ]
        return tuple(found[at] for at in np.argsort(-belief[rows], kind="stable"))

    def _vote(self, rule: Rule, row: int, weight: float, parent: str) -> Vote:
        details = {
            name: column.item(row) for name, column in self._election.ledger.details[rule].items()
        }
        phrases = {name: self._phrases[name](value) for name, value in details.items()}
        neighbour = self._neighbour(details["other"]) if "other" in details else None
        meeting = details.get("synset", details.get("realm"))
        through = None if meeting is None else self._wordnet.synset(meeting)
        if neighbour and details.get("steps") and "hypernym" in rule.says:
            through = neighbour.sense
        text = rule.says.format(parent=parent, **phrases)
        return Vote(rule.name, round(weight, 2), text, neighbour, through)

    def _overrulings(self, row: int) -> tuple[Vote, ...]:
        election = self._election
        if election.is_pinned[row]:
            return (Vote("pin", 0.0, "a pin fixes this sense"),)
        if row in election.lost_to:
            keeper = self._neighbour(election.lost_to[row])
            return (
                Vote("disjoint", 0.0, f"the disjoint class {keeper.title} has this sense", keeper),
            )
        return (Vote("pin", 0.0, "a pin rules this sense out"),) if election.is_barred[row] else ()

    def _find_neighbour(self, row: int) -> Neighbour:
        candidates = self._evidence.candidates
        concept = self._evidence.concepts.listed[candidates.slots.concept[candidates.slot[row]]]
        sense = self._wordnet.word_sense(int(candidates.sense[row]))
        return Neighbour(concept.entity.iri, concept.title, sense)

    def _other(self, row: int) -> str:
        candidates, neighbour = self._evidence.candidates, self._neighbour(row)
        if candidates.slots.position[candidates.slot[row]] == MAIN:
            return neighbour.title
        return f'"{neighbour.sense.lemma}" of {neighbour.title}'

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
