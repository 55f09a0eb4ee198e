"""Sorts what a file already says about WordNet into what a run may replace and what it may not."""

import re
from collections import defaultdict
from collections.abc import Collection

from ontodisambig.annotation.notes import Note
from ontodisambig.errors import NotFoundError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Addition
from ontodisambig.pins.recorded import (
    is_comment_on,
    is_link,
    is_note,
    linked_sense,
    note_text,
    pin_of,
)
from ontodisambig.wordnet import Sense, load_wordnet

_KEY = re.compile(r" \((\S+%\S+), WordNet 3\.0 ")


def unedited(additions: Collection[Addition]) -> set[Addition]:
    """Return the signed statements whose wording is still ours. A link may have a new target."""
    signed, wordnet = [each for each in additions if each.is_signed], load_wordnet()
    found, lemmas = set(), defaultdict[str, set[str]](set)
    for each in additions:
        if not each.is_signed and is_link(each) and (sense := linked_sense(each, wordnet)):
            lemmas[each.subject].update(sense.lemmas)
    for each in signed:
        if is_link(each) and (sense := _described(each)):
            lemmas[each.subject].update(sense.lemmas)
            found.update([each] * bool(is_comment_on(sense, each) and linked_sense(each, wordnet)))
        elif is_note(each) and (pin := pin_of(each, wordnet)) and not each.comment:
            found.update([each] * (each.value == note_text(pin, wordnet)))
    synonyms = (each for each in signed if each.property in v.EXACT_SYNONYMS and not each.comment)
    return found | {each for each in synonyms if each.value in lemmas[each.subject]}


def content(statement: Addition | Note) -> tuple[str, str, str, str, float | None]:
    """Return what is the same in a note and in the statement that it becomes, in any syntax."""
    if isinstance(statement, Note):
        remarks = {key: value[0] for key, value in statement.remarks}
        value = statement.value if isinstance(statement.value, str) else statement.value[0]
        comment, confidence = remarks.get(v.COMMENT, ""), remarks.get(v.CONFIDENCE, "")
        statement = Addition(
            statement.subject, statement.property, value, True, comment, confidence
        )
    subject, predicate, value, _, comment, _ = statement
    predicate = v.EXACT_SYNONYM if predicate in v.EXACT_SYNONYMS else predicate
    return subject, predicate, value, comment, statement.probability


def _described(link: Addition) -> Sense | None:
    """Return the sense that a link's comment is about."""
    try:
        return load_wordnet().sense(key[1]) if (key := _KEY.search(link.comment)) else None
    except NotFoundError:
        return None
