"""The ways to read a name. Grammar only proposes them; the vote chooses."""

from collections.abc import Collection

from ontodisambig._util.text import PREPOSITIONS
from ontodisambig.names.grammar import DOMINANCE, JOINERS, Grammar, dependents
from ontodisambig.names.heads import find_head
from ontodisambig.names.model import Form, Kind, Reading, Word
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import COMMA, OR_SIGN, text_of

_NEGATIONS = frozenset("anti ex no non not pseudo quasi un".split())
_ALTERNATING = frozenset(("or", "nor", OR_SIGN))
# `InStock` is no kind of stock, and `perMetre` no metre.
_GOVERNING = frozenset("at by for in per under with without".split())
_ARTICLES = frozenset(("a", "an", "the"))
# A first word is tried as a verb unless it is a noun or adjective this many times as often.
_RAREST_VERB = 4
_MOST_EARLIER_NOUNS = 4
_WITHOUT_RIVALS = frozenset((Form.NEGATION, Form.ALTERNATIVES))
_OPEN_TO_RIVALS = frozenset((Form.LAST_NOUN, Form.QUALITY))


class Parse:
    """A name in units, with the head that grammar alone gives it."""

    __slots__ = ("_end", "_grammar", "_head", "_kind", "_units", "_words", "tokens", "whole")

    def __init__(self, tokens: Phrase, kind: Kind, grammar: Grammar) -> None:
        self._grammar, self.tokens, self._kind = grammar, tokens, kind
        self.whole = grammar.whole_entry(tokens)
        self._units = grammar.units(tokens)
        self._words = dependents(self._units)
        self._head, self._end = find_head(self._units, kind == "property")

    @property
    def head_lemma(self) -> int:
        """The lemma of the word that says what kind of thing is named, or -1."""
        return -1 if self._head is None else self._units[self._head].as_head.last_lemma

    def readings(self, heads_above: Collection[int], text: str, acronym_size: int) -> list[Reading]:
        """Return the readings, grammar's own first.

        Args:
            heads_above: the head lemmas of the concept's parents and grandparents.
            text: the name as written, whose style tells whether the head may come first.
            acronym_size: how many closing tokens were written as one acronym.
        """
        head, whole = self._head, self.whole
        if head is None or len(self._units) == 1:
            return [Reading(Form.ENTRY, whole or Word(text_of(self.tokens)))]
        unit = self._units[head]
        is_confirmed = unit.as_head.last_lemma in heads_above
        if not unit.may_be_noun and (noun := self._named_last_noun(heads_above)):
            head, unit, is_confirmed = noun, self._units[noun], True
        usual = self._usual_reading(head, is_confirmed)
        if whole:
            entry = Reading(Form.ENTRY, whole)
            if usual.form in _WITHOUT_RIVALS:
                return [entry]
            return [entry, Reading(Form.INSIDE_ENTRY, usual.head, usual.before, usual.after)]
        found = [usual]
        if usual.form in _OPEN_TO_RIVALS:
            if not unit.token and usual.head.text == unit.as_head.text:
                found.append(self._inside_entry(head, Form.INSIDE_ENTRY))
            if not is_confirmed:
                found += self._earlier_nouns(head, heads_above, text, acronym_size)
                found += self._last_word(head, heads_above)
                found += self._action(head)
        return found

    def _named_last_noun(self, heads_above: Collection[int]) -> int:
        """Find the head of `Wet to dry ratio` under `Ratio`, where no noun precedes the `to`."""
        last = self._units[-1]
        is_named = last.is_noun and last.as_head.last_lemma in heads_above
        return len(self._units) - 1 if is_named and self._words[-2] else 0

    def _reading(self, form: Form, at: int, head: Word | None = None) -> Reading:
        head = head or self._units[at].as_head
        if self._kind == "individual":  # Maria_Smith is not a kind of Adam Smith.
            head = self._grammar.vocabulary.kinds(head)
        before, after = self._words[:at], self._words[at + 1 :]
        return Reading(form, head, tuple(filter(None, before)), tuple(filter(None, after)))

    def _usual_reading(self, at: int, is_confirmed: bool) -> Reading:
        unit = self._units[at]
        if at and not all(self._words[:at]):
            marked = self._verb_phrase() or self._denial(at) or self._coordination(at, is_confirmed)
            if marked:
                return marked
        if at and unit.token == "like":
            return self._reading(Form.QUALITY, at, Word(unit.token))
        is_nominal = unit.may_be_noun or unit.is_gerund
        return self._reading(Form.LAST_NOUN if is_nominal else Form.QUALITY, at)

    def _verb_phrase(self) -> Reading | None:
        """Read `to change colour` and `Renting a car`, whose small words show the verb."""
        first, second = self._units[:2]
        if first.token == "to" and second.verb:
            return self._reading(Form.COMMAND, 1, second.listing.word("v"))
        if second.token in _ARTICLES and first.is_content and first.verb:
            if first.is_gerund:
                return self._reading(Form.ACTIVITY, 0, first.listing.word("nv"))
            if second.token != "a" or first.verb > first.noun:  # Type A personality
                return self._reading(Form.COMMAND, 0, first.listing.word("v"))
        return None

    def _denial(self, at: int) -> Reading | None:
        units = self._units
        unit, first, before = units[at], units[0].token, units[at - 1].token
        if before in _NEGATIONS:
            if not unit.token:  # A non-motor vehicle is still a vehicle.
                return self._inside_entry(at, Form.LAST_NOUN)
            return self._reading(Form.NEGATION, at, Word(f"{before} {unit.as_head.text}"))
        if first == "not" and not unit.may_be_noun:  # Not yet known
            return self._reading(Form.NEGATION, at, Word(f"not {unit.as_head.text}"))
        if len(units) == 2 and first in _GOVERNING and self._kind != "property":
            return self._reading(Form.NEGATION, at, Word(text_of(self.tokens)))
        return None

    def _inside_entry(self, at: int, form: Form) -> Reading:
        units = self._grammar.units(self._units[at].phrase)
        _, head, before, after = self._reading(form, at, units[-1].as_head)
        return Reading(form, head, (*before, *filter(None, dependents(units)[:-1])), after)

    def _coordination(self, head: int, is_confirmed: bool) -> Reading | None:
        """Read a conjunction that joins the head's phrase, and not just its modifiers."""
        units, start = self._units, head
        while start and units[start - 1].is_content:
            start -= 1
        left = start - 1
        while left > 0 and (units[left].token in JOINERS or units[left].token == COMMA):
            left -= 1
        joiners = {unit.token for unit in units[left + 1 : start]} & JOINERS
        if not joiners or not units[left].is_content:
            return None
        is_choice = not _ALTERNATING.isdisjoint(joiners)
        if start < head:
            if units[left].may_be_quality or units[left].is_past or units[left].is_gerund:
                return None
            # `Car or truck driver` has one head, but `Family car or delivery van` has two.
            is_parallel = left and units[left - 1].is_content and OR_SIGN not in joiners
            has_noun = not all(unit.is_adjective or unit.is_past for unit in units[start:head])
            if has_noun and not (is_choice and is_parallel and not is_confirmed):
                return None
        elif not units[head].token and self._are_qualities(left, head):
            return self._inside_entry(head, Form.LAST_NOUN)
        if not is_choice:
            return self._reading(Form.CONJUNCT, head)
        ends = [at for at in range(start) if units[at].is_content and not units[at + 1].is_content]
        senses = self._grammar.vocabulary.covering([units[at].as_head for at in (*ends, head)])
        word = units[head].as_head._replace(senses=senses, inflected=())
        return self._reading(Form.ALTERNATIVES, head, word)

    def _are_qualities(self, left: int, entry: int) -> bool:
        """Tell whether a conjunct pairs with the first word of an entry: `red or white wine`."""
        first = self._grammar.unit(self._units[entry].phrase[0])
        return self._units[left].may_be_quality and first.may_be_quality

    def _earlier_nouns(
        self, head: int, heads_above: Collection[int], text: str, acronym_size: int
    ) -> list[Reading]:
        units, found, is_first = self._units, {}, True
        before_acronym = self._noun_before_acronym(head, acronym_size) if acronym_size else None
        if before_acronym is not None:
            found[before_acronym] = Form.BEFORE_ACRONYM
        # A head that WordNet lacks has no sense to win with, so style alone must not unseat it.
        may_be_head_first = "_" in text and bool(units[head].listing.frequencies)
        # In ordinary English, `grave type` under `grave` is loosely filed, and still a type.
        is_compound = " " in text and units[head].is_noun
        for at in range(head):
            unit = units[at]
            if not unit.is_content:
                continue
            is_likely = (
                (unit.as_head.last_lemma in heads_above and not (is_compound and at == head - 1))
                or (is_first and may_be_head_first)
                or (at == head - 1 and units[head].is_gerund and units[head].verb)
            )
            if is_likely and unit.is_noun:
                found.setdefault(at, Form.EARLIER_NOUN)
                if len(found) == _MOST_EARLIER_NOUNS:
                    break
            is_first = False
        return [self._reading(found[at], at) for at in sorted(found)] if found else []

    def _noun_before_acronym(self, head: int, size: int) -> int | None:
        units, start = self._units, len(self._units)
        # A property mostly names its value, and `ID` or `URL` says what that is.
        if head < start - 1 or (self._kind == "property" and units[head].noun):
            return None
        while size > 0:
            start -= 1
            size -= len(units[start].phrase)
        return next((at for at in reversed(range(start)) if units[at].is_noun), None)

    def _last_word(self, head: int, heads_above: Collection[int]) -> list[Reading]:
        """Read the last content word as the head, where it comes after the usual one."""
        units, last = self._units, len(self._units) - 1
        while not units[last].is_content:
            last -= 1
        unit = units[last]
        if head < last == self._end - 1 == len(units) - 1 and not unit.may_be_noun:
            return [self._reading(Form.QUALITY, last, unit.listing.word("av"))]
        if last > self._end and unit.noun and units[self._end].token in PREPOSITIONS:
            has_modifier = units[last - 1].is_content or not units[head].may_be_noun
            if not unit.is_past and (has_modifier or unit.as_head.last_lemma in heads_above):
                return [self._reading(Form.AFTER_PREPOSITION, last)]
        return []

    def _action(self, head: int) -> list[Reading]:
        first = self._units[0]
        if not (head and first.verb and first.is_content and first.token.islower()):
            return []
        if self._kind == "property" or self._units[head].is_adjective:
            return []
        other = first.noun + first.adjective
        # As with head-first names, an unknown head needs a stronger rival.
        if not self._units[head].listing.frequencies and first.verb <= other * DOMINANCE:
            return []
        if first.is_gerund:
            return [self._reading(Form.ACTIVITY, 0, first.listing.word("nv"))]
        is_likely = first.verb * _RAREST_VERB > other or self._units[1].token in _ARTICLES
        if is_likely and not first.is_inflected_verb:
            return [self._reading(Form.COMMAND, 0, first.listing.word("v"))]
        return []
