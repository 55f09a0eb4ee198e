"""The stanzas of an OBO file, and the IRIs that its ids stand for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import Iris

_HEADING = r"[ \t]*\[(\w+)\]"
# A pattern that starts with a line break is found far faster than one that starts with `^`.
_LATER_HEADING = re.compile(rf"\n{_HEADING}")
_ID = re.compile(r"\n[ \t]*id[ \t]*:[ \t]*([^\s!{]+)")
_ID_SPACE = re.compile(r"^idspace:[ \t]*(\S+)[ \t]+(\S+)", re.MULTILINE)
_ONTOLOGY = re.compile(r"^ontology:[ \t]*(\S+)", re.MULTILINE)
_RELATION_XREF = re.compile(r"^xref:[ \t]*([A-Za-z_]+:\d+)\b", re.MULTILINE)
_SHORTENED = (v.EXACT_MATCH, v.CLOSE_MATCH, v.BROAD_MATCH, v.ALT_LABEL, *v.NOTES)
_URL_STARTS = ("http:", "https:", "ftp:", "file:", "urn:")


class Stanza(NamedTuple):
    """One bracketed block. `start` and `end` enclose the lines below its heading."""

    kind: str
    id: str | None
    start: int
    end: int


def stanzas_of(text: str) -> Iterator[Stanza]:
    """Yield the stanzas in order."""
    headings = [*filter(None, [re.match(_HEADING, text)]), *_LATER_HEADING.finditer(text)]
    ends = [heading.start() + 1 for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=False):
        found = _ID.search(text, heading.end(), end)
        yield Stanza(heading[1].capitalize(), found[1] if found else None, heading.end(), end)


class Ids(dict[str, str]):
    """Maps an id to its IRI, by the rules of the OBO 1.4 specification."""

    def __init__(self, text: str, stanzas: list[Stanza], source: str) -> None:
        super().__init__()
        self._iris = Iris(source)
        self.header = text[: stanzas[0].start] if stanzas else text
        self._spaces = {"skos": v.SKOS, "oboInOwl": v.OBO_IN_OWL, **v.STANDARD_PREFIXES}
        self._spaces.update(_ID_SPACE.findall(self.header))
        found = _ONTOLOGY.search(self.header)
        name = found[1] if found else "TEMP"
        is_url = name.startswith(_URL_STARTS)
        self.ontology = (name if is_url else f"{v.OBO}{name}.owl") if found else None
        self._home = name if is_url else v.OBO + name
        # Protégé cuts these down to their local names when it saves OBO.
        self.update({iri.rpartition("#")[2]: iri for iri in _SHORTENED})
        for kind, identifier, start, end in stanzas:
            # A relation called part_of is short for the BFO or RO relation that it cites.
            if kind == "Typedef" and identifier and ":" not in identifier:
                cited = _RELATION_XREF.findall(text, start, end)
                cited.sort(key=lambda xref: not xref.startswith(("BFO:", "RO:")))
                if cited:
                    self[identifier] = self[cited[0]]

    def __missing__(self, identifier: str) -> str:
        plain = identifier.replace("\\", "")
        prefix, colon, local = plain.partition(":")
        if plain.startswith(_URL_STARTS):
            iri = plain
        elif not colon:
            iri = f"{self._home}#{plain}"
        elif prefix in self._spaces:
            iri = self._spaces[prefix] + local
        else:
            iri = f"{v.OBO}{prefix}{'#' if '_' in local else ''}_{local}"
        self[identifier] = iri = self._iris[iri]
        return iri
