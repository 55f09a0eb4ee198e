"""Aligned columns for a terminal."""

from collections.abc import Iterator, Sequence

from ontodisambig._util.text import printable

Cell = str | float | None

_WIDEST_COLUMN = 44


def aligned(rows: Sequence[Sequence[Cell]], digits: int = 3) -> Iterator[str]:
    """Yield the rows as lines. A very long cell pushes its row aside, not the whole column."""
    texts = [[_shown(cell, digits) for cell in row] for row in rows]
    widths = [
        max(
            (len(row[at]) for row in texts if at < len(row) and len(row[at]) <= _WIDEST_COLUMN),
            default=0,
        )
        for at in range(max(map(len, texts), default=0))
    ]
    for row in texts:
        yield "  ".join(map(str.ljust, row, widths)).rstrip() + "\n"


def _shown(cell: Cell, digits: int) -> str:
    if isinstance(cell, float):
        return f"{cell:.{digits}f}"
    return "-" if cell is None else printable(str(cell))
