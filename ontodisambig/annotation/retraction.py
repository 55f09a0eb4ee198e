"""Takes our own statements out of a file that another tool has laid out anew.

Such a file has lost the marks on our lines, so the statements are found by what they say.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from ontodisambig.annotation.marks import STALE_MARK
from ontodisambig.annotation.outlines import OUTLINES
from ontodisambig.annotation.outlines.base import Passage, Triple
from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.syntaxes import read_statements
from ontodisambig.ontology.syntaxes.axioms import MalformedError

_Span = tuple[int, int]

_PLACES = (v.ANNOTATED_SOURCE, v.ANNOTATED_PROPERTY, v.ANNOTATED_TARGET)
_OUR_REMARKS = {v.TYPE, v.COMMENT, *v.CONFIDENCES, *v.SIGNATURES, *_PLACES}
_REST_OF_LINE = re.compile(rf"[ \t]*(?:{STALE_MARK}[ \t]*)?(?:\r\n|\r|\n|\Z)")


def retract(document: Document, unwanted: Collection[Triple]) -> tuple[Document, set[Triple]]:
    """Return the document without these signed statements, and those of them that had to stay.

    One stays if a person has added a remark to it, or if it cannot be cut out cleanly.
    """
    before = list(_triples(read_statements(document, complete=True)))
    axioms = _axioms(before, unwanted)
    staying = {axioms[s] for s, p, _ in before if s in axioms and p not in _OUR_REMARKS}
    text, encoding = document.decode()
    try:
        parts = OUTLINES[document.syntax](text.replace("\r", "\n"), document)
        said = list(_said(parts))
        going = set(unwanted).intersection(said) - staying
        cuts = _cuts(parts, going, _axioms(said, going))
        shorter = replace(document, data=_without(text, cuts).encode(encoding))
        after = _triples(read_statements(shorter, complete=True))
    except (ValueError, LookupError, RecursionError, MalformedError, OntologyError):
        return document, set(unwanted)
    # An outline knows less of a syntax than its parser, which therefore has the last word.
    wanted = (each for each in before if each not in going and axioms.get(each[0]) not in going)
    if _tally(after) != _tally(wanted):
        return document, set(unwanted)
    return shorter, set(unwanted) - going


def _triples(statements: Statements) -> Iterator[Triple]:
    for subject, predicate, value in statements:
        yield subject, predicate, value if isinstance(value, str) else value[0]


def _tally(triples: Iterable[Triple]) -> Counter[tuple[str, ...]]:
    """Count the statements. Blank nodes get new names on every reading, so they count as one."""
    return Counter(
        tuple(BLANK if term.startswith(BLANK) else term for term in each) for each in triples
    )


def _said(parts: Iterable[Passage]) -> Iterator[Triple]:
    for part in parts:
        if part.says:
            yield part.says
        yield from _said(part.parts)


def _axioms(triples: Iterable[Triple], among: Collection[Triple]) -> dict[str, Triple]:
    """Return the nodes that hold the remarks on these statements, each with its statement."""
    places: defaultdict[str, list[str]] = defaultdict(lambda: ["", "", ""])
    for subject, predicate, value in triples:
        if predicate in _PLACES:
            places[subject][_PLACES.index(predicate)] = value
    return {node: (s, p, o) for node, (s, p, o) in places.items() if (s, p, o) in among}


def _cuts(parts: list[Passage], going: set[Triple], axioms: Collection[str]) -> Iterator[_Span]:
    """Yield the parts that go, and the separators that would be left dangling."""

    def goes(part: Passage) -> bool:
        if part.says:
            return part.says in going or part.says[0] in axioms
        return bool(part.parts) and all(map(goes, part.parts))

    last_kept = None
    for part in parts:
        if not goes(part):
            last_kept = part
            yield from _cuts(part.parts, going, axioms)
            continue
        start = part.start
        for guest in part.nested:
            yield start, guest.start
            yield from _cuts([guest], going, axioms)
            start = guest.end
        yield start, part.end
        separator = part.separator
        if separator is None and part is parts[-1] and last_kept:
            separator = last_kept.separator
        if separator is not None:
            yield separator, separator + 1


def _without(text: str, cuts: Iterable[_Span]) -> str:
    """Return the text without the stretches, and without the lines that they leave empty."""
    merged: list[_Span] = []
    for start, end in sorted(cuts):
        is_adjacent = merged and not text[merged[-1][1] : start].strip()
        merged.append((merged.pop()[0] if is_adjacent else start, end))
    kept, position = [], 0
    for start, end in merged:
        before = text[position:start].rstrip(" \t")
        rest = _REST_OF_LINE.match(text, end)
        if rest and (not before or before[-1] in "\r\n"):
            kept.append(before)
            position = rest.end()
        else:
            kept.append(before if rest else text[position:start])
            position = end
    return "".join([*kept, text[position:]])
