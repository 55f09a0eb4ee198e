"""Reads Turtle, and N-Triples, which is a subset of it."""

import re

from pyoxigraph import RdfFormat

from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_NESTING, too_deep
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes.quads import add_quads, cause_of
from ontodisambig.ontology.vocabulary import STANDARD_PREFIXES

# Protégé knows these without being told. They share line 1, so that line numbers stay right.
_PREAMBLE = "".join(f"@prefix {name}: <{iri}> . " for name, iri in STANDARD_PREFIXES.items())
_QUOTING = re.compile(
    r"""(<<)|(>>)|<[^<>\n]*+>|\\.|\#.*"""
    r"""|"{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+(?:"{3})?|"(?:[^"\\\n]++|\\.)*+"?"""
    r"""|'{3}(?:[^'\\]++|\\[\s\S]|'(?!''))*+(?:'{3})?|'(?:[^'\\\n]++|\\.)*+'?"""
)


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    text = document.text()
    if text.count("<<") > MAX_NESTING:
        _check_quoting(document, text)
    data = (_PREAMBLE + text).encode()
    del text
    try:
        add_quads(data, RdfFormat.TURTLE, document.base, statements)
    except SyntaxError as error:
        raise document.error(cause_of(error), error.lineno) from error


def _check_quoting(document: Document, text: str) -> None:
    """Refuse deeply quoted triples, on which the native parser would overflow its stack."""
    depth = 0
    for token in _QUOTING.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if depth > MAX_NESTING:
            line = text.count("\n", 0, token.start()) + 1
            raise OntologyError(document.path, too_deep(MAX_NESTING), line)
