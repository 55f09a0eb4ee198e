"""JSON for other programs, one concept a line."""

import json
from collections.abc import Iterator

from ontodisambig.results import Decision, Result, WordDecision
from ontodisambig.wordnet import Sense
from ontodisambig.wordnet.schema import VERSION

_encode = json.JSONEncoder(ensure_ascii=False).encode


def write(result: Result) -> Iterator[str]:
    """Yield the document in pieces, so that a large one is never held whole."""
    head = {"ontology": result.ontology.iri, "wordnet": VERSION, "method": result.method}
    yield _encode(head).removesuffix("}") + ',\n "concepts": ['
    concept = _ConceptEncoder().concept
    for at, decision in enumerate(result):
        yield f"{',' if at else ''}\n  {concept(decision)}"
    yield "]}\n"


class _ConceptEncoder:
    """Encodes each sense once, since senses are most of the text and they repeat."""

    def __init__(self) -> None:
        self._senses: dict[int, str] = {}

    def concept(self, each: Decision) -> str:
        extra = f', "reason": {_encode(each.reason)}' if each.reason else ""
        extra += ', "pinned": true' if each.pinned else ""
        return (
            f'{{"iri": {_encode(each.iri)}, "kind": "{each.kind}", "name": {_text(each.name)}, '
            f'"relation": {_text(each.relation)}, "confidence": {_number(each.confidence)}, '
            f'"sense": {self._sense(each.sense)}, '
            f'"words": [{", ".join(map(self._word, each.words))}]{extra}}}'
        )

    def _word(self, word: WordDecision) -> str:
        return (
            f'{{"text": {_encode(word.text)}, "head": {"true" if word.head else "false"}, '
            f'"sense": {self._sense(word.sense)}, "confidence": {_number(word.confidence)}}}'
        )

    def _sense(self, sense: Sense | None) -> str:
        if sense is None:
            return "null"
        if sense.number not in self._senses:
            names = ("id", "name", "ili", "key", "gloss")
            self._senses[sense.number] = _encode({name: getattr(sense, name) for name in names})
        return self._senses[sense.number]


def _text(value: str | None) -> str:
    return "null" if value is None else _encode(value)


def _number(value: float | None) -> str:
    return "null" if value is None else repr(value)
