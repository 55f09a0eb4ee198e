"""One reader for each syntax. Each has `read(document, statements)`."""

from importlib import import_module

from ontodisambig.ontology.documents import Document, Syntax
from ontodisambig.ontology.statements import Statements

# Named, not imported: a run pays only for the parser that it needs.
_READERS = {
    Syntax.RDF_XML: "rdfxml",
    Syntax.OWL_XML: "owlxml",
    Syntax.TURTLE: "turtle",
    Syntax.N_TRIPLES: "turtle",
    Syntax.JSON_LD: "jsonld",
    Syntax.FUNCTIONAL: "functional",
    Syntax.MANCHESTER: "manchester",
    Syntax.OBO: "obo",
    Syntax.TERMS: "term_lists",
}


def read_statements(document: Document, *, complete: bool = False) -> Statements:
    """Return what a document says."""
    statements = Statements(str(document.path), complete=complete)
    import_module(f"{__name__}.{_READERS[document.syntax]}").read(document, statements)
    return statements
