"""Individuals that have the same literals, such as a code, an address or a date of birth."""

import re
from collections import Counter, defaultdict
from itertools import product

import numpy as np

from ontodisambig._util.arrays import Ints
from ontodisambig.matching.comparison import Signals
from ontodisambig.matching.sides import INDIVIDUAL, Pair, Sides
from ontodisambig.names import local_name
from ontodisambig.ontology.model import Individual

_NOISE = re.compile(r"[^\w@]|_")
_QUANTITY_OR_DATE = re.compile(r"[-+]?\d+[.,]\d+|\d{1,4}|\d{4}-\d\d(-\d\d.*)?")
_MOST_HOLDERS, _MOST_VALUES = 3, 32
_FEWEST_AGREEMENTS = 3
_LEAST_DISTINCT = 0.9
_SHORTEST_IDENTIFIER, _SELF_EVIDENT = 3, 9


class Values:
    """Two properties correspond if they have one name, or agree on several rare values."""

    def __init__(self, sides: Sides) -> None:
        self._values: dict[int, dict[str, dict[str, str]]] = {}
        """By individual and property: each value's plain form, with the value as written."""
        self._holders: list[dict[str, list[tuple[int, str]]]] = [defaultdict(list) for _ in "ab"]
        self._keys: list[set[str]] = []
        """The properties that have another value for nearly every individual."""
        for part, holders in enumerate(self._holders):
            for concept in sides.matchable(part, INDIVIDUAL):
                entity = sides.listed[concept].entity
                assert isinstance(entity, Individual)
                for iri, text in entity.values[:_MOST_VALUES]:
                    if plain := _NOISE.sub("", text.casefold()):
                        name = _NOISE.sub("", local_name(iri).casefold()).removeprefix("has")
                        self._values.setdefault(concept, {}).setdefault(name, {})[plain] = text
                        holders[plain].append((concept, name))
            uses = Counter(name for group in holders.values() for _, name in group)
            different = Counter(
                name for group in holders.values() for name in {n for _, n in group}
            )
            self._keys.append({n for n in uses if different[n] >= _LEAST_DISTINCT * uses[n]})
        mine, theirs = self._holders
        meetings = [
            meeting
            for plain, group in mine.items()
            if plain in theirs and max(len(group), len(theirs[plain])) <= _MOST_HOLDERS
            for meeting in product(group, theirs[plain])
        ]
        self.pairs: list[Pair] = sorted({(one, other) for (one, _), (other, _) in meetings})
        """The individuals that share a rare value."""
        self._agreements = Counter((one, other) for (_, one), (_, other) in meetings)

    def _correspond(self, mine: str, theirs: str) -> bool:
        return mine == theirs or self._agreements[mine, theirs] >= _FEWEST_AGREEMENTS

    def compare(self, pair: Pair) -> tuple[list[str], float, float, bool]:
        """Return the identifiers that two individuals share, and three measures of their values.

        Those are the rarity of what they share, the part that differs, and whether a key does.
        """
        identifiers, rarity, agreeing, differing, has_other_key = [], 0.0, 0, 0, False
        own, other = (self._values.get(each, {}).items() for each in pair)
        for (mine, my_values), (theirs, their_values) in product(own, other):
            is_key = mine in self._keys[0] and theirs in self._keys[1]
            shared, correspond = my_values.keys() & their_values, self._correspond(mine, theirs)
            for plain in sorted(shared):
                holders = max(
                    len({n for n, _ in each[plain]})
                    if len(each[plain]) <= _MOST_HOLDERS
                    else len(each[plain])
                    for each in self._holders
                )
                is_sure = correspond or len(plain) >= _SELF_EVIDENT
                if is_key and is_sure and holders == 1 and _is_identifier(my_values[plain]):
                    identifiers.append(my_values[plain])
                rarity += correspond / holders
            if correspond:
                agreeing, differing = agreeing + bool(shared), differing + (not shared)
                has_other_key |= (
                    is_key and not shared and any(map(_is_identifier, my_values.values()))
                )
        return identifiers, rarity, differing / max(agreeing + differing, 1), has_other_key

    def signals(self, first: Ints, second: Ints) -> Signals:
        """Return what the values say about each pair."""
        columns, holders = np.zeros((4, len(first))), list(self._values)
        for row in np.flatnonzero(np.isin(first, holders) & np.isin(second, holders)).tolist():
            identifiers, rarity, *against = self.compare((int(first[row]), int(second[row])))
            columns[:, row] = bool(identifiers), min(rarity, _MOST_HOLDERS), *against
        names = ("same identifier", "same values", "other values", "other identifier")
        return dict(zip(names, columns, strict=True))


def _is_identifier(text: str) -> bool:
    is_coded = "@" in text or "://" in text or text.isupper() or any(map(str.isdigit, text))
    return is_coded and len(text) >= _SHORTEST_IDENTIFIER and not _QUANTITY_OR_DATE.fullmatch(text)
