"""Flags the cells of someone else's alignment whose senses disagree."""

from collections.abc import Callable

from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.alignments import EQUIVALENT, Alignment
from ontodisambig.alignments.reader import AlignmentSource, fit_to, read_alignment
from ontodisambig.matching.context import Context
from ontodisambig.matching.preparation import prepare
from ontodisambig.matching.readings import Reading, doubt
from ontodisambig.matching.sides import CLASS
from ontodisambig.ontology import Source
from ontodisambig.pins import PinSource

_LEAST_DOUBT = 0.3


@garbage_collection_paused()
def check_alignment(
    source: Source,
    target: Source,
    alignment: AlignmentSource,
    *,
    pins: PinSource | None = None,
    reason: bool = False,
    on_phase: Callable[[str], None] | None = None,
) -> Alignment:
    """Return the equivalences between classes whose senses are far apart, with both senses.

    A cell whose neighbours are mapped to each other is trusted over the senses. The other
    arguments are those of `match`.
    """
    given = read_alignment(alignment)
    prepared = prepare(
        (source, target), "vote", pins, include_imports=True, reason=reason, on_phase=on_phase
    )
    sides, meanings, warnings = prepared
    given = fit_to(given, sides[0].ontology, sides[1].ontology)
    cells = {
        pair: each
        for each in given
        if each.relation == EQUIVALENT
        and (pair := prepared.locate(each))
        and sides[0].kinds[pair[0]] == sides[1].kinds[pair[1]] == CLASS
    }
    context = Context(sides, {one: other for pair in cells for one, other in (pair, pair[::-1])})
    flagged = []
    for (pair, cell), agreement in zip(
        cells.items(), meanings.readings.agreements(list(cells)), strict=True
    ):
        mine, theirs = map(meanings.readings.likeliest, pair)
        is_doubted = doubt(agreement) * (1 - context.support(pair).strength) >= _LEAST_DOUBT
        if is_doubted and mine and theirs and _are_comparable(mine, theirs):
            senses = mine.sense, theirs.sense
            why = " against ".join(f"{sense.name} ({sense.definition})" for sense in senses)
            found = prepared.mapping(pair, EQUIVALENT, cell.confidence, f"senses disagree: {why}")
            flagged.append(found._replace(is_given=True))
    iris = sides[0].ontology.iri, sides[1].ontology.iri
    return Alignment(tuple(sorted(flagged)), *iris, warnings + given.warnings)


def _are_comparable(mine: Reading, theirs: Reading) -> bool:
    """Two names for one thing may well have different heads: `wrist joint`, `carpal region`."""
    return (mine.is_whole and theirs.is_whole) or mine.sense.lemma == theirs.sense.lemma
