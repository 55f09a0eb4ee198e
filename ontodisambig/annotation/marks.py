"""The mark that ends each added line, by which a later run finds the lines to replace.

It holds a checksum of the line. A line that someone has edited or reformatted no longer
matches, so it is theirs from then on and is never removed.
"""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_MARK = re.compile(
    r"ontodisambig:([0-9a-f]{8})(?:/([0-9a-f]{8})/(\d{1,9}))?"
    r'(?: -->|"\},(?: \{)?)?[ \t]*(?:\r\n|\r|\n|\Z)'
)
STALE_MARK = r"(?:<!--|#|!) ontodisambig:[0-9a-f/]+(?: -->)?"
_AXIOM_NODE = re.compile(r"^_:sense[0-9a-f]{16}", re.MULTILINE)
_LONGEST_LINE = 200_000


class RunStamp(NamedTuple):
    """What a run that used imports worked from. It is written after the first mark."""

    checksum: str
    """Of the user's text and the options."""
    imports_found: int

    @classmethod
    def of(cls, text: str, options: object, imports_found: int) -> "RunStamp":
        """Return the stamp of a run over a text, whether or not it is annotated already."""
        return cls(_checksum(repr(options) + without_marked_lines(text)), imports_found)

    @classmethod
    def recorded_in(cls, text: str) -> "RunStamp | None":
        """Return the stamp of the run that annotated a text, if it used imports."""
        mark = next(_intact_marks(text), None)
        return cls(mark[1][2], int(mark[1][3])) if mark and mark[1][2] else None

    def stamp(self, text: str) -> str:
        """Return an annotated text with the stamp after its first mark."""
        for _, mark in _intact_marks(text):
            end = mark.end(1)
            return f"{text[:end]}/{self.checksum}/{self.imports_found}{text[end:]}"
        return text


def marked(line: str, closing: str = "") -> str:
    """Add the mark to a line that ends in an open comment, then close that comment."""
    return f"{line}ontodisambig:{_checksum(line)}{closing}"


def may_hold_marks(data: bytes) -> bool:
    """Tell, without decoding a large file, whether it is worth looking for marked lines."""
    return b"ontodisambig:" in data or "ontodisambig:".encode("utf-16-le")[:-1] in data


def without_marked_lines(text: str) -> str:
    """Return the text without the lines that an earlier run added."""
    lines = [(start, mark.end()) for start, mark in _intact_marks(text)]
    rest = _without(text, lines)
    if "_:sense" not in rest:
        return rest
    # N-Triples takes several lines for one link: the link, then those about its axiom's node.
    # If one of these was edited, they all stay.
    edited = set(_AXIOM_NODE.findall(rest.replace("\r", "\n")))

    def stays(start: int, end: int) -> bool:
        at = start if text.startswith("_:", start) else end
        return text[at : at + len("_:sense") + 16] in edited

    return _without(text, [line for line in lines if not stays(*line)])


def _without(text: str, lines: list[tuple[int, int]]) -> str:
    starts = [0, *(end for _, end in lines)]
    ends = [*(start for start, _ in lines), len(text)]
    return "".join([text[start:end] for start, end in zip(starts, ends, strict=True)])


def _intact_marks(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield each mark that fits its line, after the position at which that line starts."""
    previous = 0
    for mark in _MARK.finditer(text):
        floor = max(previous, mark.start() - _LONGEST_LINE)
        start = max(text.rfind("\n", floor, mark.start()) + 1, floor)
        start = max(text.rfind("\r", start, mark.start()) + 1, start)
        previous = mark.end()
        if _checksum(text[start : mark.start()]) == mark[1]:
            yield start, mark


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.strip().encode('utf-8', 'replace')):08x}"
