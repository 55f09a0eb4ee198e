"""The verb in a property's name: `writtenBy`, `submitsPaper`, but not `hasAuthor`."""

from typing import NamedTuple

from ontodisambig._util.text import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS
from ontodisambig.names.grammar import Grammar, dependents
from ontodisambig.names.model import Form, Reading
from ontodisambig.names.spelling import Phrase

_AFTER_VERBS = PREPOSITIONS - {"of"}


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
    units = [grammar.unit((token,)) for token in tokens]
    if len(units) > 1 and tokens[-1] in _AFTER_VERBS and units[-2].is_past:
        return Predicate(_reading(tokens, len(units) - 2, grammar), True)
    at = next(at for at, token in enumerate(tokens) if token not in AUXILIARIES)
    unit, rest = units[at], tokens[at + 1 :]
    verb, noun = unit.frequency("v"), unit.frequency("n")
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
        is_verb, is_certain = verb > noun and not is_attribute, False
    return Predicate(_reading(tokens, at, grammar), is_certain) if is_verb else None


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
