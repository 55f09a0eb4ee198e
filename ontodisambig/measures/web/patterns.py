"""Patterns such as `X or Y` from snippets, and the choice of those that signal synonyms."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from ontodisambig._util.text import without_accents

_LONGEST = 5
_TOKENS = re.compile(r"[^\W_]+|[^\w\s]")
_WORDS = re.compile(r"[^\W_]+")


def count_patterns(snippets: Iterable[str], first: str, second: str) -> Counter[str]:
    """Count the runs of 2 to 5 tokens that hold each word once. X is the one that comes first.

    >>> sorted(count_patterns(["A gem or jewel"], "jewel", "gem"))
    ['X or Y', 'a X or Y']
    """
    phrases = {r"[\W_]+".join(_WORDS.findall(_folded(word))) for word in (first, second)}
    # The longer phrase is tried first, since it may begin with the shorter.
    choices = "|".join(f"({phrase})" for phrase in sorted(phrases, key=lambda p: (-len(p), p)))
    finder = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])")
    patterns: Counter[str] = Counter()
    for snippet in map(_folded, snippets):
        hits = list(finder.finditer(snippet))
        edges = [0, *(edge for hit in hits for edge in hit.span()), len(snippet)]
        gaps = [_TOKENS.findall(snippet, *gap) for gap in zip(edges[::2], edges[1::2], strict=True)]
        for at, (left, right) in enumerate(pairwise(hits)):
            if left.lastindex != right.lastindex:
                patterns.update(_runs(*gaps[at : at + 3]))
    return patterns


def _folded(text: str) -> str:
    return without_accents(text).lower()


def _runs(before: list[str], between: list[str], after: list[str]) -> list[str]:
    room = _LONGEST - 2 - len(between)
    return [
        " ".join([*before[len(before) - left :], "X", *between, "Y", *after[:right]])
        for left in range(min(room, len(before)) + 1)
        for right in range(min(room - left, len(after)) + 1)
    ]


def select_patterns(
    synonyms: Sequence[Counter[str]], others: Sequence[Counter[str]], how_many: int
) -> list[str]:
    """Return the patterns that best tell synonym pairs from other pairs, by chi-square.

    The table counts pairs that show a pattern, where the paper counts occurrences: in a small
    corpus, unrelated words meet so rarely that each accident would look significant.
    """
    in_synonyms = Counter(chain.from_iterable(synonyms))
    in_others = Counter(chain.from_iterable(others))
    total = len(synonyms) + len(others)

    def chi_square(pattern: str) -> float:
        p, n = in_synonyms[pattern], in_others[pattern]
        spread = len(synonyms) * len(others) * (p + n) * (total - p - n)
        return total * (p * len(others) - n * len(synonyms)) ** 2 / spread if spread else 0.0

    patterns = sorted(in_synonyms.keys() | in_others.keys())
    return sorted(patterns, key=chi_square, reverse=True)[:how_many]
