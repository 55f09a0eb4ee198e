"""The mark that ends each added line, by which a later run finds the lines to replace.

It holds a checksum of the line. A line that someone has edited or reformatted no longer
matches, so it is theirs from then on and is never removed.
"""

import re
import zlib

_MARK = re.compile(r'ontodisambig:([0-9a-f]{8})(?: -->|"\},(?: \{)?)?[ \t]*(?:\r\n|\r|\n|\Z)')
_LONGEST_LINE = 200_000


def marked(line: str, closing: str = "") -> str:
    """Add the mark to a line that ends in an open comment, then close that comment."""
    return f"{line}ontodisambig:{_checksum(line)}{closing}"


def may_hold_marks(data: bytes) -> bool:
    """Tell, without decoding a large file, whether it is worth looking for marked lines."""
    return b"ontodisambig:" in data or "ontodisambig:".encode("utf-16-le")[:-1] in data


def without_marked_lines(text: str) -> str:
    """Return the text without the lines that an earlier run added."""
    kept, position, previous = [], 0, 0
    for mark in _MARK.finditer(text):
        floor = max(previous, mark.start() - _LONGEST_LINE)
        start = max(text.rfind("\n", floor, mark.start()) + 1, floor)
        start = max(text.rfind("\r", start, mark.start()) + 1, start)
        previous = mark.end()
        if _checksum(text[start : mark.start()]) == mark[1]:
            kept.append(text[position:start])
            position = mark.end()
    return "".join([*kept, text[position:]])


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.strip().encode('utf-8', 'replace')):08x}"
