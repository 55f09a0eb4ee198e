"""Reads OWL 2 Functional syntax."""

import re

from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_NESTING, too_deep
from ontodisambig.ontology.statements import Statements, literal
from ontodisambig.ontology.syntaxes.axioms import (
    STRING,
    AxiomWriter,
    MalformedError,
    Names,
    Tree,
    unquote,
)

_NAME = r'<[^<>\n]*+>|[^\s()<>"=:#]*+:[^\s()<>"=]*+'
_GAP = r"\s*+(?:#.*+\s*+)*+"
_TOKEN = re.compile(
    rf"{_GAP}(?:"
    rf"Prefix{_GAP}\({_GAP}([^\s:]*):{_GAP}={_GAP}<([^>]*)>{_GAP}\)"
    rf"|([A-Za-z]*+){_GAP}\("
    r"|(\))"
    rf"|({_NAME})"
    rf"|({STRING})(?:{_GAP}(?:@{_GAP}([\w-]+)|\^\^{_GAP}({_NAME})))?"
    r"|(\d{1,18})\b"
    r"|\Z|([^\s()]++))"
)
_PREFIX, _OPEN, _CLOSE, _NAMED, _STRING, _LANGUAGE, _DATATYPE, _NUMBER, _STRAY = range(2, 11)


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    AxiomWriter(statements).header(*read_axioms(document.text(), document, statements))


def read_axioms(
    text: str, document: Document, statements: Statements
) -> tuple[str | None, str | None, list[str]]:
    """Record the axioms in a part of a document. Return its IRI, version IRI and imports."""
    names, writer = Names(statements), AxiomWriter(statements)
    top: Tree = []
    current, enclosing = top, []
    imports: list[str] = []
    position = 0
    try:
        for token in _TOKEN.finditer(text):
            kind = token.lastindex
            if kind == _NAMED:
                position = token.end()
                current.append(names[token[_NAMED]])
            elif kind == _OPEN:
                position = token.end()
                enclosing.append(current)
                current = [token[_OPEN]]
                if len(enclosing) > MAX_NESTING:
                    line = text.count("\n", 0, position) + 1
                    raise OntologyError(document.path, too_deep(MAX_NESTING), line)
            elif kind == _CLOSE:
                position = token.end()
                if not enclosing:
                    raise MalformedError("a closing bracket has no opening one")
                finished, current = current, enclosing.pop()
                if len(enclosing) != 1:
                    current.append(finished)
                elif finished[0] == "Import":
                    imports += [iri for iri in finished[1:] if type(iri) is str]
                else:
                    writer.axiom(finished)
            elif kind in (_STRING, _LANGUAGE, _DATATYPE):
                datatype = names[token[_DATATYPE]] if kind == _DATATYPE else ""
                current.append(literal(unquote(token[_STRING]), token[_LANGUAGE] or "", datatype))
            elif kind == _NUMBER:
                current.append(int(token[_NUMBER]))
            elif kind == _PREFIX:
                names.declare(token[1], token[_PREFIX])
            elif kind == _STRAY:
                position = token.end()
                raise MalformedError(f"unexpected {token[_STRAY][:60]}")
        if enclosing:
            raise MalformedError("the file ends before all its brackets are closed")
        match top:
            case [["Ontology", *iris]] if len(iris) < 3 and all(type(iri) is str for iri in iris):
                iri, version, *_ = *iris, None, None
                return iri, version, imports
            case _:
                raise MalformedError("the axioms are not inside one Ontology( ... )")
    except MalformedError as error:
        raise document.error(str(error), text.count("\n", 0, position) + 1) from error
