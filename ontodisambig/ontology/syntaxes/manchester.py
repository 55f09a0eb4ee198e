"""Reads OWL 2 Manchester syntax, frame by frame."""

from collections.abc import Callable
from typing import Any

from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.syntaxes.axioms import CHARACTERISTICS, AxiomWriter, MalformedError, Tree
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
        "Individuals:": "ClassAssertion",
    },
    "ObjectProperty": _PROPERTY_SECTIONS,
    "DataProperty": _PROPERTY_SECTIONS,
    "AnnotationProperty": _PROPERTY_SECTIONS,
    "Datatype": {"EquivalentTo:": "DatatypeDefinition"},
    "NamedIndividual": {"SameAs:": "SameIndividual", "DifferentFrom:": "DifferentIndividuals"},
}
# In these, the frame's subject is the axiom's second argument.
_REVERSED_SECTIONS = {
    "Types:": "ClassAssertion",
    "SuperClassOf:": "SubClassOf",
    "SuperPropertyOf:": "SubObjectPropertyOf",
}
_CHARACTERISTICS = {name.lower(): name for name in CHARACTERISTICS} | {
    "antisymmetric": "Asymmetric"
}
_FRAME_STARTS = {*ENTITY_FRAMES, *_LIST_FRAMES, "Prefix:", "Ontology:", "Import:", "Rule:", END}
_KEYWORDS = {
    *_FRAME_STARTS,
    *(keyword for sections in (*_SECTIONS.values(), _REVERSED_SECTIONS) for keyword in sections),
    *("Annotations:", "Facts:", "Characteristics:", "DisjointUnionOf:", "HasKey:"),
    "SubPropertyChain:",
}


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    terms = TermReader(document, statements, _KEYWORDS)
    frames = _FrameReader(terms, AxiomWriter(statements))
    try:
        frames.read()
    except MalformedError as error:
        raise document.error(str(error), terms.line) from error


class _FrameReader:
    def __init__(self, terms: TermReader, writer: AxiomWriter) -> None:
        self._terms = terms
        self._writer = writer

    def read(self) -> None:
        terms = self._terms
        self._prefixes()
        iri, version = self._ontology_iris()
        home = iri or ""
        if "" not in terms.names.prefixes:
            terms.declare("", home if home.endswith(("/", "#")) else home + "#")
        imports = []
        # OWL API takes the parts of the header between the frames too.
        while terms.token != END:
            if terms.accept("Import:"):
                imports.append(terms.name())
            elif terms.token == "Prefix:":
                self._prefixes()
            elif terms.token == "Ontology:":
                self._ontology_iris()
            elif terms.token == "Annotations:":
                self._annotations()
            else:
                self._frame()
        self._writer.header(iri, version, imports)

    def _prefixes(self) -> None:
        while self._terms.accept("Prefix:"):
            self._terms.declare(self._terms.take().removesuffix(":"), self._terms.name())

    def _ontology_iris(self) -> tuple[str | None, str | None]:
        terms = self._terms
        iri = terms.name() if terms.accept("Ontology:") and terms.at_name() else None
        return iri, terms.name() if terms.at_name() else None

    def _frame(self) -> None:
        terms = self._terms
        if terms.token in ENTITY_FRAMES:
            kind = ENTITY_FRAMES[terms.take_keyword()]
            self._annotations()
            subject = terms.description()
            if type(subject) is str and not subject.startswith(BLANK):
                self._writer.axiom(["Declaration", [kind, subject]])
            while terms.token not in _FRAME_STARTS:
                self._section(kind, subject)
        elif terms.token in _LIST_FRAMES:
            name = _LIST_FRAMES[terms.take_keyword()]
            self._writer.axiom([name, *self._items(terms.description)])
        elif terms.accept("Rule:"):
            while terms.token not in _FRAME_STARTS:
                terms.take()
        else:
            raise terms.unexpected("a frame such as Class:")

    def _section(self, kind: str, subject: Any) -> None:
        terms, axioms = self._terms, list[Tree]()
        if terms.token in _SECTIONS[kind]:
            keyword = terms.take_keyword()
            is_data = kind == "Datatype" or (kind, keyword) == ("DataProperty", "Range:")
            values = self._items(lambda: terms.description("Data" if is_data else "Object"))
            axioms = [[_SECTIONS[kind][keyword], subject, value] for value in values]
        elif terms.token == "Annotations:":
            for *notes, key, value in self._annotations():
                axioms.append(["AnnotationAssertion", *notes[1:], key, subject, value])
        elif terms.token in _REVERSED_SECTIONS:
            name = _REVERSED_SECTIONS[terms.take_keyword()]
            axioms = [[name, item, subject] for item in self._items(terms.description)]
        elif terms.accept("Facts:"):
            axioms = self._items(lambda: self._fact(subject))
        elif terms.accept("Characteristics:"):
            for word in self._items(terms.take):
                name = _CHARACTERISTICS.get(word.lower(), word)
                axioms.append([f"{name}ObjectProperty", subject])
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
