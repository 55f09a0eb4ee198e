"""Reads RDF/XML: lxml tidies it batch by batch, and pyoxigraph reads the RDF."""

import re
from copy import deepcopy
from typing import cast

from lxml import etree
from pyoxigraph import RdfFormat

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes import xml
from ontodisambig.ontology.syntaxes.quads import add_quads, cause_of
from ontodisambig.ontology.syntaxes.xml import Element

_RDF = f"{{{v.RDF}}}"
_NAMESPACES = {"rdf": v.RDF, "owl": v.OWL, "sssom": v.SSSOM, "obo": v.OBO_IN_OWL}
_WITH_ID = etree.XPath("descendant::*/@rdf:ID/..", namespaces=_NAMESPACES)
# Notes on axioms are half of a large OBO ontology. Only ours count, and those that describe more.
_WANTED = etree.XPath(
    "*[not(self::owl:Axiom) or */* or sssom:mapping_tool or obo:mapping_tool"
    " or @sssom:mapping_tool]",
    namespaces=_NAMESPACES,
)
_UNREAD = ["{" + predicate.replace("#", "#}") for predicate in v.BOOKKEEPING]


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    if xml.root_of(document.path, document.data).tag == xml.RDF_ROOT:
        batches = xml.batches(document.path, document.data, _WANTED)
    else:
        wrapper = etree.Element(xml.RDF_ROOT)
        wrapper.append(xml.parse(document.path, document.data))
        batches = iter([wrapper])
    seen: set[tuple[str | None, str]] = set()
    repeated: list[tuple[int | None, str]] = []
    for batch in batches:
        etree.strip_elements(batch, *_UNREAD)
        repeated += _replace_ids(batch, seen)
        try:
            _add(batch, document, statements)
        except SyntaxError:
            _add_loosely(batch, document, statements)
    if repeated:
        line, name = repeated[0]
        others = f" (as are {len(repeated) - 1} more)" if len(repeated) > 1 else ""
        statements.warnings.append(
            f'{document.path}, line {line}: rdf:ID "{name}" is repeated{others}; '
            "the descriptions were merged"
        )


def _add(batch: Element, document: Document, statements: Statements) -> None:
    add_quads(etree.tostring(batch, encoding="utf-8"), RdfFormat.RDF_XML, document.base, statements)


def _replace_ids(batch: Element, seen: set[tuple[str | None, str]]) -> list[tuple[int | None, str]]:
    """Turn each `rdf:ID` into an `rdf:about`, which may repeat and need not be an XML name."""
    repeated = []
    for element in cast(list[Element], _WITH_ID(batch)):
        name = str(element.attrib.pop(_RDF + "ID", ""))
        if _is_node(element):
            element.set(_RDF + "about", f"#{name}")
            if (element.base, name) in seen:
                repeated.append((xml.line_of(element), name))
            seen.add((element.base, name))
    return repeated


def _is_node(element: Element) -> bool:
    """Tell nodes from properties: they alternate, except that a parse type can skip a node."""
    steps = sum(
        2 if ancestor.get(_RDF + "parseType") == "Resource" else 1
        for ancestor in element.iterancestors()
    )
    return steps % 2 == 1


def _add_loosely(batch: Element, document: Document, statements: Statements) -> None:
    """Mend what Protégé tolerates, and read node by node so that a fault has its line."""
    for element in batch.iter():
        _mend(element)
    _replace_ids(batch, set())
    template = xml.empty_copy(batch)
    for node in batch:
        single = deepcopy(template)
        single.append(deepcopy(node))
        try:
            _add(single, document, statements)
        except SyntaxError as error:
            raise document.error(cause_of(error), xml.line_of(node)) from error


def _mend(element: Element) -> None:
    for name in map(str, element.keys()):
        if not name.startswith("{"):
            value = element.attrib.pop(name, "")
            if name in ("about", "ID", "resource", "parseType", "datatype", "nodeID"):
                element.set(_RDF + name, value)
    if label := element.get(_RDF + "nodeID"):
        element.set(_RDF + "nodeID", re.sub(r"^\d|[^\w.-]", lambda c: f"_{ord(c[0])}", label))
