"""What a search engine says about a pair of words."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from ontodisambig.errors import UnknownWordError
from ontodisambig.measures.web.cooccurrence import COOCCURRENCE, Counts
from ontodisambig.measures.web.patterns import count_patterns
from ontodisambig.measures.web.search import Search


class Evidence(NamedTuple):
    """The four co-occurrence scores by name, the patterns, and the number of documents."""

    cooccurrence: dict[str, float]
    patterns: Counter[str]
    total: int


class Investigator:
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

    def evidence(self, first: str, second: str) -> Evidence:
        """Return the scores and the patterns."""
        scores = self.cooccurrence(first, second)
        patterns = count_patterns(self.search.snippets(first, second), first, second)
        return Evidence(scores, patterns, self.search.size)
