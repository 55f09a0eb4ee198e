"""Ties pins to the concepts and words of one run."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial

from ontodisambig.errors import NotFoundError
from ontodisambig.names import Concept, ConceptFinder, Concepts, Word
from ontodisambig.pins.model import NO_SENSE, Pin
from ontodisambig.pins.recorded import recorded_pins
from ontodisambig.voting.pinned_words import WordIndex
from ontodisambig.wordnet import Sense, WordNet
from ontodisambig.wordnet.schema import spelling_key

Target = tuple[int, str]
"""A concept's number, and one word of its name or an empty text for the concept itself."""
_EVERY_PART = -1


@dataclass
class Verdict:
    """All that the pins say about one concept or word."""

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


def resolve_pins(pins: Sequence[Pin], concepts: Concepts, wordnet: WordNet) -> ResolvedPins:
    """Check each pin, given or recorded in an ontology, and find what it is about.

    A concept's own pin overrides one on its word. Among either sort, a given pin overrides one
    in the ontology.
    """
    listed, lookup = concepts.listed, _Targets(concepts, pins, wordnet)
    every, warnings = [(pin, _EVERY_PART) for pin in pins], []
    for part, each in enumerate(concepts.parts):
        recorded = recorded_pins(each.ontology, wordnet)
        every += [(pin, part) for pin in recorded.pins]
        warnings += recorded.warnings
    every.sort(key=lambda pair: _rank(pair[0]))

    verdicts: defaultdict[Target, Verdict] = defaultdict(Verdict)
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
            verdict, meant = (
                verdicts[number, form.word],
                _sense_of(form, wordnet),
            )
            if earlier := verdict.contradicted(form, meant):
                warnings += _overruled(form, earlier, pin, wordnet)
            else:
                verdict.add(form, meant)
                resolved.append(form)
    # A class and an individual with one IRI share their pins, unless each has its own.
    for number, word in list(verdicts):
        verdicts.setdefault((concepts.decided_as(number), word), verdicts[number, word])
    return ResolvedPins(dict(verdicts), list(dict.fromkeys(resolved)), warnings)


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


class _Targets:
    def __init__(self, concepts: Concepts, pins: Sequence[Pin], wordnet: WordNet) -> None:
        self.source = " or ".join(part.ontology.source for part in concepts.parts)
        self._listed, self._parts = concepts.listed, concepts.parts
        self._finder = cache(partial(_finder_of_kind, concepts.listed, self.source))
        self._words = cache(partial(WordIndex, concepts.listed, pins, wordnet))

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

    def _concepts_of(self, pin: Pin) -> list[int]:
        """Return the pin's concept, once for each ontology that has it."""
        for finder in map(self._finder, (pin.kind, "")):
            if found := finder.matches(pin.concept):
                iris = {self._listed[number].entity.iri for number in found}
                return found if len(iris) == 1 else [finder.find(pin.concept)]
        return []


def _finder_of_kind(listed: Sequence[Concept], source: str, kind: str) -> ConceptFinder:
    among = [number for number, concept in enumerate(listed) if kind in ("", concept.kind)]
    return ConceptFinder(listed, among, source)


def _standard(pin: Pin, concept: Concept, wordnet: WordNet) -> Pin | None:
    """Spell a pin the one way in which it is written out, or return None if its word has gone."""
    name, key, sense = concept.name, spelling_key(pin.word), _sense_of(pin, wordnet)
    wholes = [each.head for each in name.readings if each.form.is_whole]
    heads = [each.head for each in name.readings if not each.form.is_whole]
    is_about_whole = key in map(spelling_key, ("", name.text or "", *(w.text for w in wholes)))
    named = [word.text for word in (*name.modifiers, *heads) if spelling_key(word.text) == key]
    if not is_about_whole and not named:
        return None
    # A word's own pin says nothing on which word is the head.
    is_head = not pin.by_word or len(name.readings) == 1
    is_head &= all(spelling_key(word.text) != key for word in name.modifiers)
    word = "" if is_about_whole or is_head else named[0]
    if word or sense is None:
        relation = ""
    elif pin.relation or _has_sense(wholes, sense, wordnet):
        relation = pin.relation or "exact"
    else:
        is_broader = not is_about_whole or _has_sense(heads, sense, wordnet)
        relation = "broader" if is_broader else "exact"
    iri, sense_id = concept.entity.iri, sense.id if sense else NO_SENSE
    return replace(
        pin, concept=iri, sense=sense_id, word=word, relation=relation, kind=concept.kind
    )


def _has_sense(words: Iterable[Word], sense: Sense, wordnet: WordNet) -> bool:
    return sense.synset in wordnet.sense_synset[[each for word in words for each in word.senses]]
