"""Votes from the concept's definition, its siblings and the ontology's overall domain."""

import numpy as np

from ontodisambig._util.sparse import Profiles
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.hearing import from_definitions, from_pool, softened


def _if_there_is_a_domain(now: Round, votes: Votes) -> Votes:
    return votes._replace(strength=votes.strength * (1 - now.evidence.smallness[votes.candidates]))


def _from_own_definition(now: Round, glosses: Profiles) -> Votes:
    concepts = now.evidence.candidates.slots.concept
    return from_definitions(now, glosses, np.arange(len(concepts)), concepts)


@rule("text", "its gloss and the concept's definition both speak of {term}")
def gloss_like_definition(now: Round) -> Votes:
    """Favour a sense by the cosine of its extended gloss and the definition or comment."""
    return softened(_from_own_definition(now, now.evidence.wordnet.gloss_vectors), 20)


@rule("text", "the concept's definition repeats words of its gloss, such as {term}")
def definition_repeats_gloss(now: Round) -> Votes:
    """Favour a sense by the squared cosine of its own gloss and the definition.

    Why: one shared word is a hint, but a paraphrase should outweigh any prior.
    Example: `Paper`, defined as "a scholarly article describing results".
    """
    cosines = _from_own_definition(now, now.evidence.wordnet.plain_gloss_vectors)
    return cosines._replace(strength=cosines.strength**2)


@rule("text", "its gloss and the definitions of the classes above it speak of {term}")
def gloss_like_definitions_above(now: Round) -> Votes:
    """Let a concept with no definition of its own borrow those of its parents and ancestors."""
    concepts, definitions = now.evidence.candidates.slots.concept, now.evidence.definition_vectors
    links = now.evidence.links.above
    takers, givers = links.where(definitions.terms.lengths(concepts[links.taker]) == 0)
    glosses = now.evidence.wordnet.gloss_vectors
    return softened(from_definitions(now, glosses, takers, concepts[givers]), 20)


@rule("neighbours", "its gloss and those of its siblings speak of {term}")
def gloss_like_siblings(now: Round) -> Votes:
    """Favour a sense whose extended gloss resembles those of the parent's other children.

    Where siblings share their head, their modifiers are compared: tomato, onion, rocket.
    """
    return softened(from_pool(now, now.evidence.sibling_cells, "term"), 40)


@rule("neighbours", "it and its siblings are kinds of {synset}")
def close_to_siblings(now: Round) -> Votes:
    """Favour a sense by the information content of the ancestors it shares with its siblings'."""
    return softened(from_pool(now, now.evidence.sibling_cells, "synset"))


@rule("neighbours", "like its siblings, it is filed under {lexfile}")
def same_category_as_siblings(now: Round) -> Votes:
    """Favour a sense by the share of siblings in its lexicographer file."""
    return softened(from_pool(now, now.evidence.sibling_cells, "lexfile"), 10)


@rule("domain", "its gloss speaks of {term}, as the rest of the ontology does")
def gloss_like_domain(now: Round) -> Votes:
    """Favour a sense whose extended gloss resembles those of all the ontology's other words.

    Example: `Bass` in an ontology of rivers and fishing, whatever its place in the hierarchy.
    """
    return _if_there_is_a_domain(
        now, softened(from_pool(now, now.evidence.ontology_cells, "term"), 100)
    )


@rule("domain", "like much of the ontology, it is filed under {lexfile}")
def same_category_as_domain(now: Round) -> Votes:
    """Favour a sense by the share of the ontology's words in its lexicographer file."""
    return _if_there_is_a_domain(
        now, softened(from_pool(now, now.evidence.ontology_cells, "lexfile"), 10)
    )
