"""Disjoint classes never take the same sense for their whole names (Lera et al., section 3.4)."""

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, best_of_each, or_else, pair_keys
from ontodisambig.voting.evidence import Evidence


def find_clashes(
    evidence: Evidence, winner: Ints, claim: Floats, is_pinned: Mask
) -> tuple[Ints, Ints]:
    """Return the winning candidates that must give way, each beside the one that keeps the sense.

    The stronger `claim` keeps it. A pinned candidate never gives way.
    """
    candidates = evidence.candidates
    groups, classes = evidence.structure.disjoint_groups.pairs()
    chosen = or_else(winner, -1)[candidates.slots.main[classes]]
    is_exact = or_else(candidates.is_whole, False)[chosen]
    groups, chosen = groups[is_exact], chosen[is_exact]
    meanings, meaning = np.unique(pair_keys(groups, candidates.synset[chosen]), return_inverse=True)
    strength = np.where(is_pinned[chosen], np.inf, claim[chosen])
    keeper = chosen[best_of_each(meaning, strength, len(meanings))][meaning]
    gives_way = (chosen != keeper) & ~is_pinned[chosen]
    return chosen[gives_way], keeper[gives_way]
