"""Small tables as people save them: any common separator, header case, title or blank rows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ontodisambig._util.files import PathLike, read_text
from ontodisambig.errors import TableError

_SEPARATORS = "\t,;|"
_FORMULA_STARTS = ("=", "+", "-", "@")
# `#Paper,paper.n.05` names a concept by its fragment, so one word after the sign is no remark.
_REMARK = re.compile(r" *#(?:[\s#]|[^\t,;|\s]+ +[^\t,;|\s])")
_NEEDS_QUOTES = re.compile(r'[\t\r\n"]')


class Row(NamedTuple):
    """One row: its line in the file, and its trimmed cells by `column_key` of the header."""

    line: int
    cells: dict[str, str]


class Header(NamedTuple):
    """The line of a file that names the columns."""

    line: int
    separator: str
    headings: list[str]


def column_key(heading: str) -> str:
    """Reduce `Word 1`, `word_1` and `WORD1` to the same key."""
    return re.sub(r"[\W_]+", "", heading).lower()


def read_table(path: PathLike, columns: Sequence[str]) -> list[Row]:
    """Return the rows below the first line that names all of `columns`."""
    rows = parse_table(read_text(path), columns, path)
    if rows is None:
        raise TableError(path, f"has no header row; add one with the columns {', '.join(columns)}")
    return rows


def parse_table(text: str, columns: Sequence[str], source: object) -> list[Row] | None:
    """Like `read_table` for text, but return None when no line names the columns."""
    header = find_header(text, columns, source)
    return header and list(rows_below(header, text, source))


def find_header(text: str, columns: Sequence[str], source: object) -> Header | None:
    """Return the first line that names all of `columns`; a remark only if no other line does.

    Raises `TableError` if it names one of them twice.
    """
    wanted = {column_key(column) for column in columns}
    in_remark = None
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        flattened = column_key(line)
        if not all(key in flattened for key in wanted):
            continue
        for separator in _SEPARATORS:
            try:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            except csv.Error:
                continue
            keys = [column_key(cell) for cell in cells]
            if wanted <= set(keys):
                header = Header(number, separator, [cell.strip() for cell in cells])
                if repeated := sorted(key for key in wanted if keys.count(key) > 1):
                    raise TableError(source, f"two columns are named {repeated[0]}", number)
                if not _REMARK.match(line):
                    return header
                in_remark = in_remark or header
    return in_remark


def rows_below(header: Header, text: str, source: object) -> Iterator[Row]:
    """Yield the rows that are not empty, remarks or the header again. Raises `TableError`."""
    keys = [column_key(each) for each in header.headings]
    lines = islice(enumerate(io.StringIO(text, newline=None), 1), header.line, None)
    for number, line in lines:
        # A remark is free text, and is dropped before its commas and quotes are looked at.
        if _REMARK.match(line):
            continue
        record = chain([line], (following for _, following in lines))
        reader = csv.reader(record, delimiter=header.separator, skipinitialspace=True, strict=True)
        try:
            cells = [_unguarded(cell.strip()) for cell in next(reader)]
        except csv.Error as error:
            raise TableError(source, f"bad row ({error}); check its quotes", number) from error
        is_remark = bool(cells) and cells[0].startswith("#") and not any(cells[1:])
        if any(cells) and not is_remark and [column_key(cell) for cell in cells] != keys:
            padded = cells + [""] * (len(keys) - len(cells))
            yield Row(number, dict(zip(keys, padded, strict=False)))


def guarded(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + cell if cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def tsv_line(cells: Iterable[str | float | None]) -> str:
    """Return one TSV row. Its texts are `guarded`."""
    return "\t".join(map(_tsv_cell, cells)) + "\n"


def _tsv_cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    value = guarded(value)
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value
