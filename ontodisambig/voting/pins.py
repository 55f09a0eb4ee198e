"""Ties pins to the concepts, words and candidates of one run."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from ontodisambig._util.arrays import Mask
from ontodisambig.errors import NotFoundError
from ontodisambig.names import Name
from ontodisambig.names.concepts import Concept, Concepts
from ontodisambig.names.finder import ConceptFinder
from ontodisambig.pins.model import NO_SENSE, Pin
from ontodisambig.pins.recorded import recorded_pins
from ontodisambig.voting.candidates import MAIN, Candidates
from ontodisambig.voting.pinned_words import WordIndex
from ontodisambig.voting.widening import (
    has_sense,
    with_main_sense,
    with_qualifiers,
    with_word_sense,
)
from ontodisambig.wordnet import Sense, WordNet
from ontodisambig.wordnet.schema import spelling_key

Target = tuple[int, int]
"""A concept's number and a word's place in its name, or `MAIN`."""
_EVERY_PART = -1


@dataclass
class Verdict:
    """All that the pins say about one slot."""

    fixed: Pin | None = None
    sense: Sense | None = None
    """The sense of `fixed`, or None when it says that none fits."""
    rejected: dict[Sense, Pin] = field(default_factory=dict)

    def contradicted(self, pin: Pin, sense: Sense | None) -> Pin | None:
        """Return the earlier pin that cannot hold together with this one."""
        if pin.reject:
            return self.fixed if sense == self.sense else None
        if self.fixed and (sense, pin.relation) != (self.sense, self.fixed.relation):
            return self.fixed
        return self.rejected.get(sense) if sense else None

    def add(self, pin: Pin, sense: Sense | None) -> None:
        """Take in one more pin."""
        if sense and pin.reject:
            self.rejected.setdefault(sense, pin)
        elif not self.fixed:
            self.fixed, self.sense = pin, sense


@dataclass(frozen=True)
class ResolvedPins:
    """The verdicts, the pins in their standard form, and a warning for each stale pin."""

    verdicts: dict[Target, Verdict]
    pins: list[Pin]
    warnings: list[str]
    names: dict[int, Name] = field(default_factory=dict)
    """Those of the pinned concepts, widened."""

    def widen(self, concepts: Concepts, wordnet: WordNet) -> Concepts:
        """Make each fixed sense a candidate, even if the name would not lead to it."""
        listed = list(concepts.listed)
        for number, name in self.names.items():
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
    """Check each pin, given or recorded in an ontology, and find what it is about.

    A concept's own pin overrides one on its word. Among either sort, a given pin overrides one
    in the ontology.
    """
    listed, lookup = concepts.listed, _Lookup(concepts, pins, wordnet)
    every, warnings = [(pin, _EVERY_PART) for pin in pins], []
    for part, each in enumerate(concepts.parts):
        recorded = recorded_pins(each.ontology, wordnet)
        every += [(pin, part) for pin in recorded.pins]
        warnings += recorded.warnings
    every.sort(key=lambda pair: _rank(pair[0]))

    by_word: defaultdict[tuple[int, str], Verdict] = defaultdict(Verdict)
    resolved: list[Pin] = []
    for pin, part in every:
        try:
            sense = _sense_of(pin, wordnet)
            targets = lookup.targets(pin, sense, part)
        except NotFoundError as error:
            raise pin.error(str(error)) from error
        forms = [(n, form) for n, each in targets if (form := _standard(each, listed[n], wordnet))]
        if pin.is_general or not forms:
            resolved.append(pin)
        if not forms:
            gone = f"word {pin.word!r} in {pin.concept!r}" if targets else repr(pin.concept)
            gone = f"word {pin.word!r} that the pin fits" if pin.is_general else gone
            warnings.append(str(pin.error(f"{lookup.source} has no {gone}; the pin is ignored")))
        for number, form in forms:
            verdict, meant = by_word[number, form.word], _sense_of(form, wordnet)
            if earlier := verdict.contradicted(form, meant):
                warnings += _overruled(form, earlier, pin, wordnet)
            else:
                verdict.add(form, meant)
                # A fixed word that merely bars the rival senses of a head is no rejection.
                resolved += [form] * (form.reject == pin.reject)

    verdicts, names = _placed(by_word, listed, wordnet)
    return ResolvedPins(verdicts, list(dict.fromkeys(resolved)), warnings, names)


def _placed(
    by_word: Mapping[tuple[int, str], Verdict], listed: Sequence[Concept], wordnet: WordNet
) -> tuple[dict[Target, Verdict], dict[int, Name]]:
    """Return each verdict by its word's place, and the names with the fixed senses in them."""
    verdicts = {(n, MAIN): verdict for (n, word), verdict in by_word.items() if not word}
    names = {}
    for number in {number for number, _ in by_word}:
        name, main = listed[number].name, verdicts.get((number, MAIN), Verdict())
        relation = main.fixed.relation if main.fixed else ""
        if main.sense:
            name = with_main_sense(listed[number], main.sense, relation, wordnet)
        if name.whole and relation != "broader":
            pinned = {word.text for word in name.words if (number, word.text) in by_word}
            name = with_qualifiers(name, pinned)
        for position, word in enumerate(name.words):
            if position != name.head and (verdict := by_word.get((number, word.text))):
                verdicts[number, position] = verdict
                if verdict.sense:
                    name = with_word_sense(name, position, verdict.sense, wordnet)
        names[number] = name
    return verdicts, names


def _rank(pin: Pin) -> tuple[bool, bool]:
    return pin.by_word or pin.is_general, pin.in_ontology


def _sense_of(pin: Pin, wordnet: WordNet) -> Sense | None:
    if pin.is_none and pin.reject:
        raise pin.error(f"{NO_SENSE} cannot be rejected; fix a sense instead")
    return None if pin.is_none else wordnet.sense(pin.sense)


def _overruled(form: Pin, earlier: Pin, pin: Pin, wordnet: WordNet) -> list[str]:
    """Return the warning for a pin that yields to an earlier one. Two given pins must agree."""
    if not form.in_ontology and _rank(form) == _rank(earlier):
        place = f"line {earlier.line}" if earlier.line else "an earlier pin"
        place += f" of {earlier.source}" * (earlier.source != form.source)
        about = pin.word if form.by_word else form.concept
        raise pin.error(f"this pin for {about!r} contradicts {place}; keep one of them")
    # A concept may well have one exact sense, and a broader one too.
    is_beside = earlier.in_ontology and (earlier.relation, form.relation) == ("exact", "broader")
    if form.by_word or is_beside:
        return []
    name = NO_SENSE if form.is_none else "not " * form.reject + wordnet.sense(form.sense).name
    winner = "another of its decisions" if earlier.in_ontology else "a given pin"
    return [f"{form.source}: <{form.concept}> has {name} on record, but {winner} overrides that"]


class _Lookup:
    def __init__(self, concepts: Concepts, pins: Sequence[Pin], wordnet: WordNet) -> None:
        self.source = " or ".join(part.ontology.source for part in concepts.parts)
        self._listed, self._parts = concepts.listed, concepts.parts
        self._finder = cache(self._new_finder)
        self._words = cache(lambda: WordIndex(concepts.listed, pins, wordnet))

    def targets(self, pin: Pin, sense: Sense | None, part: int) -> list[tuple[int, Pin]]:
        """Return each concept that the pin is about, with the pin that it gets."""
        if part != _EVERY_PART:
            # An annotation cannot say which role of a punned IRI it is about: the first wins.
            numbers = self._parts[part].numbers.values()
            return [(each[pin.concept], pin) for each in numbers if pin.concept in each][:1]
        if pin.is_general:
            spread = self._words().spread(pin, sense)
            return [(n, each) for n, each in spread if pin.kind in ("", self._listed[n].kind)]
        return [(number, pin) for number in self._concepts_of(pin)]

    def _new_finder(self, kind: str) -> ConceptFinder:
        among = [n for n, concept in enumerate(self._listed) if kind in ("", concept.kind)]
        return ConceptFinder(self._listed, among, self.source)

    def _concepts_of(self, pin: Pin) -> list[int]:
        """Return the pin's concept, once for each ontology that has it."""
        for finder in map(self._finder, (pin.kind, "")):
            if found := finder.matches(pin.concept):
                iris = {self._listed[number].entity.iri for number in found}
                return found if len(iris) == 1 else [finder.find(pin.concept)]
        return []


def _standard(pin: Pin, concept: Concept, wordnet: WordNet) -> Pin | None:
    """Spell a pin the one way in which it is written out, or return None if its word has gone."""
    name, key, sense = concept.name, spelling_key(pin.word), _sense_of(pin, wordnet)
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
