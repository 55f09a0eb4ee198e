"""The units of a name: which tokens form entries, and which parts of speech each can have."""

import re
from functools import cache

from ontodisambig._util.lazy import lazy
from ontodisambig._util.text import CONJUNCTIONS, FUNCTION_WORDS, PREPOSITIONS, RELATIVES
from ontodisambig.names.model import Word
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import CLAUSE_END, COMMA, JOINER, MARKS
from ontodisambig.names.vocabulary import BOUND_PREFIXES, Vocabulary

_LONGEST_ENTRY = 5
_EXCEPTING = frozenset({"except", "excluding", "including", "involving", "using", "than", "vs"})
_BREAKS = PREPOSITIONS | RELATIVES | _EXCEPTING | {"not", COMMA, CLAUSE_END}
_OUTSIDE_ENTRIES = FUNCTION_WORDS | MARKS
_NO_CONTENT = _OUTSIDE_ENTRIES | _BREAKS | BOUND_PREFIXES
_CODE = re.compile(r"v?\d.*|.|[ivx]{2,3}|viii|-.*|.*-", re.IGNORECASE)
# One part of speech hides another when it is tagged this many times as often.
_DOMINANCE = 3


class Unit:
    """A token, or several that are one entry. It is made once, however many names have it."""

    def __init__(self, phrase: Phrase, vocabulary: Vocabulary) -> None:
        self.phrase = phrase
        self.token = phrase[0] if len(phrase) == 1 else ""
        """Empty for an entry of several tokens."""
        self.is_content = not (self.token in _NO_CONTENT or _CODE.fullmatch(self.token))
        self.is_break = self.token in _BREAKS
        """Whether it ends the noun phrase before it."""
        self.is_conjunction = self.token in CONJUNCTIONS or self.token == JOINER
        self.is_gerund = self.token.endswith("ing")
        self._vocabulary = vocabulary

    def word(self, parts_of_speech: str) -> Word:
        """Return the unit with its senses in these parts of speech."""
        return self._vocabulary.word(self.phrase, parts_of_speech)

    def frequency(self, pos: str) -> int:
        """Return 0 if it cannot be this part of speech, else 1 + its tag count as such."""
        if not self.token:
            return int(bool(self.word(pos).senses))
        return self._vocabulary.frequency(self.token, pos)

    @lazy
    def is_known(self) -> bool:
        """Whether WordNet has it."""
        return any(map(self.frequency, "nvar"))

    @lazy
    def is_inflected_verb(self) -> bool:
        """Whether it can be a form of a verb, other than the base form."""
        return self.token.islower() and any(self._vocabulary.entries(self.phrase, "v")[1:])

    @lazy
    def is_plural(self) -> bool:
        """Whether it can be the plural of a noun."""
        return self.phrase[-1].islower() and any(self._vocabulary.entries(self.phrase, "n")[1:])

    @lazy
    def is_past(self) -> bool:
        """Whether it is a past form. `shot`, `ground` and `saw` are nouns in their own right."""
        if self.token.endswith(("s", "ing")) or not self.is_inflected_verb:
            return False
        noun = self.frequency("n")
        return not noun or (noun < _DOMINANCE and self.token.endswith(("ed", "en")))

    @lazy
    def is_adjective(self) -> bool:
        """Whether it is hardly ever anything but an adjective."""
        return bool(self.token) and self.frequency("a") > _DOMINANCE * self.frequency("n")

    @lazy
    def may_be_quality(self) -> bool:
        """Whether it may name a value rather than a thing, as `Medium` and `Red` do."""
        noun, adjective = self.frequency("n"), self.frequency("a")
        # A `cleaner` is not cleaner than anything.
        is_comparative = not self._vocabulary.entries(self.phrase, "a")[0]
        return adjective * _DOMINANCE > noun and not (noun and is_comparative)

    @lazy
    def may_be_noun(self) -> bool:
        """Whether it can head a noun phrase. Most words that WordNet lacks are nouns."""
        if self.frequency("n"):
            return not self.is_past
        return self._is_agent_noun or not (self.is_known or self.token.endswith("ed"))

    @lazy
    def _is_agent_noun(self) -> bool:
        """The `liker` of CatLiker is a noun that WordNet lacks, not a comparative."""
        return self.token.endswith("er") and not self._vocabulary.is_single_word(self.token)

    @lazy
    def alone(self) -> Word:
        """The unit as a whole name: a noun where there is one."""
        if self.token:
            choices = ("na" if self.may_be_quality else "n", "v", "r")
        else:
            choices = ("n", "a", "v")
        return next((word for word in map(self.word, choices) if word.senses), self.word("n"))

    @lazy
    def as_head(self) -> Word:
        """The unit as the head of a longer name."""
        return self.word("n") if self._is_agent_noun else self.alone

    @lazy
    def as_phrase_end(self) -> Word:
        """The unit where it is not the head, and no word follows that it could modify."""
        is_noun = self.frequency("n") and not self.is_past and not self.is_adjective
        return self.word("n") if is_noun else self.as_modifier

    @lazy
    def as_modifier(self) -> Word:
        """The unit before another content word."""
        if not self.token:
            return self.word("na")
        noun, adjective = self.frequency("n"), self.frequency("a")
        if self.is_past:
            return self.word("av")
        if self.is_gerund and noun < _DOMINANCE:
            return self.word("nav")
        if adjective or noun:
            return self.word("an" if adjective >= noun else "na")
        return self.word("r" if self.frequency("r") else "v")

    @lazy
    def before_participle(self) -> Word:
        """The unit before a past form, where an adverb may stand."""
        is_adverb = self.frequency("r") * _DOMINANCE > self.frequency("n") + self.frequency("a")
        return self.word("r") if is_adverb else self.as_modifier


class Grammar:
    """Groups tokens into units, for all the ontologies of a run."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.unit = cache(lambda phrase: Unit(phrase, vocabulary))
        self._may_end_entry = cache(vocabulary.may_end_entry)
        self._is_compound = cache(self._is_compound_entry)

    def whole_entry(self, tokens: Phrase) -> Word | None:
        """Return the entry that all the tokens are together, also if a comma inverts them."""
        if COMMA in tokens:
            at = tokens.index(COMMA)
            first, rest = tokens[:at], tuple(token for token in tokens[at:] if token != COMMA)
            return self.whole_entry(rest + first) or self.whole_entry(first + rest)
        if not tokens or (len(tokens) > 1 and not self._may_be_entry(tokens)):
            return None
        word = self.unit(tokens).alone
        return word if word.senses else None

    def units(self, tokens: Phrase, *, whole: bool = False) -> list[Unit]:
        """Group tokens into the longest entries, from the right, where the head is.

        Only with `whole` can all the tokens be one unit.
        """
        units, end = [], len(tokens)
        longest = min(_LONGEST_ENTRY, len(tokens) - (not whole))
        while end:
            start = end - 1
            if start and self._may_end_entry(tokens[end - 2], tokens[start]):
                starts = range(max(end - longest, 0), start)
                start = next((at for at in starts if self._is_compound(tokens[at:end])), start)
            units.append(self.unit(tokens[start:end]))
            end = start
        return units[::-1]

    def _is_compound_entry(self, phrase: Phrase) -> bool:
        # `call for` is a verb and `in formation` an accident; neither belongs in a noun phrase.
        return (
            phrase[0] not in _OUTSIDE_ENTRIES
            and phrase[-1] not in _OUTSIDE_ENTRIES
            and self._may_be_entry(phrase)
            and bool(self.vocabulary.word(phrase, "na").senses)
        )

    def _may_be_entry(self, phrase: Phrase) -> bool:
        """Also tell `PlanE` and `PartY`, which spell words by accident, from `PhD`."""
        if not self.vocabulary.may_be_entry(phrase):
            return False
        if not _CODE.fullmatch(phrase[-1]) or not phrase[-1].isalpha():
            return True
        joined = "".join(phrase).lower()
        return not self.vocabulary.is_single_word(joined) or self.vocabulary.ends_in_capital(joined)


def dependents(units: list[Unit]) -> list[Word | None]:
    """Return each unit as a word that is not the head, or None where it has no content."""
    words: list[Word | None] = []
    for unit, following in zip(units, [*units[1:], None], strict=False):
        if not unit.is_content:
            words.append(None)
        elif following is None or following.token in _OUTSIDE_ENTRIES:
            words.append(unit.as_phrase_end)
        else:
            words.append(unit.before_participle if following.is_past else unit.as_modifier)
    return words
