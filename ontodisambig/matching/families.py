"""Pairs classes by their subclasses alone, where their names have nothing in common."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ontodisambig.matching.sides import Pair, Side

_FEWEST_SHARED = 3
_LEAST_SHARE = 0.6
_MOST_CONFIDENT = 0.7


class Family(NamedTuple):
    """Two classes, and how many of their direct subclasses are mapped to each other."""

    score: float
    pair: Pair
    shared: int


def find_families(sides: tuple[Side, Side], partner: dict[int, int]) -> Iterator[Family]:
    """Yield the unmapped classes that have mostly the same mapped subclasses."""
    source, target = sides
    free = {each for side in sides for each in side.classes if each not in partner}
    shared: Counter[Pair] = Counter()
    mapped: Counter[int] = Counter()
    for child in source.classes:
        if (image := partner.get(child)) is not None:
            mine, theirs = (
                [up for up in ups if up in free]
                for ups in (source.parents[child], target.parents[image])
            )
            mapped.update(mine + theirs)
            shared.update((one, other) for one in mine for other in theirs)
    for pair, count in shared.items():
        share = count / (mapped[pair[0]] + mapped[pair[1]] - count)
        if count >= _FEWEST_SHARED and share >= _LEAST_SHARE:
            yield Family(_MOST_CONFIDENT * (1 + share) / 2, pair, count)
