"""Opens an ontology file, and tells its compression and syntax from its content."""

import io
import re
import zlib
from importlib import import_module
from pathlib import Path

from ontodisambig._util.files import PathLike
from ontodisambig.errors import OntologyError
from ontodisambig.ontology.documents import Document, Syntax, marked_encoding
from ontodisambig.ontology.limits import MAX_BYTES

_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"\xfd7zXZ\x00": "lzma", b"BZh": "bz2"}
_FILE_NAME = re.compile(
    r"[^.].*\.(?:owl|owx|ofn|omn|obo|rdfs?|xml|ttl|n3|nt|jsonld)(?:\.(?:gz|xz|bz2))?", re.IGNORECASE
)
_TERMS_NAME = re.compile(r".*\.(?:txt|csv|tsv)(?:\.(?:gz|xz|bz2))?", re.IGNORECASE)
_PROJECT_FILE = re.compile(
    r"[.~]|(?:read_?me|licen[cs]e|copying|change(?:s|log)|notice|authors|notes|todo"
    r"|requirements|robots|cmakelists)(?![a-z])",
    re.IGNORECASE,
)
_HEAD_BYTES = 1 << 18
_REMARKS = re.compile(r"(?:[\s\ufeff]++|[#!][^\r\n]*+)*+")
_XML_START = re.compile(r"<(?:[?!]|[\w.-]+(?::[\w.-]+)?\s)")
_NODE = r"(?:<[^>\n]*>|_:\S+)"
_STARTS = (
    (Syntax.JSON_LD, re.compile(r"\{|\[\s*(?:\{|\[|\]\s*\Z)")),
    (Syntax.FUNCTIONAL, re.compile(r"(?:Prefix|Ontology)(?:\s|#.*+)*+\(")),
    (
        Syntax.MANCHESTER,
        re.compile(r"(?:Prefix|Ontology|Class|Individual|(?:Object|Data|Annotation)Property):\s"),
    ),
    (
        Syntax.OBO,
        re.compile(r"\[(?:Term|Typedef|Instance)\]|[a-z][a-z_-]+:[ \t]+(?!a\s|\w*:\w+\s)\S"),
    ),
    (Syntax.OBO, re.compile(r"format-version:")),
    (Syntax.N_TRIPLES, re.compile(rf'{_NODE}\s*<[^>\n]*>\s*(?:{_NODE}\s*\.|")')),
    (Syntax.TURTLE, re.compile(r"@prefix|@base|(?i:prefix|base)\s|[<\[(]|[\w.-]*:")),
)
# A term such as "base pair" or "Tools: hand" starts like an ontology, but a list has none of these.
_ONTOLOGY_SIGN = re.compile(
    r"""^[ \t]*(?:@prefix|@base|(?i:prefix\s+\S*:|base)\s*<|Prefix\s*\(\s*\S*:|Prefix:\s+\S*:"""
    r"""|format-version:|\[(?:Term|Typedef|Instance)\]|<\?xml|<!)|<\w+:[^\s<>]*>|\bxmlns[:=]"""
    r"""|"@(?:id|context|graph)"|\b(?:SubClassOf:|Declaration\(|rdfs:|owl:)""",
    re.MULTILINE,
)


def is_ontology_name(name: str) -> bool:
    """Tell whether a file is worth opening when a folder is searched for ontologies."""
    return bool(_FILE_NAME.fullmatch(name)) and not name.startswith("catalog-v")


def is_input(path: Path) -> bool:
    """Tell whether a file found in a folder is an ontology, or a list or table of terms."""
    if not _TERMS_NAME.fullmatch(path.name):
        return is_ontology_name(path.name)
    if _PROJECT_FILE.match(path.name):
        return False
    from ontodisambig.ontology.syntaxes.term_lists import holds_terms

    try:
        with path.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
        is_terms = _syntax_of(path, head) is Syntax.TERMS
    except (OSError, OntologyError):
        return False
    return not is_terms or holds_terms(Document(path, head, Syntax.TERMS))


def open_document(source: PathLike, *, or_terms: bool = False) -> Document:
    """Read and unpack an ontology file, and tell its syntax. Raises `OntologyError`."""
    path = Path(source)
    try:
        with path.open("rb") as stream:
            _check_size(path, path.stat().st_size)
            data = stream.read() if path.is_file() else _read_pipe(path, stream)
    except OSError as error:
        remedy = "download it first" if "://" in str(source) else "check the path"
        raise OntologyError(source, f"cannot be read ({error.strerror}); {remedy}") from error
    compression = next((m for magic, m in _COMPRESSIONS.items() if data.startswith(magic)), None)
    if compression:
        data = _unpack(path, data, compression)
    syntax = _syntax_of(path, data)
    if syntax is Syntax.TERMS and not or_terms:
        remedy = "write its senses to a file of their own with `senses -o`"
        raise OntologyError(path, f"is a list of terms, and this needs an ontology; {remedy}")
    return Document(path, data, syntax, compression)


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        limit = f"{MAX_BYTES / 1024**3:g} GiB"
        raise OntologyError(path, f"holds more than the size limit of {limit}; split it into parts")


def _read_pipe(path: Path, stream: io.BufferedIOBase) -> bytes:
    content = io.BytesIO()
    while chunk := stream.read(1 << 20):
        content.write(chunk)
        _check_size(path, content.tell())
    return content.getvalue()


def _unpack(path: Path, data: bytes, compression: str) -> bytes:
    from lzma import LZMAError

    try:
        with import_module(compression).open(io.BytesIO(data)) as stream:
            # Measure first, so that a file past the limit is refused without filling memory.
            while stream.read(1 << 20):
                _check_size(path, stream.tell())
            stream.seek(0)
            return bytes(stream.read())
    except (OSError, EOFError, zlib.error, LZMAError) as error:
        cause = f"is a damaged or truncated archive ({error}); fetch or pack it again"
        raise OntologyError(path, cause) from error


def _syntax_of(path: Path, data: bytes) -> Syntax:
    encoding = marked_encoding(data) or "utf-8"
    for size in (_HEAD_BYTES, len(data)):
        head = data[:size].decode(encoding, "replace")
        remarks = _REMARKS.match(head)
        start = remarks.end() if remarks else 0
        if start < len(head) // 2:
            break
    may_be_terms = _TERMS_NAME.fullmatch(path.name)
    if start == len(head) and not may_be_terms:
        raise OntologyError(path, "is empty; export the ontology again")
    if re.compile(r"(?i)<(?:!doctype\s+)?html[\s>]").match(head, start):
        raise OntologyError(path, "is a web page, not an ontology; download the raw file instead")
    if data.startswith(b"PK\x03\x04"):
        if b"[Content_Types].xml" in data or b"opendocument" in data[:100]:
            raise OntologyError(path, "is an office document; save it as .csv or .txt")
        raise OntologyError(path, "is a zip archive; unpack it and name the ontology inside")
    if may_be_terms and not _ONTOLOGY_SIGN.search(head, start):
        return Syntax.TERMS
    if _XML_START.match(head, start):
        from ontodisambig.ontology.syntaxes.xml import syntax_of_xml

        return syntax_of_xml(path, data)
    for syntax, pattern in _STARTS:
        if pattern.match(head, start):
            if syntax is Syntax.N_TRIPLES and re.search(r"(?im)^\s?@?prefix\s", head):
                return Syntax.TURTLE
            return syntax
    if may_be_terms:
        return Syntax.TERMS
    known = ", ".join(syntax.value for syntax in Syntax)
    line = head.count("\n", 0, start) + 1
    raise OntologyError(path, f"is not an ontology; save it as one of {known}", line)
