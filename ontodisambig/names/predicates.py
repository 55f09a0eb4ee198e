"""The verb in a property's name: `writtenBy`, `submitsPaper`, but not `hasAuthor`."""

from typing import NamedTuple

from ontodisambig._util.text import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS
from ontodisambig.names.grammar import Grammar, Unit, dependents
from ontodisambig.names.model import Form, Reading
from ontodisambig.names.spelling import Phrase

_AFTER_VERBS = PREPOSITIONS - {"of"}
_VERB_BEFORE_NOUN = 2


class Predicate(NamedTuple):
    """A reading with a verb as its head, and whether the name could be a noun phrase too."""

    reading: Reading
    is_certain: bool


def find_predicate(tokens: Phrase, is_attribute: bool, grammar: Grammar) -> Predicate | None:
    """Return the name as a verb, if it can be one.

    `is_attribute` marks a data property, which is named by a noun rather than a verb.
    """
    if FUNCTION_WORDS.issuperset(tokens):
        return Predicate(_reading(tokens, 0, grammar), True)
    units = list(map(grammar.unit, tokens))
    if len(units) > 1 and tokens[-1] in _AFTER_VERBS and units[-2].is_past:
        return Predicate(_reading(tokens, len(units) - 2, grammar), True)
    if not is_attribute and (later := _verb_after_subject(units)):
        is_certain = not units[later].is_past or tokens[later - 1] in AUXILIARIES
        return Predicate(_reading(tokens, later, grammar), is_certain)
    # What precedes an auxiliary is the subject.
    start = next((at for at, token in enumerate(tokens[:-1]) if token in AUXILIARIES), 0)
    at = next((at for at in range(start, len(tokens)) if tokens[at] not in AUXILIARIES), 0)
    unit, rest = units[at], tokens[at + 1 :]
    verb, noun = unit.verb, unit.noun
    ends_phrase = not rest or rest[0] in FUNCTION_WORDS
    if not verb or (at and not ends_phrase):
        return None
    if unit.is_past or not noun:
        is_verb, is_certain = ends_phrase or not is_attribute, ends_phrase or not unit.is_past
    elif at or tokens[-1] == "of":
        return None
    elif unit.is_inflected_verb and unit.token.endswith("s"):
        is_certain = bool(rest) and (rest[-1] in _AFTER_VERBS or not is_attribute)
        is_verb = is_certain or not is_attribute
    else:
        # `workAddress` opens with a noun, though `work` is a verb about as often.
        least = noun if ends_phrase else noun * _VERB_BEFORE_NOUN
        is_verb, is_certain = verb > least and not is_attribute, False
    return Predicate(_reading(tokens, at, grammar), is_certain) if is_verb else None


def _verb_after_subject(units: list[Unit]) -> int:
    """Return the place of the verb in `authorWritesPaper` or `bookIsSoldByShop`, or else 0."""
    if not units[0].is_content or not units[0].may_be_noun or units[0].verb > units[0].noun:
        return 0
    for at, unit in enumerate(units[1:], 1):
        if unit.is_break:
            break
        if at == len(units) - 1:
            is_verb = unit.is_only_verb and unit.token.endswith("s")
        else:
            is_verb = units[at + 1].token in _AFTER_VERBS if unit.is_past else unit.is_only_verb
        if is_verb and unit.is_content:
            return at
    return 0


def _reading(tokens: Phrase, start: int, grammar: Grammar) -> Reading:
    word, end = grammar.vocabulary.word, start + 1
    if len(tokens) == 1:
        return Reading(Form.VERB, word(tokens, "v"))
    if end < len(tokens) and tokens[end] not in PREPOSITIONS:
        end += bool(word(tokens[start : end + 1], "v").senses)
    verb = word(tokens[start:end], "v")
    before, after = (
        tuple(filter(None, dependents(grammar.units(part, whole=True))))
        for part in (tokens[:start], tokens[end:])
    )
    return Reading(Form.PREDICATE, verb, before, after)
