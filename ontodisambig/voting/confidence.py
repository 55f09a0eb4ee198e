"""How likely the winner is to be right, given that perhaps no sense of the word is."""

from collections.abc import Sequence

import numpy as np

from ontodisambig._util.arrays import Floats, sum_of_each
from ontodisambig.voting.election import Election
from ontodisambig.voting.links import Links
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.compounds import idiom_contradicts_parent
from ontodisambig.voting.rules.hearing import Aspect, from_links
from ontodisambig.voting.rules.namesakes import same_word_in_parent
from ontodisambig.voting.rules.priors import slang
from ontodisambig.voting.rules.surroundings import gloss_like_definition

_MOST_HANDINGS = 4
# A winner with one of these votes often has no rival and is wrong all the same, as the slur is
# for the individual `Mick`. The labels hold too few such words to fit the doubt.
_SUSPECT = (slang, idiom_contradicts_parent)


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
    is_winner = np.bincount(best[best >= 0], minlength=len(candidates)) > 0
    now = Round(evidence, election.belief, election.support, is_winner)

    def shared(neighbours: Links, aspect: Aspect) -> Floats:
        votes = from_links(now, neighbours, aspect)
        return sum_of_each(candidates.slot[votes.candidates], votes.strength, size)

    # Each is scaled so that a clear agreement gives about 1.
    kinship = shared(links.parents, "lexfile") + shared(links.parents, "synset") / 3
    kinship = kinship + 20 * (
        shared(links.parents, "term") + shared(links.parent_modifiers, "term")
    )
    if gloss_like_definition in election.ledger.strengths:
        kinship += election.ledger.strengths[gloss_like_definition][best]
    is_noun = evidence.wordnet.realm[candidates.synset[best]] >= 0
    taker, giver = links.parents
    sureness = sum_of_each(taker, (election.belief[best] * is_noun)[giver], size)
    sureness = sureness * is_noun / np.maximum(np.bincount(taker, minlength=size), 1)
    loneliness = np.exp(-np.maximum(election.support[best], 0) / 2)
    # A parent such as `DomainConcept` is strange to everything; other support makes up for it.
    strangeness = sureness * np.exp(-kinship) * loneliness**0.5
    crowding = np.log(sum_of_each(candidates.slot, ~candidates.is_fallback, size))
    return np.column_stack([np.ones(size), strangeness, loneliness, crowding])


def chances(election: Election) -> Floats:
    """Return each candidate's calibrated probability of being right."""
    candidates, best = election.evidence.candidates, election.winners()
    fit = chance_of_fit(signs_of_fit(election), election.method.confidence)
    for rule in _SUSPECT:
        if rule in election.ledger.strengths:
            fit *= np.where(election.ledger.strengths[rule][best] > 0, 0.5, 1)
    own = np.where(election.is_pinned[best], 1.0, election.belief[best] * fit)
    # A sense handed down from a parent is no surer than it was there.
    taker, giver = election.evidence.links.parent_namesakes
    synset = candidates.synset[best]
    is_handed = (synset[taker] == synset[giver]) & ~election.is_pinned[best][taker]
    is_handed &= (best[giver] >= 0) & (same_word_in_parent in election.method.weights)
    capped = own.copy()
    for _ in range(_MOST_HANDINGS):
        surest = np.zeros(len(own))
        np.maximum.at(surest, taker[is_handed], capped[giver[is_handed]])
        capped = np.where(surest > 0, np.minimum(own, surest), own)
    scale = fit * capped / np.maximum(own, 1e-9)
    return np.where(election.is_pinned, 1.0, election.belief * scale[candidates.slot])


def chance_of_fit(signs: Floats, weights: Sequence[float]) -> Floats:
    """Return each slot's chance that its senses include the right one and the vote holds."""
    chance: Floats = 1 / (1 + np.exp(-(signs * weights).sum(axis=1)))
    return chance
