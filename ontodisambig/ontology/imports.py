"""Finds the files that an ontology imports, in catalogs and folders. Nothing is ever fetched."""

import re
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from ontodisambig._util.lazy import lazy
from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.opening import is_ontology_name, open_document
from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.syntaxes import read_statements

CATALOG_NAME = "catalog-v001.xml"

Entry = tuple[str, str, str]
"""An entry's kind, the IRI or prefix that it matches, and its target."""

_HEADER_BYTES = 1 << 16
_IRI = re.compile(rb"""(?<![\w+.-])[\w+.-]++:[^\s"'<>]+""")
_OBO_NAME = re.compile(rb"^ontology: *(\S+)", re.MULTILINE)
_LEAD = 40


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


def local_file(reference: str, beside: Path) -> Path | None:
    """Return the file on this computer that an IRI or relative path names, if there is one."""
    from urllib.request import url2pathname

    try:
        location = _location(reference, beside.absolute().as_uri())
        if location is None:
            return None
        path = Path(url2pathname(location))
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None


def _location(reference: str, base: str) -> str | None:
    """Return the path of a `file:` URL. A server counts only if the user's own file is on it.

    >>> _location("parts/a.owl", "file://server/share/main.owl")
    '//server/share/parts/a.owl'
    >>> _location("file://other/share/a.owl", "file://server/share/main.owl") is None
    True
    """
    parts = urlsplit(urljoin(base, reference.replace("\\", "/")))
    if parts.scheme != "file":
        return None
    server, path = parts.netloc, parts.path
    if server in ("", "localhost"):
        if not path.startswith("//"):
            return path
        # Java writes a share as file:////server/share.
        server, slash, rest = path.lstrip("/").partition("/")
        path = slash + rest
    is_ours = server and server.lower() == urlsplit(base).netloc.lower()
    return f"//{server}{path}" if is_ours else None


class Catalogs:
    """The catalogs read during one load."""

    def __init__(self, warnings: list[str], read: Callable[[Path], list[Entry]]) -> None:
        self._warnings, self._read = warnings, read
        self._entries: dict[Path, list[Entry]] = {}

    def lookup(self, catalog: Path, iri: str) -> Path | None:
        """Return the file of the first entry, in document order, that matches and exists."""
        seen = {catalog.resolve()}
        open_catalogs = [(catalog, iter(self._entries_of(catalog)))]
        while open_catalogs:
            path, entries = open_catalogs[-1]
            entry = next(entries, None)
            if entry is None:
                open_catalogs.pop()
                continue
            kind, key, target = entry
            if not (iri == key if kind == "uri" else iri.startswith(key)):
                continue
            found = local_file(target + iri[len(key) :] if kind == "rewriteURI" else target, path)
            if found and kind in ("uri", "rewriteURI"):
                return found
            if found and found.resolve() not in seen:
                seen.add(found.resolve())
                open_catalogs.append((found, iter(self._entries_of(found))))
        return None

    def _entries_of(self, catalog: Path) -> list[Entry]:
        if catalog not in self._entries:
            self._entries[catalog] = []
            try:
                self._entries[catalog] = self._read(catalog) if catalog.is_file() else []
            except OntologyError as error:
                self._warnings.append(f"the catalog was not used: {error}")
            except (OSError, ValueError) as error:
                self._warnings.append(f"the catalog was not used: {catalog}: {error}")
        return self._entries[catalog]


_ATTRIBUTES = {
    "uri": ("name", "uri"),
    "rewriteURI": ("uriStartString", "rewritePrefix"),
    "delegateURI": ("uriStartString", "catalog"),
    "nextCatalog": (None, "catalog"),
}


def read_catalog(catalog: Path) -> list[Entry]:
    """Return the entries in document order. Raises `OntologyError` for bad XML."""
    from ontodisambig.ontology.syntaxes import xml

    entries = []
    for element in xml.parse(catalog, catalog.read_bytes()).iter():
        kind = element.tag.rpartition("}")[2]
        if kind in _ATTRIBUTES:
            key, target = _ATTRIBUTES[kind]
            base = catalog.absolute().as_uri()
            for level in reversed([element, *element.iterancestors()]):
                base = urljoin(base, level.get(xml.XML_BASE, ""))
            reference = urljoin(base, element.get(target, "").replace("\\", "/"))
            entries.append((kind, element.get(key, "") if key else "", reference))
    return entries


class Folder:
    """Lists a folder and looks into its files at most once, however many imports are sought."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._names: dict[Path, set[str]] = {}
        self._found: dict[str, Path | None] = {}

    def namesakes(self, name: str) -> list[Path]:
        """Return the ontology files with the stem of `name`, the likeliest first."""
        found = self._by_stem.get(_stem(name), ())
        return sorted(found, key=lambda path: (path.name != name, len(path.name)))

    def file_of(self, iri: str, name: str, names_in: Callable[[Path], set[str]]) -> Path | None:
        """Return the file that has `iri` among the names that `names_in` reads from it."""

        def declares(path: Path) -> bool:
            if path not in self._names:
                self._names[path] = set()
                with suppress(OntologyError):
                    self._names[path] = names_in(path)
            return iri in self._names[path]

        if iri not in self._found:
            start = _IRI.match(iri.encode(errors="replace"))
            found = next(filter(declares, self.namesakes(name)), None)
            if found is None and start:
                found = next(filter(declares, self._mentions.get(start[0].rstrip(b"#/"), ())), None)
            self._found[iri] = found
        return self._found[iri]

    @lazy
    def _files(self) -> list[Path]:
        try:
            return sorted(
                each
                for each in self._path.iterdir()
                if is_ontology_name(each.name) and each.is_file()
            )
        except OSError:
            return []

    @lazy
    def _by_stem(self) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for path in self._files:
            files[_stem(path.name)].append(path)
        return files

    @lazy
    def _mentions(self) -> dict[bytes, list[Path]]:
        """For each IRI, the files whose header may give it as their own."""
        files = defaultdict(list)
        for path in self._files:
            with suppress(OSError), path.open("rb") as stream:
                for iri in _mentioned(stream.read(_HEADER_BYTES)):
                    files[iri].append(path)
        return files


def _stem(name: str) -> str:
    return name.partition(".")[0].lower()


def _mentioned(header: bytes) -> set[bytes]:
    iris = {v.OBO.encode() + name + b".owl" for name in _OBO_NAME.findall(header)}
    for found in _IRI.finditer(header):
        if b"import" not in header[max(0, found.start() - _LEAD) : found.start()].lower():
            iris.add(found[0].rstrip(b"#/"))
    return iris
