"""The decisions of one run over one ontology."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ontodisambig.names.finder import ConceptFinder
from ontodisambig.ontology.model import Ontology
from ontodisambig.pins import Pin
from ontodisambig.results.decision import Decision
from ontodisambig.results.graphs import correspondence_graph, sense_graph
from ontodisambig.results.notebook import html_table
from ontodisambig.results.records import Record, records_of

if TYPE_CHECKING:
    import networkx
    import rdflib


class Result:
    """Iterate over it for the decisions, or index it by IRI, local name or label."""

    def __init__(
        self,
        ontology: Ontology,
        method: str,
        decisions: Mapping[int, Decision],
        finder: ConceptFinder,
        pins: Sequence[Pin],
        warnings: Sequence[str],
    ) -> None:
        self.ontology = ontology
        self.method = method
        self.concepts = tuple(decisions.values())
        """The decisions, by kind and then by IRI."""
        self.pins = tuple(pins)
        """The pins that were given. Those that apply have an IRI, a sense id and a kind."""
        self.warnings = tuple(warnings)
        self._decisions = decisions
        self._finder = finder

    def __getitem__(self, concept: str) -> Decision:
        return self._decisions[self._finder.find(concept)]

    def __contains__(self, concept: object) -> bool:
        return isinstance(concept, str) and bool(self._finder.matches(concept))

    def __iter__(self) -> Iterator[Decision]:
        return iter(self.concepts)

    def __len__(self) -> int:
        return len(self.concepts)

    def __repr__(self) -> str:
        return f"<Result {self.summary()}>"

    def _repr_html_(self) -> str:
        return html_table(self.concepts, self.summary())

    def records(self) -> list[Record]:
        """Return plain rows, ready for `pandas.DataFrame`."""
        return list(records_of(self))

    def to_rdflib(self) -> "rdflib.Graph":
        """Return the SKOS links from concepts to senses, with confidences and glosses."""
        return sense_graph(self)

    def to_networkx(self) -> "networkx.MultiDiGraph[str]":
        """Return the concepts and their senses, joined by the correspondences behind the votes."""
        return correspondence_graph(self)

    def summary(self) -> str:
        """Count the concepts with and without a sense, and say why those have none."""
        relations = Counter(each.relation for each in self)
        reasons = Counter(each.reason for each in self if each.sense is None)
        text = (
            f"{self.ontology.source}: {len(self)} concept{'s' * (len(self) != 1)}, "
            f"{relations['exact']} with a sense of the whole name, "
            f"{relations['broader']} of the head, {relations[None]} with none"
        )
        if reasons:
            text += " (" + ", ".join(f"{count} {why}" for why, count in reasons.most_common()) + ")"
        if self.ontology.obsolete:
            text += f"; {len(self.ontology.obsolete)} obsolete left out"
        return text
