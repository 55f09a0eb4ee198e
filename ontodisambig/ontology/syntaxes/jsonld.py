"""Reads JSON-LD whose contexts are written in the file."""

import re
from itertools import accumulate

from pyoxigraph import RdfFormat

from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_JSON_NESTING, too_deep
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes.quads import add_quads, cause_of

_BRACKET = re.compile(rb'(?:[^\[\]{}"]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}]|\Z)')
_STEP = {b"[": 1, b"{": 1, b"]": -1, b"}": -1, b"": 0}


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    data = document.text().encode()
    depths = accumulate(_STEP[bracket[1]] for bracket in _BRACKET.finditer(data))
    if any(depth > MAX_JSON_NESTING for depth in depths):
        raise OntologyError(document.path, too_deep(MAX_JSON_NESTING))
    try:
        add_quads(data, RdfFormat.JSON_LD, document.base, statements)
    except SyntaxError as error:
        if "remote context" in error.msg:
            cause = "needs a remote JSON-LD context, which is never fetched; paste it into @context"
            raise OntologyError(document.path, cause, error.lineno) from error
        raise document.error(cause_of(error), error.lineno) from error
