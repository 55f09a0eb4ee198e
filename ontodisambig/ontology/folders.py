"""What the files of a folder call themselves, for finding imports among them."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import is_ontology_name

_HEADER_BYTES = 1 << 16
_IRI = re.compile(rb"""(?<![\w+.-])[\w+.-]++:[^\s"'<>]+""")
_OBO_NAME = re.compile(rb"^ontology: *(\S+)", re.MULTILINE)
_LEAD = 40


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

    @cached_property
    def _files(self) -> list[Path]:
        try:
            return sorted(
                each
                for each in self._path.iterdir()
                if is_ontology_name(each.name) and each.is_file()
            )
        except OSError:
            return []

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for path in self._files:
            files[_stem(path.name)].append(path)
        return files

    @cached_property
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
