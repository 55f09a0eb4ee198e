"""What a search engine says about a pair of words: page counts, and patterns such as `X or Y`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, pairwise
from math import log2
from typing import NamedTuple

from ontodisambig._util.text import without_accents
from ontodisambig.errors import UnknownWordError
from ontodisambig.measures.web.search import Search

_LONGEST_PATTERN = 5
_TOKENS = re.compile(r"[^\W_]+|[^\w\s]")
_WORDS = re.compile(r"[^\W_]+")


class Counts(NamedTuple):
    """How many documents hold the first word, the second and both, and how many there are."""

    first: int
    second: int
    both: int
    total: int


def web_jaccard(counts: Counts) -> float:
    """both / (first + second - both). Range 0 to 1."""
    return counts.both / (counts.first + counts.second - counts.both)


def web_dice(counts: Counts) -> float:
    """2 both / (first + second). Range 0 to 1."""
    return 2 * counts.both / (counts.first + counts.second)


def web_overlap(counts: Counts) -> float:
    """both / min(first, second). Range 0 to 1."""
    return counts.both / min(counts.first, counts.second)


def web_pmi(counts: Counts) -> float:
    """log2(total both / (first second)). Below 0 for words that avoid each other."""
    return log2(counts.total * counts.both / (counts.first * counts.second))


COOCCURRENCE: dict[str, Callable[[Counts], float]] = {
    "webjaccard": web_jaccard,
    "webdice": web_dice,
    "weboverlap": web_overlap,
    "webpmi": web_pmi,
}
WEB_MEASURES = (*COOCCURRENCE, "svm")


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
    room = _LONGEST_PATTERN - 2 - len(between)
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


class PairEvidence(NamedTuple):
    """The four co-occurrence scores by name, the patterns, and the number of documents."""

    cooccurrence: dict[str, float]
    patterns: Counter[str]
    total: int


class EvidenceGatherer:
    """Gathers evidence, asking about each single word once."""

    def __init__(self, search: Search, threshold: int | None = None) -> None:
        self.search = search
        self.threshold = search.threshold if threshold is None else threshold
        self._count = cache(search.count)

    def frequency(self, word: str) -> int:
        """Return the number of documents that hold a word."""
        return self._count(word) if any(map(str.isalnum, word)) else 0

    def cooccurrence(self, first: str, second: str) -> dict[str, float]:
        """Return the four co-occurrence scores."""
        for word in (first, second):
            if not self.frequency(word):
                raise UnknownWordError(f"{word!r} does not occur in {self.search.name}")
        alone = self.frequency(first), self.frequency(second)
        # A search engine's counts are estimates, which can contradict each other.
        both = min(self.search.count(first, second), *alone)
        if both <= max(self.threshold, 0):
            return dict.fromkeys(COOCCURRENCE, 0.0)
        counts = Counts(*alone, both, max(self.search.size, *alone))
        return {name: measure(counts) for name, measure in COOCCURRENCE.items()}

    def evidence(self, first: str, second: str) -> PairEvidence:
        """Return the scores and the patterns."""
        scores = self.cooccurrence(first, second)
        patterns = count_patterns(self.search.snippets(first, second), first, second)
        return PairEvidence(scores, patterns, self.search.size)
