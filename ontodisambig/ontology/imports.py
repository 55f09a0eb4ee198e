"""Finds the files that an ontology imports. Nothing is ever fetched."""

from collections import deque
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.catalogs import CATALOG_NAME, Catalogs, local_file, read_catalog
from ontodisambig.ontology.documents import is_ontology_name, open_document
from ontodisambig.ontology.folders import Folder
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.syntaxes import read_statements


class Surroundings:
    """The folders and catalogs in which imports have been sought."""

    def __init__(self) -> None:
        self.folder = cache(Folder)
        self.read_catalog = cache(read_catalog)


SHARED_SURROUNDINGS: ContextVar[Surroundings | None] = ContextVar("surroundings", default=None)
"""Set for a run over many files. Otherwise each load looks afresh, since files may have changed."""


def resolve_imports(path: Path, main: Statements) -> list[Statements]:
    """Return the documents that `main` imports, directly or not, each once."""
    finder = _Finder(path, main)
    loaded = {path.resolve(): main}
    settled = _names_of(main)
    pending = deque((iri, path) for iri in main.imports())
    missing = []
    while pending:
        iri, importer = pending.popleft()
        if _key(iri) in settled:
            continue
        settled.add(_key(iri))
        try:
            found = finder.find(iri, importer)
            if found is None:
                missing.append(iri)
            elif found.resolve() not in loaded:
                loaded[found.resolve()] = document = finder.read(found)
                settled |= _names_of(document)
                pending.extend((target, found) for target in document.imports())
        except OntologyError as error:
            main.warnings.append(f"{main.source}: the import {iri} was left out: {error}")
    documents = list(loaded.values())
    _warn(missing, documents, f"put its file beside this one or list it in {CATALOG_NAME}")
    return documents[1:]


def warn_of_missing_imports(documents: list[Statements]) -> None:
    """For ontologies held in memory, which have no folder to look in."""
    wanted = sorted({iri for document in documents for iri in document.imports()})
    _warn(wanted, documents, "load it too, or pass the ontology's path")


def _warn(imports: list[str], documents: list[Statements], remedy: str) -> None:
    present = set().union(*map(_names_of, documents))
    documents[0].warnings += [
        f"{documents[0].source}: the import {iri} was not found, and is not fetched; {remedy}"
        for iri in imports
        if _key(iri) not in present
    ]


def _key(iri: str) -> str:
    return iri.rstrip("#/")


def _names_of(document: Statements) -> set[str]:
    versions = [version for _, version in document.links(v.VERSION_IRI)]
    return set(map(_key, document.ontology_iris() + versions))


def _fills(document: Statements, iri: str) -> bool:
    """Tell whether most of what a document declares is in the namespace of `iri`."""
    named = {subject for subject, _ in document.pairs(v.TYPE) if not subject.startswith(BLANK)}
    namespace = _key(iri) + "#"
    return 2 * sum(subject.startswith(namespace) for subject in named) > len(named)


class _Finder:
    def __init__(self, path: Path, main: Statements) -> None:
        self._main_path = path
        self._complete = main.complete
        surroundings = SHARED_SURROUNDINGS.get() or Surroundings()
        self._folder = surroundings.folder
        self._catalogs = Catalogs(main.warnings, surroundings.read_catalog)
        self._documents = {path.resolve(): main}

    def read(self, path: Path) -> Statements:
        if path.resolve() not in self._documents:
            document = read_statements(open_document(path), complete=self._complete)
            self._documents[path.resolve()] = document
        return self._documents[path.resolve()]

    def find(self, iri: str, importer: Path) -> Path | None:
        folders = list(dict.fromkeys([self._main_path.parent, importer.parent]))
        for folder in folders:
            if found := self._catalogs.lookup(folder / CATALOG_NAME, iri):
                return found
        if not iri.startswith("http") and (found := local_file(iri, importer)):
            return found
        *_, parent, name = "", "", *unquote(_key(iri)).split("/")
        for folder in folders:
            if found := self._folder(folder).file_of(_key(iri), name, self._names_in):
                return found
        # Some ontologies are imported by their namespace, and give themselves another IRI.
        for candidate in (self._main_path, *self._folder(importer.parent).namesakes(name)):
            with suppress(OntologyError):
                if candidate.resolve() != importer.resolve() and _fills(self.read(candidate), iri):
                    return candidate
        # A downloaded file keeps the name in its address.
        for tail in (f"./{parent}/{name}", f"./{name}") if is_ontology_name(name) else ():
            found = local_file(tail, importer)
            if found and found.resolve() not in (importer.resolve(), self._main_path.resolve()):
                return found
        return None

    def _names_in(self, path: Path) -> set[str]:
        return _names_of(self.read(path))
