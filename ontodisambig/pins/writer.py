"""Changes some rows of a pins table, and leaves the rest of the file as its owner wrote it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ontodisambig._util.files import Output, PathLike, read_text
from ontodisambig._util.tables import column_key, find_header, guarded
from ontodisambig.errors import TableError
from ontodisambig.pins.model import FORMAT, Pin

COLUMNS = tuple("concept sense word action relation kind label meaning pins_format".split())
"""Those of a new file, which has `label` and `meaning` for human readers."""
_OUR_KEYS = frozenset(map(column_key, COLUMNS))
_PIN_KEYS = _OUR_KEYS - {"label", "meaning"}
# A file gains a column only for a value other than these.
_DEFAULTS = {"word": "", "action": "fix", "relation": "", "kind": "class"}


class NewRow(NamedTuple):
    """A pin to write, at the end or in the place of the row on `line`, whose notes it keeps."""

    pin: Pin
    label: str = ""
    meaning: str = ""
    line: int | None = None


def edit_pins(output: Output, dropped: Collection[int], rows: Iterable[NewRow]) -> None:
    r"""Drop the rows that start on some lines and write others, whole or not at all.

    `output` is made by `Output.in_place` before the lines are read, so that a save since then is
    noticed. The file is made if need be. A dropped row that holds a note stays as a remark.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "pins.csv")
    ...     _ = path.write_text("# ours\nConcept;Sense;Who\nHen;none;Ann\n")
    ...     edit_pins(Output.in_place(path), [], [NewRow(Pin("Hen", "hen.n.01"), line=3)])
    ...     path.read_text()
    '# ours\nConcept;Sense;Who\nHen;hen.n.01;Ann\n'

    Raises:
        TableError: the file is no pins table.
        FileError: it cannot be written, is read-only, or was saved by someone else meanwhile.
    """
    path, exists = output.path, Path(output.path).exists()
    text = read_text(path) if exists else ""
    # By its mark a spreadsheet knows UTF-8, also where the file had another encoding.
    is_plain = not exists or Path(path).read_bytes() == text.encode()
    is_csv = Path(path).suffix.lower() == ".csv"
    table = _Table(text if text.strip() else ("," if is_csv else "\t").join(COLUMNS), path)
    rows = list(rows)
    for row in rows:
        table.write(row)
    for line in set(dropped) - {row.line for row in rows}:
        table.drop(line)
    with output.writer() as stream:
        stream.write("".join(table.lines).encode("utf-8" if is_plain else "utf-8-sig", "replace"))


class _Table:
    """A file's lines. Edits keep their numbers, by emptying a line and never removing it."""

    def __init__(self, text: str, source: PathLike) -> None:
        header = find_header(text, ("concept", "sense"), source)
        if header is None:
            cause = "has no header row; add one with the columns concept and sense"
            raise TableError(source, cause)
        self._separator = header.separator
        self._ending = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
        self.lines = io.StringIO(text, newline="").readlines()
        if not self.lines[-1].endswith(("\r", "\n")):
            self.lines[-1] += self._ending
        self._keys = [column_key(each) for each in header.headings]
        # Files that were joined repeat their header.
        heading = column_key(self.lines[header.line - 1])
        self._headers = [at for at, each in enumerate(self.lines) if column_key(each) == heading]
        # In a file that we did not start, a `meaning` may be its owner's own.
        self._generated = _OUR_KEYS if _OUR_KEYS.issubset(self._keys) else _PIN_KEYS

    def write(self, row: NewRow) -> None:
        fields = _fields(row)
        for key, default in _DEFAULTS.items():
            if key not in self._keys and fields[key] not in ("", default):
                self._add_column(key)
        cells = self._take(row.line) if row.line else []
        cells += [""] * (len(self._keys) - len(cells))
        for at, key in enumerate(self._keys):
            # The owner's own name for the concept stays.
            if key in self._generated and not (key == "concept" and cells[at]):
                cells[at] = guarded(fields[key])
        stream = io.StringIO()
        csv.writer(stream, delimiter=self._separator, lineterminator="\r\n").writerow(cells)
        text = stream.getvalue().removesuffix("\r\n") + self._ending
        if row.line:
            self.lines[row.line - 1] = text
        else:
            self.lines.append(text)

    def drop(self, line: int) -> None:
        cells = self._take(line)
        ours = {at for at, key in enumerate(self._keys) if key in self._generated}
        if any(cell.strip() for at, cell in enumerate(cells) if at not in ours):
            remark = " | ".join(" ".join(cell.split()) for cell in cells if cell.strip())
            self.lines[line - 1] = f"# cleared: {remark}{self._ending}"

    def _take(self, line: int) -> list[str]:
        """Return the cells of the row that starts on a line, and empty the lines that it fills."""
        following = map(self.lines.__getitem__, range(line - 1, len(self.lines)))
        reader = csv.reader(following, delimiter=self._separator, skipinitialspace=True)
        cells = next(reader)
        self.lines[line - 1 : line - 1 + reader.line_num] = [""] * reader.line_num
        return cells

    def _add_column(self, key: str) -> None:
        # It goes beyond any stray cell, which would otherwise become its value.
        rows = (each for each in self.lines[self._headers[0] :] if not each.startswith("# "))
        widest = max(map(len, csv.reader(rows, delimiter=self._separator)), default=0)
        added = [""] * (widest - len(self._keys)) + [key]
        self._keys += added
        for at in self._headers:
            cells = self._separator.join([self.lines[at].rstrip("\r\n"), *added])
            self.lines[at] = cells + self._ending


def _fields(row: NewRow) -> Mapping[str, str]:
    pin, action = row.pin, "reject" if row.pin.reject else "fix"
    cells = (pin.concept, pin.sense, pin.word, action, pin.relation, pin.kind)
    values = (*cells, row.label, row.meaning, str(FORMAT))
    return dict(zip(map(column_key, COLUMNS), values, strict=True))
