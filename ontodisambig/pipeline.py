"""The steps in order: load, name, list candidates, vote, decide."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ontodisambig._util.collector import collector_paused
from ontodisambig.names import Kind
from ontodisambig.names.concepts import name_concepts
from ontodisambig.names.finder import ConceptFinder
from ontodisambig.ontology import Ontology, Source, load
from ontodisambig.pins import Pin, PinSource, read_pins
from ontodisambig.results import Result
from ontodisambig.results.decider import Decider
from ontodisambig.voting.candidates import KINDS
from ontodisambig.voting.election import Election
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.methods import METHODS, Method
from ontodisambig.voting.pins import ResolvedPins, resolve_pins
from ontodisambig.wordnet import load_wordnet

_T = TypeVar("_T")

PHASES = 8
"""How often a run calls `on_phase` at most."""
ENTITIES: dict[str, Kind] = dict(zip(("classes", "properties", "individuals"), KINDS, strict=True))


def _silently(phase: str) -> None:
    """Report no progress."""


@collector_paused()
def disambiguate(
    source: Source,
    *,
    method: str | Method = "vote",
    entities: str | Iterable[str] = ("classes",),
    pins: PinSource | None = None,
    include_imports: bool = False,
    reason: bool = False,
    on_phase: Callable[[str], None] = _silently,
) -> Result:
    """Decide the WordNet sense of each concept of an ontology.

    Args:
        source: a file, an `rdflib.Graph` or an `owlready2.Ontology`.
        method: `vote`, `paper` or `first-sense`.
        entities: which of `classes`, `properties` and `individuals` to report. All give evidence.
        pins: a pins file, a mapping from concept to sense, or `Pin` objects.
        include_imports: also report the concepts of imported ontologies.
        reason: add the hierarchy that HermiT infers (needs owlready2 and Java).
        on_phase: called with the name of each phase as it starts.
    """
    kinds, chosen, given = kinds_named(entities), method_named(method), read_pins(pins)
    on_phase("loading")
    ontology = load(source, reason=reason)
    election, resolved = hold_election([ontology], chosen, given, on_phase)
    on_phase("deciding")
    return results_of(election, resolved, kinds, include_imports=include_imports)[0]


@collector_paused()
def hold_election(
    ontologies: Sequence[Ontology],
    method: Method,
    pins: Sequence[Pin] = (),
    on_phase: Callable[[str], None] = _silently,
) -> tuple[Election, ResolvedPins]:
    """Vote on the words of one ontology, or of several together."""
    wordnet = load_wordnet()
    on_phase("names")
    concepts = name_concepts(ontologies, wordnet)
    resolved = resolve_pins(pins, concepts, wordnet)
    on_phase("candidates")
    evidence = Evidence(resolved.widen(concepts, wordnet), wordnet)
    election = Election(evidence, method, *resolved.constrain(evidence.candidates))
    election.run(on_phase)
    return election, resolved


def results_of(
    election: Election, pins: ResolvedPins, kinds: Sequence[Kind], *, include_imports: bool = False
) -> list[Result]:
    """Return the decisions on the concepts of these kinds, for each ontology of the election."""
    concepts, decider = election.evidence.concepts, Decider(election, pins.verdicts)
    results = []
    for part in concepts.parts:
        numbers = [
            number
            for kind in KINDS
            if kind in kinds
            for number in part.numbers[kind].values()
            if include_imports or not concepts.listed[number].entity.imported
        ]
        decisions = {number: decider.decide(number) for number in numbers}
        finder = ConceptFinder(concepts.listed, numbers, part.ontology.source)
        warnings = (*part.ontology.warnings, *pins.warnings)
        results.append(
            Result(part.ontology, election.method.name, decisions, finder, pins.pins, warnings)
        )
    return results


def kinds_named(entities: str | Iterable[str]) -> list[Kind]:
    """Return the kinds that `entities` lists, as one text with commas or as several."""
    names = entities.split(",") if isinstance(entities, str) else entities
    return [_chosen(ENTITIES, name.strip(), "entities") for name in names]


def method_named(method: str | Method) -> Method:
    """Return the method with this name, or a `Method` as it is."""
    return _chosen(METHODS, method, "method") if isinstance(method, str) else method


def _chosen(options: dict[str, _T], name: str, what: str) -> _T:
    if name not in options:
        raise ValueError(f"unknown {what} {name!r}; choose from {', '.join(options)}")
    return options[name]
