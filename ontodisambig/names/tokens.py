"""Splitting labels and IRIs into tokens."""

import re
import unicodedata
from urllib.parse import unquote

from ontodisambig._util.text import CONJUNCTIONS, PREPOSITIONS, without_accents

COMMA, CLAUSE_END, JOINER = ",", ";", "&"
MARKS = frozenset((COMMA, CLAUSE_END, JOINER))

_WORD = r"""
    [A-Z]?[a-z]+(?:'s\b)?(?<!\b[vV](?=\d+\.\d))   # Paper, author's
    | [vV]?\d+(?:[./]\d+)+        # v2.0, 1/2
    | [A-Z]{2,}s(?![a-z])         # URLs
    | [A-Z]+(?![a-z])             # XML in XMLFile
    | \d+(?:st|nd|rd|th)(?![a-z])
    | \d+
    | [^\W\d_A-Za-z]+             # other scripts
"""
_LINKING = "|".join(sorted(PREPOSITIONS | CONJUNCTIONS))
_TOKEN = re.compile(_WORD, re.VERBOSE)
_MARK = r"[,;:](?=[\s_]) | (?<=\s)[-\u2013\u2014](?=\s) | & | (?<=[a-z\s])/(?=[A-Za-z\s])"
_TOKEN_OR_MARK = re.compile(f"{_MARK} | {_WORD}", re.VERBOSE)
# Where spaces part the words, hyphens bind them: the `to` of `power-to-gas plant` ends no phrase.
_BOUND = rf"(?i: (?<=\w)-(?:{_LINKING})(?![a-z]) | (?<![a-z])(?:{_LINKING})-(?=\w) )"
_TOKEN_MARK_OR_BOUND = re.compile(f"{_BOUND} | {_MARK} | {_WORD}", re.VERBOSE)
_PUNCTUATION = re.compile("[-,;:&/\u2013\u2014]")
_MARK_OF = {"/": JOINER} | dict.fromkeys(":-\u2013\u2014", CLAUSE_END)

_GREEK_LETTER = re.compile("(?<![\u0370-\u03ff])[\u0391-\u03c9](?![\u0370-\u03ff])")
_BRACKETS = re.compile(r"(?<=[\s_])[(\[]([^()\[\]]*)[)\]](?=[\s_]|$)|(?<=[a-z]{2})\((\w{3,})\)$")
_AUTHOR = r"(?:\(?[A-Z][\w'-]*\.?(?:[A-Z]\w*\.?|f\.)*\)?|&|ex|et|al\.|de|van|von)"
_SPECIES_AND_AUTHOR = re.compile(
    rf"([A-Z][a-z]+ [a-z]{{3,}}(?: (?:var|subsp|ssp)\. [a-z]+)?) (?=\(?[A-Z])"
    rf"(?:{_AUTHOR},? ){{0,8}}(?:\(?[A-Z][\w.]*\.\)?|(?<=, )\d{{4}}\)?)"
)
_CITATION = re.compile(r",? [A-Z][\w-]+ (?:et al\.?|(?:and|&) [A-Z][\w-]+),? \d{4}$")


def local_name(iri: str) -> str:
    """Return the part of an IRI that names the thing, with percent escapes decoded."""
    path = iri.rstrip("/#")
    start = max(path.rfind("#"), path.rfind("/")) if "/" in path or "#" in path else path.rfind(":")
    return unquote(path[start + 1 :])


def tokenise(text: str) -> list[str]:
    """Split at capitals, digits and punctuation, keeping each token's case.

    >>> tokenise("XMLFile_for-hotDogs 2.0")
    ['XML', 'File', 'for', 'hot', 'Dogs', '2.0']
    """
    return _TOKEN.findall(_in_plain_letters(text))


def tokens_and_marks(text: str) -> list[str]:
    """Like `tokenise`, keeping the punctuation that grammar needs.

    >>> tokens_and_marks("feed-in tariff, solar/wind")
    ['feed', '-in', 'tariff', ',', 'solar', '&', 'wind']
    """
    if not _PUNCTUATION.search(text):
        return tokenise(text)
    may_bind = "-" in text and (" " in text or "_" in text)
    tokens = (_TOKEN_MARK_OR_BOUND if may_bind else _TOKEN_OR_MARK).findall(_in_plain_letters(text))
    return [_MARK_OF.get(token, token) for token in tokens]


def _in_plain_letters(text: str) -> str:
    if text.isascii():
        return text
    text = without_accents(text).replace("\u2019", "'")
    return _GREEK_LETTER.sub(_letter_name, text)


def _letter_name(letter: re.Match[str]) -> str:
    name = unicodedata.name(letter[0], "").rpartition(" ")[2].lower()
    return f" {name.replace('lamda', 'lambda')} "


def split_qualifier(text: str) -> tuple[str, str]:
    """Separate `bank (river)` into the name proper and what stood in brackets.

    A species' author and a closing citation belong to neither.
    """
    if "." in text or text.rstrip(")")[-1:].isdigit():
        species = _SPECIES_AND_AUTHOR.fullmatch(text)
        text = species[1] if species else _CITATION.sub("", text)
    if "(" not in text and "[" not in text:
        return text, ""
    qualifier = " ".join(spaced or attached for spaced, attached in _BRACKETS.findall(text))
    name = _BRACKETS.sub(" ", text)
    return (name, qualifier) if tokenise(name) else (text, "")
