"""Looks up imports in an XML catalog, such as the `catalog-v001.xml` that Protégé writes."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from ontodisambig.errors import OntologyError

CATALOG_NAME = "catalog-v001.xml"

Entry = tuple[str, str, str]
"""An entry's kind, the IRI or prefix that it matches, and its target."""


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
