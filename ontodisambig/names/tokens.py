"""Splitting labels and IRIs into tokens."""

import re
import unicodedata
from functools import cache
from itertools import chain
from urllib.parse import unquote

from ontodisambig._util.text import CONJUNCTIONS, PREPOSITIONS, without_accents
from ontodisambig.names.spelling import Phrase

COMMA, CLAUSE_END, AND_SIGN, OR_SIGN = ",", ";", "&", "|"
MARKS = frozenset((COMMA, CLAUSE_END, AND_SIGN, OR_SIGN))

_TOKEN_OR_MARK = re.compile(
    r"""
    [A-Z]?[a-z]+(?:'s\b)?(?<!\b[vV](?=\d+\.\d))   # Paper, author's
    | [vV]?\d+(?:[./]\d+)+        # v2.0, 1/2
    | [A-Z]{2,}s(?![a-z])         # URLs
    | [A-Z]+(?![a-z])             # XML in XMLFile
    | \d+(?:(?:st|nd|rd|th)(?![a-z]))?
    | [^\W\d_A-Za-z]+             # other scripts
    | [,;:]$ | & | (?<![^a-z])/(?![^A-Za-z])
    """,
    re.VERBOSE,
)
_MARK_OF = {"/": OR_SIGN, ":": CLAUSE_END}
_DASHES = ("-", "--", "\u2013", "\u2014")
_LINKING = PREPOSITIONS | CONJUNCTIONS

# Most ontologies need none of these, so they are compiled on first use.
_GREEK_LETTER = "(?<![\u0370-\u03ff])[\u0391-\u03c9](?![\u0370-\u03ff])"
_BRACKETS = r"(?<=[\s_])[(\[]([^()\[\]]*)[)\]](?=[\s_]|$)|(?<=[a-z]{2})\((\w{3,})\)$"
_AUTHOR = r"(?:\(?[A-Z][\w'.-]*\)?|&|ex|et|al\.|de|van|von)"
_SPECIES_AND_AUTHOR = (
    rf"([A-Z][a-z]+ [a-z]{{3,}}(?: (?:var\. |subsp\. |ssp\. )?[a-z]{{4,}})?) (?=\(?[A-Z])"
    rf"(?:{_AUTHOR},? ){{0,8}}(?:\(?[A-Z][\w.]*\.\)?|(?<=, )\d{{4}}\)?)"
)
_CITATION = (
    r",? \(?[A-Z][\w-]+(?: et al\.?,?| (?:and|&) [A-Z][\w-]+,?) \d{4}\)?$"
    r"| \([A-Z][\w-]+,? \d{4}\)$"
)


def local_name(iri: str) -> str:
    """Return the part of an IRI that names the thing, with percent escapes decoded.

    >>> local_name("https://example.org/food#Hot%20Dog")
    'Hot Dog'
    """
    path = iri.rstrip("/#")
    start = max(path.rfind("#"), path.rfind("/")) if "/" in path or "#" in path else path.rfind(":")
    return unquote(path[start + 1 :])


def tokenise(text: str) -> list[str]:
    """Split at capitals, digits and punctuation, keeping each token's case.

    >>> tokenise("XMLFile_for-hotDogs 2.0")
    ['XML', 'File', 'for', 'hot', 'Dogs', '2.0']
    """
    return [token for token in _split(text) if token not in MARKS]


def text_of(phrase: Phrase) -> str:
    """Return tokens as plain lower-case words.

    >>> text_of(("feed", "-in", "tariff", ",", "EU"))
    'feed in tariff eu'
    """
    if not MARKS.isdisjoint(phrase):
        phrase = tuple([token for token in phrase if token not in MARKS])
    return " ".join(phrase).replace("-", "").lower()


class Tokeniser:
    """Remembers each run of characters between spaces, because an ontology repeats them."""

    def __init__(self) -> None:
        self._alone, self._among_others = cache(_split), cache(_split_and_bind)

    def split(self, text: str) -> Phrase:
        """Like `tokenise`, keeping the punctuation that grammar needs.

        >>> Tokeniser().split("feed-in tariff, solar/wind")
        ('feed', '-in', 'tariff', ',', 'solar', '|', 'wind')
        """
        runs = text.replace("_", " ").rstrip(",;: ").split()
        if len(runs) == 1:
            return self._alone(runs[0])
        return tuple(chain.from_iterable(map(self._among_others, runs)))


def _split(text: str) -> Phrase:
    if not text.isascii():
        text = without_accents(text).replace("\u2019", "'")
        text = re.sub(_GREEK_LETTER, _letter_name, text)
    elif text.isalpha() and text[1:].islower():
        return (text,)
    tokens = _TOKEN_OR_MARK.findall(text)
    return tuple(map(_MARK_OF.get, tokens, tokens))


def _split_and_bind(run: str) -> Phrase:
    """Where spaces part words, hyphens bind: the `to` of `power-to-gas plant` ends no phrase."""
    if run in _DASHES:
        return (CLAUSE_END,)
    if "-" not in run or _LINKING.isdisjoint(parts := run.lower().split("-")):
        return _split(run)
    bound = _LINKING.intersection(parts)
    return tuple([f"-{token}" if token.lower() in bound else token for token in _split(run)])


def _letter_name(letter: re.Match[str]) -> str:
    name = unicodedata.name(letter[0], "").rpartition(" ")[2].lower()
    return f" {name.replace('lamda', 'lambda')} "


def split_qualifier(text: str) -> tuple[str, str]:
    """Separate the name proper from what stood in brackets.

    A species' author and a closing citation belong to neither.

    >>> split_qualifier("bank (river)"), split_qualifier("Zea mays L.")
    (('bank', 'river'), ('Zea mays', ''))
    """
    if text.endswith((".", ".)")) or text.rstrip(")")[-4:].isdigit():
        species = re.fullmatch(_SPECIES_AND_AUTHOR, text)
        text = species[1] if species else re.sub(_CITATION, "", text)
    if "(" not in text and "[" not in text:
        return text, ""
    qualifier = " ".join(spaced or attached for spaced, attached in re.findall(_BRACKETS, text))
    name = re.sub(_BRACKETS, " ", text).strip()
    return (name, qualifier) if tokenise(name) else (text, "")
