"""Puts the recorded votes into words.

A vote is a sentence with blanks and a number for each blank, which `phrase` spells out. Votes
come as columns, so that the review page can take millions and fill in only those it shows.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Ragged
from ontodisambig._util.lazy import lazy
from ontodisambig.results.words import Ballot, Candidate, Neighbour, NoSense, Vote
from ontodisambig.voting.candidates import MAIN
from ontodisambig.voting.correspondences import ROLES
from ontodisambig.voting.election import Election
from ontodisambig.voting.rules.base import Rule
from ontodisambig.voting.rules.context import IS_CUE, NO_CUE_NEAR
from ontodisambig.wordnet import WordNet

# In the order of `KINDS`.
_PARENT_WORDS = ("superclass", "superproperty", "type")
# The least that does not round to 0.00.
_SMALLEST_WEIGHT = 0.0051
_PRIORS = "priors"
_LIKE = {IS_CUE: "", NO_CUE_NEAR: "loosely "}


class VoteColumns(NamedTuple):
    """The votes that share one sentence. A weight of 0 marks a ruling that overrides the vote."""

    rule: str
    basis: str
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
        self._evidence, self._candidates = election.evidence, election.candidates
        self._wordnet = wordnet = election.evidence.wordnet
        concepts, stems = election.evidence.concepts.listed, _StemWords(wordnet)
        phrases: Mapping[str, Callable[[int], str]] = {
            "other_concept": lambda number: concepts[number].title,
            "other_word": lambda sense: f'"{wordnet.sense_lemma[sense]}" of ' if sense >= 0 else "",
            "parent": _PARENT_WORDS.__getitem__,
            "meaning": ("sense", "lack of a sense").__getitem__,
            "synset": lambda synset: wordnet.synset(synset).lemma,
            "division": lambda synset: wordnet.synset(synset).lemma,
            "sense": lambda sense: f'"{wordnet.sense_lemma[sense]}"',
            "term": lambda term: f'"{wordnet.terms[term]}"' if term >= 0 else "a word",
            "like": lambda cue: _LIKE.get(
                cue, f'is like "{wordnet.terms[max(cue - 2, 0)]}", which '
            ),
            "stem": lambda stem: f'"{stems.shown(stem)}"',
            "role": ROLES.__getitem__,
            "other_role": ROLES.__getitem__,
            "steps": lambda steps: _counted(steps, "step"),
            "count": str,
        }
        self.phrase = {blank: cache(phrase) for blank, phrase in phrases.items()}
        """For each blank of a sentence, the function that turns its number into words."""

    def ranked(self, slots: Ints) -> tuple[Ints, Ints]:
        """Return the candidates of `slots`, each slot's winner first, with the slot's place."""
        places, rows = self._candidates.of_slot.take(slots)
        keep = self._election.is_standing[rows]
        places, rows = places[keep], rows[keep]
        is_loser = rows != self._winners[slots][places]
        order = np.lexsort((-self._election.belief[rows], is_loser, places))
        return places[order], rows[order]

    def weights(self, rows: Ints) -> Floats:
        """Return what each rule, and the priors together, added to each candidate, one to a row."""
        return np.array(
            [weights for _, weights in self._weights_by_rule(rows)] + [self._prior[rows]]
        )

    def _weights_by_rule(self, rows: Ints) -> Iterator[tuple[Rule, Floats]]:
        was_voted_on = ~self._election.is_added[rows]
        ledger = self._election.ledger
        for rule in ledger.rules:
            if rule.basis != "prior":
                yield (
                    rule,
                    ledger.strengths(rule, rows) * ledger.method.rules[rule].weight * was_voted_on,
                )

    @lazy
    def _prior(self) -> Floats:
        """The priors' sum, measured from the word's mean so that its sign means something."""
        election, reading = self._election, self._candidates.reading
        total, counted = election.ledger.part("prior"), election.is_standing
        mean = np.bincount(reading, total * counted) / np.maximum(np.bincount(reading, counted), 1)
        return np.where(election.is_added, 0, total - mean[reading]).astype(np.float32)

    def votes(self, rows: Ints, least: Floats | float = 0.0) -> Iterator[VoteColumns]:
        """Yield these candidates' rulings, their votes of at least `least`, and their priors."""
        yield from self._rulings(rows)
        least = np.maximum(least, _SMALLEST_WEIGHT)
        for rule, weights in self._weights_by_rule(rows):
            if len(places := (np.abs(weights) >= least).nonzero()[0]):
                cast = rows[places]
                details = dict(self._election.ledger.details(rule, cast))
                details |= rule.quote(self._evidence, cast) if rule.quote else {}
                if rule.meets_at == "other":
                    details["synset"] = self._candidates.synset[details["other"]]
                elif rule.meets_at == "division":
                    details["division"] = self._wordnet.division[self._candidates.synset[cast]]
                columns = VoteColumns(
                    rule.name, rule.basis, rule.says, places, weights[places], details
                )
                yield self._completed(columns, cast)
        yield from self._priors(rows)

    def _priors(self, rows: Ints) -> Iterator[VoteColumns]:
        """Yield the priors as one vote a candidate, named by the chief of them."""
        evidence, is_none = self._evidence, self._candidates.is_none[rows]
        is_guided = evidence.is_guided[rows] & self._election.method.uses_guide
        share = self._wordnet.guide.share[evidence.guide_line[rows]].astype(np.int32) * is_guided
        number = self._wordnet.sense_number[self._candidates.sense[rows]].astype(np.int32)
        for says, holds, count in (
            ("the sense guide gives it {count}% of such names", ~is_none & (share > 0), share),
            (
                "the sense guide does not expect it in a name",
                ~is_none & is_guided & (share == 0),
                share,
            ),
            ("WordNet lists it as sense {count} of the word", ~is_none & ~is_guided, number),
            (
                "most names have a sense, though the sense guide gives {count}% of these none",
                is_none & (share > 0),
                share,
            ),
            ("most names have a sense in WordNet", is_none & (share == 0), share),
        ):
            weights = self._prior[rows] * holds
            if len(places := (np.abs(weights) >= _SMALLEST_WEIGHT).nonzero()[0]):
                details = {"count": count[places]}
                yield VoteColumns(
                    _PRIORS, "prior", f"priors: {says}", places, weights[places], details
                )

    def _rulings(self, rows: Ints) -> Iterator[VoteColumns]:
        keeper = self._keeper[rows]
        for rule, says, holds in (
            ("pin", "a pin fixes this {meaning}", self._election.is_pinned[rows]),
            ("disjoint", "the disjoint class {other} has this sense", keeper >= 0),
            ("pin", "a pin rules this {meaning} out", self._election.is_overruled[rows]),
        ):
            if len(places := holds.nonzero()[0]):
                details = {"other": keeper[places]} if rule == "disjoint" else {}
                columns = VoteColumns(rule, "ruling", says, places, np.zeros(len(places)), details)
                yield self._completed(columns, rows[places])

    @lazy
    def _keeper(self) -> Ints:
        """For a candidate that yielded to a disjoint class, that class's candidate; else -1."""
        lost_to, keeper = self._election.lost_to, np.full(len(self.probability), -1, np.int32)
        keeper[list(lost_to)] = list(lost_to.values())
        return keeper

    @lazy
    def _winners(self) -> Ints:
        return self._election.winners()

    def _completed(self, columns: VoteColumns, rows: Ints) -> VoteColumns:
        """Add the details that follow from the recorded ones."""
        candidates, slots, details = self._candidates, self._candidates.slots, dict(columns.details)
        details["parent"] = slots.kind[candidates.slot[rows]]
        details["meaning"] = candidates.is_none[rows].astype(np.int8)
        if "concept" in details:
            details["other_concept"] = details.pop("concept")
            details["other"] = self._winners[details["other_concept"]]
        elif "other" in details:
            slot, sense = candidates.slot[details["other"]], candidates.sense[details["other"]]
            details["other_concept"] = slots.concept[slot]
            details["other_word"] = np.where(slots.position[slot] == MAIN, -1, sense)
        says = columns.says.replace("{other}", "{other_word}{other_concept}")
        return columns._replace(says=says.replace("{concept}", "{other_concept}"), details=details)

    def ballot(self, slot: int) -> Ballot:
        """Return a slot's candidates, likeliest first, and how "no sense" fared."""
        candidates, (_, rows) = self._candidates, self.ranked(np.array([slot]))
        votes: list[list[Vote]] = [[] for _ in rows]
        for columns in self.votes(rows):
            for at, place in enumerate(columns.places.tolist()):
                votes[place].append(self._vote(columns, at))
        ordered = [tuple(sorted(cast, key=_place_in_explanation)) for cast in votes]
        senses = (
            Candidate(
                self._wordnet.word_sense(int(candidates.sense[row])),
                round(float(self.probability[row]), 3),
                "exact" if candidates.is_whole[row] else "broader",
                cast,
                candidates.readings.words[candidates.readings.word[candidates.reading[row]]].text,
            )
            for row, cast in zip(rows.tolist(), ordered, strict=True)
            if not candidates.is_none[row]
        )
        nones = np.flatnonzero(candidates.is_none[rows])
        chance = round(float(self.probability[rows[nones]].sum()), 3)
        return Ballot(tuple(senses), NoSense(chance, ordered[nones[0]]) if len(nones) else None)

    def _vote(self, columns: VoteColumns, at: int) -> Vote:
        details = {name: column.item(at) for name, column in columns.details.items()}
        neighbour = self._neighbour(details.pop("other", -1))
        meeting = details.get("synset", details.get("division"))
        through = None if meeting is None else self._wordnet.synset(meeting)
        text = columns.says.format_map({name: self.phrase[name](n) for name, n in details.items()})
        weight = round(columns.weights.item(at), 2)
        return Vote(columns.rule, weight, text, neighbour, through, columns.basis)

    def _neighbour(self, row: int) -> Neighbour | None:
        candidates = self._candidates
        if row < 0 or candidates.is_none[row]:
            return None
        concept = self._evidence.concepts.listed[candidates.slots.concept[candidates.slot[row]]]
        sense = self._wordnet.word_sense(int(candidates.sense[row]))
        return Neighbour(concept.entity.iri, concept.title, sense)


def _place_in_explanation(vote: Vote) -> tuple[bool, float]:
    return vote.rule == _PRIORS, -abs(vote.weight or np.inf)


class _StemWords:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet

    @lazy
    def _stem_words(self) -> Ragged:
        stems = self._wordnet.lexicon.stems
        words: Ints = np.arange(len(stems.of_word))
        return Ragged.from_pairs(stems.of_word, words, len(stems.text))

    def shown(self, stem: int) -> str:
        """Show a bare stem as one, since `docu` is no word."""
        stems = self._wordnet.lexicon.stems
        words = [stems.words[word] for word in self._stem_words[stem]]
        return words[0] if len(words) == 1 else stems.text[stem] + "-" * bool(words)
