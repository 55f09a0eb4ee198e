"""The labels of both ontologies, the weight of each term, and the ways between terms."""

from collections import Counter, defaultdict
from functools import cache
from itertools import chain
from math import log

from ontodisambig.matching.labels import Label, Labeller
from ontodisambig.matching.meanings import STRENGTHS, Meanings
from ontodisambig.matching.sides import Side
from ontodisambig.matching.spelling import spelling_variants
from ontodisambig.names.spelling import Phrase

_LONGEST_ENTRY = 4
# Keeps the weights of a small ontology, whose counts mean little, close to each other.
_SMOOTHING = 2


class Lexicon:
    """Everything about words that does not depend on the pair of concepts."""

    def __init__(self, sides: tuple[Side, Side], meanings: Meanings) -> None:
        self.meanings = meanings
        self._vocabulary = meanings.vocabulary
        self._labeller = labeller = Labeller(sides, meanings.wordnet, self._vocabulary)
        self.labels: dict[int, list[Label]] = {
            concept: labeller.labels(side, concept) for side in sides for concept in side.kinds
        }
        uses = [self._uses(side) for side in sides]
        size = len(self.labels) + _SMOOTHING
        self.weight = {
            term: log(1 + size / (n + _SMOOTHING)) for term, n in (uses[0] + uses[1]).items()
        }
        """Rare terms say more."""
        self.variants = spelling_variants(uses[0], uses[1], self._vocabulary.is_known)
        """For each source term, the target terms that are spelled alike."""
        self.linked: defaultdict[str, dict[str, float]] = defaultdict(dict)
        """For each source word, the target words that WordNet may link it to, and how strongly."""
        for (mine, theirs), links in meanings.links.items():
            self.linked[mine][theirs] = max(STRENGTHS[link.relation] for link in links)
        self._linkable = set(self.linked), {theirs for _, theirs in meanings.links}
        self.entries = cache(self._entries)

    def _uses(self, side: Side) -> Counter[str]:
        """Count the concepts that have each term in some label."""
        labels = (self.labels[concept] for concept in side.kinds)
        terms = (dict.fromkeys(term for label in own for term in label.terms) for own in labels)
        return Counter(chain.from_iterable(terms))

    def is_noun(self, term: str) -> bool:
        """Tell whether a term is an ordinary noun and no adjective."""
        frequency = self._vocabulary.frequency
        return len(term) > 3 and frequency(term, "n") > frequency(term, "a")

    def _entries(self, label: Label, part: int) -> dict[str, Phrase]:
        """Return the WordNet entries in a label that link to the other side, with their terms."""
        found, tokens = {}, label.tokens
        for start in range(len(tokens)):
            for end in range(start + 1, min(start + _LONGEST_ENTRY, len(tokens)) + 1):
                if (text := " ".join(tokens[start:end])) in self._linkable[part]:
                    found[text] = self._labeller.terms(tokens[start:end], label.is_class)
        return {text: terms for text, terms in found.items() if terms}
