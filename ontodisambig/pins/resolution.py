"""Ties pins to the concepts, words and candidates of one run."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from ontodisambig.arrays import Mask
from ontodisambig.engine.candidates import MAIN, Candidates
from ontodisambig.engine.concepts import Concept, Concepts
from ontodisambig.engine.finder import ConceptFinder
from ontodisambig.errors import NotFoundError
from ontodisambig.names import Name
from ontodisambig.pins.model import NO_SENSE, Pin
from ontodisambig.pins.widening import has_sense, with_main_sense, with_word_sense
from ontodisambig.wordnet import Sense, WordNet
from ontodisambig.wordnet.schema import spelling_key

Target = tuple[int, int]
"""A concept's number and a word's place in its name, or `MAIN`."""


@dataclass
class Verdict:
    """All that the pins say about one slot."""

    fixed: Pin | None = None
    sense: Sense | None = None
    """The sense of `fixed`, or None when it says that none fits."""
    rejected: dict[Sense, Pin] = field(default_factory=dict)

    def add(self, pin: Pin, sense: Sense | None) -> None:
        """Take in one more pin, unless it contradicts an earlier one."""
        if pin.reject and sense is None:
            raise pin.error(f"{NO_SENSE} cannot be rejected; fix a sense instead")
        if pin.reject:
            earlier = self.fixed if sense == self.sense else None
        elif self.fixed and (sense, pin.relation) != (self.sense, self.fixed.relation):
            earlier = self.fixed
        else:
            earlier = self.rejected.get(sense) if sense else None
        if earlier:
            place = f"line {earlier.line}" if earlier.line else "an earlier pin"
            raise pin.error(f"this pin for {pin.concept!r} contradicts {place}; keep one of them")
        if sense and pin.reject:
            self.rejected[sense] = pin
        else:
            self.fixed, self.sense = pin, sense


@dataclass(frozen=True)
class ResolvedPins:
    """The verdicts, the pins in their standard form, and a warning for each stale pin."""

    verdicts: dict[Target, Verdict]
    pins: list[Pin]
    warnings: list[str]

    def widen(self, concepts: Concepts, wordnet: WordNet) -> Concepts:
        """Make each fixed sense a candidate, even if the name would not lead to it."""
        listed = list(concepts.listed)
        for number, position in sorted(self.verdicts):
            name = _widened(listed[number], position, self.verdicts[number, position], wordnet)
            listed[number] = listed[number]._replace(name=name)
        return replace(concepts, listed=listed)

    def constrain(self, candidates: Candidates) -> tuple[Mask, Mask]:
        """Return which candidates are barred and which are pinned."""
        is_barred, is_pinned = np.zeros((2, len(candidates)), dtype=bool)
        slots = candidates.slots
        for (number, position), verdict in self.verdicts.items():
            for slot in (s for s in slots.of_concept[number] if slots.position[s] == position):
                rows = np.array(candidates.of_slot[slot])
                synsets = candidates.synset[rows]
                is_pinned[rows] = synsets == (verdict.sense.synset if verdict.sense else -1)
                is_barred[rows] = np.isin(synsets, [sense.synset for sense in verdict.rejected])
                if verdict.fixed:
                    is_barred[rows] = ~is_pinned[rows]
        return is_barred, is_pinned


def resolve_pins(pins: Sequence[Pin], concepts: Concepts, wordnet: WordNet) -> ResolvedPins:
    """Check each pin and find what it is about."""
    listed, lookup = concepts.listed, _Lookup(concepts)
    by_word: defaultdict[tuple[int, str], Verdict] = defaultdict(Verdict)
    resolved: list[Pin] = []
    warnings = []
    for pin in pins:
        try:
            sense = None if pin.sense.strip().lower() == NO_SENSE else wordnet.sense(pin.sense)
            numbers = lookup.concepts_of(pin)
        except NotFoundError as error:
            raise pin.error(str(error)) from error
        standard = {n: form for n in numbers if (form := _standard(pin, listed[n], sense, wordnet))}
        for number, form in standard.items():
            by_word[number, form.word].add(form, sense)
        resolved += standard.values() or [pin]
        if not standard:
            gone = f"word {pin.word!r} in {pin.concept!r}" if numbers else repr(pin.concept)
            warnings.append(str(pin.error(f"{lookup.source} has no {gone}; the pin is ignored")))

    verdicts = {(n, MAIN): verdict for (n, word), verdict in by_word.items() if not word}
    for (number, word), verdict in by_word.items():
        # A pin on the concept itself may give it a head, which moves the other words along.
        name = _widened(listed[number], MAIN, verdicts.get((number, MAIN), Verdict()), wordnet)
        for position, each in enumerate(name.words):
            if each.text == word:
                verdicts[number, position] = verdict
    return ResolvedPins(verdicts, list(dict.fromkeys(resolved)), warnings)


class _Lookup:
    def __init__(self, concepts: Concepts) -> None:
        self.source = " or ".join(part.ontology.source for part in concepts.parts)
        self._listed = concepts.listed
        self._finder = cache(self._new_finder)

    def _new_finder(self, kind: str) -> ConceptFinder:
        among = [n for n, concept in enumerate(self._listed) if kind in ("", concept.kind)]
        return ConceptFinder(self._listed, among, self.source)

    def concepts_of(self, pin: Pin) -> list[int]:
        """Return the pin's concept, once for each ontology that has it."""
        for finder in map(self._finder, (pin.kind, "")):
            if found := finder.matches(pin.concept):
                iris = {self._listed[number].entity.iri for number in found}
                return found if len(iris) == 1 else [finder.find(pin.concept)]
        return []


def _standard(pin: Pin, concept: Concept, sense: Sense | None, wordnet: WordNet) -> Pin | None:
    """Spell a pin the one way in which it is written out, or return None if its word has gone."""
    name, key = concept.name, spelling_key(pin.word)
    wholes = ("", name.text or "", name.whole.text if name.whole else "")
    places = [at for at, word in enumerate(name.words) if spelling_key(word.text) == key]
    is_about_whole = key in map(spelling_key, wholes)
    if not is_about_whole and not places:
        return None
    word = "" if is_about_whole or name.head in places else name.words[places[0]].text
    if word or sense is None:
        relation = ""
    elif pin.relation or has_sense(name.whole, sense, wordnet):
        relation = pin.relation or "exact"
    else:
        is_broader = not is_about_whole or has_sense(name.head_word, sense, wordnet)
        relation = "broader" if is_broader else "exact"
    iri, sense_id = concept.entity.iri, sense.id if sense else NO_SENSE
    return replace(
        pin, concept=iri, sense=sense_id, word=word, relation=relation, kind=concept.kind
    )


def _widened(concept: Concept, position: int, verdict: Verdict, wordnet: WordNet) -> Name:
    if not verdict.fixed or not verdict.sense:
        return concept.name
    if position == MAIN:
        return with_main_sense(concept, verdict.sense, verdict.fixed.relation, wordnet)
    return with_word_sense(concept.name, position, verdict.sense, wordnet)
