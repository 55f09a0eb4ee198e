"""The two steps: `prepare` does all that pins cannot change, and `vote` the rest."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.names import Kind, name_concepts
from ontodisambig.names.model import KINDS
from ontodisambig.ontology import Source, load
from ontodisambig.pins import PinSource, read_pins
from ontodisambig.results import Result
from ontodisambig.results.outcome import Outcome
from ontodisambig.voting.constraints import constrain
from ontodisambig.voting.election import Election, cast_fixed_votes
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.ledger import Ledger
from ontodisambig.voting.model import METHODS, Method
from ontodisambig.voting.pins import resolve_pins
from ontodisambig.wordnet import WordNet, load_wordnet

_T = TypeVar("_T")
OnPhase = Callable[[str], None]

PHASES = 7
"""How often a run calls `on_phase` at most."""
ENTITIES: dict[str, Kind] = dict(zip(("classes", "properties", "individuals"), KINDS, strict=True))


def silently(phase: str) -> None:
    """Report no progress."""


@dataclass(frozen=True, repr=False)
class Prepared:
    """Ontologies that are ready to be voted on, any number of times."""

    evidence: Evidence
    fixed_votes: Ledger


@garbage_collection_paused()
def prepare(
    source: Source,
    *others: Source,
    method: str | Method = "vote",
    reason: bool = False,
    wordnet: WordNet | None = None,
    on_phase: OnPhase = silently,
) -> Prepared:
    """Load an ontology, read its names, and cast the votes that no pin can change.

    Any `others` are voted on together with it, as in matching. `wordnet` defaults to the installed
    one, and the remaining arguments are those of `disambiguate`.

    >>> vote(prepare({"tug": "boat"}))["tug"].sense.name
    'tugboat.n.01'

    Raises:
        OntologyError: if a source cannot be read.
        ValueError: for an unknown method.
    """
    chosen = method if isinstance(method, Method) else _chosen(METHODS, method, "method")
    wordnet = load_wordnet() if wordnet is None else wordnet
    on_phase("loading")
    ontologies = [load(each, reason=reason) for each in (source, *others)]
    on_phase("names")
    concepts = name_concepts(ontologies, wordnet)
    on_phase("candidates")
    evidence = Evidence(concepts, wordnet)
    on_phase("priors and texts")
    return Prepared(evidence, cast_fixed_votes(evidence, chosen))


@garbage_collection_paused()
def vote(
    prepared: Prepared,
    pins: PinSource | None = None,
    *,
    entities: str | Iterable[str] = ("classes",),
    include_imports: bool = False,
    on_phase: OnPhase = silently,
) -> Result:
    """Decide the senses of a prepared ontology, under some pins.

    >>> prepared = prepare("ontologies/conference.owl")
    >>> vote(prepared)["SessionChair"].sense.name
    'president.n.04'
    >>> vote(prepared, {"Chair": "chair.n.01"})["SessionChair"].sense.name
    'chair.n.01'

    Raises:
        TableError: for a pin that cannot be read, or that contradicts another.
        ValueError: for an unknown kind of entity.
    """
    kinds = kinds_named(entities)
    return Result(elect(prepared, pins, on_phase), kinds, include_imports=include_imports)


@garbage_collection_paused()
def elect(
    prepared: Prepared, pins: PinSource | None = None, on_phase: OnPhase = silently
) -> Outcome:
    """Like `vote`, for callers that read the outcome as arrays and need few `Decision`s."""
    evidence = prepared.evidence
    resolved = resolve_pins(read_pins(pins), evidence.concepts, evidence.wordnet)
    constraints = constrain(evidence.candidates, resolved.verdicts)
    election = Election(evidence, prepared.fixed_votes, constraints)
    election.run(on_phase)
    on_phase("deciding")
    return Outcome(election, resolved)


@garbage_collection_paused()
def disambiguate(
    source: Source,
    *,
    method: str | Method = "vote",
    entities: str | Iterable[str] = ("classes",),
    pins: PinSource | None = None,
    include_imports: bool = False,
    reason: bool = False,
    on_phase: OnPhase = silently,
) -> Result:
    """Decide the WordNet sense of each concept of an ontology.

    >>> disambiguate("ontologies/furniture.ttl")["Chair"].sense.name
    'chair.n.01'

    Args:
        source: a file, a list of terms, an `rdflib.Graph` or an `owlready2.Ontology`.
        method: `vote`, `paper` or `first-sense`.
        entities: which of `classes`, `properties` and `individuals` to report. All give evidence.
        pins: pins files, a mapping from concept to sense, or `Pin` objects.
        include_imports: also report the concepts of imported ontologies.
        reason: add the hierarchy that HermiT infers (needs owlready2 and Java).
        on_phase: called with the name of each phase as it starts.

    Raises:
        OntologyError: if the source cannot be read.
        TableError: for a pin that cannot be read, or that contradicts another.
        ValueError: for an unknown method or kind of entity.
    """
    kinds, given = kinds_named(entities), read_pins(pins)
    prepared = prepare(source, method=method, reason=reason, on_phase=on_phase)
    return Result(elect(prepared, given, on_phase), kinds, include_imports=include_imports)


def kinds_named(entities: str | Iterable[str]) -> list[Kind]:
    """Return the kinds that `entities` lists, as one text with commas or as several."""
    names = entities.split(",") if isinstance(entities, str) else entities
    return [_chosen(ENTITIES, name.strip(), "entities") for name in names]


def _chosen(options: Mapping[str, _T], name: str, what: str) -> _T:
    if name not in options:
        raise ValueError(f"unknown {what} {name!r}; choose from {', '.join(options)}")
    return options[name]
