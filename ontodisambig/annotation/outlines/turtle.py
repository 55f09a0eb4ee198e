"""Turtle and N-Triples."""

import re

from ontodisambig.annotation.outlines.base import Passage, Tokens, resolved
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import new_blank

_TOKEN = re.compile(
    r"(?:[\s\ufeff]++|#.*+)*+(<[^<>\n]*+>|\^\^|@[\w-]++"
    r'''|"{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{3}|"(?:[^"\\]++|\\.)*+"'''
    r"""|'{3}(?:[^'\\]++|\\[\s\S]|'(?!''))*+'{3}|'(?:[^'\\]++|\\.)*+'"""
    r"""|(?:[^\s<>"'()\[\],;.#\\]++|\\.|(?<=[\w:-])\.++(?=[\w%-]))++|\S|\Z)"""
)
_ESCAPE = re.compile(r"\\(?:u([0-9A-Fa-f]{4})|U([0-9A-Fa-f]{8})|(.))")


def outline(text: str, document: Document) -> list[Passage]:
    """Return the statements, each with its predicates, each of those with its objects."""
    reader = _TurtleOutliner(text, document.base)
    found = []
    while reader.token:
        if reader.token.lower().lstrip("@") in ("prefix", "base"):
            reader.directive()
        else:
            found.append(reader.statement())
    return found


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: found[3] or chr(int(found[1] or found[2], 16)), text)


class _TurtleOutliner(Tokens):
    def __init__(self, text: str, base: str) -> None:
        super().__init__(_TOKEN, text)
        self._base = base
        self._prefixes = dict(v.STANDARD_PREFIXES)

    def directive(self) -> None:
        if self.take().lower().endswith("base"):
            self._base = self._term()[0]
        else:
            prefix = self.take()[:-1]
            self._prefixes[prefix] = self._term()[0]
        if self.token == ".":
            self.take()

    def statement(self) -> Passage:
        start = self.start
        subject, inner = self._term()
        parts = [Passage(start, self.taken_end, parts=inner)] if inner else []
        parts += self._predicates(subject)
        self.take()
        return Passage(start, self.taken_end, parts=parts)

    def _predicates(self, subject: str) -> list[Passage]:
        found = []
        while self.token not in ("", ".", "]"):
            start, predicate = self.start, self._term()[0]
            objects = [self._object(subject, predicate)]
            while self.accept_separator(",", objects[-1]):
                objects.append(self._object(subject, predicate))
            found.append(Passage(start, self.taken_end, parts=objects))
            while self.accept_separator(";", found[-1]):
                pass
        return found

    def _object(self, subject: str, predicate: str) -> Passage:
        start, value = self.start, self._term()[0]
        return Passage(start, self.taken_end, (subject, predicate, value))

    def _term(self) -> tuple[str, list[Passage]]:
        """Read a term, and return it with what its brackets say about it."""
        token = self.take()
        if token == "[":
            node = new_blank()
            inner = self._predicates(node)
            self.take()
            return node, inner
        if token == "(":
            while self.token and self.token != ")":
                self._term()
            return self.take(), []
        if token.startswith(("'", '"')):
            if self.token.startswith(("@", "^^")) and self.take() == "^^":
                self.take()
            quotes = 3 if token.startswith(token[0] * 3) else 1
            return _unescaped(token[quotes:-quotes]), []
        if token.startswith("<"):
            return resolved(self._base, _unescaped(token[1:-1])), []
        prefix, _, local = token.partition(":")
        return self._prefixes[prefix] + _unescaped(local) if prefix in self._prefixes else token, []
