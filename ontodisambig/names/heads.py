"""Where grammar alone puts the head of a name: on the last noun of its first phrase."""

import re

from ontodisambig._util.text import AUXILIARIES, PREPOSITIONS
from ontodisambig.names.grammar import JOINERS, Unit
from ontodisambig.names.tokens import COMMA, OR_SIGN

_LATIN_NOUN = r"(?:a|us|um|is|[stx]or|[ei]x|men|ps|o|[st]er)$"
# Not -oma, -ia, -culum, -ium, -sis and -itis, which make nouns that English uses as heads.
_LATIN_ATTRIBUTE = (
    r"(?:(?<!om)(?<![^r]i)a|us|(?<!cul)(?<!i)um|(?<![^n]s)(?<!it)is"
    r"|ae|i|[ae]ns|oides|[ai]le|ior|aster)$"
)
# After a noun these are codes, like the `B` of `type B`. A delta is a thing too.
_LETTER_NAMES = frozenset("alpha beta gamma epsilon zeta theta kappa lambda omega".split())
_LATIN_COMPARATIVES = frozenset("major minor superior inferior anterior posterior".split())


def find_head(units: list[Unit], is_property: bool) -> tuple[int | None, int]:
    """Return the place of the head, if any unit has content, and where its phrase ends."""
    places, end = _first_phrase(units, is_property)
    if len(places) < 2:
        return (places[0] if places else None), end
    last = units[places[-1]]
    if last.token in _LETTER_NAMES and units[places[-2]].is_noun:
        return places[-2], end
    if _is_latin_attribute(last) and (latin := _latin_noun(units, places)) is not None:
        return latin, end
    if end < len(units) and _opens_next_phrase(units, places[-1]):
        places.pop()
    elif _is_used_as_noun(units, places[-1], end):
        return places[-1], end
    for at in reversed(places):
        # The `red` of `RedWearable` is no noun.
        if units[at].may_be_noun and (at == places[-1] or not units[at].is_adjective):
            return at, end
    return places[-1], end


def _first_phrase(units: list[Unit], is_property: bool) -> tuple[list[int], int]:
    """Return the places of its content words, and its end. The commas of a list end nothing."""
    places: list[int] = []
    list_end = 0
    for at, unit in enumerate(units):
        if unit.is_content:
            places.append(at)
        elif unit.is_break and places and at > list_end:
            if unit.token != COMMA or not (list_end := _conjunction_of_list(units, at)):
                return places, at
        elif is_property and unit.token in AUXILIARIES and units[-1].is_content:
            places.clear()  # `paperHasAuthor` opens with its subject.
    return places, len(units)


def _conjunction_of_list(units: list[Unit], comma: int) -> int:
    """Return the place of the conjunction that the comma leads up to, or 0."""
    for at in range(comma, len(units)):
        if units[at].token in JOINERS and units[at].token != OR_SIGN:
            return at
        if units[at].is_break and units[at].token != COMMA:
            break
    return 0


def _opens_next_phrase(units: list[Unit], at: int) -> bool:
    """Tell whether an adjective belongs with the preposition after it: `parts suitable for`."""
    unit, before, after = units[at], units[at - 1], units[at + 1]
    if not unit.adjective or after.token == "of" or after.token not in PREPOSITIONS:
        return False
    # A plural seldom modifies a noun.
    is_adjective = unit.adjective >= unit.noun or "n" in before.listing.inflected_as
    return is_adjective and before.is_content and before.may_be_noun and not before.may_be_quality


def _is_used_as_noun(units: list[Unit], at: int, end: int) -> bool:
    """`PaperReviewing` and `PageRefresh` are activities, not a paper and a page."""
    unit = units[at]
    if not (unit.is_gerund or (unit.is_only_verb and not unit.is_inflected_verb)):
        return False
    return end == len(units) or (units[end].token == "of" and units[at - 1].is_content)


def _latin_noun(units: list[Unit], places: list[int]) -> int | None:
    """Find the noun that Latin attributes follow: `flexor digitorum longus`, `Parus major`."""
    noun = places[-1]
    while noun > places[0] and _is_latin_attribute(units[noun]):
        noun -= 1
    unit = units[noun]
    if not unit.is_content or unit.is_adjective or not unit.may_be_noun:
        return None
    is_plural = "n" in unit.listing.inflected_as and "n" not in unit.listing.listed_as
    return noun if not is_plural and re.search(_LATIN_NOUN, unit.phrase[-1]) else None


def _is_latin_attribute(unit: Unit) -> bool:
    if unit.listing.frequencies:
        return unit.token in _LATIN_COMPARATIVES
    return unit.is_content and re.search(_LATIN_ATTRIBUTE, unit.token) is not None
