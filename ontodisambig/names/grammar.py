"""The units of a name: which tokens form entries, and which parts of speech each can have."""

import re
from functools import cache

from ontodisambig._util.text import CONJUNCTIONS, FUNCTION_WORDS, PREPOSITIONS, RELATIVES
from ontodisambig.names.model import Word
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import AND_SIGN, CLAUSE_END, COMMA, MARKS, OR_SIGN
from ontodisambig.names.vocabulary import BOUND_PREFIXES, Vocabulary

JOINERS = CONJUNCTIONS | {AND_SIGN, OR_SIGN}
_EXCEPTING = frozenset("except excluding including involving using than vs if unless".split())
_BREAKS = PREPOSITIONS | RELATIVES | _EXCEPTING | {"not", COMMA, CLAUSE_END}
_OUTSIDE_ENTRIES = FUNCTION_WORDS | MARKS
_NO_CONTENT = _OUTSIDE_ENTRIES | _BREAKS | BOUND_PREFIXES
_CODE = re.compile(r"[vV]?\d.*|.|[ivxIVX]{2,3}|viii|VIII|-.*")
_NOUNS_IN_ED = ("bed", "eed", "shed")
_LONGEST_ENTRY = 5
# One part of speech hides another when it is tagged this many times as often.
DOMINANCE = 3
# What follows a word that is not the head, which decides the parts of speech that it can have.
_WORD, _PARTICIPLE, _PHRASE_END = range(3)


class Unit:
    """A token, or several that are one entry. It is made once, however many names have it."""

    __slots__ = (
        *("adjective", "alone", "as_dependent", "as_head", "is_adjective", "is_break"),
        *("is_content", "is_gerund", "is_inflected_verb", "is_past", "listing", "may_be_noun"),
        *("may_be_quality", "noun", "phrase", "role", "token", "verb"),
    )

    def __init__(self, phrase: Phrase, vocabulary: Vocabulary) -> None:
        self.phrase = phrase
        self.token = token = phrase[0] if len(phrase) == 1 else ""
        """Empty for an entry of several tokens."""
        self.is_content = not (token in _NO_CONTENT or _CODE.fullmatch(token))
        self.is_break = token in _BREAKS
        """Whether it ends the noun phrase before it."""
        self.listing = listing = vocabulary.listing(*phrase)
        frequency = listing.frequencies.get
        self.noun = noun = frequency("n", 0)
        """Its frequency as a noun, which is 0 if it cannot be one. So too the next two."""
        self.verb = frequency("v", 0)
        self.adjective = adjective = frequency("a", 0)
        self.is_adjective = bool(token) and adjective > DOMINANCE * noun
        """Whether it is hardly ever anything but an adjective."""
        # A `cleaner` is not cleaner than anything.
        self.may_be_quality = adjective * DOMINANCE > noun and (
            "a" in listing.listed_as or not noun
        )
        """Whether it may name a value rather than a thing, as `Medium` and `Red` do."""
        self.is_gerund = token.endswith("ing")
        self.is_inflected_verb = bool(token) and "v" in listing.inflected_as
        self.is_past = self.is_inflected_verb and self._is_past_form()
        self.alone = self.as_head = self._alone()
        """The unit as a whole name, and as the head of a longer one."""
        self.may_be_noun = not self.is_past if noun else self._is_unlisted_noun()
        if not noun and token.endswith("er") and not vocabulary.is_single_word(token):
            # The `opener` of a tin is a noun, not a comparative, whether WordNet has it or not.
            self.may_be_noun, self.as_head = True, listing.word("n")
        self.role = (
            _PHRASE_END if token in _OUTSIDE_ENTRIES else _PARTICIPLE if self.is_past else _WORD
        )
        self.as_dependent = self._as_dependent() if self.is_content else (None, None, None)
        """The unit where it is not the head, by the `role` of the next unit."""

    def _is_past_form(self) -> bool:
        """`shot`, `ground` and `saw` are nouns in their own right."""
        if self.token.endswith(("s", "ing")):
            return False
        return not self.noun or (self.noun < DOMINANCE and self.token.endswith(("ed", "en")))

    def _is_unlisted_noun(self) -> bool:
        """Most words that WordNet lacks are nouns."""
        if self.listing.frequencies:
            return False
        return not self.token.endswith("ed") or self.token.endswith(_NOUNS_IN_ED)

    def _alone(self) -> Word:
        if self.token and self.may_be_quality:
            return self.listing.word("na")
        for pos in "nvr" if self.token else "navr":
            if pos in self.listing.frequencies:
                return self.listing.word(pos)
        return self.listing.word("n")

    def _as_dependent(self) -> tuple[Word | None, ...]:
        word, noun, adjective = self.listing.word, self.noun, self.adjective
        adverb = self.listing.frequencies.get("r", 0)
        if self.is_past:
            modifier = word("av")
        elif self.is_gerund and noun < DOMINANCE:
            modifier = word("nav")
        elif noun and adjective:
            modifier = word("an" if self.token and adjective >= noun else "na")
        else:
            modifier = word("n" if noun else "a" if adjective else "r" if adverb else "v")
        before_participle = word("r") if adverb * DOMINANCE > noun + adjective else modifier
        return modifier, before_participle, word("n") if self.is_noun else modifier

    @property
    def is_noun(self) -> bool:
        """Whether it is a listed noun that is not mostly an adjective or participle."""
        return self.is_content and bool(self.noun) and not (self.is_past or self.is_adjective)

    @property
    def is_only_verb(self) -> bool:
        """Whether it is a verb that cannot stand in a noun phrase."""
        return bool(self.verb) and not (self.noun or self.adjective or self.is_gerund)


class Grammar:
    """Groups tokens into units, for all the ontologies of a run."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.unit = cache(lambda *phrase: Unit(phrase, vocabulary))
        self._is_compound = cache(self._is_compound_entry)

    def whole_entry(self, tokens: Phrase) -> Word | None:
        """Return the entry that all the tokens are together, also if a comma inverts them."""
        if COMMA in tokens:
            at = tokens.index(COMMA)
            first, rest = tokens[:at], tuple([token for token in tokens[at:] if token != COMMA])
            return self.whole_entry(rest + first) or self.whole_entry(first + rest)
        if not tokens or (len(tokens) > 1 and not self._may_be_entry(tokens)):
            return None
        word = self.unit(*tokens).alone
        return word if word.senses else None

    def units(self, tokens: Phrase, *, whole: bool = False) -> list[Unit]:
        """Group tokens into the longest entries, from the right, where the head is.

        Only with `whole` can all the tokens be one unit.
        """
        units, end = list(map(self.unit, tokens)), len(tokens)
        longest, may_end_entry = end - (not whole), self.vocabulary.may_end_entry
        if longest < 2 or not any(map(may_end_entry, tokens, tokens[1:])):
            return units
        longest, grouped = min(longest, _LONGEST_ENTRY), []
        while end:
            start, unit = end - 1, units[end - 1]
            if start and may_end_entry(tokens[start - 1], tokens[start]):
                for at in range(max(end - longest, 0), start):
                    if self._is_compound(tokens[at:end]):
                        start, unit = at, self.unit(*tokens[at:end])
                        break
            grouped.append(unit)
            end = start
        return grouped[::-1]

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
    words, role = [], _PHRASE_END
    for unit in reversed(units):
        words.append(unit.as_dependent[role])
        role = unit.role
    words.reverse()
    return words
