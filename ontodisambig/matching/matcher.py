"""The steps of matching in order: disambiguate together, propose, score, select, put into words."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

import numpy as np

from ontodisambig._util.arrays import Ints
from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig._util.text import printable
from ontodisambig.alignments import BROADER, EQUIVALENT, NARROWER, Alignment, Mapping
from ontodisambig.alignments.reader import AlignmentSource, fit_to, read_alignment
from ontodisambig.matching.meanings import Senses
from ontodisambig.matching.proposals import Ontologies, Proposals
from ontodisambig.matching.reasons import Reasons, why_not_proposed
from ontodisambig.matching.scorer import Weights, read_weights, score
from ontodisambig.matching.selection import Selection
from ontodisambig.matching.sides import Pair
from ontodisambig.matching.subsumption import find_subsumptions
from ontodisambig.names import ConceptFinder, Kind
from ontodisambig.names.model import KINDS
from ontodisambig.ontology import Source
from ontodisambig.ontology.vocabulary import TERMS
from ontodisambig.pins import PinSource
from ontodisambig.pipeline import ENTITIES, kinds_named

THRESHOLD = 0.5
_NOTHING = Alignment(())


@garbage_collection_paused()
def match(
    source: Source,
    target: Source,
    *,
    extend: AlignmentSource | None = None,
    entities: str | Iterable[str] = tuple(ENTITIES),
    subsumptions: bool = False,
    threshold: float = THRESHOLD,
    senses: Senses = "vote",
    pins: PinSource | None = None,
    include_imports: bool = False,
    reason: bool = False,
    on_phase: Callable[[str], None] | None = None,
) -> Alignment:
    """Align the classes, properties and individuals of two ontologies.

    >>> found = match("ontologies/conference.owl", "ontologies/symposium.owl")
    >>> [each.target_title for each in found if each.source_title == "Author"]
    ['Writer']

    Args:
        source: a file, a list of terms, an `rdflib.Graph` or an `owlready2.Ontology`.
        target: the same.
        extend: mappings to keep and build on: a file, an `Alignment` or `Mapping` objects.
        entities: which of `classes`, `properties` and `individuals` to map. All give evidence.
        subsumptions: also give classes with no equivalent a broader class.
        threshold: the least confidence of a mapping.
        senses: the senses that count: those of the `vote`, the `first`, `all` or `none`.
        pins: corrections to the senses, as for `disambiguate`.
        include_imports: also match the concepts of imported ontologies.
        reason: add the hierarchies that HermiT infers (needs owlready2 and Java).
        on_phase: called with the name of each phase as it starts.

    Raises:
        OntologyError: if an ontology cannot be read.
        FileError: if the alignment or the pins cannot be read.
        ValueError: for an unknown kind of entity or of senses, or a threshold outside 0 to 1.
    """
    return _run(
        source,
        target,
        extend,
        entities,
        threshold,
        senses=senses,
        pins=pins,
        include_imports=include_imports,
        reason=reason,
        on_phase=on_phase,
    ).alignment(subsumptions=subsumptions)


@garbage_collection_paused()
def explain_match(
    source: Source,
    target: Source,
    concepts: tuple[str, str],
    *,
    extend: AlignmentSource | None = None,
    entities: str | Iterable[str] = tuple(ENTITIES),
    threshold: float = THRESHOLD,
    **options: Any,
) -> str:
    """Say why two concepts, each given by IRI, local name or label, are matched or not.

    >>> files = "ontologies/conference.owl", "ontologies/symposium.owl"
    >>> explain_match(*files, ("Author", "Writer")).startswith("Author = Writer: matched")
    True

    The other arguments are those of `match`, apart from `subsumptions`. Raises the same errors,
    and `UnknownConceptError` if a text names no concept or several.
    """
    return _run(source, target, extend, entities, threshold, **options).explanation(concepts)


def _run(
    source: Source,
    target: Source,
    extend: AlignmentSource | None,
    entities: str | Iterable[str],
    threshold: float,
    **options: Any,
) -> "Matching":
    if not 0 < threshold <= 1:
        raise ValueError(f"threshold is {threshold}; it must be above 0 and at most 1")
    kinds, given = kinds_named(entities), read_alignment(() if extend is None else extend)
    proposals = Proposals(Ontologies(source, target, **options))
    return Matching(proposals, read_weights(), given, kinds, threshold)


class Matching:
    """The proposals, scored with some weights and selected."""

    def __init__(
        self,
        proposals: Proposals,
        weights: list[Weights],
        given: Alignment = _NOTHING,
        kinds: Collection[Kind] = KINDS,
        threshold: float = THRESHOLD,
    ) -> None:
        self._proposals, self._kinds, self._threshold = proposals, kinds, threshold
        self._both = both = proposals.ontologies
        self._sides = proposals.sides
        self._given = fit_to(given, both.source, both.target)
        self._is_ruled_out = self._given.ruled_out()
        cells = (both.locate(each) for each in self._given if each.relation == EQUIVALENT)
        self._fixed = list(filter(None, cells))
        self._identical = list(self._with_one_iri())
        self.scores = score(proposals, weights, self._fixed + self._identical)
        self._selection = Selection(proposals, self._fixed, self._identical, self._is_denied)
        self._accepted = self._selection.select(self.scores.probability, threshold)

    def _is_denied(self, pair: Pair) -> bool:
        return self._is_ruled_out(self._sides.iri(pair[0]), self._sides.iri(pair[1]), EQUIVALENT)

    def _with_one_iri(self) -> Iterator[Pair]:
        sides, taken = self._sides, {concept for pair in self._fixed for concept in pair}
        source, target = sides.concepts.parts
        for kind, numbers in source.numbers.items():
            for iri in sorted(numbers.keys() & target.numbers[kind].keys()):
                pair = mine, theirs = numbers[iri], target.numbers[kind][iri]
                is_open = sides.is_matchable[mine] and sides.is_matchable[theirs]
                is_open = (
                    is_open and sides.sort[mine] == sides.sort[theirs] and taken.isdisjoint(pair)
                )
                if is_open and not iri.startswith(TERMS) and not self._is_denied(pair):
                    yield pair

    def _equivalences(self) -> dict[Pair, tuple[float, str]]:
        """Return each pair that was found, with its confidence and its reason."""
        proposals, rows = self._proposals, np.array(self._accepted, dtype=np.int64)
        reasons = Reasons(proposals, self.scores, rows)
        found = dict.fromkeys(self._identical, (1.0, "same IRI"))
        columns = proposals.first[rows], proposals.second[rows], self.scores.probability[rows]
        for row, mine, theirs, chance in zip(
            self._accepted, *(e.tolist() for e in columns), strict=True
        ):
            found[mine, theirs] = round(chance, 3), reasons.of(row)
        identical = set(self._identical)
        for pair, (confidence, _) in list(found.items()):
            for other in self._selection.equivalents(pair):
                if other not in found and not (
                    pair in identical and self._selection.are_settled(other)
                ):
                    found[other] = confidence, f"declared equivalent to {self._titles(pair)}"
        return found

    def _titles(self, pair: Pair) -> str:
        return " = ".join(map(self._sides.title, pair))

    def alignment(self, *, subsumptions: bool = False) -> Alignment:
        """Return the given mappings and those that were found."""
        both, given, equivalences = self._both, self._given, self._equivalences()
        found = [(pair, EQUIVALENT, *rest) for pair, rest in equivalences.items()]
        if subsumptions:
            partner = {a: b for pair in equivalences for a, b in (pair, pair[::-1])}
            found += [
                (each.pair, NARROWER if each.lower < each.upper else BROADER, *each[2:])
                for each in find_subsumptions(self._proposals, partner | self._selection.partner)
                if each.score >= self._threshold
            ]
        kept = [self._as_given(each) for each in given]
        stated = {frozenset(each[:2]) for each in kept}
        new: dict[tuple[str, ...], Mapping] = {}
        for each in (both.mapping(*cell) for cell in found if self._is_wanted(cell[0])):
            if frozenset(each[:2]) not in stated and not self._is_ruled_out(*each[:3]):
                new.setdefault(each[:2], each)
        warnings = (
            *both.warnings,
            *self._proposals.labels.language_warnings(self._sides),
            *given.warnings,
        )
        return Alignment(
            tuple(sorted({*kept, *new.values()})),
            both.source.iri,
            both.target.iri,
            warnings,
            denials=given.denials,
            table=given.table,
        )

    def _is_wanted(self, pair: Pair) -> bool:
        return self._sides.listed[pair[0]].kind in self._kinds

    def _as_given(self, given: Mapping) -> Mapping:
        pair = self._both.locate(given)
        named = self._both.mapping(pair, given.relation, given.confidence, "") if pair else given
        return named._replace(reason=given.reason or "given", is_given=True)

    def explanation(self, concepts: tuple[str, str]) -> str:
        """Return the verdict on two concepts, the evidence, and what each signal added."""
        sides, proposals = self._sides, self._proposals
        mine, theirs = (
            ConceptFinder(sides.listed, np.flatnonzero(sides.part == n).tolist(), each.source).find(
                text
            )
            for n, (each, text) in enumerate(zip(sides.ontologies, concepts, strict=True))
        )
        pair, mappings = (mine, theirs), self.alignment()
        iris = sides.iri(mine), sides.iri(theirs)
        cell = next((each for each in mappings if each[:2] == iris), None)
        rows = np.flatnonzero((proposals.first == mine) & (proposals.second == theirs))
        if cell and cell.relation == EQUIVALENT:
            lines = [f"matched, with confidence {cell.confidence:.2f}", f"  {cell.reason}"]
        else:
            lines = [f"not matched: {self._why_not(pair, rows, cell)}"]
        reasons = Reasons(proposals, self.scores, rows)
        for row in rows.tolist() if pair not in (*self._fixed, *self._identical) else ():
            lines += [f"  {reasons.of(row)}"] * (cell is None)
            lines += [
                "",
                "Log odds:",
                *(f"  {n:+6.2f}  {text}" for n, text in reasons.weighed(row)),
            ]
        others = [e for e in mappings if e != cell and (e.source == iris[0] or e.target == iris[1])]
        lines += ["", "Their other mappings:"] * bool(others)
        lines += [
            f"  {e.source_title} {e.relation} {e.target_title} ({e.confidence:.2f})" for e in others
        ]
        lines[0] = f"{self._titles(pair)}: {lines[0]}"
        return "".join(f"{printable(line)}\n" for line in lines)

    def _why_not(self, pair: Pair, rows: Ints, cell: Mapping | None) -> str:
        if cell or self._is_denied(pair):
            return "the given alignment rules it out"
        if not self._is_wanted(pair):
            return "their kind is not among the entities asked for"
        if refusal := self._selection.refusals.get(pair):
            return refusal.cause.format(refusal.other and self._titles(refusal.other))
        if not len(rows):
            return why_not_proposed(self._proposals, pair)
        chance = self.scores.probability[rows[0]]
        return f"its probability, {chance:.2f}, is below the threshold of {self._threshold:g}"
