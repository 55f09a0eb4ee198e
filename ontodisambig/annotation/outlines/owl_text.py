"""Functional and Manchester syntax, in which a statement's remarks stand inside it."""

import re

from ontodisambig.annotation.outlines.base import Passage, Tokens
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes.axioms import STRING, Names, unquote
from ontodisambig.ontology.syntaxes.manchester import ENTITY_FRAMES

_NAME = r"""<[^\s<>=][^<>\n]*+>|'(?:[^'\\\n]|\\.)++'|[^\s(){}\[\],"<>=]++"""
_TOKEN = re.compile(
    rf"(?:[\s\ufeff]++|#.*+)*+({STRING}(?:@[\w-]+|\s*\^\^\s*(?:{_NAME}))?|{_NAME}|\S|\Z)"
)
_STRING = re.compile(STRING)


class _OwlTextOutliner(Tokens):
    def __init__(self, text: str, document: Document) -> None:
        super().__init__(_TOKEN, text)
        self.names = Names(Statements(str(document.path)))

    def term(self, token: str) -> str:
        if string := _STRING.match(token):
            return unquote(string[0])
        token = token.strip("'") if token.startswith("'") else token
        is_known = token.startswith("<") or token.rpartition(":")[0] in self.names.prefixes
        return self.names[token] if is_known else token

    def bracketed(self) -> list[str]:
        """Read a pair of brackets, and return the tokens that are in no inner pair."""
        found, depth = [], 0
        while token := self.take():
            depth += (token == "(") - (token == ")")
            if depth == 0:
                break
            if depth == 1 and token not in "()":
                found.append(token)
        return found

    def annotations(self, subject: str) -> Passage:
        """Read a list that begins with `Annotations:`."""
        start, items = self.start, list[Passage]()
        self.take()
        while not items or self.accept_separator(",", items[-1]):
            begin, is_annotated = self.start, self.token == "Annotations:"
            if is_annotated:
                self.annotations("")
            says = subject, self.term(self.take()), self.term(self.take())
            items.append(Passage(begin, self.taken_end, says if is_annotated else None))
        return Passage(start, self.taken_end, parts=items)


def functional_outline(text: str, document: Document) -> list[Passage]:
    """Return the annotation assertions that are annotated themselves."""
    reader, found = _OwlTextOutliner(text, document), []
    while reader.token:
        start, keyword = reader.start, reader.take()
        if keyword == "Prefix":
            prefix, _, iri = reader.bracketed()
            reader.names.prefixes[prefix[:-1]] = iri[1:-1]
        elif keyword == "AnnotationAssertion" and len(terms := reader.bracketed()) > 3:
            predicate, subject, value = map(reader.term, terms[-3:])
            found.append(Passage(start, reader.taken_end, (subject, predicate, value)))
    return found


def manchester_outline(text: str, document: Document) -> list[Passage]:
    """Return the lists of annotations, each with its items."""
    reader, found, subject = _OwlTextOutliner(text, document), [], ""
    prefixes = reader.names.prefixes
    while reader.token:
        if reader.token == "Annotations:":
            found.append(reader.annotations(subject))
        elif (keyword := reader.take()) == "Prefix:":
            prefix = reader.take()[:-1]
            prefixes[prefix] = reader.take()[1:-1]
        elif keyword == "Ontology:" and reader.token.startswith("<"):
            home = reader.take()[1:-1]
            prefixes.setdefault("", home if home.endswith(("/", "#")) else home + "#")
        elif keyword in ENTITY_FRAMES:
            if reader.token == "Annotations:":
                reader.annotations("")
            subject = reader.term(reader.take())
    return found
