"""Every name and synonym of a concept, reduced to terms that can be compared."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ontodisambig._util.text import AUXILIARIES, PREPOSITIONS
from ontodisambig.matching.sides import CLASS, Side
from ontodisambig.names import local_name
from ontodisambig.names.labels import english_texts
from ontodisambig.names.model import NO_ENGLISH_NAME
from ontodisambig.names.spelling import Phrase
from ontodisambig.names.vocabulary import Vocabulary
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import spelling_key

# Other function words, such as `without` and `or`, change what a name means.
_CLASS_FILLERS = frozenset("of the an and for".split())
PARTICLES = frozenset("as at by for from in of on to with".split())
"""In a property's name these give its direction, not its subject."""
_PROPERTY_FILLERS = AUXILIARIES | PARTICLES | {"a", "an", "the", "and"}
EXCLUDING = frozenset(
    "anti former future no non not possible potential prospective pseudo quasi without".split()
)
"""A name with one of these is no kind of the name without it: a former member is no member."""
_EXACT_SYNONYM, _RELATED_SYNONYM = 0.97, 0.92
_MOST_TOKENS = 24
_MOST_LABELS = 24


class Label(NamedTuple):
    """One way to call a concept."""

    text: str
    trust: float
    tokens: Phrase
    terms: Phrase
    """The base forms of the tokens that count, in order."""
    head: str
    """The term that the others qualify."""
    letters: str
    """The terms run together, so that `hind-brain` is `hindbrain`."""
    is_class: bool


Labelled = tuple[int, Label]
"""A concept with one of its labels."""


class Labeller:
    """Reads the labels of both ontologies, so that a word gets one term in both."""

    def __init__(self, sides: Sequence[Side], wordnet: WordNet, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._entry_text = wordnet.lexicon.entry_text
        self._term = cache(self._base_form)
        # Translations are compared only where a concept has nothing else.
        self._languages = {
            label.language
            for side in sides
            for concept in (side.concepts[each] for each in side.matchable)
            if concept.name.reason == NO_ENGLISH_NAME
            for label in concept.entity.labels
        }

    def labels(self, side: Side, concept: int) -> list[Label]:
        """Return a concept's distinct labels, the most trusted first."""
        found: dict[Phrase, Label] = {}
        is_class = side.kinds[concept] == CLASS
        for text, trust in self._texts(side, concept):
            tokens = side.reader.tokens(text)
            if 0 < len(tokens) <= _MOST_TOKENS and len(found) < _MOST_LABELS:
                terms = self.terms(tokens, is_class) or tokens
                head, letters = self._head(tokens, terms), "".join(map(_set_off, terms))
                found.setdefault(terms, Label(text, trust, tokens, terms, head, letters, is_class))
        return list(found.values())

    def terms(self, tokens: Iterable[str], is_class: bool) -> Phrase:
        """Return base forms. A class keeps its participles: `Reviewing` is no `Review`."""
        fillers = _CLASS_FILLERS if is_class else _PROPERTY_FILLERS
        terms = (self._term(token, is_class) for token in tokens if token not in fillers)
        return tuple(terms)

    def _head(self, tokens: Phrase, terms: Phrase) -> str:
        end = next((at for at, token in enumerate(tokens) if at and token in PREPOSITIONS), None)
        words = [token for token in tokens[:end] if len(token) > 2 and token.isalpha()]
        head = self._term(words[-1], True) if words else ""
        return head if head in terms else terms[-1]

    def _texts(self, side: Side, concept: int) -> Iterator[tuple[str, float]]:
        entity, _, name, _ = side.concepts[concept]
        labels = english_texts(entity.labels)
        if self._languages:
            labels += [label.value for label in entity.labels if label.language in self._languages]
        yield from ((text, 1.0) for text in labels)
        own = local_name(entity.iri)
        if (name.text and not labels) or not any(map(str.isdigit, own)):
            yield own, _EXACT_SYNONYM if labels else 1.0
        yield from ((text, _EXACT_SYNONYM) for text in english_texts(entity.exact_synonyms))
        yield from ((text, _RELATED_SYNONYM) for text in english_texts(entity.related_synonyms))

    def _base_form(self, token: str, is_class: bool) -> str:
        if not token.isalpha():
            return token.removesuffix("'s") if token[0].isalpha() else token.rstrip("stndrh")
        if len(token) < 4:
            return token
        for pos in "n" if is_class else "nv":
            as_written, *bases = self._vocabulary.entries((token,), pos)
            if entries := next(filter(None, (*bases, as_written)), None):
                return spelling_key(self._entry_text[entries[0]])
        is_plural = token.endswith("s") and not token.endswith(("ss", "us", "is"))
        return token[:-1] if is_plural and not self._vocabulary.is_known(token) else token


def _set_off(term: str) -> str:
    """Keep `1 12` apart from `11 2`."""
    return term if term.isalpha() else f" {term} "
