"""How likely the winner is to be right, given that perhaps no sense of the word is."""

from collections.abc import Sequence

import numpy as np

from ontodisambig.arrays import Floats
from ontodisambig.engine.evidence import Round
from ontodisambig.engine.links import Links
from ontodisambig.rules.hearing import Aspect, from_links
from ontodisambig.rules.surroundings import gloss_like_definition
from ontodisambig.voting.election import Election


def signs_of_fit(election: Election) -> Floats:
    """Return a row for each slot, about its winner: 1, strangeness, loneliness and crowding.

    *Strangeness* nears 1 when the parents' senses are sure and the winner shares nothing with
    them or with its definition: `Python` under `ProgrammingLanguage` is strange as a snake.
    *Loneliness* nears 1 when nothing in the ontology speaks for the winner. *Crowding* is the
    logarithm of the number of senses, since a word with many has near twins among them.
    """
    evidence, best = election.evidence, election.winners()
    candidates, links = evidence.candidates, evidence.links
    size = len(candidates.slots)
    now = Round(evidence, election.belief, election.support, np.ones(size, dtype=bool))

    def shared(neighbours: Links, aspect: Aspect) -> Floats:
        votes = from_links(now, neighbours, aspect, only=best[best >= 0])
        return np.bincount(candidates.slot[votes.candidates], votes.strength, size)

    # Each is scaled so that a clear agreement gives about 1.
    kinship = shared(links.parents, "lexfile") + shared(links.parents, "synset") / 3
    kinship = kinship + 20 * (
        shared(links.parents, "term") + shared(links.parent_modifiers, "term")
    )
    if gloss_like_definition in election.ledger.strengths:
        kinship += election.ledger.strengths[gloss_like_definition][best]
    is_noun = evidence.wordnet.realm[candidates.synset[best]] >= 0
    taker, giver = links.parents
    sureness = np.bincount(taker, (election.belief[best] * is_noun)[giver], size)
    sureness = sureness * is_noun / np.maximum(np.bincount(taker, minlength=size), 1)
    loneliness = np.exp(-np.maximum(election.support[best], 0) / 2)
    crowding = np.log(np.bincount(candidates.slot, ~candidates.is_fallback, size))
    return np.column_stack([np.ones(size), sureness * np.exp(-kinship), loneliness, crowding])


def chance_of_fit(signs: Floats, weights: Sequence[float]) -> Floats:
    """Return each slot's chance that its senses include the right one and the vote holds."""
    chance: Floats = 1 / (1 + np.exp(-(signs * weights).sum(axis=1)))
    return chance
