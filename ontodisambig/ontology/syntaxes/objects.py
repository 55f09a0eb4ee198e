"""Reads ontologies that rdflib or owlready2 already hold in memory."""

import io
from typing import TYPE_CHECKING, Any

from ontodisambig.ontology.statements import Statements, Term, literal

if TYPE_CHECKING:
    import rdflib


def read_graph(graph: "rdflib.Graph", *, complete: bool) -> Statements:
    """Return the statements of a graph, or of all the graphs in a dataset."""
    from rdflib import BNode, Dataset, Literal

    statements = Statements("rdflib graph", complete=complete)

    def resource(node: object) -> str:
        name = str(node)
        return statements.blank_prefix + name if isinstance(node, BNode) else statements.iris[name]

    value: Term
    for subject, predicate, node, *_ in graph.quads() if isinstance(graph, Dataset) else graph:
        if isinstance(node, Literal):
            value = literal(str(node), node.language or "", str(node.datatype or ""))
        else:
            value = resource(node)
        statements.add(resource(subject), str(predicate), value)
    return statements


def read_owlready(ontology: Any, *, complete: bool) -> list[Statements]:
    """Return the statements of an owlready2 ontology, then those of each import it has loaded."""
    from pyoxigraph import RdfFormat

    from ontodisambig.ontology.syntaxes.quads import add_quads

    documents = []
    for part in dict.fromkeys([ontology, *ontology.indirectly_imported_ontologies()]):
        saved = io.BytesIO()
        part.save(saved, format="ntriples")
        documents.append(Statements(f"owlready2 ontology {part.name}", complete=complete))
        add_quads(
            saved.getvalue().replace(b"\r", b"\\r"), RdfFormat.TURTLE, "file:///", documents[-1]
        )
    return documents
