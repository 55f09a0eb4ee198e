"""Turns a finished election into one `Decision` for each concept."""

from functools import cache

import numpy as np

from ontodisambig.names import Form, Name, Reading, Word
from ontodisambig.results.decision import Decision
from ontodisambig.results.wording import Wording
from ontodisambig.results.words import WordDecision
from ontodisambig.voting.confidence import chances
from ontodisambig.voting.election import Election
from ontodisambig.voting.pins import ResolvedPins

NOT_IN_WORDNET = "not in WordNet"
NO_SENSE_FITS = "no sense fits"
PINNED_TO_NONE = "pinned: no sense fits"
ALL_REJECTED = "pins reject every sense"
TAKEN_BY_DISJOINT = "a disjoint class has its only sense"
_REASON_OF_FORM = {
    Form.NEGATION: "the name denies its head",
    Form.ALTERNATIVES: "the name lists alternatives",
}
WITHOUT_TERM = frozenset({NOT_IN_WORDNET, NO_SENSE_FITS, *_REASON_OF_FORM.values()})
"""The reasons that say that WordNet has no term for a concept."""
# A pin on a word decides the concept only if no other word could be the head.
_SURE_READING = 0.99


class Outcome:
    """Holds the winners by slot as plain lists, which are quicker to read one by one."""

    def __init__(self, election: Election, pins: ResolvedPins) -> None:
        self.election, self.pins = election, pins
        self._concepts = election.evidence.concepts
        candidates, best = election.candidates, election.winners()
        probability = chances(election)
        self.wording = Wording(election, probability)
        self._ballot_of = self.wording.ballot
        sense = cache(election.evidence.wordnet.word_sense)
        numbers = np.where(election.belief[best] > 0, candidates.sense[best], -1).tolist()
        self._sense = [sense(number) if number >= 0 else None for number in numbers]
        self._confidence = probability[best].round(3).tolist()
        self.is_pinned = (election.is_pinned & (election.belief > _SURE_READING))[best]
        """Whether a pin decided each slot."""
        self._is_pinned = self.is_pinned.tolist()
        size = len(self._concepts.listed)
        self._is_whole = candidates.is_whole[best[:size]].tolist()
        self._rank = candidates.readings.rank[candidates.reading[best[:size]]].tolist()
        self._first_modifier = (
            candidates.slots.of_concept.bounds - np.arange(size + 1) + size
        ).tolist()

    def slot_of(self, concept: int) -> int:
        """Return the main slot that decides a concept."""
        return (
            concept if (concept, "") in self.pins.verdicts else self._concepts.decided_as(concept)
        )

    def decide(self, concept: int) -> Decision:
        """Return the decision on one concept."""
        listed = self._concepts.listed[concept]
        name, number, title = listed.name, self.slot_of(concept), listed.title
        sense, is_exact = self._sense[number], self._is_whole[number]
        reading = name.readings[self._rank[number]] if name.readings else None
        if sense and (reading is None or (is_exact and not reading.form.is_whole)):
            reading = Reading(Form.ENTRY, Word(name.text or title))
        return Decision(
            listed.entity.iri,
            listed.kind,
            name.text,
            None if sense is None else "exact" if is_exact else "broader",
            None if sense is None else self._confidence[number],
            sense,
            self._words(number, name, reading) if reading else (),
            None if sense else self._reason(number, name, reading),
            self._is_pinned[number],
            title,
        )

    def _words(self, number: int, name: Name, reading: Reading) -> tuple[WordDecision, ...]:
        head = self._word(reading.head.text, True, number)
        first, end = self._first_modifier[number : number + 2]
        if first == end:
            return (head,)
        slots = {word.text: slot for slot, word in enumerate(name.modifiers, first)}
        texts = [word.text for word in reading.before + reading.after + name.qualifiers]
        if reading.form.is_whole and self.pins.verdicts:
            # An entry absorbs its words, but not one that a person has pinned.
            texts += [t for t in slots if t not in texts and (number, t) in self.pins.verdicts]
        words = [self._word(text, False, slots[text]) for text in texts]
        words.insert(len(reading.before), head)
        return tuple(words)

    def _word(self, text: str, is_head: bool, slot: int) -> WordDecision:
        sense = self._sense[slot]
        confidence = None if sense is None else self._confidence[slot]
        return WordDecision(
            text, is_head, sense, confidence, self._is_pinned[slot], slot, self._ballot_of
        )

    def _reason(self, number: int, name: Name, reading: Reading | None) -> str | None:
        if self._is_pinned[number]:
            return PINNED_TO_NONE
        if reading is None:
            return name.reason
        if not reading.head.senses:
            return _REASON_OF_FORM.get(reading.form, NOT_IN_WORDNET)
        election = self.election
        rows = np.array(election.candidates.of_slot[number])
        rows = rows[election.is_standing[rows] & ~election.candidates.is_none[rows]]
        if election.is_overruled[rows].all():
            return ALL_REJECTED
        return TAKEN_BY_DISJOINT if election.is_barred[rows].all() else NO_SENSE_FITS
