"""The grammar of names: which tokens form entries, which is the head, and their parts of speech."""

import re
from functools import cache

from ontodisambig._util.text import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, RELATIVES
from ontodisambig.names.model import NOT_IN_WORDNET, Kind, Name, Word
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.vocabulary import BOUND_PREFIXES, Vocabulary

_LONGEST_ENTRY = 5
_PHRASE_BREAKS = PREPOSITIONS | RELATIVES | {"not"}
_NO_CONTENT = FUNCTION_WORDS | BOUND_PREFIXES
_CODE = re.compile(r"\d.*|.|[ivx]{2,3}|viii")
# One part of speech hides another when it is tagged this many times as often.
_DOMINANCE = 3


class Grammar:
    """Parses lower-case tokens into a `Name`."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._is_compound = cache(self._is_compound_entry)
        self._modifier = cache(self._read_modifier)
        self._phrase_end = cache(self._read_phrase_end)
        self._is_past = cache(self._is_past_form)
        self._head_word = cache(self._read_head)
        self._is_content = cache(_is_content)

    def parse(self, tokens: Phrase, kind: Kind, *, is_attribute: bool = False) -> Name:
        """Return the name's whole entry, if it is one, and its words with their head.

        `is_attribute` marks a data property, which is named by a noun rather than a verb.
        """
        text = " ".join(tokens)
        if kind == "property" and (name := self._parse_verbal(tokens, is_attribute)):
            return name
        whole = self.whole_entry(tokens)
        if whole and len(tokens) == 1:
            return Name(text, whole)
        phrases = self._segment(tokens)
        content = [at for at, phrase in enumerate(phrases) if self._is_content(phrase)]
        head_at = self._find_head(phrases, content)
        if head_at is None:
            return Name(text, whole, reason=None if whole else NOT_IN_WORDNET)
        head = self._head_word(phrases[head_at], kind)
        words = [head if at == head_at else self._dependent(phrases, at) for at in content]
        reason = None if whole or head.senses else NOT_IN_WORDNET
        return Name(text, whole, tuple(words), content.index(head_at), reason=reason)

    def whole_entry(self, tokens: Phrase) -> Word | None:
        """Return the entry that all the tokens are together: a noun where there is one."""
        if len(tokens) > 1:
            if not self.vocabulary.may_be_entry(tokens) or _is_numbered(tokens, self.vocabulary):
                return None
            choices = ("n", "a", "v")
        elif self._may_be_quality(tokens[0]):
            choices = ("na", "v", "r")  # Medium and Red may name a value rather than a thing.
        else:
            choices = ("n", "v", "r")
        words = (self.vocabulary.word(tokens, pos) for pos in choices)
        return next((word for word in words if word.senses), None)

    def dependents(self, tokens: Phrase) -> tuple[Word, ...]:
        """Return the content words of a phrase that only qualifies a name."""
        phrases = self._segment(tokens, whole=True)
        content = (at for at, phrase in enumerate(phrases) if self._is_content(phrase))
        return tuple(self._dependent(phrases, at) for at in content)

    def _segment(self, tokens: Phrase, *, whole: bool = False) -> list[Phrase]:
        """Group tokens into the longest entries, from the right, where the head is."""
        phrases, end = [], len(tokens)
        longest = min(_LONGEST_ENTRY, len(tokens) - (not whole))
        while end:
            start = max(end - longest, 0)
            while start < end - 1 and not self._is_compound(tokens[start:end]):
                start += 1
            start = min(start, end - 1)
            phrases.append(tokens[start:end])
            end = start
        return phrases[::-1]

    def _is_compound_entry(self, phrase: Phrase) -> bool:
        # `call for` is a verb and `in formation` an accident; neither belongs in a noun phrase.
        return (
            phrase[0] not in FUNCTION_WORDS
            and phrase[-1] not in FUNCTION_WORDS
            and self.vocabulary.may_be_entry(phrase)
            and bool(self.vocabulary.word(phrase, "na").senses)
            and not _is_numbered(phrase, self.vocabulary)
        )

    def _find_head(self, phrases: list[Phrase], content: list[int]) -> int | None:
        """Return the last noun before the first preposition."""
        if not content:
            return None
        after_first = range(content[0], len(phrases))
        end = next((at for at in after_first if _is_break(phrases, at)), len(phrases))
        before = [at for at in content if at < end]
        for at in reversed(before):
            phrase = phrases[at]
            may_be_noun = len(phrase) == 1 and (
                not self.vocabulary.is_known(phrase[0]) or phrase[0].endswith("er")
            )
            if may_be_noun or (
                self.vocabulary.word(phrase, "n").senses and not self._is_past(phrase)
            ):
                return at
            if at == before[-1] and phrase[-1].endswith("ing") and end == len(phrases):
                return at  # PaperReviewing is an activity, not a paper.
        return before[-1]

    def _may_be_quality(self, token: str) -> bool:
        noun, adjective = (self.vocabulary.frequency(token, pos) for pos in "na")
        # A `cleaner` is not cleaner than anything.
        is_comparative = not self.vocabulary.entries((token,), "a")[0]
        return adjective * _DOMINANCE > noun and not (noun and is_comparative)

    def _read_head(self, phrase: Phrase, kind: Kind) -> Word:
        vocabulary = self.vocabulary
        head = vocabulary.word(phrase, "n")
        # The `liker` of CatLiker is a noun that WordNet lacks, not a comparative.
        if not head.senses and not (
            phrase[-1].endswith("er") and not vocabulary.is_single_word(phrase[-1])
        ):
            head = self.whole_entry(phrase) or head
        # Maria_Smith is not a kind of Adam Smith.
        return vocabulary.kinds(head) if kind == "individual" else head

    def _dependent(self, phrases: list[Phrase], at: int) -> Word:
        if at + 1 == len(phrases) or phrases[at + 1][0] in FUNCTION_WORDS:
            return self._phrase_end(phrases[at])
        return self._modifier(phrases[at], self._is_past(phrases[at + 1]))

    def _read_phrase_end(self, phrase: Phrase) -> Word:
        noun = self.vocabulary.word(phrase, "n")
        if noun.senses and not self._is_past(phrase) and not self._is_quality(phrase):
            return noun
        return self._modifier(phrase, False)

    def _read_modifier(self, phrase: Phrase, before_participle: bool) -> Word:
        word = self.vocabulary.word
        if len(phrase) > 1:
            return word(phrase, "na")
        noun, adjective, adverb = (self.vocabulary.frequency(phrase[0], pos) for pos in "nar")
        if before_participle and adverb * _DOMINANCE > noun + adjective:
            return word(phrase, "r")
        if self._is_past(phrase):
            return word(phrase, "av")
        if phrase[0].endswith("ing") and noun < _DOMINANCE:
            return word(phrase, "nav")
        is_relational = self.vocabulary.is_relational(phrase[0]) and noun < _DOMINANCE * adjective
        if is_relational or self._is_quality(phrase):
            return word(phrase, "a")
        if noun:
            return word(phrase, "an" if adjective >= noun else "n")
        return word(phrase, "r" if adverb else "v")

    def _is_quality(self, phrase: Phrase) -> bool:
        noun, adjective = (self.vocabulary.frequency(phrase[-1], pos) for pos in "na")
        return len(phrase) == 1 and adjective > _DOMINANCE * noun

    def _is_inflected_verb(self, token: str) -> bool:
        return any(self.vocabulary.entries((token,), "v")[1:])

    def _is_past_form(self, phrase: Phrase) -> bool:
        token = phrase[0]
        if len(phrase) > 1 or token.endswith(("s", "ing")) or not self._is_inflected_verb(token):
            return False
        # `shot`, `ground` and `saw` are nouns in their own right.
        noun = self.vocabulary.frequency(token, "n")
        return not noun or (noun < _DOMINANCE and token.endswith(("ed", "en")))

    def _parse_verbal(self, tokens: Phrase, is_attribute: bool) -> Name | None:
        """Read `writtenBy` and `submitsPaper` as verbs, leaving `hasAuthor` to the noun grammar."""
        start = next((at for at, token in enumerate(tokens) if token not in AUXILIARIES), None)
        if start is None or not self._is_verb(tokens, start, is_attribute):
            return None
        text = " ".join(tokens)
        if len(tokens) == 1:
            return Name(text, self.vocabulary.word(tokens, "v"))
        end = start + 1
        if end < len(tokens) and tokens[end] not in PREPOSITIONS:
            end += bool(self.vocabulary.word(tokens[start : end + 1], "v").senses)
        verb = self.vocabulary.word(tokens[start:end], "v")
        return Name(text, None, (verb, *self.dependents(tokens[end:])), 0)

    def _is_verb(self, tokens: Phrase, at: int, is_attribute: bool) -> bool:
        token = tokens[at]
        verb, noun = (self.vocabulary.frequency(token, pos) for pos in "vn")
        ends_phrase = at + 1 == len(tokens) or tokens[at + 1] in FUNCTION_WORDS
        if not verb:
            return False
        if self._is_past((token,)):
            return ends_phrase or not (at or is_attribute)
        if at or is_attribute or tokens[-1] == "of":
            return not noun and ends_phrase
        if self._is_inflected_verb(token) and token.endswith("s"):
            return True
        is_noun_entry = len(tokens) > 1 and bool(self.vocabulary.word(tokens, "n").senses)
        return verb > noun and not is_noun_entry


def _is_content(phrase: Phrase) -> bool:
    return len(phrase) > 1 or not (phrase[0] in _NO_CONTENT or _CODE.fullmatch(phrase[0]))


def _is_break(phrases: list[Phrase], at: int) -> bool:
    return len(phrases[at]) == 1 and phrases[at][0] in _PHRASE_BREAKS


def _is_numbered(phrase: Phrase, vocabulary: Vocabulary) -> bool:
    """Tell `PlanE` and `PartY`, which spell a word by accident, from `vitamin E` and `PhD`."""
    if not _CODE.fullmatch(phrase[-1]) or phrase[-1][0].isdigit():
        return False
    joined = "".join(phrase)
    return vocabulary.is_single_word(joined) and not vocabulary.ends_in_capital(joined)
