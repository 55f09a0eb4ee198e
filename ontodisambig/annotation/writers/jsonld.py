"""JSON-LD. It has no comments, so the mark is an `@index`, which means nothing in RDF."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ontodisambig.annotation.marks import marked
from ontodisambig.annotation.notes import Insertion, NoPlaceError, Note
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Term
from ontodisambig.ontology.syntaxes.axioms import STRING

_TOKEN = re.compile(rf"({STRING})(\s*:\s*)?|([\[{{])|([\]}}])")
_GRAPH_ALIAS = re.compile(r'("(?!@)[^"\\]{1,100}")\s*:\s*"@graph"')
_LINE_END = re.compile(r"[ \t]*(\{[ \t]*)?(?:\r\n|\r|\n)")


def insert(text: str, declarations: Sequence[str], notes: Sequence[Note]) -> Iterator[Insertion]:
    """Add one node for each note, first in the list of nodes, so that no comma has to change."""
    nodes: list[dict[str, Any]] = [
        {"@id": iri, "@type": v.OWL + "AnnotationProperty"} for iri in declarations
    ]
    nodes += map(_axiom, notes)
    members = [json.dumps(node)[1:-1] + ', "@index": "' for node in nodes]
    lines = [marked("  {" + line, '"},') for line in members]
    start = _node_list(text)
    if start is None:
        yield Insertion(text.index("{"), ["[", *lines])
        yield Insertion(len(text), ["]"])
    elif (rest := _LINE_END.match(text, start)) and rest[1]:
        # The user's line also opens the first node: each of our lines fills one and opens the next.
        yield Insertion(rest.end(), [marked("  " + line, '"}, {') for line in members])
    else:
        yield Insertion(rest.end() if rest else start, lines)


def module(iri: str, imported: str) -> str:
    """Return an empty ontology that imports another."""
    return (
        f"[\n  {json.dumps({'@id': iri, '@type': v.ONTOLOGY, v.IMPORTS: {'@id': imported}})}\n]\n"
    )


def _node_list(text: str) -> int | None:
    """Return the position just inside the array of top-level nodes, or None for a lone node."""
    graph_keys = {'"@graph"', *_GRAPH_ALIAS.findall(text, 0, 1 << 20)}
    outer_array, depth = None, 0
    for token in _TOKEN.finditer(text):
        if depth == 0 and token[3] == "[":
            outer_array = token.end()
        level = 2 if outer_array else 1
        if depth == level and token[2] and token[1] in graph_keys:
            if not re.compile(r"\[\s*\{").match(text, token.end()):
                raise NoPlaceError
            return token.end() + 1
        depth += bool(token[3]) - bool(token[4])
        if token[4] and depth < level:
            break
    return outer_array


def _axiom(note: Note) -> dict[str, Any]:
    return {
        "@type": v.OWL + "Axiom",
        v.ANNOTATED_SOURCE: {"@id": note.subject, note.property: _term(note.value)},
        v.ANNOTATED_PROPERTY: _term(note.property),
        v.ANNOTATED_TARGET: _term(note.value),
        **{key: _term(value) for key, value in note.remarks},
    }


def _term(term: Term) -> dict[str, str]:
    if isinstance(term, str):
        return {"@id": term}
    text, language, datatype = term
    kind = {"@language": language} if language else {"@type": datatype} if datatype else {}
    return {"@value": text, **kind}
