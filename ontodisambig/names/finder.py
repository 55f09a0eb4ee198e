"""Finds a concept by whatever a person calls it: IRI, local name, label or name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from ontodisambig.errors import UnknownConceptError
from ontodisambig.names.concepts import Concept
from ontodisambig.names.tokens import local_name
from ontodisambig.wordnet.schema import spelling_key

_Keys = Callable[[Concept], Iterable[str]]
_MOST_LISTED = 3


def _iri(concept: Concept) -> Iterable[str]:
    return (concept.entity.iri,)


def _local_name(concept: Concept) -> Iterable[str]:
    return (local_name(concept.entity.iri),)


def _any_name(concept: Concept) -> Iterable[str]:
    labels = (label.value for label in concept.entity.labels)
    return {_loosely(text) for text in (*_local_name(concept), *labels, concept.name.text or "")}


def _loosely(text: str) -> str:
    return spelling_key(text).replace(":", "")


class ConceptFinder:
    """Looks among some of a run's concepts. A class wins over a property of the same name."""

    def __init__(self, concepts: Sequence[Concept], among: Sequence[int], source: str) -> None:
        self._concepts = concepts
        self._among = among
        self._source = source
        self._indexes: dict[_Keys, dict[str, list[int]]] = {}

    def _index(self, keys: _Keys) -> dict[str, list[int]]:
        if keys not in self._indexes:
            index = defaultdict(list)
            for number in self._among:
                for key in filter(None, keys(self._concepts[number])):
                    index[key].append(number)
            self._indexes[keys] = dict(index)
        return self._indexes[keys]

    def matches(self, text: str) -> list[int]:
        """Return the concepts that the text fits most exactly."""
        text = text.strip().removeprefix("<").removesuffix(">")
        attempts = [(_iri, text), (_local_name, text), (_any_name, _loosely(text))]
        if "/" not in text and ":" in text:  # a prefixed name, as Turtle and Protégé show it
            attempts.append((_local_name, text.partition(":")[2]))
        for keys, key in attempts:
            if found := self._index(keys).get(key):
                return [n for n in found if self._concepts[n].kind == self._concepts[found[0]].kind]
        return []

    def find(self, text: str) -> int:
        """Return the one concept that the text names."""
        found = self.matches(text)
        if not found:
            raise UnknownConceptError(f"{self._source} has no concept {text!r}{self._hint(text)}")
        if len(found) > 1:
            iris = [self._concepts[number].entity.iri for number in found[:_MOST_LISTED]]
            listed = ", ".join(iris) + (", ..." if len(found) > _MOST_LISTED else "")
            raise UnknownConceptError(
                f"{text!r} names {len(found)} concepts of {self._source}; give its IRI: {listed}"
            )
        return found[0]

    def _hint(self, text: str) -> str:
        from difflib import get_close_matches

        index = self._index(_any_name)
        close = get_close_matches(_loosely(text), index, n=1)
        if not close:
            return "; give its IRI, local name or label"
        return f"; did you mean {self._concepts[index[close[0]][0]].title!r}?"
