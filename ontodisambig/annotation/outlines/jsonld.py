"""JSON-LD, expanded or with a context of prefixes and plain terms."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ontodisambig.annotation.outlines.base import Passage, Tokens, resolved
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import new_blank
from ontodisambig.ontology.syntaxes.axioms import STRING

_TOKEN = re.compile(rf"[\s\ufeff]*+({STRING}|[\w.+-]++|\S|\Z)")


class _Value(NamedTuple):
    """A JSON value, with its members or items. A member's part begins at its key."""

    part: Passage
    key: str
    opening: str
    inner: list["_Value"]


def outline(text: str, document: Document) -> list[Passage]:
    """Return the nodes, each with its keys, each of those with its values."""
    top = _read(Tokens(_TOKEN, text), is_member=False)
    _Describer(text, document.base).describe(top, None)
    return top.part.parts


def _read(tokens: Tokens, *, is_member: bool) -> _Value:
    start, key = tokens.start, ""
    if is_member:
        key = json.loads(tokens.take())
        tokens.take()
    opening, inner = tokens.take(), []
    if opening in ("{", "["):
        while tokens.token not in ("}", "]", ""):
            inner.append(_read(tokens, is_member=opening == "{"))
            tokens.accept_separator(",", inner[-1].part)
        tokens.take()
    return _Value(
        Passage(start, tokens.taken_end, parts=[v.part for v in inner]), key, opening, inner
    )


class _Describer:
    def __init__(self, text: str, base: str) -> None:
        self._text = text
        self._terms = {"@base": base}

    def describe(self, value: _Value, about: tuple[str, str] | None) -> None:
        """Fill in what each part says. `about` is the subject and predicate that lead to it."""
        if value.opening == "[":
            for item in value.inner:
                self.describe(item, about)
            return
        name = self._node(value) if value.opening == "{" else self._scalar(value)
        if about:
            value.part.says = (*about, name)

    def _node(self, value: _Value) -> str:
        for member in value.inner:
            if member.key == "@context":
                self._terms.update(self._definitions(member))
        members = {self._iri(member.key): member for member in value.inner}
        if "@value" in members:
            return self._scalar(members["@value"])
        name = new_blank()
        if "@id" in members:
            name = resolved(self._terms["@base"], self._iri(self._scalar(members["@id"])))
        for key, member in members.items():
            self.describe(member, None if key == "@graph" else (name, key))
            if key == "@graph":
                # The key must stay even when all its nodes go.
                member.part.says = (name, key, "")
        return name

    def _scalar(self, value: _Value) -> str:
        return str(json.loads(value.opening, strict=False)) if not value.inner else ""

    def _definitions(self, member: _Value) -> Iterator[tuple[str, str]]:
        given: Any = json.loads(f"{{{self._text[member.part.start : member.part.end]}}}")[
            member.key
        ]
        for context in given if isinstance(given, list) else [given]:
            for term, meaning in (context or {}).items():
                iri = meaning.get("@id") if isinstance(meaning, dict) else meaning
                if isinstance(iri, str):
                    yield term, iri

    def _iri(self, name: str) -> str:
        name = self._terms.get(name, name)
        prefix, colon, local = name.partition(":")
        return self._terms[prefix] + local if colon and prefix in self._terms else name
