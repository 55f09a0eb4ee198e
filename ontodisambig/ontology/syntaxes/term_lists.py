"""Reads terms that are no ontology yet: a list, a table, or Python values. Each is a class."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote

from ontodisambig._util.tables import Header, column_key, find_header, rows_below
from ontodisambig.errors import OntologyError, TableError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.statements import Statements, literal

# Each column's headings, as `column_key` reduces them. The first that a table has is used.
_NAME = ("name", "term", "label")
_ID = ("id",)
_PARENT = ("parent", "parents", "parentid", "parentname")
_DEFINITION = ("definition", "description")
_SYNONYMS = ("synonyms", "synonym")
_LONGEST_TITLE = 5
"""Lines above a header that has no column but the name, which could be just another term."""

_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_SENTENCE_OR_COLUMNS = re.compile(r".*\S {3}|(?:\S++\s++){12}|(?:\S++\s++){3,}\S*[.!?:]$")
_NO_PARENT = ("", "-", "na", "n/a", "nan", "none", "null")
_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0+$")
_IRI = re.compile(r"(?:https?://|urn:)\S+")
_NO_HEADER = "no header row; add one with the column name"


class _Term(NamedTuple):
    name: str
    id: str = ""
    parents: Sequence[str] = ()
    definition: str = ""
    synonyms: Sequence[str] = ()
    line: int | None = None


def read(document: Document, statements: Statements) -> None:
    """Record the document's statements."""
    text = _text(document)
    try:
        header = _header(document.path, text)
        terms = _rows(header, text, document.path) if header else _lines(document.path, text)
    except TableError as error:
        raise OntologyError(error.source, error.cause, error.line) from error
    _add(terms, document.path.name.partition(".")[0], statements)


def holds_terms(start: Document) -> bool:
    """Tell from a file's first lines whether it lists terms, and not prose, pins or results."""
    try:
        text = _text(start)
        if header := _header(start.path, text):
            return "sense" not in map(column_key, header.headings)
        return bool(_lines(start.path, text))
    except (OntologyError, TableError):
        return False


def read_terms(terms: Collection[object]) -> Statements:
    """Return the statements of some terms, or of a mapping from each to its parent or parents."""
    statements = Statements("the terms")

    def text(value: object) -> str:
        if not isinstance(value, str):
            raise OntologyError(statements.source, f"{value!r:.60} is not text; pass strings")
        return " ".join(normalize("NFC", value).split())

    def parents(value: object) -> list[str]:
        if isinstance(value, list | tuple | set | frozenset):
            return list(map(text, value))
        # pandas has NaN for an empty cell.
        return [] if value is None or str(value) == "nan" else [text(value)]

    pairs = terms.items() if isinstance(terms, Mapping) else ((term, None) for term in terms)
    listed = [_Term(name, parents=parents(above)) for term, above in pairs if (name := text(term))]
    _add(listed, "list", statements)
    return statements


def _text(document: Document) -> str:
    text = normalize("NFC", document.text())
    if "\0" in text:
        raise OntologyError(document.path, "is not a text file; save it as UTF-8 text")
    return text


def _header(path: Path, text: str) -> Header | None:
    """Return the header of a table, or None for a list with one term a line."""
    is_list = ".txt" in map(str.lower, path.suffixes[-2:])
    for name in _NAME:
        if header := find_header(text, [name], path):
            keys = set(map(column_key, header.headings))
            if keys.intersection(_ID + _PARENT + _DEFINITION + _SYNONYMS):
                return header
            has_columns = len(keys - {""}) > 1
            if is_list and not (has_columns and header.separator == "\t"):
                continue
            above = text.split("\n", header.line - 1)[:-1]
            if has_columns or sum(map(bool, map(column_key, above))) <= _LONGEST_TITLE:
                return header
    if not is_list:
        raise OntologyError(path, f"has {_NO_HEADER}")
    return None


def _lines(path: Path, text: str) -> list[_Term]:
    terms = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if (name := _BULLET.sub("", line)) and not line.startswith("#"):
            if "\t" in name:
                raise OntologyError(path, f"has columns, but {_NO_HEADER}", number)
            is_quoted = name[0] == name[-1] == '"'
            terms.append(_Term(name[1:-1].replace('""', '"') if is_quoted else name, line=number))
    others = [term.line for term in terms if _SENTENCE_OR_COLUMNS.match(term.name)]
    if 2 * len(others) > len(terms):
        cause = "holds sentences or columns; write one term a line, or a table with the column name"
        raise OntologyError(path, cause, others[0])
    return [term for term in terms if any(map(str.isalnum, term.name))]


def _rows(header: Header, text: str, path: Path) -> list[_Term]:
    keys = set(map(column_key, header.headings))
    columns = [
        next((heading for heading in headings if heading in keys), None)
        for headings in (_NAME, _ID, _PARENT, _DEFINITION, _SYNONYMS)
    ]
    terms = []
    for line, cells in rows_below(header, text, path):
        name, identifier, parent, definition, synonyms = (
            " ".join(cells[column].split()) if column else "" for column in columns
        )
        if any(map(str.isalnum, name + identifier)) or (name and identifier):
            others = re.split("[|;]" if re.search("[|;]", synonyms) else r",\s|,(?!\d)", synonyms)
            identifier = _WHOLE_NUMBER.sub(r"\1", identifier)
            terms.append(_Term(name, identifier, [parent], definition, others, line))
        elif parent or definition or synonyms:
            raise OntologyError(path, "this row has no name; fill it in, or remove the row", line)
    return terms


def _add(terms: Sequence[_Term], title: str, statements: Statements) -> None:
    if not terms:
        raise OntologyError(statements.source, "has no terms; add at least one")
    classes = _Classes(title, statements)
    iris = [classes.declare(term) for term in terms]
    links = [
        (iri, parent, term.line)
        for iri, term in zip(iris, terms, strict=True)
        for cell in term.parents
        for parent in classes.listed_in(cell)
    ]
    # Sorted, so that the order of rows cannot choose between the spellings of an unknown parent.
    for iri, parent, line in sorted(links, key=lambda link: link[1]):
        statements.add(iri, v.SUBCLASS_OF, classes.called(parent, line))


class _Classes:
    """The classes so far, found by id, by name, or by either in another letter case."""

    def __init__(self, title: str, statements: Statements) -> None:
        self._statements = statements
        self._namespace = f"{v.TERMS}{_escaped(title)}#"
        self._indexes: list[dict[str, set[str]]] = [defaultdict(set) for _ in range(3)]

    def declare(self, term: _Term) -> str:
        key, add = term.id or term.name, self._statements.add
        iri = self._statements.iris[key if _IRI.fullmatch(key) else self._namespace + _escaped(key)]
        add(iri, v.TYPE, v.OWL + "Class")
        if term.name != iri:
            add(iri, v.LABEL, literal(term.name))
        add(iri, v.DEFINITIONS[0], literal(term.definition))
        for synonym in term.synonyms:
            add(iri, v.ALT_LABEL, literal(synonym))
        by_id, by_name, folded = self._indexes
        by_id[term.id].add(iri)
        by_name[term.name].add(iri)
        for text in (term.id, term.name):
            folded[text.casefold()].add(iri)
        return iri

    def listed_in(self, cell: str) -> Iterable[str]:
        """Return the parents in a cell. A comma parts them only if each part is a known term."""
        if cell and self._find(cell):
            return [cell]
        parts = [part.strip() for part in cell.split(",")]
        if not all(map(self._find, parts)):
            parts = [part.strip() for part in re.split("[|;]", cell)]
        return [part for part in parts if part.casefold() not in _NO_PARENT]

    def called(self, text: str, line: int | None) -> str:
        found = self._find(text)
        if len(found) > 1:
            cause = f"the parent {text!r:.60} fits several terms; give its id or exact name"
            raise OntologyError(self._statements.source, cause, line)
        return next(iter(found)) if found else self.declare(_Term(text))

    def _find(self, text: str) -> Collection[str]:
        by_id, by_name, folded = self._indexes
        # A spreadsheet or pandas makes decimals of a column of numbers with gaps.
        identifier = _WHOLE_NUMBER.sub(r"\1", text)
        return by_id.get(identifier) or by_name.get(text) or folded.get(text.casefold(), ())


def _escaped(text: str) -> str:
    return quote(text.replace(" ", "_"), safe=":", errors="replace")
