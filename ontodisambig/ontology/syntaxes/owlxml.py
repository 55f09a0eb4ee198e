"""Reads OWL/XML."""

import re
from typing import Any

from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_NESTING, too_deep
from ontodisambig.ontology.statements import Statements, literal
from ontodisambig.ontology.syntaxes import xml
from ontodisambig.ontology.syntaxes.axioms import ENTITY_TYPES, AxiomWriter, MalformedError
from ontodisambig.ontology.syntaxes.prefixes import Names
from ontodisambig.ontology.syntaxes.xml import Element

_ABSOLUTE = re.compile(r"[A-Za-z][\w+.-]*:")


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    root = xml.root_of(document.path, document.data)
    trees, writer = Trees(document, root, statements), AxiomWriter(statements)
    imports = []
    for batch in xml.batches(document.path, document.data):
        for element in batch:
            name = element.tag.rpartition("}")[2]
            try:
                if name == "Prefix":
                    trees.names.prefixes[element.get("name", "")] = element.get("IRI", "")
                elif name == "Import":
                    imports.append((element.text or "").strip())
                elif name == "Declaration":
                    for entity in list(element)[-1:]:
                        writer.axiom([name, [entity.tag.rpartition("}")[2], trees.of(entity, 1)]])
                elif type(tree := trees.of(element, 1)) is list:
                    writer.axiom(tree)
            except MalformedError as error:
                raise document.error(str(error), xml.line_of(element)) from error
    writer.header(root.get("ontologyIRI"), root.get("versionIRI"), imports)


class Trees:
    """Turns elements into the trees of Functional syntax."""

    def __init__(self, document: Document, root: Element, statements: Statements) -> None:
        self.names = Names(statements)
        self._iris = statements.iris
        self._path = document.path
        self._base = root.get(xml.XML_BASE) or root.get("ontologyIRI") or document.base

    def of(self, element: Element, depth: int) -> Any:
        name = element.tag.rpartition("}")[2]
        if name in ENTITY_TYPES or name == "Variable":
            if (iri := element.get("IRI")) is not None:
                return self._resolve(iri)
            if (short := element.get("abbreviatedIRI")) is None:
                raise MalformedError(f"{name} has no IRI")
            return self.names[short]
        if name == "Literal":
            language, datatype = element.get(xml.XML_LANG, ""), element.get("datatypeIRI", "")
            return literal(element.text or "", language, datatype)
        if name == "IRI":
            return self._resolve((element.text or "").strip())
        if name == "AbbreviatedIRI":
            return self.names[(element.text or "").strip()]
        if name == "AnonymousIndividual":
            return self.names[f"_:{element.get('nodeID')}"]
        if depth > MAX_NESTING:
            raise OntologyError(self._path, too_deep(MAX_NESTING), xml.line_of(element))
        parts = [self.of(child, depth + 1) for child in element]
        if name == "FacetRestriction":
            return [name, element.get("facet", ""), *parts]
        if name == "DatatypeRestriction":
            facets = [part[1:] for part in parts if type(part) is list]
            return [name, *parts[:1], *(item for facet in facets for item in facet)]
        if name == "HasKey":
            parts = [part for part in parts if part[:1] != ["Annotation"]]
            return [name, *parts[:1], ["", *parts[1:]]]
        if name.endswith("Cardinality") and re.fullmatch(
            r"\d{1,18}", element.get("cardinality", "")
        ):
            return [name, int(element.attrib["cardinality"]), *parts]
        return [name, *parts]

    def _resolve(self, iri: str) -> str:
        # Protégé cuts the base off as a string, so it has to be put back as one.
        if _ABSOLUTE.match(iri):
            return self._iris[iri]
        return self._iris[(self._base.rstrip("#") if iri.startswith("#") else self._base) + iri]
