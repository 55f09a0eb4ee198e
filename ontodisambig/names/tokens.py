"""Splitting labels and IRIs into tokens."""

import re
from urllib.parse import unquote

from ontodisambig._util.text import without_accents

_TOKEN = re.compile(
    r"""
    [A-Z]{2,}s(?![a-z])           # URLs
    | [A-Z]+(?![a-z])             # XML in XMLFile
    | [A-Z]?[a-z]+(?:'s\b)?    # Paper, author's
    | \d+(?:st|nd|rd|th)(?![a-z])
    | \d+
    | [^\W\d_A-Za-z]+             # other scripts
    """,
    re.VERBOSE,
)
_BRACKETS = re.compile(r"(?<=[\s_])[(\[]([^()\[\]]*)[)\]](?=[\s_]|$)|(?<=[a-z]{2})\((\w{3,})\)$")


def local_name(iri: str) -> str:
    """Return the part of an IRI that names the thing, with percent escapes decoded."""
    path = iri.rstrip("/#")
    start = max(path.rfind("#"), path.rfind("/")) if "/" in path or "#" in path else path.rfind(":")
    return unquote(path[start + 1 :])


def tokenise(text: str) -> list[str]:
    """Split at capitals, digits and punctuation, keeping each token's case.

    >>> tokenise("XMLFile_for-hotDogs2")
    ['XML', 'File', 'for', 'hot', 'Dogs', '2']
    """
    return _TOKEN.findall(without_accents(text).replace("\u2019", "'"))


def split_qualifier(text: str) -> tuple[str, str]:
    """Separate `bank (river)` into the name proper and what stood in brackets."""
    if "(" not in text and "[" not in text:
        return text, ""
    qualifier = " ".join(spaced or attached for spaced, attached in _BRACKETS.findall(text))
    name = _BRACKETS.sub(" ", text)
    return (name, qualifier) if tokenise(name) else (text, "")
