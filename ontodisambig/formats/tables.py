"""The senses as a table: aligned for reading, or as TSV for spreadsheets and scripts."""

from collections.abc import Iterator
from functools import cache
from textwrap import shorten

from ontodisambig._util.tables import tsv_line
from ontodisambig.formats.columns import Cell, aligned
from ontodisambig.results import Result
from ontodisambig.results.records import COLUMNS
from ontodisambig.wordnet import Sense

_HEADER = ("concept", "sense", "relation", "confidence", "meaning")
_MEANING_WIDTH = 64


def write_table(result: Result) -> Iterator[str]:
    """Yield one line for each concept, with its sense or the reason why it has none."""

    @cache
    def described(sense: Sense) -> tuple[str, str]:
        return sense.name, shorten(sense.definition, _MEANING_WIDTH, placeholder=" ...")

    rows: list[tuple[Cell, ...]] = [_HEADER]
    for each in result:
        if each.sense is None:
            rows.append((each.title, None, None, None, f"({each.reason})"))
        else:
            name, meaning = described(each.sense)
            confidence = "pinned" if each.pinned else each.confidence
            rows.append((each.title, name, each.relation, confidence, meaning))
    return aligned(rows, digits=2)


def write_tsv(result: Result) -> Iterator[str]:
    """Yield the header and one row for each concept."""
    yield tsv_line(COLUMNS)
    for record in result.records():
        yield tsv_line(record.values())
