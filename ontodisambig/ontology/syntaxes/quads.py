"""Takes statements from pyoxigraph, which parses all the RDF syntaxes."""

import re
from collections.abc import Iterable

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Statements, literal

_POSITION = re.compile(r"^Parser error (?:at|between) line [^:]*: ")


def add_quads(data: str | bytes, syntax: RdfFormat, base: str | None, into: Statements) -> None:
    """Parse `data` and record its statements. Raises `SyntaxError`."""
    try:
        _add(parse(data, syntax, base_iri=base, lenient=True), into)
    except MemoryError as error:
        cause = "has a literal or IRI longer than the limit of 16 MiB; shorten it"
        raise OntologyError(into.source, cause) from error


def _add(quads: Iterable[Quad], into: Statements) -> None:
    iris, blank, complete = into.iris, into.blank_prefix, into.complete
    links, literals = into.link_fields, into.literal_fields
    read, bookkeeping = v.READ, v.BOOKKEEPING
    # This loop sees every statement, so it does the work of `Statements.add` with no call.
    for quad in quads:
        predicate = quad.predicate.value
        is_read = predicate in read
        if not is_read and predicate in bookkeeping:
            continue
        node = quad.subject
        if type(node) is NamedNode:
            subject = iris[node.value]
        elif type(node) is BlankNode:
            subject = blank + node.value
        else:
            continue
        term = quad.object
        if type(term) is Literal:
            text = term.value
            if complete or "@" in text:
                into.add(
                    subject, predicate, literal(text, term.language or "", term.datatype.value)
                )
            else:
                literals[predicate] += subject, text, term.language or "", ""
        elif is_read or complete:
            if type(term) is NamedNode:
                links[predicate] += subject, iris[term.value]
            elif type(term) is BlankNode:
                links[predicate] += subject, blank + term.value


def cause_of(error: SyntaxError) -> str:
    """Return the parser's complaint, cut short and without its position."""
    return _POSITION.sub("", error.msg)[:200]
