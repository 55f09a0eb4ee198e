"""The steps of matching in order: load, disambiguate together, search, put into words."""

from collections.abc import Callable, Iterator

from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.alignments import BROADER, EQUIVALENT, NARROWER, Alignment, Mapping
from ontodisambig.alignments.reader import AlignmentSource, fit_to, read_alignment
from ontodisambig.matching.equivalence import THRESHOLD, Search
from ontodisambig.matching.lexicon import Lexicon
from ontodisambig.matching.meanings import Senses
from ontodisambig.matching.preparation import Prepared, prepare
from ontodisambig.matching.reasons import explain
from ontodisambig.matching.sides import Pair
from ontodisambig.matching.subsumption import find_subsumptions
from ontodisambig.ontology import Source
from ontodisambig.ontology.vocabulary import TERMS
from ontodisambig.pins import PinSource


@garbage_collection_paused()
def match(
    source: Source,
    target: Source,
    *,
    extend: AlignmentSource | None = None,
    subsumptions: bool = False,
    threshold: float = THRESHOLD,
    senses: Senses = "vote",
    pins: PinSource | None = None,
    include_imports: bool = False,
    reason: bool = False,
    on_phase: Callable[[str], None] | None = None,
) -> Alignment:
    """Align the classes and properties of two ontologies.

    Args:
        source: a file, an `rdflib.Graph` or an `owlready2.Ontology`.
        target: the same.
        extend: mappings to keep and build on: a file, an `Alignment` or `Mapping` objects.
        subsumptions: also give classes with no equivalent a broader class.
        threshold: the least confidence of a mapping.
        senses: the senses that count: those of the `vote`, the `first`, `all` or `none`.
        pins: corrections to the senses, as for `disambiguate`.
        include_imports: also match the concepts of imported ontologies.
        reason: add the hierarchies that HermiT infers (needs owlready2 and Java).
        on_phase: called with the name of each phase as it starts.
    """
    if not 0 < threshold <= 1:
        raise ValueError(f"threshold is {threshold}; it must be above 0 and at most 1")
    given = read_alignment(() if extend is None else extend)
    prepared = prepare(
        (source, target),
        senses,
        pins,
        include_imports=include_imports,
        reason=reason,
        on_phase=on_phase,
    )
    first, second = (side.ontology for side in prepared.sides)
    given = fit_to(given, first, second)
    located = [(prepared.locate(each), each) for each in given]
    mappings = [_as_given(prepared, pair, each) for pair, each in located]
    fixed = [pair for pair, each in located if pair and each.relation == EQUIVALENT]
    stated = {frozenset(each[:2]) for each in mappings}
    is_ruled_out = given.ruled_out()

    def is_denied(pair: Pair) -> bool:
        mine, theirs = prepared.sides
        return is_ruled_out(mine.iri(pair[0]), theirs.iri(pair[1]), EQUIVALENT)

    found = _find(prepared, fixed, is_denied, threshold, subsumptions)
    mappings += [
        each for each in found if frozenset(each[:2]) not in stated and not is_ruled_out(*each[:3])
    ]
    warnings = prepared.warnings + given.warnings
    cells = tuple(sorted(set(mappings)))
    return Alignment(
        cells, first.iri, second.iri, warnings, denials=given.denials, table=given.table
    )


def _as_given(prepared: Prepared, pair: Pair | None, given: Mapping) -> Mapping:
    named = prepared.mapping(pair, given.relation, given.confidence, "") if pair else given
    return named._replace(reason=given.reason or "given", is_given=True)


def _find(
    prepared: Prepared,
    fixed: list[Pair],
    is_denied: Callable[[Pair], bool],
    threshold: float,
    subsumptions: bool,
) -> Iterator[Mapping]:
    sides, meanings, _ = prepared
    taken = {concept for pair in fixed for concept in pair}
    shared = [pair for pair in _with_one_iri(prepared, taken) if not is_denied(pair)]
    yield from (prepared.mapping(pair, EQUIVALENT, 1.0, "same IRI") for pair in shared)
    lexicon = Lexicon(sides, meanings)
    search = Search(sides, lexicon, fixed + shared, is_denied)
    for judged in search.run(threshold):
        reason = explain(judged, sides, meanings)
        yield prepared.mapping(judged.comparison.pair, EQUIVALENT, round(judged.score, 3), reason)
    for score, pair, count in search.families:
        if score >= threshold:
            reason = f"{count} of their subclasses are mapped to each other"
            yield prepared.mapping(pair, EQUIVALENT, round(score, 3), reason)
    if subsumptions:
        for each in find_subsumptions(sides, lexicon, search.selection.partner):
            if each.score >= threshold:
                relation = BROADER if each.part else NARROWER
                yield prepared.mapping(each.pair, relation, each.score, each.reason)


def _with_one_iri(prepared: Prepared, taken: set[int]) -> Iterator[Pair]:
    source, target = prepared.sides
    theirs = {(target.iri(each), target.kinds[each]): each for each in target.matchable}
    for mine in source.matchable:
        if source.iri(mine).startswith(TERMS):
            continue
        other = theirs.get((source.iri(mine), source.kinds[mine]))
        if other is not None and taken.isdisjoint((mine, other)):
            yield mine, other
