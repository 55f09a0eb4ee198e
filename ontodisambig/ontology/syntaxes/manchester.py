"""Reads OWL 2 Manchester syntax, frame by frame."""

from collections.abc import Callable
from typing import Any

from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.syntaxes.axioms import AxiomWriter, MalformedError, Tree
from ontodisambig.ontology.syntaxes.manchester_terms import END, TermReader

ENTITY_FRAMES = {
    "Class:": "Class",
    "ObjectProperty:": "ObjectProperty",
    "DataProperty:": "DataProperty",
    "AnnotationProperty:": "AnnotationProperty",
    "Datatype:": "Datatype",
    "Individual:": "NamedIndividual",
}
# Object and data properties give the same RDF, so the axioms for the first serve for both.
_LIST_FRAMES = {
    "EquivalentClasses:": "EquivalentClasses",
    "DisjointClasses:": "DisjointClasses",
    "EquivalentProperties:": "EquivalentObjectProperties",
    "DisjointProperties:": "DisjointObjectProperties",
    "SameIndividual:": "SameIndividual",
    "DifferentIndividuals:": "DifferentIndividuals",
}
_PROPERTY_SECTIONS = {
    "SubPropertyOf:": "SubObjectPropertyOf",
    "EquivalentTo:": "EquivalentObjectProperties",
    "DisjointWith:": "DisjointObjectProperties",
    "InverseOf:": "InverseObjectProperties",
    "Domain:": "ObjectPropertyDomain",
    "Range:": "ObjectPropertyRange",
}
_SECTIONS = {
    "Class": {
        "SubClassOf:": "SubClassOf",
        "EquivalentTo:": "EquivalentClasses",
        "DisjointWith:": "DisjointClasses",
    },
    "ObjectProperty": _PROPERTY_SECTIONS,
    "DataProperty": _PROPERTY_SECTIONS,
    "AnnotationProperty": _PROPERTY_SECTIONS,
    "Datatype": {"EquivalentTo:": "DatatypeDefinition"},
    "NamedIndividual": {"SameAs:": "SameIndividual", "DifferentFrom:": "DifferentIndividuals"},
}
_FRAME_STARTS = {*ENTITY_FRAMES, *_LIST_FRAMES, "Rule:", END}


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    terms = TermReader(document, statements)
    frames = _FrameReader(terms, AxiomWriter(statements))
    try:
        frames.header()
        while terms.token != END:
            frames.frame()
    except MalformedError as error:
        raise document.error(str(error), terms.line) from error


class _FrameReader:
    def __init__(self, terms: TermReader, writer: AxiomWriter) -> None:
        self._terms = terms
        self._writer = writer

    def header(self) -> None:
        terms = self._terms
        while terms.accept("Prefix:"):
            prefix = terms.take().removesuffix(":")
            terms.names.prefixes[prefix] = terms.name()
        iri = terms.name() if terms.accept("Ontology:") and terms.at_name() else None
        version = terms.name() if terms.at_name() else None
        home = iri or ""
        terms.names.prefixes.setdefault("", home if home.endswith(("/", "#")) else home + "#")
        terms.find_data_names()
        imports = []
        while terms.token in ("Import:", "Annotations:"):
            if terms.accept("Import:"):
                imports.append(terms.name())
            else:
                self._annotations()
        self._writer.header(iri, version, imports)

    def frame(self) -> None:
        terms = self._terms
        if terms.token in ENTITY_FRAMES:
            kind = ENTITY_FRAMES[terms.take()]
            self._annotations()
            subject = terms.description()
            if type(subject) is str and not subject.startswith(BLANK):
                self._writer.axiom(["Declaration", [kind, subject]])
            while terms.token not in _FRAME_STARTS:
                self._section(kind, subject)
        elif terms.token in _LIST_FRAMES:
            name = _LIST_FRAMES[terms.take()]
            self._writer.axiom([name, *self._items(terms.description)])
        elif terms.accept("Rule:"):
            while terms.token not in _FRAME_STARTS:
                terms.take()
        else:
            raise terms.unexpected("a frame such as Class:")

    def _section(self, kind: str, subject: Any) -> None:
        terms, axioms = self._terms, list[Tree]()
        if terms.token in _SECTIONS[kind]:
            keyword = terms.take()
            is_data = kind == "Datatype" or (kind, keyword) == ("DataProperty", "Range:")
            values = self._items(lambda: terms.description("Data" if is_data else "Object"))
            axioms = [[_SECTIONS[kind][keyword], subject, value] for value in values]
        elif terms.token == "Annotations:":
            for *notes, key, value in self._annotations():
                axioms.append(["AnnotationAssertion", *notes[1:], key, subject, value])
        elif terms.accept("Types:"):
            axioms = [["ClassAssertion", item, subject] for item in self._items(terms.description)]
        elif terms.accept("Facts:"):
            axioms = self._items(lambda: self._fact(subject))
        elif terms.accept("Characteristics:"):
            axioms = [[f"{word}ObjectProperty", subject] for word in self._items(terms.take)]
        elif terms.accept("SuperClassOf:"):
            axioms = [["SubClassOf", item, subject] for item in self._items(terms.description)]
        elif terms.accept("DisjointUnionOf:"):
            axioms = [["DisjointUnion", subject, *self._items(terms.description)]]
        elif terms.accept("HasKey:"):
            keys = self._items(terms.property_expression)
            while terms.at_name():
                keys += self._items(terms.property_expression)
            axioms = [["HasKey", subject, ["", *keys]]]
        elif terms.accept("SubPropertyChain:"):
            for chain in self._items(lambda: terms.several(terms.property_expression, "o")):
                axioms.append(["SubObjectPropertyOf", ["ObjectPropertyChain", *chain], subject])
        else:
            raise terms.unexpected("a section such as SubClassOf:, or a new frame")
        for axiom in axioms:
            self._writer.axiom(axiom)

    def _items(self, item: Callable[[], Any]) -> list[Any]:
        """Read a list in which each item may follow annotations of its own."""

        def annotated() -> Any:
            self._annotations()
            return item()

        return self._terms.several(annotated)

    def _annotations(self) -> list[Tree]:
        terms = self._terms
        if not terms.accept("Annotations:"):
            return []
        with terms.nested():
            return terms.several(
                lambda: ["Annotation", *self._annotations(), terms.name(), terms.term()]
            )

    def _fact(self, subject: Any) -> Tree:
        negation = "Negative" if self._terms.accept("not") else ""
        link = self._terms.property_expression()
        value: Any
        if type(link) is list and not self._terms.at_name():
            # A property that is itself called `inverse`, with its value.
            link, value = self._terms.names["inverse"], link[1]
        else:
            value = self._terms.term()
        return [f"{negation}ObjectPropertyAssertion", link, subject, value]
