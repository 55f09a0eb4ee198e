"""Reads alignments: the Alignment format as tools really write it, and SSSOM."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ontodisambig._util.files import PathLike, read_text
from ontodisambig.alignments.alignment import Alignment
from ontodisambig.alignments.model import Mapping, read_confidence
from ontodisambig.alignments.relations import relation_named
from ontodisambig.alignments.sssom import from_sssom
from ontodisambig.errors import FileError, OntologyError
from ontodisambig.ontology import Ontology
from ontodisambig.ontology.syntaxes import xml
from ontodisambig.ontology.vocabulary import RDF
from ontodisambig.sssom.table import parse_sssom

AlignmentSource = PathLike | Alignment | Iterable[Mapping]


def read_alignment(source: AlignmentSource) -> Alignment:
    """Return the mappings of a file, or of a list of them."""
    if isinstance(source, Alignment):
        return source
    if not isinstance(source, str | os.PathLike):
        return Alignment(tuple(source))
    name, text = os.fspath(source), read_text(source)
    if text.lstrip().startswith("<"):
        return _from_xml(name, text)
    table = parse_sssom(text, name)
    if table is None:
        raise FileError(name, "is not an alignment; give the Alignment format (XML) or SSSOM/TSV")
    return Alignment(**vars(from_sssom(table, name)))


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
    relation = relation_named(cell.findtext("{*}relation") or "")
    confidence = read_confidence(cell.findtext("{*}measure") or "", name, xml.line_of(cell))
    reason = " ".join((cell.findtext("{*}comment") or "").split())
    return Mapping(ends[0], ends[1], relation, confidence, reason) if ends[0] and ends[1] else None


def _iri(holder: xml.Element | None) -> str | None:
    """Return the IRI that an element refers to, describes in a child, or has as its text."""
    if holder is None:
        return None
    about = (child.get(f"{{{RDF}}}about") for child in holder)
    found = holder.get(f"{{{RDF}}}resource") or next(about, None) or holder.text or ""
    return found.strip() or None
