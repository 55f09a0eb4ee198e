"""Terms that are one word written in two ways."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from operator import eq

_SLIP, _ENDING = 0.9, 0.75
_SHORTEST, _LONGEST = 5, 30
_LONGEST_ENDING = 3
# A beginning that very many words share, as in chemistry, is no sign of one word.
_MOST_ALIKE = 32


def spelling_variants(
    sources: Iterable[str], targets: Iterable[str], is_known: Callable[[str], bool]
) -> dict[str, dict[str, float]]:
    """Pair terms one slip apart or with one stem, unless both are English words."""
    by_key = defaultdict(list)
    for target in targets:
        for key in _keys(target):
            by_key[key].append(target)
    found: dict[str, dict[str, float]] = {}
    for source in sources:
        for key in _keys(source):
            alike = by_key.get(key, ())
            for target in alike if len(alike) <= _MOST_ALIKE else ():
                is_new = source != target and not (is_known(source) and is_known(target))
                if is_new and (strength := _likeness(source, target)):
                    found.setdefault(source, {})[target] = strength
    return found


def _likeness(first: str, second: str) -> float:
    stem = sum(takewhile(bool, map(eq, first, second)))
    mine, theirs = first[stem:], second[stem:]
    if stem >= _SHORTEST and max(len(mine), len(theirs)) <= _LONGEST_ENDING:
        return _ENDING
    is_swap = mine[1::-1] + mine[2:] == theirs
    is_slip = is_swap or mine[1:] in (theirs, theirs[1:]) or theirs[1:] == mine
    # The first letters set many terms apart: afferent, efferent.
    return _SLIP if is_slip and stem > 1 else 0


def _keys(term: str) -> Iterator[str]:
    if _SHORTEST <= len(term) <= _LONGEST and term.isalpha():
        yield term[:_SHORTEST] + "-"
        yield term
        if len(term) > _SHORTEST:
            yield from (term[:at] + term[at + 1 :] for at in range(2, len(term) - 1))
