"""Small tables as people save them: any common separator, header case, title or blank rows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ontodisambig.errors import TableError
from ontodisambig.files import PathLike, read_text

_SEPARATORS = "\t,;|"
_FORMULA_STARTS = ("=", "+", "-", "@")
_NEEDS_QUOTES = re.compile(r'[\t\r\n"]')


class Row(NamedTuple):
    """One row: its line in the file, and its trimmed cells by `column_key` of the header."""

    line: int
    cells: dict[str, str]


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
    wanted = {column_key(column) for column in columns}
    lines = io.StringIO(text, newline=None).readlines()
    for number, line in enumerate(lines, 1):
        flattened = column_key(line)
        if not all(key in flattened for key in wanted):
            continue
        for separator in _SEPARATORS:
            _, cells = next(_records([line], separator, number - 1, source, strict=False))
            header = [column_key(cell) for cell in cells]
            if wanted <= set(header):
                if repeated := sorted(key for key in wanted if header.count(key) > 1):
                    raise TableError(source, f"two columns are named {repeated[0]}", number)
                return list(_rows(header, _records(lines[number:], separator, number, source)))
    return None


def _records(
    lines: Iterable[str], separator: str, skipped: int, source: object, *, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    start = skipped + 1
    try:
        for cells in reader:
            yield start, [_unguarded(cell.strip()) for cell in cells]
            start = skipped + reader.line_num + 1
    except csv.Error as error:
        raise TableError(source, f"bad row ({error}); check its quotes", start) from error


def _rows(header: list[str], records: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    for line, cells in records:
        is_remark = bool(cells) and cells[0].startswith("#") and not any(cells[1:])
        if any(cells) and not is_remark and [column_key(cell) for cell in cells] != header:
            padded = cells + [""] * (len(header) - len(cells))
            yield Row(line, dict(zip(header, padded, strict=False)))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def tsv_line(cells: Iterable[str | float | None]) -> str:
    """Return one TSV row. Text that a spreadsheet would run as a formula gets an apostrophe."""
    return "\t".join(map(_tsv_cell, cells)) + "\n"


def _tsv_cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if value.lstrip().startswith(_FORMULA_STARTS):
        value = "'" + value
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value
