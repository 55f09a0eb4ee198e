"""Where each statement stands in a file's text, so that one can be cut out and the rest kept."""

from collections.abc import Callable

from ontodisambig.annotation.outlines import jsonld, obo, owl_text, turtle, xml
from ontodisambig.annotation.outlines.base import Passage
from ontodisambig.ontology.documents import Document, Syntax

OUTLINES: dict[Syntax, Callable[[str, Document], list[Passage]]] = {
    Syntax.RDF_XML: xml.rdf_outline,
    Syntax.OWL_XML: xml.owl_outline,
    Syntax.TURTLE: turtle.outline,
    Syntax.N_TRIPLES: turtle.outline,
    Syntax.JSON_LD: jsonld.outline,
    Syntax.FUNCTIONAL: owl_text.functional_outline,
    Syntax.MANCHESTER: owl_text.manchester_outline,
    Syntax.OBO: obo.outline,
}
"""Each takes the text of a document that is known to parse, with `\\n` for each `\\r`."""
