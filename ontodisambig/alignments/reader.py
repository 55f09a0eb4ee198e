"""Reads alignments: the Alignment format as tools really write it, and SSSOM."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ontodisambig.alignments.model import BROADER, EQUIVALENT, NARROWER, Alignment, Mapping
from ontodisambig.curies import declared_prefixes
from ontodisambig.errors import FileError, OntologyError
from ontodisambig.files import PathLike, read_text
from ontodisambig.ontology import Ontology
from ontodisambig.ontology.syntaxes import xml
from ontodisambig.ontology.vocabulary import RDF
from ontodisambig.tables import Row, parse_table

AlignmentSource = PathLike | Alignment | Iterable[Mapping]

_SSSOM_COLUMNS = ("subject_id", "predicate_id", "object_id")
_NAMES = {
    EQUIVALENT: "equivalence equivrelation exactmatch equivalentclass equivalentproperty sameas",
    NARROWER: "subsumedby subsumedrelation broadmatch subclassof subpropertyof",
    BROADER: "subsumes subsumerelation narrowmatch",
}
_RELATIONS = {name: sign for sign, names in _NAMES.items() for name in names.split()}


def read_alignment(source: AlignmentSource) -> Alignment:
    """Return the mappings of a file, or of a list of them."""
    if isinstance(source, Alignment):
        return source
    if not isinstance(source, str | os.PathLike):
        return Alignment(tuple(source))
    name, text = os.fspath(source), read_text(source)
    if text.lstrip().startswith("<"):
        return _from_xml(name, text)
    rows = parse_table(text, _SSSOM_COLUMNS, name)
    if rows is None:
        raise FileError(name, "is not an alignment; give the Alignment format (XML) or SSSOM/TSV")
    return Alignment(tuple(_from_sssom(name, rows, declared_prefixes(text))), name=name)


def fit_to(alignment: Alignment, source: Ontology, target: Ontology) -> Alignment:
    """Turn cells that run from target to source, and warn of IRIs that are in neither ontology."""
    mine, theirs = (
        {*each.classes, *each.properties, *each.individuals, *each.obsolete}
        for each in (source, target)
    )
    mappings = tuple(
        each.reversed() if each.source not in mine and each.source in theirs else each
        for each in alignment
    )
    foreign = [
        [iri for iri in each[:2] if iri not in mine and iri not in theirs] for each in mappings
    ]
    warnings = alignment.warnings
    if cells := list(filter(None, foreign)):
        warnings += (
            f"{alignment.name}: {len(cells)} of {len(mappings)} cells name an IRI that is in "
            f"neither ontology, such as <{cells[0][0]}>; check that the files belong together",
        )
    return replace(alignment, mappings=mappings, warnings=warnings)


def _from_xml(name: str, text: str) -> Alignment:
    # The text is decoded already, so its declared encoding no longer holds.
    data = re.sub(r"^(\s*)<\?xml[^>]*>", r"\1", text).encode()
    try:
        root = xml.parse(Path(name), data)
    except OntologyError as error:
        raise FileError(name, error.cause.replace("ontology", "alignment"), error.line) from error
    if next(root.iter("{*}Alignment"), None) is None:
        raise FileError(name, "has no <Alignment> element; give the Alignment format or SSSOM/TSV")
    cells = [_cell(name, each) for each in root.iter("{*}Cell")]
    mappings = tuple(filter(None, cells))
    skipped = len(cells) - len(mappings)
    warnings = (f"{name}: left out {skipped} cells on complex expressions",) if skipped else ()
    source, target = (_iri(root.find(f".//{{*}}onto{number}")) for number in (1, 2))
    return Alignment(mappings, source, target, warnings, name)


def _cell(name: str, cell: xml.Element) -> Mapping | None:
    """Return a cell's mapping, or None if one end is an expression that has no IRI."""
    ends = []
    for tag in ("entity1", "entity2"):
        end = cell.find("{*}" + tag)
        if end is None or not (_iri(end) or len(end)):
            cause = f"a cell has no {tag}; give it one with rdf:resource"
            raise FileError(name, cause, xml.line_of(cell))
        ends.append(_iri(end))
    relation = _relation(cell.findtext("{*}relation") or EQUIVALENT)
    confidence = _confidence(name, cell.findtext("{*}measure") or "", xml.line_of(cell))
    reason = " ".join((cell.findtext("{*}comment") or "").split())
    return Mapping(ends[0], ends[1], relation, confidence, reason) if ends[0] and ends[1] else None


def _iri(holder: xml.Element | None) -> str | None:
    """Return the IRI that an element refers to, describes in a child, or has as its text."""
    if holder is None:
        return None
    about = (child.get(f"{{{RDF}}}about") for child in holder)
    found = holder.get(f"{{{RDF}}}resource") or next(about, None) or holder.text or ""
    return found.strip() or None


def _from_sssom(name: str, rows: list[Row], prefixes: dict[str, str]) -> Iterator[Mapping]:
    def expanded(curie: str, line: int) -> str:
        prefix, _, rest = curie.partition(":")
        if prefix in prefixes:
            return prefixes[prefix] + rest
        if rest.startswith("//") or prefix == "urn":
            return curie
        cause = f"{curie!r} is not an IRI, and curie_map has no prefix for it; add the prefix"
        raise FileError(name, cause, line)

    for line, cells in rows:
        ends = cells["subjectid"], cells["objectid"]
        is_denied = cells.get("predicatemodifier") or any(e.endswith("NoTermFound") for e in ends)
        if not is_denied:
            yield Mapping(
                expanded(ends[0], line),
                expanded(ends[1], line),
                _relation(cells["predicateid"]),
                _confidence(name, cells.get("confidence", ""), line),
                cells.get("comment", ""),
            )


def _relation(text: str) -> str:
    """Return the sign for any name of `=`, `<` or `>`, and other relations as they are written."""
    return _RELATIONS.get(re.split("[:#.]", text.strip())[-1].lower(), text.strip() or EQUIVALENT)


def _confidence(name: str, text: str, line: int | None) -> float:
    try:
        value = float(text.strip().replace(",", ".") or 1)
    except ValueError:
        value = -1
    # Some matchers' scores pass 1.
    if not 0 <= value < float("inf"):
        raise FileError(
            name, f"{text.strip()!r} is no confidence; write a number from 0 to 1", line
        )
    return min(value, 1.0)
