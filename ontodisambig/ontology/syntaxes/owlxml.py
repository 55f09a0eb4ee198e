"""Reads OWL/XML."""

import re
from functools import lru_cache
from typing import Any

from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_NESTING, too_deep
from ontodisambig.ontology.statements import Statements, literal
from ontodisambig.ontology.syntaxes import xml
from ontodisambig.ontology.syntaxes.axioms import ENTITY_TYPES, AxiomWriter, MalformedError, Names
from ontodisambig.ontology.syntaxes.xml import Element

_ABSOLUTE = re.compile(r"[A-Za-z][\w+.-]*:")
# The drafts of OWL 2 had other names, and OWL API still reads them.
_DRAFT_NAMES = {
    "Constant": "Literal",
    "Imports": "Import",
    "Individual": "NamedIndividual",
    "OWLClass": "Class",
    "ObjectExistsSelf": "ObjectHasSelf",
    "SameIndividuals": "SameIndividual",
    "SubObjectPropertyChain": "ObjectPropertyChain",
}
# OWL API tells these elements' arguments by their kind, whatever their order.
_IN_ANY_ORDER = ("ClassAssertion", "ValuesFrom", "HasValue", "Cardinality", "Domain", "Range")
_PLACES = {
    "Annotation": -2,
    **dict.fromkeys(("ObjectProperty", "ObjectInverseOf", "DataProperty"), -1),
    **dict.fromkeys(("NamedIndividual", "AnonymousIndividual"), 1),
}


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    root = xml.root_of(document.path, document.data)
    trees, writer = Trees(document, root, statements), AxiomWriter(statements)
    imports = []
    for batch in xml.batches(document.path, document.data):
        for element in batch:
            name = _name(element.tag)
            try:
                if name == "Prefix":
                    trees.names.declare(element.get("name", ""), element.get("IRI", ""))
                elif name == "Import":
                    imports.append((element.text or "").strip())
                elif name in ("Declaration", "EntityAnnotation"):
                    _declare(element, trees, writer)
                elif type(tree := trees.of(element, 1)) is list:
                    writer.axiom(tree)
            except MalformedError as error:
                raise document.error(str(error), xml.line_of(element)) from error
    writer.header(root.get("ontologyIRI"), root.get("versionIRI"), imports)


def _declare(element: Element, trees: "Trees", writer: AxiomWriter) -> None:
    """Record a declaration, and the annotations that a draft's `EntityAnnotation` makes."""
    for entity in element:
        if (kind := _name(entity.tag)) != "Annotation":
            iri = trees.of(entity, 1)
            writer.axiom(["Declaration", [kind, iri]])
            for note in entity.itersiblings():
                if key := note.get("annotationURI"):
                    writer.axiom(["AnnotationAssertion", key, iri, *trees.of(note, 1)[1:]])


@lru_cache(maxsize=256)
def _name(tag: str) -> str:
    name = tag.rpartition("}")[2]
    return _DRAFT_NAMES.get(name, name)


class Trees:
    """Turns elements into the trees of Functional syntax."""

    def __init__(self, document: Document, root: Element, statements: Statements) -> None:
        self.names = Names(statements)
        self._iris = statements.iris
        self._path = document.path
        self._base = root.get(xml.XML_BASE) or root.get("ontologyIRI") or document.base
        # Asking every element for its base is slow, and hardly any file has a second one.
        self._has_inner_bases = document.data.count(b"xml:base") > (xml.XML_BASE in root.attrib)

    def of(self, element: Element, depth: int) -> Any:
        name = _name(element.tag)
        if name in ENTITY_TYPES or name == "Variable":
            if (iri := element.get("IRI", element.get("URI"))) is not None:
                return self._resolve(iri, element)
            if (short := element.get("abbreviatedIRI")) is None:
                raise MalformedError(f"{name} has no IRI")
            return self.names[short]
        if name == "Literal":
            language = element.get(xml.XML_LANG) or element.get("lang", "")
            return literal(element.text or "", language, element.get("datatypeIRI", ""))
        if name == "IRI":
            return self._resolve((element.text or "").strip(), element)
        if name == "AbbreviatedIRI":
            return self.names[(element.text or "").strip()]
        if name == "AnonymousIndividual":
            return self.names[f"_:{element.get('nodeID')}"]
        if depth > MAX_NESTING:
            raise OntologyError(self._path, too_deep(MAX_NESTING), xml.line_of(element))
        children = list(element)
        if name.endswith(_IN_ANY_ORDER):
            children.sort(key=lambda child: _PLACES.get(_name(child.tag), 0))
        elif depth == 1:
            children.sort(key=lambda child: _name(child.tag) != "Annotation")
        parts = [self.of(child, depth + 1) for child in children]
        if name == "FacetRestriction":
            return [name, element.get("facet", ""), *parts]
        if name == "DatatypeRestriction":
            facets = [part[1:] for part in parts if type(part) is list]
            return [name, *parts[:1], *(item for facet in facets for item in facet)]
        if name == "HasKey":
            parts = [part for part in parts if part[:1] != ["Annotation"]]
            return [name, *parts[:1], ["", *parts[1:]]]
        if name.endswith("Cardinality") and re.fullmatch(
            r"\+?\d{1,18}", element.get("cardinality", "")
        ):
            return [name, int(element.attrib["cardinality"]), *parts]
        return [name, *parts]

    def _resolve(self, iri: str, element: Element) -> str:
        # Protégé cuts the base off as a string, so it has to be put back as one.
        if _ABSOLUTE.match(iri):
            return self._iris[iri]
        base = (self._has_inner_bases and element.base) or self._base
        return self._iris[(base.rstrip("#") if iri.startswith("#") else base) + iri]
