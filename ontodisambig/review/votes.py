"""The votes worth showing, as columns for each sentence. The browser fills in the blanks."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, ranks_in_runs
from ontodisambig.results.wording import Wording

# Votes kept on the likeliest candidate, the runner-up and each of the rest.
_KEPT_ON_MODIFIERS, _KEPT_ON_HEADS = (4, 2, 1), (8, 6, 3)
_CANDIDATES_AT_ONCE = 1 << 14


def vote_content(
    wording: Wording, rows: Ints, word_of: Ints, is_main: Mask, place_of: Mapping[int, int]
) -> dict[str, Any]:
    """Return the heaviest votes on the candidates `rows`, with weights in hundredths.

    Args:
        wording: the election's votes.
        rows: candidates, each word's together and likeliest first.
        word_of: each candidate's word.
        is_main: whether that word is its concept's head or whole name.
        place_of: the place on the page of each concept that is there.
    """
    ranks = np.minimum(ranks_in_runs(word_of), len(_KEPT_ON_HEADS) - 1)
    kept = np.array([_KEPT_ON_MODIFIERS, _KEPT_ON_HEADS])[is_main.astype(int), ranks]
    least, totals = _lightest_kept(wording, rows, kept)
    sentences: list[dict[str, Any]] = []
    users: defaultdict[str, list[dict[str, Ints]]] = defaultdict(list)
    for columns in wording.votes(rows, least):
        blanks: dict[str, Ints] = {
            name: values.astype(np.int32)
            for name, values in columns.details.items()
            if f"{{{name}}}" in columns.says
        }
        for name in blanks:
            users[name].append(blanks)
        # The gaps between ascending numbers are small, and pack well.
        gaps, weights = np.diff(columns.places, prepend=0), _hundredths(columns.weights)
        sentences.append(
            {
                "rule": columns.rule,
                "says": columns.says,
                "gaps": gaps.astype(np.int32),
                "weights": weights,
                "blanks": blanks,
            }
        )
    used = {name: _renumber(name, users[name]) for name in users}
    neighbours = [place_of.get(number, -1) for number in used.get("other_concept", ())]
    return {
        "totals": _hundredths(totals),
        "sentences": sentences,
        "phrases": {name: list(map(wording.phrase[name], used[name])) for name in used},
        "neighbours": np.array(neighbours, dtype=int),
    }


def _lightest_kept(wording: Wording, rows: Ints, kept: Ints) -> tuple[Floats, Floats]:
    """Return for each candidate the weight of its `kept`-th heaviest vote, and the sum of all."""
    least, totals = np.zeros((2, len(rows)), dtype=np.float32)
    for start in range(0, len(rows), _CANDIDATES_AT_ONCE):
        part = slice(start, start + _CANDIDATES_AT_ONCE)
        weights = wording.weights(rows[part])
        if len(weights):
            totals[part] = weights.sum(axis=0)
            ordered = np.sort(np.abs(weights.T, order="C"))
            least[part] = ordered[np.arange(len(ordered)), np.maximum(len(weights) - kept[part], 0)]
    return least, totals


def _renumber(name: str, users: list[dict[str, Ints]]) -> list[int]:
    """Replace a blank's numbers by places in the list of those that occur, and return that list."""
    # Numbers start at -1.
    occurs = np.bincount(np.concatenate([blanks[name] for blanks in users]) + 1) > 0
    place = np.cumsum(occurs, dtype=np.int32) - 1
    for blanks in users:
        blanks[name] = place[blanks[name] + 1]
    used: list[int] = (np.flatnonzero(occurs) - 1).tolist()
    return used


def _hundredths(weights: Floats) -> Ints:
    return np.rint(weights.astype(np.float64) * 100).astype(np.int32)
