"""What Functional syntax, Manchester syntax and OWL/XML share: names, strings and axioms.

An axiom or expression is a list shaped like Functional syntax: `["SubClassOf", child, parent]`.
Its leaves are terms and integers. The mapping is the W3C's "OWL 2 Mapping to RDF Graphs".
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import BLANK, Statements, Term, new_blank
from ontodisambig.ontology.vocabulary import OWL, RDFS, STANDARD_PREFIXES

Tree: TypeAlias = list[Any]

ENTITY_TYPES = {
    "Class": OWL + "Class",
    "Datatype": RDFS + "Datatype",
    "ObjectProperty": OWL + "ObjectProperty",
    "DataProperty": OWL + "DatatypeProperty",
    "AnnotationProperty": OWL + "AnnotationProperty",
    "NamedIndividual": OWL + "NamedIndividual",
}
CHARACTERISTICS = (
    *("Functional", "InverseFunctional", "Transitive"),
    *("Reflexive", "Irreflexive", "Symmetric", "Asymmetric"),
)
_PROPERTY_TYPES = {f"{name}ObjectProperty": f"{OWL}{name}Property" for name in CHARACTERISTICS} | {
    "FunctionalDataProperty": OWL + "FunctionalProperty"
}
_KINDS = ("Object", "Data", "Annotation")
_BINARY = {
    "SubClassOf": v.SUBCLASS_OF,
    "InverseObjectProperties": v.INVERSE_OF,
    "DatatypeDefinition": v.EQUIVALENT_CLASS,
    **{f"Sub{kind}PropertyOf": v.SUBPROPERTY_OF for kind in _KINDS},
    **{f"{kind}PropertyDomain": RDFS + "domain" for kind in _KINDS},
    **{f"{kind}PropertyRange": RDFS + "range" for kind in _KINDS},
}
_SAME = {
    "EquivalentClasses": v.EQUIVALENT_CLASS,
    "EquivalentObjectProperties": OWL + "equivalentProperty",
    "EquivalentDataProperties": OWL + "equivalentProperty",
    "SameIndividual": OWL + "sameAs",
}
_DIFFERENT = {
    "DisjointClasses": (v.DISJOINT_WITH, "AllDisjointClasses"),
    "DisjointObjectProperties": (OWL + "propertyDisjointWith", "AllDisjointProperties"),
    "DisjointDataProperties": (OWL + "propertyDisjointWith", "AllDisjointProperties"),
    "DifferentIndividuals": (OWL + "differentFrom", "AllDifferent"),
}
_OPERATORS = {"IntersectionOf": v.INTERSECTION_OF, "UnionOf": v.UNION_OF, "OneOf": v.ONE_OF}
_QUANTIFIERS = {
    "SomeValuesFrom": v.SOME_VALUES_FROM,
    "AllValuesFrom": v.ALL_VALUES_FROM,
    "HasValue": v.HAS_VALUE,
}
_CARDINALITIES = {
    "MinCardinality": ("minCardinality", "minQualifiedCardinality"),
    "MaxCardinality": ("maxCardinality", "maxQualifiedCardinality"),
    "ExactCardinality": ("cardinality", "qualifiedCardinality"),
}
_RESTRICTION = OWL + "Restriction"
_IGNORED = ("Annotation", "DLSafeRule", "DescriptionGraphRule")

STRING = r'"(?:[^"\\]++|\\[\s\S])*+"'
_ESCAPE = re.compile(r"""\\(["'\\])""")


class MalformedError(Exception):
    """A tree is not an OWL 2 axiom. The reader that knows its line turns this into an error."""


def _is_remark(note: Tree) -> bool:
    return type(note[-1]) in (tuple, str) and type(note[-2]) is str


class AxiomWriter:
    """Adds axioms to one document's statements."""

    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._add = statements.add

    def header(self, iri: str | None, version: str | None, imports: Sequence[str]) -> None:
        """Record the ontology's name and imports."""
        subject = iri or new_blank()
        self._add(subject, v.TYPE, v.ONTOLOGY)
        if version:
            self._add(subject, v.VERSION_IRI, version)
        for target in imports:
            self._add(subject, v.IMPORTS, target)

    def axiom(self, tree: Tree) -> None:
        """Record one axiom."""
        name, start, is_signed = tree[0], 1, False
        while start < len(tree) and type(tree[start]) is list and tree[start][0] == "Annotation":
            note = tree[start]
            is_signed |= type(note[-1]) is tuple and note[-2] in v.SIGNATURES
            start += 1
        add, node = self._add, self.node
        match name, *tree[start:]:
            case "AnnotationAssertion", str(predicate), str(subject), value:
                if is_signed:
                    remarks = [(n[-2], n[-1]) for n in tree[1:start] if _is_remark(n)]
                    self._statements.add_annotated(subject, predicate, self._term(value), remarks)
                else:
                    add(subject, predicate, self._term(value))
            case "Declaration", [kind, str(iri)] if kind in ENTITY_TYPES:
                add(iri, v.TYPE, ENTITY_TYPES[kind])
            case "SubObjectPropertyOf", ["ObjectPropertyChain", *chain], parent:
                add(node(parent), OWL + "propertyChainAxiom", self._list(chain))
            case _, subject, target if name in _BINARY:
                add(node(subject), _BINARY[name], node(target))
            case _, subject if name in _PROPERTY_TYPES:
                add(node(subject), v.TYPE, _PROPERTY_TYPES[name])
            case _, *members if name in _SAME:
                # A name goes first, so that it is the one that each expression defines.
                first, *others = sorted(members, key=lambda m: type(m) is list) or [v.THING]
                subject = node(first)
                for other in others:
                    add(subject, _SAME[name], node(other))
            case _, one, other if name in _DIFFERENT:
                add(node(one), _DIFFERENT[name][0], node(other))
            case _, *members if name in _DIFFERENT:
                key = OWL + "distinctMembers" if name == "DifferentIndividuals" else v.MEMBERS
                self._blank(OWL + _DIFFERENT[name][1], (key, self._list(members)))
            case "DisjointUnion", str(whole), *parts:
                add(whole, v.DISJOINT_UNION_OF, self._list(parts))
            case "HasKey", subject, *groups if all(type(group) is list for group in groups):
                keys = [key for group in groups for key in group[1:]]
                add(node(subject), OWL + "hasKey", self._list(keys))
            case "ClassAssertion", kind, str(individual):
                add(individual, v.TYPE, node(kind))
            case "ObjectPropertyAssertion", ["ObjectInverseOf", str(link)], str(one), str(other):
                add(other, link, one)
            case "ObjectPropertyAssertion" | "DataPropertyAssertion", str(link), str(one), value:
                add(one, link, self._term(value))
            case (
                "NegativeObjectPropertyAssertion" | "NegativeDataPropertyAssertion",
                link,
                str(one),
                value,
            ):
                target = "targetValue" if type(value) is tuple else "targetIndividual"
                self._blank(
                    OWL + "NegativePropertyAssertion",
                    (OWL + "sourceIndividual", one),
                    (OWL + "assertionProperty", node(link)),
                    (OWL + target, self._term(value)),
                )
            case _ if name not in _IGNORED:
                raise MalformedError(f"{name[:60]} is not an axiom, or has the wrong arguments")

    def _term(self, tree: Any) -> Term:
        return tree if type(tree) is tuple else self.node(tree)

    def node(self, tree: Any) -> str:
        """Record an expression, and return the resource that stands for it."""
        if type(tree) is str:
            return tree
        if type(tree) is not list:
            raise MalformedError("a literal stands where a name or an expression belongs")
        is_data = tree[0].startswith("Data")
        kind = RDFS + "Datatype" if is_data else OWL + "Class"
        name = tree[0].removeprefix("Data" if is_data else "Object")
        match name, *tree[1:]:
            case _, link, filler if name in _QUANTIFIERS:
                return self._restriction(link, (_QUANTIFIERS[name], self._term(filler)))
            case _, *members if name in _OPERATORS:
                return self._blank(kind, (_OPERATORS[name], self._list(members)))
            case "ComplementOf", operand:
                key = OWL + "datatypeComplementOf" if is_data else v.COMPLEMENT_OF
                return self._blank(kind, (key, self.node(operand)))
            case _, int(number), link, *filler if name in _CARDINALITIES and len(filler) < 2:
                count = (str(number), "", v.XSD + "nonNegativeInteger")
                plain, qualified = _CARDINALITIES[name]
                if not filler:
                    return self._restriction(link, (OWL + plain, count))
                on = (OWL + "onDataRange" if is_data else v.ON_CLASS, self.node(filler[0]))
                return self._restriction(link, (OWL + qualified, count), on)
            case "HasSelf", link:
                return self._restriction(link, (v.HAS_SELF, ("true", "", v.XSD + "boolean")))
            case "InverseOf", str(link):
                return self._blank(None, (v.INVERSE_OF, link))
            case "typeRestriction", str(datatype), *rest if len(rest) % 2 == 0:
                pairs = zip(map(self.node, rest[::2]), map(self._term, rest[1::2]), strict=True)
                facets = self._list([self._blank(None, pair) for pair in pairs])
                return self._blank(
                    kind, (OWL + "onDatatype", datatype), (OWL + "withRestrictions", facets)
                )
        raise MalformedError(f"{tree[0][:60]} is not an expression, or has the wrong arguments")

    def _restriction(self, link: Any, *conditions: tuple[str, Term]) -> str:
        return self._blank(_RESTRICTION, (v.ON_PROPERTY, self.node(link)), *conditions)

    def _blank(self, kind: str | None, *descriptions: tuple[str, Term]) -> str:
        node = new_blank()
        if kind:
            self._add(node, v.TYPE, kind)
        for predicate, value in descriptions:
            self._add(node, predicate, value)
        return node

    def _list(self, members: Sequence[Any]) -> str:
        cells = [new_blank() for _ in members] + [v.NIL]
        for member, (cell, following) in zip(members, pairwise(cells), strict=True):
            self._add(cell, v.FIRST, self._term(member))
            self._add(cell, v.REST, following)
        return cells[0]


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
