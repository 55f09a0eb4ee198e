"""How likely each winner is to be right.

Its probability in the vote does not say so alone: rivals that are near twins of it take a share,
though either would do.
"""

from collections.abc import Mapping

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, sum_of_each
from ontodisambig._util.dense import row_dots
from ontodisambig.names import Form
from ontodisambig.voting.candidates import INDIVIDUAL, MAIN, PROPERTY
from ontodisambig.voting.election import Election
from ontodisambig.voting.evidence import LEAST_BELIEF
from ontodisambig.voting.rules.namesakes import same_word_in_parent
from ontodisambig.voting.rules.no_sense import neighbours_have_none
from ontodisambig.wordnet.schema import NOUN

_MOST_HANDINGS = 4
# Only a pin has the confidence 1.
_SUREST_VOTE = 0.99


def _log_odds(chance: Floats) -> Floats:
    chance = np.clip(chance, 1e-3, 1 - 1e-3)
    odds: Floats = np.log(chance / (1 - chance))
    return odds


def signs_of(election: Election, best: Ints) -> dict[str, Floats]:
    """Return, for each slot, the signs that tell whether its winner `best` is right."""
    candidates, belief = election.candidates, election.belief
    slots, slot, size = candidates.slots, candidates.slot, len(best)
    rivals = np.flatnonzero((belief >= LEAST_BELIEF) & ~candidates.is_none)
    rivals = rivals[rivals != best[slot[rivals]]]
    vectors, synset = election.evidence.wordnet.vectors.synsets, candidates.synset
    likeness = row_dots(vectors, synset[rivals], vectors, synset[best[slot[rivals]]])
    twins = sum_of_each(slot[rivals], belief[rivals] * np.maximum(likeness, 0), size)
    table, reading = candidates.readings, candidates.reading[best]
    is_main, is_whole = slots.position == MAIN, candidates.is_whole[best]
    return {
        "base": np.ones(size),
        "probability": _log_odds(belief[best]),
        "with_near_twins": _log_odds(belief[best] + twins),
        "whole_name": 1.0 * is_whole,
        "entry_inside_name": 1.0 * (~is_whole & (table.lemma != table.last_lemma)[reading]),
        "other_readings": 1.0 * (np.bincount(slot, election.is_standing & candidates.is_none) > 1),
        "not_a_noun": 1.0 * (is_main & (election.evidence.wordnet.pos[synset[best]] != NOUN)),
        "amid_jargon": election.ledger.strengths(
            neighbours_have_none, candidates.none_rows[reading]
        ),
        "unguided": 1.0 * ~election.evidence.is_guided[best],
        "property": 1.0 * (is_main & (slots.kind == PROPERTY)),
        "individual": 1.0 * (is_main & (slots.kind == INDIVIDUAL)),
        "modifier": 1.0 * ~is_main,
    }


def chance_from(signs: Mapping[str, Floats], weights: Mapping[str, float]) -> Floats:
    """Return the logistic function of the weighted signs."""
    chance: Floats = 1 / (1 + np.exp(-sum(signs[name] * each for name, each in weights.items())))
    return chance


def chances(election: Election) -> Floats:
    """Return each candidate's calibrated probability of being right."""
    candidates, belief, best = election.candidates, election.belief, election.winners()
    slot, method = candidates.slot, election.method
    own = np.minimum(chance_from(signs_of(election, best), method.confidence), _SUREST_VOTE)
    # The sense of one conjunct covers only a part of the concept.
    is_part = candidates.readings.form[candidates.reading[best]] == Form.CONJUNCT
    own = np.where(is_part, own * method.scales["trust_in_conjunct"], own)
    own = np.where(candidates.is_none[best], np.minimum(belief[best], _SUREST_VOTE), own)
    own = np.where(election.is_pinned[best], belief[best], own)
    own = _no_surer_than_parents(election, best, own)
    # The rivals share what is left, and stay behind the winner.
    scale = np.minimum(
        (1 - own) / np.maximum(1 - belief[best], 1e-9), own / np.maximum(belief[best], 1e-9)
    )
    probability: Floats = np.minimum(belief * scale[slot], own[slot])
    probability[best] = own
    return probability


def _no_surer_than_parents(election: Election, best: Ints, own: Floats) -> Floats:
    """A sense that is handed down from a parent is no surer than it was there."""
    target, source = election.evidence.links.parent_namesakes
    synset = election.candidates.synset[best]
    is_handed = (synset[target] == synset[source]) & ~election.is_pinned[best][target]
    is_handed &= same_word_in_parent in election.method.rules
    capped = own
    for _ in range(_MOST_HANDINGS):
        surest = np.zeros(len(own))
        np.maximum.at(surest, target[is_handed], capped[source[is_handed]])
        capped = np.where(surest > 0, np.minimum(own, surest), own)
    return capped
