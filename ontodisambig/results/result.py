"""The decisions of one run over one ontology."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ontodisambig._util.files import Output, PathLike
from ontodisambig.format_catalog import ENDINGS, format_for, writer
from ontodisambig.names import ConceptFinder, Kind
from ontodisambig.results.decision import Decision
from ontodisambig.results.graphs import correspondence_graph, sense_graph
from ontodisambig.results.notebook import html_table
from ontodisambig.results.outcome import Outcome
from ontodisambig.results.records import Record, records_of

if TYPE_CHECKING:
    import networkx
    import rdflib


class Result:
    """Iterate over it for the decisions, or index it by IRI, local name or label."""

    def __init__(
        self,
        outcome: Outcome,
        kinds: Sequence[Kind],
        *,
        include_imports: bool = False,
        part: int = 0,
    ) -> None:
        concepts = outcome.election.evidence.concepts
        ontology = concepts.parts[part].ontology
        numbers = [
            number
            for kind, of_kind in concepts.parts[part].numbers.items()
            if kind in kinds
            for number in of_kind.values()
            if include_imports or not concepts.listed[number].entity.imported
        ]
        decisions = {number: outcome.decide(number) for number in numbers}
        self.outcome = outcome
        self.ontology = ontology
        self.wordnet = outcome.election.evidence.wordnet
        self.method = outcome.election.method.name
        self.concepts = tuple(decisions.values())
        """The decisions, by kind and then by IRI."""
        self.pins = tuple(outcome.pins.pins)
        """The pins that were given. Those that apply have an IRI, a sense id and a kind."""
        self.warnings = (*ontology.warnings, *outcome.pins.warnings)
        self._decisions = decisions
        self._finder = ConceptFinder(concepts.listed, numbers, ontology.source)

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

    def write(self, path: PathLike, format: str | None = None, *, force: bool = False) -> None:
        """Write what `senses -o` would. Without a `format`, the file's name picks one.

        >>> from pathlib import Path
        >>> from tempfile import TemporaryDirectory
        >>> from ontodisambig import disambiguate
        >>> with TemporaryDirectory() as folder:
        ...     disambiguate("ontologies/furniture.ttl").write(Path(folder, "senses.json"))
        ...     Path(folder, "senses.json").read_text()[0]
        '{'

        Raises:
            OverwriteError: the file is an input or, without `force`, holds what would be lost.
            FileError: it cannot be written.
            ValueError: the format is not `table`, `json`, `tsv`, `sssom` or `ontolex`.
        """
        write = writer(format or format_for(path, ENDINGS, "table"))
        inputs = {*self.ontology.files, *(pin.source for pin in self.pins if pin.line)}
        Output(path, inputs, force=force).write(write(self))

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
