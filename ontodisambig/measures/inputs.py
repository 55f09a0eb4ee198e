"""Tables of word pairs, of rated pairs and of counts, as people save them."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from ontodisambig._util.files import PathLike, read_text
from ontodisambig._util.tables import Row, column_key, parse_table, read_table
from ontodisambig.errors import TableError
from ontodisambig.measures.pairs import TermPair

_PAIR_HEADINGS = (
    *(
        (f"{stem}{one}", f"{stem}{two}")
        for stem in ("word", "term", "sense", "synset", "class", "concept", "entity", "w")
        for one, two in ("12", "ab")
    ),
    ("firstword", "secondword"),
    ("source", "target"),
)
_RATING_HEADINGS = re.compile(r"score|sim|rating|human|gold|mean|related")
_UNNAMED = ("word1", "word2", "score", "fourth")
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_GROUPED_COUNT = re.compile(r"\d{1,3}([,.\s'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_AMBIGUOUS_COUNT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_HEADER_REMEDY = "put a header row with the columns word1 and word2 above the pairs"


class RatedPairs(NamedTuple):
    """Pairs of words with people's ratings of their similarity."""

    pairs: list[TermPair]
    ratings: list[float]


def read_pairs(path: PathLike) -> list[TermPair]:
    """Return the columns `word1` and `word2`, or the first two of a table with no header."""
    rows, (first, second) = _pair_rows(path)
    return [(row.cells[first], row.cells[second]) for row in rows]


def read_rated_pairs(path: PathLike, column: str | None = None) -> RatedPairs:
    """Return pairs with the ratings in `column`, by default `score` or the like."""
    rows, (first, second) = _pair_rows(path)
    others = [key for key in rows[0].cells if key and key not in (first, second)]
    key = _rating_column(others, column, path)
    pairs = [(row.cells[first], row.cells[second]) for row in rows]
    return RatedPairs(pairs, [_number(row.cells[key], "rating", path, row.line) for row in rows])


def read_counts(path: PathLike) -> dict[str, float]:
    """Return the columns `concept` and `count`, with the rows of one concept added up."""
    counts: dict[str, float] = {}
    for line, cells in read_table(path, ("concept", "count")):
        concept, text = cells["concept"], cells["count"]
        if _AMBIGUOUS_COUNT.fullmatch(text):
            cause = f"the point in {text!r} could mark thousands or decimals; leave it out"
            raise TableError(path, cause, line)
        if grouped := _GROUPED_COUNT.fullmatch(text):
            text = text.replace(grouped[1], "")
        counts[concept] = counts.get(concept, 0) + _number(text, "count", path, line)
    if not counts:
        raise TableError(path, "has no counts; write a concept and its count in each row")
    return counts


def _pair_rows(path: PathLike) -> tuple[list[Row], tuple[str, str]]:
    text = read_text(path)
    flattened = column_key(text[:10_000])
    for headings in _PAIR_HEADINGS:
        if headings[0] in flattened and (rows := parse_table(text, headings, path)) is not None:
            break
    else:
        rows, headings = _headerless_rows(text, path), ("word1", "word2")
    if not rows:
        raise TableError(path, "has no pairs; write two words in each row")
    return rows, headings


def _headerless_rows(text: str, path: PathLike) -> list[Row]:
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    separator = max("\t;|,", key=lambda each: sum(each in line for line in lines))
    by_spaces = not any(separator in line for line in lines)
    if by_spaces:
        separator = "\t"
        text = "\n".join("\t".join(line.split()) for line in text.splitlines())
    try:
        parsed = parse_table(f"{separator.join(_UNNAMED)}\n{text}", _UNNAMED, path) or []
    except TableError as error:
        raise TableError(path, error.cause, error.line and error.line - 1) from error
    rows = [Row(line - 1, cells) for line, cells in parsed if not cells["word1"].startswith("#")]
    headings = {heading for pair in _PAIR_HEADINGS for heading in pair if heading[-1] in "12"}
    if rows and not headings.isdisjoint(map(column_key, rows[0].cells.values())):
        raise TableError(path, f"a column is missing; {_HEADER_REMEDY}", rows[0].line)
    for line, cells in rows:
        # A third cell that is no number may be a heading, or part of a phrase cut at its spaces.
        third = cells["score"]
        if not cells["word2"] or cells.pop("fourth") or (third and not _NUMBER.fullmatch(third)):
            raise TableError(path, f"is not two words and a rating at most; {_HEADER_REMEDY}", line)
    return rows


def _rating_column(keys: Sequence[str], wanted: str | None, path: PathLike) -> str:
    if wanted is not None:
        found = [key for key in keys if key == column_key(wanted)]
    else:
        likely = [key for key in keys if _RATING_HEADINGS.match(key)]
        found = ["score"] if "score" in keys else likely or list(keys)
    if len(found) > 1:
        raise TableError(path, f"the ratings could be {' or '.join(found)}; choose with --column")
    if not found:
        raise TableError(path, f"has no column {wanted or 'score'}; add one with the ratings")
    return found[0]


def _number(text: str, what: str, path: PathLike, line: int) -> float:
    plain = text.replace("\u2212", "-")
    if _NUMBER.fullmatch(plain) and math.isfinite(number := float(plain.replace(",", "."))):
        return number
    cause = f"the {what} {text!r} is not a number" if text else f"the {what} is missing"
    raise TableError(path, f"{cause}; correct the row or remove it", line)
