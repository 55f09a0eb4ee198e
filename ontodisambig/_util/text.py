"""Words of running English text: glosses, definitions and comments."""

import re
import unicodedata

PREPOSITIONS = frozenset(
    """about above across after against along among around as at before behind below beneath
    beside between beyond by during for from in inside into near of off on onto outside over per
    through throughout to toward towards under until upon versus via with within without""".split()
)
CONJUNCTIONS = frozenset("and or nor but".split())
RELATIVES = frozenset("that which who whom whose where when".split())
AUXILIARIES = frozenset("am is are was were be been has have had do does did".split())
DETERMINERS = frozenset(
    "a an the this these those some any each every all no not its his her their our my your".split()
)
FUNCTION_WORDS = PREPOSITIONS | CONJUNCTIONS | RELATIVES | AUXILIARIES | DETERMINERS

STOP_WORDS = FUNCTION_WORDS | frozenset(
    """also although another because being both can could down eg either else especially etc even
    having he him how however ie if it itself just many may me might more most much must neither
    often one oneself only other others otherwise out same shall she should so someone something
    sometimes such than them themselves then there they thus too typically up us use used using
    usually various very we what whether while why will would yet you""".split()
)

_LETTERS = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")
_ACCENTS = re.compile("[\u0300-\u036f]")


def printable(text: str) -> str:
    """Blank out line breaks and control characters, so that users' text cannot drive a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def without_accents(text: str) -> str:
    """Spell `café` as WordNet does."""
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def content_words(text: str) -> list[str]:
    """Return the lower-case words that carry meaning, with camel case split.

    >>> content_words("A kind of BotanicalTree, e.g. an oak")
    ['kind', 'botanical', 'tree', 'oak']
    """
    if text.isascii() and text.isalpha() and text.islower():
        return [] if text in STOP_WORDS or len(text) < 2 else [text]
    words = " ".join(_LETTERS.findall(without_accents(text))).lower().split()
    return [word for word in words if word not in STOP_WORDS]
