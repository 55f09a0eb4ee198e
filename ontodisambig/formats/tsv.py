"""A table for spreadsheets and scripts."""

from collections.abc import Iterator

from ontodisambig._util.tables import tsv_line
from ontodisambig.results import Result
from ontodisambig.results.records import COLUMNS


def write(result: Result) -> Iterator[str]:
    """Yield the header and one row for each concept."""
    yield tsv_line(COLUMNS)
    for record in result.records():
        yield tsv_line(record.values())
