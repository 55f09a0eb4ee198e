"""How likely the winner is to be right, given that perhaps no sense of the word is."""

from collections.abc import Sequence

import numpy as np

from ontodisambig.arrays import Floats
from ontodisambig.engine.evidence import Round
from ontodisambig.rules.hearing import from_links
from ontodisambig.voting.election import Election


def signs_of_fit(election: Election) -> Floats:
    """Return a row for each slot: 1, and its winner's support, clash and doubt.

    *Support* is the evidence from the ontology. *Clash* is how surely the parents lie in
    another top division of WordNet: `Python` under `Language` clashes as a snake. *Doubt* is the
    logarithm of the number of senses, since a word with many has near twins among them.
    """
    evidence, best = election.evidence, election.winners()
    candidates, parents = evidence.candidates, evidence.links.parents
    size = len(candidates.slots)
    now = Round(evidence, election.belief, election.support, np.ones(size, dtype=bool))
    same_realm = from_links(now, parents, "realm")
    agreement = np.bincount(same_realm.candidates, same_realm.strength, len(candidates))[best]
    is_placed = evidence.wordnet.realm[candidates.synset] >= 0
    placed = np.bincount(candidates.slot, election.belief * is_placed, size)
    known = np.bincount(parents.taker, placed[parents.giver], size)
    known = known / np.maximum(np.bincount(parents.taker, minlength=size), 1)
    clash = np.maximum(known - agreement, 0) * is_placed[best]
    senses = np.bincount(
        candidates.slot, candidates.is_fallback == candidates.is_fallback[best][candidates.slot]
    )
    support = np.log1p(np.maximum(election.support[best], 0))
    return np.column_stack([np.ones(size), support, clash, np.log(np.maximum(senses, 1))])


def chance_of_fit(signs: Floats, weights: Sequence[float]) -> Floats:
    """Return each slot's chance that its senses include the right one and the vote holds."""
    chance: Floats = 1 / (1 + np.exp(-(signs * weights).sum(axis=1)))
    return chance
