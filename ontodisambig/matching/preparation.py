"""Two ontologies, loaded and disambiguated together."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from ontodisambig import pipeline
from ontodisambig.alignments import Mapping
from ontodisambig.matching.meanings import Meanings, Senses
from ontodisambig.matching.sides import Pair, Side
from ontodisambig.ontology import Source
from ontodisambig.pins import PinSource, read_pins


class Prepared(NamedTuple):
    """What both matching and checking start from."""

    sides: tuple[Side, Side]
    meanings: Meanings
    warnings: tuple[str, ...]

    def locate(self, mapping: Mapping) -> Pair | None:
        """Return a mapping's concepts, if both are classes or properties of these ontologies."""
        mine, theirs = self.sides[0].find(mapping.source), self.sides[1].find(mapping.target)
        return None if mine is None or theirs is None else (mine, theirs)

    def mapping(self, pair: Pair, relation: str, confidence: float, reason: str) -> Mapping:
        """Return the mapping between two concepts."""
        (source, target), (mine, theirs) = self.sides, pair
        iris, titles = (
            (source.iri(mine), target.iri(theirs)),
            (source.title(mine), target.title(theirs)),
        )
        return Mapping(*iris, relation, confidence, reason, source.kinds[mine], *titles)


def prepare(
    sources: tuple[Source, Source],
    senses: Senses,
    pins: PinSource | None,
    *,
    include_imports: bool,
    reason: bool,
    on_phase: Callable[[str], None] | None,
) -> Prepared:
    """Load two ontologies and hold one vote on the words of both."""
    if senses not in get_args(Senses):
        raise ValueError(f"unknown senses {senses!r}; choose from {', '.join(get_args(Senses))}")
    given, announce = read_pins(pins), on_phase or (lambda phase: None)
    method = "vote" if senses == "vote" else "first-sense"
    prepared = pipeline.prepare(*sources, method=method, reason=reason, on_phase=announce)
    outcome = pipeline.elect(prepared, given, announce)
    election, resolved = outcome.election, outcome.pins
    ontologies = [part.ontology for part in election.evidence.concepts.parts]
    announce("matching")
    concepts = election.evidence.concepts
    sides = Side(concepts, 0, include_imports), Side(concepts, 1, include_imports)
    warnings = (*ontologies[0].warnings, *ontologies[1].warnings, *resolved.warnings)
    return Prepared(sides, Meanings(election, senses), tuple(dict.fromkeys(warnings)))
