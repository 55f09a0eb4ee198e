"""RDF/XML and OWL/XML. The parser says what an element means, and a scan where it is."""

import re
from collections.abc import Iterator

from ontodisambig.annotation.outlines.base import Passage, resolved
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import BLANK, Statements, new_blank
from ontodisambig.ontology.syntaxes import xml
from ontodisambig.ontology.syntaxes.owlxml import Trees
from ontodisambig.ontology.syntaxes.xml import Element

_Spans = dict[Element, list[int]]

_MARKUP = re.compile(
    r"""<!--.*?-->|<\?.*?\?>|<!\[CDATA\[.*?\]\]>|<!(?:[^<>"']++|"[^"]*+"|'[^']*+')*+"""
    r"""|<(/?)(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""",
    re.DOTALL,
)
_SOURCE = f"{{{v.OWL}}}annotatedSource"
_RDF = f"{{{v.RDF}}}"


def rdf_outline(text: str, document: Document) -> list[Passage]:
    """Return the nodes, each with its properties."""
    root, spans = _parsed(text, document)

    def base_of(element: Element) -> str:
        holders = (element, *element.iterancestors())
        return next(filter(None, (each.get(xml.XML_BASE) for each in holders)), document.base)

    def name_of(element: Element, attribute: str) -> str | None:
        if (iri := element.get(_RDF + attribute)) is not None:
            return resolved(base_of(element), iri)
        label = element.get(_RDF + "nodeID")
        return label and BLANK + label

    def node(element: Element) -> tuple[str, Passage]:
        subject = name_of(element, "about") or new_blank()
        if local := element.get(_RDF + "ID"):
            subject = resolved(base_of(element), f"#{local}")
        parts = list(properties(subject, element))
        start, end = spans[element]
        # The tag's name and attributes make statements too.
        if element.tag != _RDF + "Description" or len(element.attrib) > 1:
            parts.append(Passage(start, start, (subject, v.TYPE, "")))
        return subject, Passage(start, end, parts=parts)

    def properties(subject: str, element: Element) -> Iterator[Passage]:
        for child in element:
            is_nested = len(child) == 1 and child.get(_RDF + "parseType") is None
            value = name_of(child, "resource") or child.text or ""
            value, inner = node(child[0]) if is_nested else (value, None)
            predicate = child.tag[1:].replace("}", "", 1)
            start, end = spans[child]
            yield Passage(start, end, (subject, predicate, value), inner.parts if inner else [])

    found = []
    for element in root:
        found.append(part := node(element)[1])
        if element.find(_SOURCE) is not None:
            part.nested = [node(inner)[1] for child in element for inner in child]
    return found


def owl_outline(text: str, document: Document) -> list[Passage]:
    """Return the annotation assertions that are annotated themselves."""
    root, spans = _parsed(text, document)
    trees, found = Trees(document, root, Statements(str(document.path))), []
    for element in root:
        name = element.tag.rpartition("}")[2]
        if name == "Prefix":
            trees.names.prefixes[element.get("name", "")] = element.get("IRI", "")
        elif name == "AnnotationAssertion" and len(element) > 3:
            predicate, subject, value = (trees.of(child, 1) for child in list(element)[-3:])
            start, end = spans[element]
            says = subject, predicate, value if isinstance(value, str) else value[0]
            found.append(Passage(start, end, says))
    return found


def _parsed(text: str, document: Document) -> tuple[Element, _Spans]:
    """Return the root, and where each element starts and ends."""
    spans: list[list[int]] = []
    unclosed = []
    for tag in _MARKUP.finditer(text):
        if tag[1] == "":
            spans.append([*tag.span()])
            if not tag[0].endswith("/>"):
                unclosed.append(spans[-1])
        elif tag[1]:
            unclosed.pop()[1] = tag.end()
    root = xml.parse(document.path, document.data)
    return root, dict(zip(root.iter(), spans, strict=True))
