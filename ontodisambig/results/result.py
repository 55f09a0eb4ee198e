"""The decisions of one run over one ontology."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ontodisambig.engine.finder import ConceptFinder
from ontodisambig.ontology.model import Ontology
from ontodisambig.pins import Pin
from ontodisambig.results.decision import Decision
from ontodisambig.results.records import Record, records_of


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
        """The pins that were given. Those that apply name their concept by its IRI."""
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

    def records(self) -> list[Record]:
        """Return plain rows, ready for `pandas.DataFrame`."""
        return list(records_of(self))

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
