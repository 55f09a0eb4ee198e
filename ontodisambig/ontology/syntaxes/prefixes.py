"""Names and quoted strings, as Functional syntax, Manchester syntax and OWL/XML write them."""

import re

from ontodisambig.ontology.statements import BLANK, Statements
from ontodisambig.ontology.syntaxes.axioms import MalformedError
from ontodisambig.ontology.vocabulary import STANDARD_PREFIXES

STRING = r'"(?:[^"\\]++|\\[\s\S])*+"'
_ESCAPE = re.compile(r"""\\(["'\\])""")


class Names(dict[str, str]):
    """Maps a name as it is written to its IRI, working each one out once."""

    def __init__(self, statements: Statements) -> None:
        super().__init__()
        self.prefixes = {**STANDARD_PREFIXES, "xml": "http://www.w3.org/XML/1998/namespace"}
        self._iris = statements.iris
        self._blank_prefix = statements.blank_prefix

    def declare(self, prefix: str, namespace: str) -> None:
        """Give a prefix its meaning from here on."""
        prefix = prefix.removesuffix(":")
        if prefix in self.prefixes:
            self.clear()
        self.prefixes[prefix] = namespace

    def __missing__(self, name: str) -> str:
        prefix, colon, local = name.partition(":")
        if name.startswith(("<" + BLANK, BLANK)):
            iri = self._blank_prefix + local.rstrip(">")
        elif name.startswith("<"):
            iri = name[1:-1]
        elif colon and prefix in self.prefixes:
            iri = self.prefixes[prefix] + local
        elif not colon and "" in self.prefixes:
            iri = self.prefixes[""] + name
        else:
            raise MalformedError(f"the prefix of {name[:60]} is not declared")
        self[name] = iri = self._iris[iri]
        return iri


def unquote(string: str) -> str:
    """Return the text of a quoted string."""
    return _ESCAPE.sub(r"\1", string[1:-1]) if "\\" in string else string[1:-1]
