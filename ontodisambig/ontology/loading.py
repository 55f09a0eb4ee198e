"""The steps from a file or an object to the model."""

import os
import sys
from collections.abc import Collection, Mapping, Sequence, ValuesView
from collections.abc import Set as AbstractSet
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.errors import OntologyError
from ontodisambig.ontology.building import build
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.model import Ontology
from ontodisambig.ontology.opening import open_document
from ontodisambig.ontology.statements import Statements
from ontodisambig.ontology.syntaxes import read_statements

if TYPE_CHECKING:
    import owlready2
    import rdflib

Terms: TypeAlias = Collection[str] | Mapping[str, str | Collection[str] | None]
Source: TypeAlias = "str | os.PathLike[str] | Ontology | Terms | rdflib.Graph | owlready2.Ontology"


@garbage_collection_paused()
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
    if not isinstance(source, str | os.PathLike):
        return _finish(_read_object(source, reason), reason)
    # No name holds the file's bytes, so they are freed before the model is built.
    main = read_statements(open_document(source, or_terms=True), complete=reason)
    return _finish(_with_imports(Path(source), main), reason)


@garbage_collection_paused()
def load_document(document: Document, *, reason: bool = False) -> Ontology:
    """Like `load`, for a file that has been opened already."""
    return _finish(_with_imports(document.path, read_statements(document, complete=reason)), reason)


def _with_imports(path: Path, main: Statements) -> list[Statements]:
    if not main.imports():
        return [main]
    from ontodisambig.ontology.imports import resolve_imports

    return [main, *resolve_imports(path, main)]


def _read_object(source: Any, complete: bool) -> list[Statements]:
    from ontodisambig.ontology.imports import warn_of_missing_imports
    from ontodisambig.ontology.syntaxes import objects

    # Whoever holds such an object has imported its library; nobody else should pay for that.
    if "rdflib" in sys.modules and isinstance(source, sys.modules["rdflib"].Graph):
        documents = [objects.read_graph(source, complete=complete)]
    elif "owlready2" in sys.modules and isinstance(source, sys.modules["owlready2"].Ontology):
        documents = objects.read_owlready(source, complete=complete)
    elif isinstance(source, Sequence | AbstractSet | Mapping | ValuesView):
        from ontodisambig.ontology.syntaxes.term_lists import read_terms

        documents = [read_terms(source)]
    else:
        cause = "is not an ontology; pass a path, a list, an rdflib.Graph or an owlready2.Ontology"
        raise OntologyError(f"{type(source).__name__} object", cause)
    warn_of_missing_imports(documents)
    return documents


def _finish(documents: list[Statements], reason: bool) -> Ontology:
    main, *imports = documents
    ontology = build(main, imports, None)
    if not reason:
        return ontology
    from ontodisambig.ontology.reasoning import infer

    return build(main, imports, infer(ontology, documents))
