"""Reads JSON-LD whose contexts are written in the file."""

import json
import re
from itertools import accumulate

from pyoxigraph import RdfFormat

from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_JSON_NESTING, too_deep
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes.quads import add_quads, cause_of

_BRACKET = re.compile(rb'(?:[^\[\]{}"]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}]|\Z)')
_CONTEXT = re.compile(r'"(?:@|\\u0040)context"\s*:\s*')
_STEP = {b"[": 1, b"{": 1, b"]": -1, b"}": -1, b"": 0}


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    text = document.text()
    data = text.encode()
    depths = accumulate(_STEP[bracket[1]] for bracket in _BRACKET.finditer(data))
    # The native parser would overflow its stack on either.
    if any(depth > MAX_JSON_NESTING for depth in depths) or _has_long_definition_chain(text):
        raise OntologyError(document.path, too_deep(MAX_JSON_NESTING))
    try:
        add_quads(data, RdfFormat.JSON_LD, document.base, statements)
    except SyntaxError as error:
        if "remote context" in error.msg:
            cause = "needs a remote JSON-LD context, which is never fetched; paste it into @context"
            raise OntologyError(document.path, cause, error.lineno) from error
        raise document.error(cause_of(error), error.lineno) from error


def _has_long_definition_chain(text: str) -> bool:
    """Tell whether too many terms are both defined through a term and used to define one."""
    decoder = json.JSONDecoder()
    for key in _CONTEXT.finditer(text):
        try:
            contexts = decoder.raw_decode(text, key.end())[0]
        except ValueError:
            return False  # The parser will stop there too, and say why.
        for context in contexts if isinstance(contexts, list) else [contexts]:
            defined, used = set(), set()
            for term, definition in context.items() if isinstance(context, dict) else ():
                parts = definition.values() if isinstance(definition, dict) else [definition]
                for part in (term, *parts):
                    name = part.partition(":")[0] if isinstance(part, str) else None
                    if name != term and name in context:
                        defined.add(term)
                        used.add(name)
            if len(defined & used) > MAX_JSON_NESTING:
                return True
    return False
