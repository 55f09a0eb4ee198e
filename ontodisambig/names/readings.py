"""The ways to read a name. Grammar only proposes them; the vote chooses."""

from collections.abc import Iterator, Set

from ontodisambig._util.text import PREPOSITIONS
from ontodisambig.names.grammar import Grammar, dependents
from ontodisambig.names.model import Form, Kind, Reading, Word
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import COMMA
from ontodisambig.names.vocabulary import NEGATING_PREFIXES, text_of

_NEGATIONS = NEGATING_PREFIXES | {"no", "not"}
# `InStock` is no kind of stock, and `perMetre` no metre.
_GOVERNING = frozenset("at by for in per under with without".split())
# A first word is tried as a verb unless it is a noun or adjective this many times as often.
_RAREST_VERB = 4


class Parse:
    """A name in units, with the head that grammar alone gives it."""

    def __init__(self, tokens: Phrase, kind: Kind, grammar: Grammar) -> None:
        self._grammar, self._tokens, self._kind = grammar, tokens, kind
        self.whole = grammar.whole_entry(tokens)
        self._units = units = grammar.units(tokens)
        self._words = dependents(units)
        self._content = [at for at, word in enumerate(self._words) if word]
        self._end = self._phrase_end(self._content[0]) if self._content else 0
        self._head = self._last_noun(0, self._end)

    @property
    def head_lemma(self) -> int:
        """The lemma of the word that says what kind of thing is named, or -1."""
        return -1 if self._head is None else self._units[self._head].as_head.last_lemma

    def _phrase_end(self, start: int) -> int:
        units = self._units
        for at in range(start, len(units)):
            if units[at].is_break and not (units[at].token == COMMA and self._is_in_list(at)):
                return at
        return len(units)

    def _is_in_list(self, comma: int) -> bool:
        rest = (unit for unit in self._units[comma:] if unit.token != COMMA)
        stop = next((unit for unit in rest if unit.is_break or unit.is_conjunction), None)
        return stop is not None and stop.is_conjunction

    def _last_noun(self, start: int, end: int) -> int | None:
        """Return the last noun among some units, or else their last content word."""
        units, places = self._units, [at for at in self._content if start <= at < end]
        if len(places) > 1 and end < len(units) and self._is_postposed(places[-1]):
            places.pop()
        for at in reversed(places):
            # PaperReviewing is an activity, not a paper.
            if units[at].may_be_noun or (units[at].is_gerund and at == len(units) - 1):
                return at
        return places[-1] if places else None

    def _is_postposed(self, at: int) -> bool:
        """Tell whether a word opens a phrase about the noun before it: `work auxiliary to`."""
        unit, before, after = self._units[at], self._units[at - 1], self._units[at + 1]
        # A plural seldom modifies a noun.
        least = 1 if before.is_plural else max(unit.frequency("n"), 1)
        is_adjective = unit.frequency("a") >= least
        follows_noun = before.is_content and before.may_be_noun and not before.may_be_quality
        return is_adjective and follows_noun and after.token in PREPOSITIONS - {"of"}

    def readings(self, heads_above: Set[int], *, may_be_head_first: bool) -> Iterator[Reading]:
        """Yield the readings, grammar's own first.

        Args:
            heads_above: the head lemmas of the concept's parents and grandparents.
            may_be_head_first: whether the name is written in a style that allows that order.
        """
        if self.whole:
            yield Reading(Form.ENTRY, self.whole)
        if self._head is None or len(self._units) == 1:
            if not self.whole:
                yield Reading(Form.ENTRY, Word(text_of(self._tokens)))
            return
        usual = self._usual_reading(self._head)
        if usual.form in (Form.NEGATION, Form.ALTERNATIVES):
            yield from () if self.whole else (usual,)
            return
        yield usual._replace(form=Form.INSIDE_ENTRY) if self.whole else usual
        if self.whole:
            return
        if usual.form == Form.LAST_NOUN and not self._units[self._head].token:
            yield self._inside_entry(self._head, Form.INSIDE_ENTRY)
        if self.head_lemma not in heads_above and usual.form != Form.CONJUNCT:
            yield from self._other_nouns(self._head, heads_above, may_be_head_first)
            yield from self._action_or_quality(self._head)

    def _reading(self, form: Form, at: int, head: Word | None = None) -> Reading:
        head = head or self._units[at].as_head
        if self._kind == "individual":  # Maria_Smith is not a kind of Adam Smith.
            head = self._grammar.vocabulary.kinds(head)
        before, after = filter(None, self._words[:at]), filter(None, self._words[at + 1 :])
        return Reading(form, head, tuple(before), tuple(after))

    def _usual_reading(self, at: int) -> Reading:
        unit, before = self._units[at], self._units[at - 1] if at else None
        if self._units[0].token == "to" and self._units[1].frequency("v"):
            return self._reading(Form.COMMAND, 1, self._units[1].word("v"))
        if before and before.token in _NEGATIONS:
            if not unit.token:  # NonRedMeat denies only the red.
                return self._inside_entry(at, Form.LAST_NOUN)
            return self._reading(Form.NEGATION, at, Word(f"{before.token} {unit.as_head.text}"))
        if (
            at == 1 == len(self._units) - 1
            and self._units[0].token in _GOVERNING
            and self._kind != "property"
        ):
            return self._reading(Form.NEGATION, at, Word(text_of(self._tokens)))
        if before and unit.token == "like":
            return self._reading(Form.QUALITY, at, Word(unit.token))
        if (conjunction := self._conjunction_before(at)) is not None:
            return self._coordination(at, conjunction)
        return self._reading(
            Form.LAST_NOUN if unit.may_be_noun or unit.is_gerund else Form.QUALITY, at
        )

    def _inside_entry(self, at: int, form: Form) -> Reading:
        units = self._grammar.units(self._units[at].phrase)
        outer = self._reading(form, at, units[-1].as_head)
        return outer._replace(before=(*outer.before, *filter(None, dependents(units)[:-1])))

    def _conjunction_before(self, head: int) -> int | None:
        """Find a conjunction that joins the head's phrase, and not just its modifiers."""
        units, at = self._units, head - 1
        while at > 0 and units[at].is_content and (units[at].is_adjective or units[at].is_past):
            at -= 1
        if at < 1 or not units[at].is_conjunction or not units[at - 1].is_content:
            return None
        joins_modifiers = at < head - 1 and (units[at - 1].may_be_quality or units[at - 1].is_past)
        return None if joins_modifiers else at

    def _coordination(self, head: int, conjunction: int) -> Reading:
        units = self._units
        if units[conjunction].token not in ("or", "nor"):
            return self._reading(Form.CONJUNCT, head)
        ends = (at for at in self._content if at < conjunction and not units[at + 1].is_content)
        senses = self._grammar.vocabulary.covering([units[at].as_head for at in (*ends, head)])
        word = units[head].as_head._replace(senses=senses, inflected=())
        return self._reading(Form.ALTERNATIVES, head, word)

    def _other_nouns(
        self, head: int, heads_above: Set[int], may_be_head_first: bool
    ) -> Iterator[Reading]:
        units, first, last = self._units, self._content[0], self._content[-1]
        nouns = [at for at in self._content if units[at].frequency("n") and not units[at].is_past]
        named = [at for at in nouns if units[at].as_head.last_lemma in heads_above]
        if last > self._end and last in nouns and units[self._end].token in PREPOSITIONS:
            has_modifier = units[last - 1].is_content or not units[head].may_be_noun
            if has_modifier or last in named:
                yield self._reading(Form.AFTER_PREPOSITION, last)
        earlier = [at for at in nouns if at < head and not units[at].is_adjective]
        for at in earlier:
            if at == earlier[-1] and units[head].token.isupper():
                yield self._reading(Form.BEFORE_ACRONYM, at)
            elif (
                at in named
                or (at == first and may_be_head_first)
                or (at == head - 1 and units[head].is_gerund)
            ):
                yield self._reading(Form.EARLIER_NOUN, at)

    def _action_or_quality(self, head: int) -> Iterator[Reading]:
        first, last = self._units[0], self._units[-1]
        if self._kind != "property" and head > 0 and first.is_content and first.token.islower():
            verb, other = first.frequency("v"), first.frequency("n") + first.frequency("a")
            if first.is_gerund and verb:
                yield self._reading(Form.ACTIVITY, 0, first.word("nv"))
            elif verb * _RAREST_VERB > other and not first.is_inflected_verb:
                yield self._reading(Form.COMMAND, 0, first.word("v"))
        if head < len(self._units) - 1 == self._end - 1 and last.is_content:
            yield self._reading(Form.QUALITY, self._end - 1, last.word("av"))
