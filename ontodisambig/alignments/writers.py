"""Writes an alignment as a table, in the Alignment format, or as SSSOM."""

import re
from collections.abc import Callable, Iterator
from html import escape
from urllib.parse import quote

from ontodisambig._util.text import printable
from ontodisambig.alignments.model import MappingSet
from ontodisambig.alignments.sssom import as_sssom
from ontodisambig.formats.columns import Cell, aligned
from ontodisambig.ontology.vocabulary import RDF, RDFS, XSD

_CONTROL = re.compile(r"[\x00-\x1f]")


def as_table(alignment: MappingSet) -> Iterator[str]:
    """Yield one line for each mapping, the surest first."""
    rows: list[tuple[Cell, ...]] = [("source", "", "target", "confidence", "reason")]
    for each in sorted(alignment, key=lambda each: -each.confidence):
        source, target = each.source_title or each.source, each.target_title or each.target
        rows.append((source, each.relation, target, each.confidence, each.reason))
    return aligned(rows, digits=2)


def as_alignment_format(alignment: MappingSet) -> Iterator[str]:
    """Yield the RDF/XML that OAEI's tools read. A cell's reason is its `rdfs:comment`."""
    sources, targets = ({each[end] for each in alignment} for end in (0, 1))
    is_one_to_one = len(sources) == len(targets) == len(alignment)
    yield (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        '<rdf:RDF xmlns="http://knowledgeweb.semanticweb.org/heterogeneity/alignment#"\n'
        f'  xmlns:rdf="{RDF}"\n  xmlns:rdfs="{RDFS}">\n'
        "<Alignment>\n  <xml>yes</xml>\n  <level>0</level>\n"
        f"  <type>{'??' if is_one_to_one else '**'}</type>\n"
    )
    for tag, iri in (("onto1", alignment.source), ("onto2", alignment.target)):
        if iri:
            yield f"  <{tag}><Ontology rdf:about={_attribute(iri)}/></{tag}>\n"
    for each in alignment:
        reason = escape(printable(each.reason), quote=False)
        yield (
            "  <map>\n    <Cell>\n"
            f"      <entity1 rdf:resource={_attribute(each.source)}/>\n"
            f"      <entity2 rdf:resource={_attribute(each.target)}/>\n"
            f"      <relation>{escape(printable(each.relation))}</relation>\n"
            f'      <measure rdf:datatype="{XSD}float">{float(each.confidence)}</measure>\n'
            + (f"      <rdfs:comment>{reason}</rdfs:comment>\n" if reason else "")
            + "    </Cell>\n  </map>\n"
        )
    yield "</Alignment>\n</rdf:RDF>\n"


def _attribute(iri: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return f'"{escape(_CONTROL.sub(lambda found: quote(found[0]), iri))}"'


WRITERS: dict[str, Callable[[MappingSet], Iterator[str]]] = {
    "table": as_table,
    "alignment": as_alignment_format,
    "sssom": as_sssom,
}
