"""OBO, in which a statement and its remarks are one line."""

import re

from ontodisambig.annotation.outlines.base import Passage
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.syntaxes.axioms import STRING, unquote
from ontodisambig.ontology.syntaxes.obo import Ids, stanzas_of

_SIGNED_LINE = re.compile(
    rf"^[ \t]*(?:(?:property_value|relationship):[ \t]*(\S+)|synonym:)[ \t]*({STRING}|\S+)"
    r".*mapping_tool=.*",
    re.MULTILINE,
)


def outline(text: str, document: Document) -> list[Passage]:
    """Return the lines that a tool has signed."""
    text = text.replace("\ufeff", "\n")
    stanzas = list(stanzas_of(text))
    ids, found = Ids(text, stanzas, str(document.path)), []
    for _, identifier, start, end in stanzas:
        for line in _SIGNED_LINE.finditer(text, start, end):
            predicate = ids[line[1]] if line[1] else v.EXACT_SYNONYM
            value = unquote(line[2]) if line[2].startswith('"') else ids[line[2]]
            found.append(Passage(*line.span(), (ids[identifier or ""], predicate, value)))
    return found
