"""Turns a finished election into one `Decision` for each concept."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from ontodisambig.names import Word
from ontodisambig.results.decision import Decision, WordDecision
from ontodisambig.results.wording import Wording
from ontodisambig.voting.candidates import MAIN
from ontodisambig.voting.confidence import chances
from ontodisambig.voting.election import Election
from ontodisambig.voting.pins import Target, Verdict

PINNED_TO_NONE = "pinned: no sense fits"
ALL_REJECTED = "pins reject every sense"
TAKEN_BY_DISJOINT = "a disjoint class has its only sense"


class Decider:
    """Holds the outcome by slot as plain lists, which are quicker to read one by one."""

    def __init__(self, election: Election, verdicts: Mapping[Target, Verdict]) -> None:
        self._concepts = election.evidence.concepts.listed
        self._verdicts = verdicts
        candidates, best = election.evidence.candidates, election.winners()
        probability = chances(election)
        self.wording = Wording(election, probability)
        self._candidates_of = self.wording.candidates
        sense = cache(election.evidence.wordnet.word_sense)
        numbers = np.where(best >= 0, candidates.sense[best], -1).tolist()
        self._sense = [sense(number) if number >= 0 else None for number in numbers]
        self._confidence = probability[best].round(3).tolist()
        self._is_whole = np.where(
            best >= 0, candidates.is_whole[best], candidates.slots.is_whole
        ).tolist()
        self._first_slot = candidates.slots.of_concept.bounds.tolist()
        self._position = candidates.slots.position.tolist()

    def decide(self, number: int) -> Decision:
        """Return the decision on one concept."""
        concept = self._concepts[number]
        name = concept.name
        slots = range(self._first_slot[number], self._first_slot[number + 1])
        slot_at = {self._position[slot]: slot for slot in slots}
        main = slot_at.get(MAIN, -1)
        is_exact = main >= 0 and self._is_whole[main]
        if name.whole and is_exact:
            qualifiers = range(len(name.words) - name.qualifiers, len(name.words))
            shown = [(MAIN, name.whole), *((at, name.words[at]) for at in qualifiers)]
        else:
            shown = [(MAIN if at == name.head else at, word) for at, word in enumerate(name.words)]
        words = tuple([self._word(number, at, word, slot_at.get(at, -1)) for at, word in shown])
        sense = self._sense[main] if main >= 0 else None
        return Decision(
            concept.entity.iri,
            concept.kind,
            name.text,
            None if sense is None else "exact" if is_exact else "broader",
            None if sense is None else self._confidence[main],
            sense,
            words,
            self._reason(number) if sense is None else None,
            self._is_pinned(number, MAIN),
            concept.title,
        )

    def _word(self, number: int, position: int, word: Word, slot: int) -> WordDecision:
        sense = self._sense[slot] if slot >= 0 else None
        confidence = None if sense is None else self._confidence[slot]
        is_pinned = bool(self._verdicts) and self._is_pinned(number, position)
        is_head = position == MAIN
        return WordDecision(
            word.text, is_head, sense, confidence, is_pinned, slot, self._candidates_of
        )

    def _is_pinned(self, number: int, position: int) -> bool:
        verdict = self._verdicts.get((number, position))
        return verdict is not None and verdict.fixed is not None

    def _reason(self, number: int) -> str:
        if self._is_pinned(number, MAIN):
            return PINNED_TO_NONE
        is_rejected = (number, MAIN) in self._verdicts
        return self._concepts[number].name.reason or (
            ALL_REJECTED if is_rejected else TAKEN_BY_DISJOINT
        )
