"""Looks up imports in an XML catalog, such as the `catalog-v001.xml` that Protégé writes."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from ontodisambig.errors import OntologyError

CATALOG_NAME = "catalog-v001.xml"


def local_file(reference: str, beside: Path) -> Path | None:
    """Return the file on this computer that an IRI or relative path names, if there is one."""
    from urllib.request import url2pathname

    try:
        parts = urlsplit(urljoin(beside.absolute().as_uri(), reference.replace("\\", "/")))
        if (
            parts.scheme != "file"
            or parts.netloc not in ("", "localhost")
            or parts.path.startswith("//")
        ):
            return None
        path = Path(url2pathname(parts.path))
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None


class Catalogs:
    """The catalogs read during one load."""

    def __init__(self, warnings: list[str]) -> None:
        self._warnings = warnings
        self._entries: dict[Path, list[tuple[str, str, str]]] = {}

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

    def _entries_of(self, catalog: Path) -> list[tuple[str, str, str]]:
        if catalog not in self._entries:
            self._entries[catalog] = []
            try:
                self._entries[catalog] = list(_read(catalog)) if catalog.is_file() else []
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


def _read(catalog: Path) -> Iterator[tuple[str, str, str]]:
    """Yield each entry's kind, the IRI or prefix that it matches, and its target."""
    from ontodisambig.ontology.syntaxes import xml

    for element in xml.parse(catalog, catalog.read_bytes()).iter():
        kind = element.tag.rpartition("}")[2]
        if kind in _ATTRIBUTES:
            key, target = _ATTRIBUTES[kind]
            base = catalog.absolute().as_uri()
            for level in reversed([element, *element.iterancestors()]):
                base = urljoin(base, level.get(xml.XML_BASE, ""))
            reference = urljoin(base, element.get(target, "").replace("\\", "/"))
            yield kind, element.get(key, "") if key else "", reference
