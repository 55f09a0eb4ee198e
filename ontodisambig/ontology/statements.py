"""RDF statements: what every syntax is read into, and what the model is built from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import TypeAlias

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.limits import MAX_NAME_LENGTH, too_long

Value: TypeAlias = tuple[str, str, str]
"""A literal's text, language and datatype. A plain tuple, because there are millions."""
Term: TypeAlias = str | Value
"""An IRI, a blank node (starting with `_:`) or a literal."""

BLANK = "_:"
_serial_numbers = count()


def new_blank() -> str:
    """Return a blank node that no other document has."""
    return f"{BLANK}n{next(_serial_numbers)}"


def literal(text: str, language: str = "", datatype: str = "") -> Value:
    """Return a literal. `rdf:PlainLiteral` keeps its language inside the text."""
    if datatype == v.RDF + "PlainLiteral":
        inner, at, tag = text.rpartition("@")
        if at and not language and (not tag or len(tag.partition("-")[0]) in (2, 3)):
            return inner, tag, ""
        return text, language, ""
    return text, language, datatype


class Iris(dict[str, str]):
    """Maps each IRI to one shared copy, and refuses a long one before it is repeated."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self._source = source

    def __missing__(self, iri: str) -> str:
        if len(iri) > MAX_NAME_LENGTH:
            raise OntologyError(self._source, too_long(iri))
        self[iri] = iri
        return iri


class Statements:
    """The statements of one document, or of several, grouped by predicate.

    Only what the model may need is kept, unless `complete` is set for a reasoner. That includes
    the literals of unknown predicates, since any document may declare one a kind of label.
    """

    def __init__(self, source: str, *, complete: bool = False) -> None:
        self.source = source
        self.complete = complete
        self.warnings: list[str] = []
        self.by_predicate: dict[str, list[tuple[str, Term]]] = defaultdict(list)
        self.iris = Iris(source)
        self.blank_prefix = f"{new_blank()}x"
        """Goes before the document's own blank node labels, which mean nothing outside it."""

    def add(self, subject: str, predicate: str, value: Term) -> None:
        """Record one statement."""
        is_text = type(value) is tuple and predicate not in v.BOOKKEEPING
        if is_text or predicate in v.READ or self.complete:
            self.by_predicate[predicate].append((subject, value))

    def add_annotated(
        self, subject: str, predicate: str, value: Term, remarks: Iterable[tuple[str, Term]]
    ) -> None:
        """Record a statement, and the annotations on that axiom."""
        self.add(subject, predicate, value)
        axiom = new_blank()
        self.add(axiom, v.ANNOTATED_SOURCE, subject)
        self.add(axiom, v.ANNOTATED_PROPERTY, predicate)
        self.add(axiom, v.ANNOTATED_TARGET, value)
        for key, remark in remarks:
            self.add(axiom, key, remark)

    def extend(self, other: "Statements") -> None:
        """Record all the statements and warnings of another document."""
        self.warnings += other.warnings
        for predicate, pairs in other.by_predicate.items():
            self.by_predicate[predicate] += pairs

    def pairs(self, *predicates: str) -> Iterator[tuple[str, Term]]:
        """Yield the subject and object of each statement with one of the predicates."""
        return chain.from_iterable(self.by_predicate[predicate] for predicate in predicates)

    def links(self, *predicates: str) -> list[tuple[str, str]]:
        """Return the pairs whose object is not a literal."""
        return [(s, o) for s, o in self.pairs(*predicates) if isinstance(o, str)]

    def objects(self, *predicates: str) -> dict[str, list[str]]:
        """Return each subject's objects, leaving out literals."""
        found: dict[str, list[str]] = {}
        for subject, value in self.pairs(*predicates):
            if isinstance(value, str):
                found.setdefault(subject, []).append(value)
        return found

    def ontology_iris(self) -> list[str]:
        """Return the ontologies described here, with the document's own first."""
        named = {s for s, o in self.pairs(v.TYPE) if o == v.ONTOLOGY and not s.startswith(BLANK)}
        imports = self.links(v.IMPORTS)
        importing = {subject for subject, _ in imports + self.links(v.VERSION_IRI)}
        imported = {target for _, target in imports}
        return sorted(named, key=lambda iri: (iri not in importing, iri in imported, iri))

    def imports(self) -> list[str]:
        """Return the IRIs that the document imports."""
        return sorted({o if isinstance(o, str) else o[0] for _, o in self.pairs(v.IMPORTS)})
