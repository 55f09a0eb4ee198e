"""Decisions as the HTML table that a notebook shows."""

from collections.abc import Iterable, Sequence
from html import escape

from ontodisambig.results.decision import Decision

_MOST_ROWS = 100
_HEADER = ("concept", "sense", "relation", "confidence", "meaning")
# Keeps notebooks from typesetting what stands between two dollar signs.
_NO_MATHS = "tex2jax_ignore mathjax_ignore"


def html_table(decisions: Sequence[Decision], summary: str) -> str:
    """Return the first decisions, with the summary as the caption."""
    if len(decisions) > _MOST_ROWS:
        summary += f". The first {_MOST_ROWS} are shown; records() has all."
    rows = "".join(_row("td", _cells(each)) for each in decisions[:_MOST_ROWS])
    return (
        f'<table class="{_NO_MATHS}"><caption>{escape(summary)}</caption>'
        f"<thead>{_row('th', _HEADER)}</thead><tbody>{rows}</tbody></table>"
    )


def _cells(each: Decision) -> tuple[str, ...]:
    if each.sense is None:
        return each.title, "", "", "", f"({each.reason})"
    confidence = "pinned" if each.pinned else f"{each.confidence:.2f}"
    return each.title, each.sense.name, each.relation or "", confidence, each.sense.definition


def _row(tag: str, cells: Iterable[str]) -> str:
    marked = (f'<{tag} style="text-align: left">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{''.join(marked)}</tr>"
