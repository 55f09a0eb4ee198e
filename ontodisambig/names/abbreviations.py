"""Abbreviations that the ontology itself spells out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from ontodisambig._util.text import FUNCTION_WORDS
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.tokens import tokenise

_IN_BRACKETS = re.compile(r"\(([A-Z]{2,6})s?\)")
_LONGEST_EXPANSION = 120
# Initials are unevenly spread: each letter tells apart about this many names.
_CHOICES_PER_LETTER = 14
_GREATEST_CHANCE = 0.2


def is_acronym(token: str) -> bool:
    """Tell whether a token is a few capitals."""
    return 1 < len(token) < 7 and token.isupper()


def initials(phrase: Phrase) -> str:
    """Return the capitals that would abbreviate a phrase."""
    return "".join(token[0] for token in phrase if token not in FUNCTION_WORDS).upper()


def stated_abbreviations(texts: Iterable[str]) -> dict[str, Phrase]:
    """Find `Program Committee (PC)` in labels and definitions."""
    found: defaultdict[str, set[Phrase]] = defaultdict(set)
    for text in texts:
        for match in _IN_BRACKETS.finditer(text) if "(" in text else ():
            before = text[max(match.start() - _LONGEST_EXPANSION, 0) : match.start()]
            tokens = tuple(token.lower() for token in tokenise(before))
            endings = (tokens[-size:] for size in range(2, len(tokens) + 1))
            if phrase := next((each for each in endings if initials(each) == match[1]), None):
                found[match[1]].add(phrase)
    return {short: phrases.pop() for short, phrases in found.items() if len(phrases) == 1}


def implied_abbreviations(names: Sequence[Phrase]) -> dict[str, Phrase]:
    """Pair `PC` in `PC_Member` with a name `Program_Committee`, unless chance would explain it.

    Among many names some always share their initials. The pair then needs a second sign: the
    long form also starts a longer name, as the short form does.
    """
    names = [name for name in names if len(name) > 1]
    tokens = set(chain.from_iterable(names))
    wanted = set(filter(is_acronym, tokens))
    if not wanted:
        return {}
    unfit = {token for token in tokens if len(token) < 2 or token.upper() in wanted}
    initial = {token: initials((token.lower(),)) for token in tokens}
    phrases = {" ".join(name).lower(): name for name in names}
    starts = {phrase.rpartition(" ")[0] for phrase in phrases}
    by_initials: defaultdict[str, list[str]] = defaultdict(list)
    rivals: Counter[int] = Counter()
    for phrase, name in phrases.items():
        if unfit.isdisjoint(name):
            short = "".join(map(initial.__getitem__, name))
            rivals[len(short)] += 1
            if short in wanted:
                by_initials[short].append(phrase)
    starters = Counter(len(phrases[phrase]) for phrase in starts.intersection(phrases))
    found = {}
    for short, alike in by_initials.items():
        limit, group = _GREATEST_CHANCE * _CHOICES_PER_LETTER ** len(short), alike
        if len(alike) > 1 or rivals[len(short)] > limit:
            group = [each for each in alike if each in starts and starters[len(short)] <= limit]
        if len(group) == 1:
            found[short] = tuple(group[0].split())
    return found
