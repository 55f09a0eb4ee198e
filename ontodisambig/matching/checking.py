"""Flags the cells of someone else's alignment whose senses disagree."""

from collections.abc import Callable

import numpy as np

from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.alignments import EQUIVALENT, Alignment
from ontodisambig.alignments.reader import AlignmentSource, fit_to, read_alignment
from ontodisambig.matching.meanings import Meaning
from ontodisambig.matching.proposals import Ontologies
from ontodisambig.matching.sides import CLASS
from ontodisambig.matching.surroundings import Anchors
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
    arguments, and the errors, are those of `match`.

    >>> from ontodisambig.alignments import Mapping
    >>> cell = Mapping("https://example.org/conference#Chair", "https://example.org/furniture#Chair")
    >>> len(check_alignment("ontologies/conference.owl", "ontologies/furniture.ttl", [cell]))
    1
    """
    given = read_alignment(alignment)
    both = Ontologies(
        source, target, pins=pins, include_imports=True, reason=reason, on_phase=on_phase
    )
    given = fit_to(given, both.source, both.target)
    cells = {
        pair: each
        for each in given
        if each.relation == EQUIVALENT
        and (pair := both.locate(each))
        and both.sides.sort[pair[0]] == both.sides.sort[pair[1]] == CLASS
    }
    first, second = np.array(list(cells), dtype=np.int64).reshape(-1, 2).T
    anchors = Anchors(both.sides, first, second, np.ones(len(cells)))
    above = anchors.support_from_above(first, second)[0]
    support = np.maximum(above, anchors.shared_children(first, second) > 0)
    doubts = both.meanings.doubt(first, second) * (1 - support)
    flagged = []
    for (pair, cell), doubt in zip(cells.items(), doubts.tolist(), strict=True):
        mine, theirs = map(both.meanings.likeliest, pair)
        if doubt >= _LEAST_DOUBT and mine and theirs and _are_comparable(mine, theirs):
            senses = mine.sense, theirs.sense
            why = " against ".join(f"{sense.name} ({sense.definition})" for sense in senses)
            found = both.mapping(pair, EQUIVALENT, cell.confidence, f"senses disagree: {why}")
            flagged.append(found._replace(is_given=True))
    iris = both.source.iri, both.target.iri
    return Alignment(tuple(sorted(flagged)), *iris, both.warnings + given.warnings)


def _are_comparable(mine: Meaning, theirs: Meaning) -> bool:
    """Two names for one thing may well have different heads: `wrist joint`, `carpal region`."""
    is_alike = (mine.is_whole and theirs.is_whole) or mine.sense.lemma == theirs.sense.lemma
    return is_alike and mine.sense != theirs.sense
