"""Takes statements from pyoxigraph, which parses all the RDF syntaxes."""

import re
from collections.abc import Iterable

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Statements, Term, literal

_POSITION = re.compile(r"^Parser error (?:at|between) line [^:]*: ")


def add_quads(data: str | bytes, syntax: RdfFormat, base: str | None, into: Statements) -> None:
    """Parse `data` and record its statements. Raises `SyntaxError`."""
    try:
        _add(parse(data, syntax, base_iri=base, lenient=True), into)
    except MemoryError as error:
        cause = "has a literal or IRI longer than the limit of 16 MiB; shorten it"
        raise OntologyError(into.source, cause) from error


def _add(quads: Iterable[Quad], into: Statements) -> None:
    iris = into.iris
    complete, by_predicate, blank = into.complete, into.by_predicate, into.blank_prefix
    value: Term
    # This loop sees every statement, so it makes as few calls as it can.
    for quad in quads:
        predicate = quad.predicate.value
        if predicate in v.BOOKKEEPING:
            continue
        term = quad.object
        if predicate not in v.READ and type(term) is not Literal and not complete:
            continue
        if type(term) is NamedNode:
            value = iris[term.value]
        elif type(term) is Literal:
            text = term.value
            if complete or "@" in text:
                value = literal(text, term.language or "", term.datatype.value)
            else:
                value = (text, term.language or "", "")
        elif type(term) is BlankNode:
            value = blank + term.value
        else:
            continue
        subject = quad.subject
        if type(subject) is NamedNode:
            by_predicate[predicate].append((iris[subject.value], value))
        elif type(subject) is BlankNode:
            by_predicate[predicate].append((blank + subject.value, value))


def cause_of(error: SyntaxError) -> str:
    """Return the parser's complaint, cut short and without its position."""
    return _POSITION.sub("", error.msg)[:200]
