"""What the outlines have in common."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urljoin

Triple = tuple[str, str, str]
"""A subject, a predicate, and an IRI or a literal's text."""

_ABSOLUTE = re.compile(r"[A-Za-z_][\w+.-]*:")


@dataclass(slots=True)
class Passage:
    """A stretch of text. One that says nothing itself goes when the last of its parts does."""

    start: int
    end: int
    says: Triple | None = None
    parts: list["Passage"] = field(default_factory=list)
    separator: int | None = None
    """Where the comma or semicolon after it stands."""
    nested: list["Passage"] = field(default_factory=list)
    """Descriptions of other things inside it, which can stand alone when it goes."""


class Tokens:
    """A cursor over the first group of each match. The token is empty at the end."""

    def __init__(self, pattern: re.Pattern[str], text: str) -> None:
        self._matches: Iterator[re.Match[str]] = pattern.finditer(text)
        self.token = ""
        self.start = self._end = 0
        self.taken_end = 0
        """Where the previous token ended."""
        self.take()

    def take(self) -> str:
        """Return the current token and move to the next."""
        taken, self.taken_end = self.token, self._end
        found = next(self._matches, None)
        self.token = found[1] if found else ""
        self.start, self._end = found.span(1) if found else (self._end, self._end)
        return taken

    def accept_separator(self, separator: str, before: Passage) -> bool:
        """Move past the separator if it comes next, and note it on the part before."""
        if self.token != separator:
            return False
        before.separator = self.start
        self.take()
        return True


def resolved(base: str, iri: str) -> str:
    """Return an IRI, which may be relative, in full."""
    if _ABSOLUTE.match(iri):
        return iri
    return base.partition("#")[0] + iri if iri[:1] in ("", "#") else urljoin(base, iri)
