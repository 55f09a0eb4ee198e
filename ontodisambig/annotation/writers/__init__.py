"""Puts notes into a file's text. Each syntax says what its lines are and where they go."""

import re
from collections.abc import Iterator, Sequence

from ontodisambig.annotation.notes import Note, Writer
from ontodisambig.annotation.writers import jsonld, obo, owl_text, turtle, xml
from ontodisambig.ontology.documents import Syntax

_SLICE = 1 << 20

WRITERS: dict[Syntax, Writer] = {
    Syntax.RDF_XML: Writer(xml.insert_rdf, xml.rdf_module, ".rdf"),
    Syntax.OWL_XML: Writer(xml.insert_owl, xml.owl_module, ".owx"),
    Syntax.TURTLE: Writer(turtle.insert_turtle, turtle.turtle_module, ".ttl"),
    Syntax.N_TRIPLES: Writer(turtle.insert_triples, turtle.triples_module, ".nt"),
    Syntax.JSON_LD: Writer(jsonld.insert, jsonld.module, ".jsonld"),
    Syntax.FUNCTIONAL: Writer(owl_text.insert_functional, owl_text.functional_module, ".ofn"),
    Syntax.MANCHESTER: Writer(owl_text.insert_manchester, owl_text.manchester_module, ".omn"),
    Syntax.OBO: Writer(obo.insert, obo.module, ".obo"),
}


def with_notes(
    text: str, syntax: Syntax, declarations: Sequence[str], notes: Sequence[Note]
) -> Iterator[str]:
    """Yield the pieces of the text, and between them the new lines, ended as the text's are."""
    found = re.search(r"\r\n|\r|\n", text)
    newline = found[0] if found else "\n"
    insertions = WRITERS[syntax].insert(text, declarations, notes) if notes or declarations else ()
    done = 0
    for position, lines in insertions:
        start = position
        while start > done and text[start - 1] in " \t":
            start -= 1
        is_line_start = start == 0 or text[start - 1] in "\r\n\ufeff"
        cut = start if is_line_start else position
        yield from _slices(text, done, cut)
        done = cut
        if not is_line_start:
            yield newline
        yield from (line + newline for line in lines)
    yield from _slices(text, done, len(text))


def _slices(text: str, start: int, end: int) -> Iterator[str]:
    """Yield a stretch bit by bit, so that a large file is not copied whole."""
    return (text[at : min(at + _SLICE, end)] for at in range(start, end, _SLICE))
