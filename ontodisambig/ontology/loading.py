"""The steps from a file or an object to the model."""

import os
import sys
from collections.abc import Collection, Mapping, Sequence, ValuesView
from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, TypeAlias

from ontodisambig._util.collector import collector_paused
from ontodisambig.errors import OntologyError
from ontodisambig.ontology.building import build
from ontodisambig.ontology.documents import Document, open_document
from ontodisambig.ontology.imports import resolve_imports, warn_of_missing_imports
from ontodisambig.ontology.model import Ontology
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes import objects, read_statements

if TYPE_CHECKING:
    import owlready2
    import rdflib

Terms: TypeAlias = Collection[str] | Mapping[str, str | Collection[str] | None]
Source: TypeAlias = "str | os.PathLike[str] | Ontology | Terms | rdflib.Graph | owlready2.Ontology"


def load(source: Source, *, reason: bool = False) -> Ontology:
    """Return the ontology in a file, an `rdflib.Graph` or an `owlready2.Ontology`.

    A list of terms, or a mapping from term to parent, gives one class for each term.
    Imports are read from local files only. With `reason`, HermiT's inferred hierarchy is added.
    An `Ontology` is returned as it is. Raises `OntologyError` for anything unreadable.

    >>> load({"tug": "boat"}).classes["urn:terms:list#tug"].parents
    ('urn:terms:list#boat',)
    """
    if isinstance(source, Ontology):
        return source
    if isinstance(source, str | os.PathLike):
        return load_document(open_document(source, or_terms=True), reason=reason)
    with collector_paused():
        # Whoever holds such an object has imported its library; nobody else should pay for that.
        if "rdflib" in sys.modules and isinstance(source, sys.modules["rdflib"].Graph):
            documents = [objects.read_graph(source, complete=reason)]
        elif "owlready2" in sys.modules and isinstance(source, sys.modules["owlready2"].Ontology):
            documents = objects.read_owlready(source, complete=reason)
        elif isinstance(source, Sequence | AbstractSet | Mapping | ValuesView):
            from ontodisambig.ontology.syntaxes.term_lists import read_terms

            documents = [read_terms(source)]
        else:
            cause = (
                "is not an ontology; pass a path, a list, an rdflib.Graph or an owlready2.Ontology"
            )
            raise OntologyError(f"{type(source).__name__} object", cause)
        warn_of_missing_imports(documents)
        return _finish(documents, reason)


def load_document(document: Document, *, reason: bool = False) -> Ontology:
    """Like `load`, for a file that has been opened already."""
    with collector_paused():
        main = read_statements(document, complete=reason)
        return _finish([main, *resolve_imports(document.path, main)], reason)


def _finish(documents: list[Statements], reason: bool) -> Ontology:
    main, *imports = documents
    ontology = build(main, imports, None)
    if not reason:
        return ontology
    from ontodisambig.ontology.reasoning import infer

    return build(main, imports, infer(ontology, documents))
