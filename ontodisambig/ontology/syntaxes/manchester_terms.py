"""Manchester syntax below its frames: tokens, names, literals and class expressions."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ontodisambig._util.lazy import lazy
from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.limits import MAX_NESTING, too_deep
from ontodisambig.ontology.statements import Statements, Term, literal
from ontodisambig.ontology.syntaxes.axioms import (
    STRING,
    AxiomWriter,
    MalformedError,
    Names,
    unquote,
)

END = ""

_IRI = r'<(?![\s=\d"+-])[^<>\n]*+>'
_TOKEN = re.compile(
    r"(?:\s++|[#*].*+)*+"
    rf"""({STRING}(?:\s*+@[\w-]+)?|{_IRI}|\^\^|[<>]=?|'(?:[^'\\\n]|\\.)++'"""
    r"""|[^\s(){}\[\],"<>#]++|\S|\Z)"""
)
_DATA_FRAME = re.compile(rf"[Dd](?i:ata(?:Property|type)):\s+({_IRI}|[^\s#]+)")
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[fF]?")
_QUANTIFIERS = {"some": "SomeValuesFrom", "only": "AllValuesFrom"}
_CARDINALITIES = {"min": "MinCardinality", "max": "MaxCardinality", "exactly": "ExactCardinality"}
_RESTRICTING = {*_QUANTIFIERS, *_CARDINALITIES, "value", "Self", "onlysome"}
_FACETS = {"<": "maxExclusive", "<=": "maxInclusive", ">": "minExclusive", ">=": "minInclusive"}
_BARE_DATATYPES = ("integer", "decimal", "float", "string")
_NOT_NAMES = {END, *'(){}[],"^', *_FACETS, "^^"}
_AFTER_NAMES = {END, ",", ")", "}", "and", "or", "o", *_RESTRICTING}
_OPERATORS = ("and", "or", "that", "not", "inverse", *_RESTRICTING)


class TermReader:
    """A cursor over the tokens, which reads the parts of a frame.

    Keywords may be in any letter case. `token` has their usual spelling, and `written` the file's.
    """

    def __init__(self, document: Document, statements: Statements, keywords: Iterable[str]) -> None:
        self._keywords = {word.lower(): word for word in (*keywords, *_OPERATORS)}
        self.names = Names(statements)
        self._record = AxiomWriter(statements).node
        self._path = document.path
        self._text = document.text()
        self._tokens = _TOKEN.finditer(self._text)
        self._depth = self._position = 0
        self._data_names: set[str] = set()
        # Data properties and datatypes look like any other name where they are used.
        self._data_frames: dict[str, list[str]] = {}
        for name in _DATA_FRAME.findall(self._text):
            if name.startswith("<"):
                self._data_names.add(self.names[name])
            else:
                self._data_frames.setdefault(name.rpartition(":")[0], []).append(name)
        self.token = self.written = END
        self.take()

    @property
    def line(self) -> int:
        """The line of the current token."""
        return self._text.count("\n", 0, self._position) + 1

    @lazy
    def _redefined(self) -> set[str]:
        """The built-in classes whose bare name the file takes for an entity of its own."""
        return set(re.findall(r"(?i:Class|Individual):\s+(Thing|Nothing)(?![^\s#])", self._text))

    def declare(self, prefix: str, namespace: str) -> None:
        """Give a prefix its meaning from here on."""
        self.names.declare(prefix, namespace)
        self._data_names.update(self.names[name] for name in self._data_frames.pop(prefix, ()))

    def take(self) -> str:
        """Return the current token as it is written, and move to the next."""
        taken, found = self.written, next(self._tokens, None)
        self.written = written = found[1] if found else END
        self.token = self._keywords.get(written.lower(), written)
        if found and written:
            self._position = found.start(1)
        return taken

    def take_keyword(self) -> str:
        """Return the current token in its usual spelling, and move to the next."""
        keyword = self.token
        self.take()
        return keyword

    def accept(self, token: str) -> bool:
        """Move past the current token if it is the given one."""
        return self.token == token and bool(self.take())

    def unexpected(self, wanted: str) -> MalformedError:
        """Return the error for finding the current token instead of `wanted`."""
        return MalformedError(
            f"expected {wanted}, not {self.written[:60] or 'the end of the file'}"
        )

    def several(self, item: Callable[[], Any], separator: str = ",") -> list[Any]:
        """Read one or more items."""
        items = [item()]
        while self.accept(separator):
            items.append(item())
        return items

    @contextmanager
    def nested(self) -> Iterator[None]:
        """Count one more level of nesting."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise OntologyError(self._path, too_deep(MAX_NESTING), self.line)
        yield
        self._depth -= 1

    def at_name(self) -> bool:
        """Tell whether the current token is a name, and not a keyword, literal or bracket."""
        token = self.written
        if token in _NOT_NAMES or token[0] == '"':
            return False
        # A prefix alone is a name too. Keywords are capitalised.
        return token[-1] != ":" or (token[:-1] in self.names.prefixes and not token[0].isupper())

    def _accept_operator(self, word: str) -> bool:
        """Move past `not` or `inverse`, unless it is an entity's name, which Protégé allows."""
        return self.token == word and self._has_operand() and self.accept(word)

    def _has_operand(self) -> bool:
        following = _TOKEN.match(self._text, self._position + len(self.token))
        operand = following[1] if following else END
        return not (operand in _AFTER_NAMES or operand[-1] == ":" or operand[0] == '"')

    def name(self) -> str:
        """Read a name and return its IRI."""
        if not self.at_name():
            raise self.unexpected("a name")
        name = self.written
        if name in ("Thing", "Nothing") and name not in self._redefined:
            name = f"<{v.OWL}{name}>"
        iri = self.names[name.strip("'") if name[0] == "'" else name]
        self.take()
        return iri

    def term(self) -> Term:
        """Read a literal or a name."""
        if self.token.startswith('"') and len(self.token) > 1:
            string, _, language = self.take().rpartition('"')
            datatype = self._datatype() if self.accept("^^") else ""
            return literal(unquote(string + '"'), language.lstrip()[1:], datatype)
        if self.token in ("true", "false"):
            return self.take(), "", v.XSD + "boolean"
        if _NUMBER.fullmatch(self.token):
            number = self.take()
            kind = "float" if number[-1] in "fF" else "decimal" if "." in number else "integer"
            return number.rstrip("fF"), "", v.XSD + kind
        return self.name()

    def property_expression(self) -> Any:
        """Read a property or its inverse."""
        if not self._accept_operator("inverse"):
            return self.name()
        bracketed = self.accept("(")
        inverse = ["ObjectInverseOf", self.name()]
        if bracketed:
            self._expect(")")
        return inverse

    def description(self, kind: str = "Object") -> Any:
        """Read a class expression or, when `kind` is `Data`, a data range."""
        alternatives = []
        while True:
            parts = [self._primary(kind)]
            while self.token in ("and", "that"):
                self.take()
                parts.append(self._primary(kind))
            alternatives.append([f"{kind}IntersectionOf", *parts] if parts[1:] else parts[0])
            if not self.accept("or"):
                return [f"{kind}UnionOf", *alternatives] if alternatives[1:] else alternatives[0]

    def _primary(self, kind: str) -> Any:
        if self._accept_operator("not"):
            with self.nested():
                return [f"{kind}ComplementOf", self._primary(kind)]
        if self.accept("("):
            with self.nested():
                inner = self.description(kind)
            self._expect(")")
            return inner
        if self.accept("{"):
            members = self.several(self.term)
            self._expect("}")
            return [f"{kind}OneOf", *members]
        first = self._datatype() if kind == "Data" else self.property_expression()
        if self.accept("["):
            facets = [part for facet in self.several(self._facet) for part in facet]
            self._expect("]")
            return ["DatatypeRestriction", first, *facets]
        return self._restriction(first) if self.token in _RESTRICTING else first

    def _restriction(self, link: Any) -> Any:
        kind = "Data" if type(link) is str and link in self._data_names else "Object"
        word = self.take_keyword()
        if word == "onlysome":
            return self._only_some(link)
        if word == "Self" or (word == "some" and self.written == "Self" and self.take()):
            return ["ObjectHasSelf", link]
        if word == "value":
            return [f"{kind}HasValue", link, self.term()]
        if word in _QUANTIFIERS:
            tree = [kind + _QUANTIFIERS[word], link]
        else:
            if not re.fullmatch(r"\d{1,18}", self.token):
                raise self.unexpected("a number")
            tree = [kind + _CARDINALITIES[word], int(self.take()), link]
            is_joined = self.token in ("and", "or", "that") and (
                self.written == self.token or self._has_operand()
            )
            if is_joined or not (self.at_name() or self.token in ("(", "{")):
                return tree
        # Brackets count as a level themselves.
        if self.token == "(":
            return [*tree, self._primary(kind)]
        with self.nested():
            return [*tree, self._primary(kind)]

    def _only_some(self, link: Any) -> Any:
        with self.nested():
            if self.accept("["):
                fillers = self.several(self.description)
                self._expect("]")
            else:
                fillers = [self.description()]
        # A tree that stands twice would be recorded twice, and so double with every level.
        fillers = [self._record(filler) for filler in fillers]
        only = ["ObjectUnionOf", *fillers] if fillers[1:] else fillers[0]
        some = (["ObjectSomeValuesFrom", link, filler] for filler in fillers)
        return ["ObjectIntersectionOf", *some, ["ObjectAllValuesFrom", link, only]]

    def _datatype(self) -> str:
        return v.XSD + self.take() if self.token in _BARE_DATATYPES else self.name()

    def _facet(self) -> tuple[str, Term]:
        facet = self.take()
        name = _FACETS.get(facet) or re.split(r"[#:]", facet)[-1].rstrip(">")
        return (v.RDF if name == "langRange" else v.XSD) + name, self.term()

    def _expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(token)
