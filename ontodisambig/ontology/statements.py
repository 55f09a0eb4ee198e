"""RDF statements: what every syntax is read into, and what the model is built from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import TypeAlias

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.limits import MAX_NAME_LENGTH, too_long

Value: TypeAlias = tuple[str, str, str]
"""A literal's text, language and datatype."""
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
        # Flat lists, since a tuple for each statement would take four times the memory.
        self.link_fields: dict[str, list[str]] = defaultdict(list)
        """By predicate: the subject and object of one statement after another."""
        self.literal_fields: dict[str, list[str]] = defaultdict(list)
        """Likewise the subject, text, language and datatype of each statement with a literal."""
        self.iris = Iris(source)
        self.blank_prefix = f"{new_blank()}x"
        """Goes before the document's own blank node labels, which mean nothing outside it."""

    def add(self, subject: str, predicate: str, value: Term) -> None:
        """Record one statement."""
        if not isinstance(value, str):
            if predicate not in v.BOOKKEEPING:
                self.literal_fields[predicate] += (subject, *value)
        elif predicate in v.READ or self.complete:
            self.link_fields[predicate] += subject, value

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
        for predicate, fields in other.link_fields.items():
            self.link_fields[predicate] += fields
        for predicate, fields in other.literal_fields.items():
            self.literal_fields[predicate] += fields

    def __iter__(self) -> Iterator[tuple[str, str, Term]]:
        for predicate in self.link_fields | self.literal_fields:
            for subject, value in self.pairs(predicate):
                yield subject, predicate, value

    def pairs(self, *predicates: str) -> Iterator[tuple[str, Term]]:
        """Yield the subject and object of each statement with one of the predicates."""
        yield from self.links(*predicates)
        for subject, text, language, datatype in self.literals(*predicates):
            yield subject, (text, language, datatype)

    def links(self, *predicates: str) -> Iterator[tuple[str, str]]:
        """Yield the pairs whose object is not a literal."""
        fields = self.linked(*predicates)
        return zip(fields, fields, strict=True)

    def linked(self, *predicates: str) -> Iterator[str]:
        """Yield the subject and then the object of each of the `links`."""
        return chain.from_iterable(self.link_fields.get(each, ()) for each in predicates)

    def literals(self, *predicates: str) -> Iterator[tuple[str, str, str, str]]:
        """Yield the subject, text, language and datatype of each statement with a literal."""
        fields = chain.from_iterable(self.literal_fields.get(each, ()) for each in predicates)
        return zip(fields, fields, fields, fields, strict=True)

    def subjects(self, predicate: str) -> list[str]:
        """Return the subject of each statement with the predicate."""
        links, literals = self.link_fields, self.literal_fields
        return links.get(predicate, [])[::2] + literals.get(predicate, [])[::4]

    def objects(self, *predicates: str) -> dict[str, list[str]]:
        """Return each subject's objects, leaving out literals."""
        found: dict[str, list[str]] = {}
        for subject, value in self.links(*predicates):
            found.setdefault(subject, []).append(value)
        return found

    def ontology_iris(self) -> list[str]:
        """Return the ontologies described here, with the document's own first."""
        named = {s for s, o in self.links(v.TYPE) if o == v.ONTOLOGY and not s.startswith(BLANK)}
        importing = {subject for subject, _ in self.links(v.IMPORTS, v.VERSION_IRI)}
        imported = {target for _, target in self.links(v.IMPORTS)}
        return sorted(named, key=lambda iri: (iri not in importing, iri in imported, iri))

    def imports(self) -> list[str]:
        """Return the IRIs that the document imports."""
        return sorted({o if isinstance(o, str) else o[0] for _, o in self.pairs(v.IMPORTS)})
