"""An ontology file's unpacked bytes, and the syntax that they are in."""

import codecs
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from ontodisambig._util.files import decode
from ontodisambig.errors import OntologyError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"<\x00?\x00": "utf-16-le",
    b"\x00<\x00?": "utf-16-be",
}


class Syntax(Enum):
    """The syntaxes that can be read. All but `TERMS` can be annotated."""

    RDF_XML = "RDF/XML"
    OWL_XML = "OWL/XML"
    TURTLE = "Turtle"
    N_TRIPLES = "N-Triples"
    JSON_LD = "JSON-LD"
    FUNCTIONAL = "Functional syntax"
    MANCHESTER = "Manchester syntax"
    OBO = "OBO"
    TERMS = "a list of terms (.txt, .csv, .tsv)"


@dataclass(frozen=True)
class Document:
    """The unpacked content of one file."""

    path: Path
    data: bytes
    syntax: Syntax
    compression: str | None = None
    """The standard module that unpacked it."""

    @property
    def base(self) -> str:
        """What relative IRIs are resolved against when the file names no base."""
        return self.path.absolute().as_uri()

    def decode(self) -> tuple[str, str]:
        """Return the text, with any byte order mark, and the codec that gives the bytes back."""
        # Annotating must give back every byte, which rules out a guess that is merely likely.
        for encoding in (marked_encoding(self.data) or "utf-8", "cp1252"):
            with suppress(UnicodeDecodeError):
                return self.data.decode(encoding), encoding
        return self.data.decode("latin-1"), "latin-1"

    def text(self) -> str:
        """Return the text of a file that is not XML, with `\\n` ending each line."""
        text = decode(self.data).lstrip("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def error(self, cause: str, line: int | None = None) -> OntologyError:
        """Return the error for a fault in the file's syntax."""
        cause = " ".join(cause.split())
        remedy = "correct it, or export the ontology again"
        return OntologyError(self.path, f"bad {self.syntax.value}: {cause}; {remedy}", line)


def marked_encoding(data: bytes) -> str | None:
    """Return the encoding that the first bytes give away, if they do."""
    return next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
