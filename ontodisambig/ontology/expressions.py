"""Flattens class expressions into the named things that they mention.

Nothing here recurses: in RDF, an expression can be as deep as the file is long, or circular.
"""

from typing import Literal

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.statements import BLANK, Statements

Kind = Literal["some", "only", "value", "cardinality", "self"]

_KINDS: dict[str, Kind] = {
    v.SOME_VALUES_FROM: "some",
    v.ALL_VALUES_FROM: "only",
    v.HAS_VALUE: "value",
    v.HAS_SELF: "self",
    v.ON_CLASS: "cardinality",
}


class Expressions:
    """The lists and class expressions among some statements."""

    def __init__(self, statements: Statements) -> None:
        self._first = dict(statements.links(v.FIRST))
        self._rest = dict(statements.links(v.REST))
        self.intersections = self.lists(statements, v.INTERSECTION_OF)
        self.unions = self.lists(statements, v.UNION_OF, v.DISJOINT_UNION_OF)
        self.enumerations = self.lists(statements, v.ONE_OF)
        self.complements = statements.objects(v.COMPLEMENT_OF)
        self.restricted = statements.objects(v.ON_PROPERTY)
        self.conditions: dict[str, list[tuple[Kind, str | None]]] = {}
        for predicate, kind in _KINDS.items():
            for node, filler in statements.links(predicate):
                self.conditions.setdefault(node, []).append((kind, filler))
            for node, *_ in statements.literals(predicate):
                self.conditions.setdefault(node, []).append((kind, None))

    def items(self, node: str | None) -> list[str]:
        """Return the resources in the list that starts at `node`."""
        cells: dict[str, None] = {}
        while node is not None and node not in cells:
            cells[node] = None
            node = self._rest.get(node)
        return [self._first[cell] for cell in cells if cell in self._first]

    def lists(self, statements: Statements, *predicates: str) -> dict[str, list[str]]:
        """Return the items of the lists that each subject has under the predicates."""
        found: dict[str, list[str]] = {}
        for subject, head in statements.links(*predicates):
            found.setdefault(subject, []).extend(self.items(head))
        return found

    def conjuncts(self, nodes: list[str]) -> set[str]:
        """Return the nodes and, for each anonymous intersection, its members in turn."""
        return _expand(nodes, self.intersections)

    def alternatives(self, nodes: list[str]) -> list[str]:
        """Return the named classes among the nodes and inside their anonymous unions."""
        return [node for node in _expand(nodes, self.unions) if not node.startswith(BLANK)]

    def mentioned(self, node: str) -> list[str]:
        """Return the names in a union, intersection or enumeration, or the name itself."""
        if not node.startswith(BLANK):
            return [node]
        parts = _expand([node], self.unions, self.intersections, self.enumerations)
        return [part for part in parts if not part.startswith(BLANK)]


def _expand(nodes: list[str], *operators: dict[str, list[str]]) -> set[str]:
    found = set(nodes)
    pending = list(found)
    for node in pending:
        for members in operators:
            if node in members and node.startswith(BLANK):
                new = set(members[node]) - found
                found |= new
                pending += new
    return found
