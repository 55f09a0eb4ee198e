"""Votes from the concept's definition, its siblings and the ontology's overall domain."""

import numpy as np

from ontodisambig.engine.evidence import Round
from ontodisambig.rules.base import Votes, rule
from ontodisambig.rules.hearing import from_pool, from_texts, softened


@rule("text", "its gloss and the concept's definition both speak of {term}")
def gloss_like_definition(now: Round) -> Votes:
    """Favour a sense by the cosine of its extended gloss and the concept's definition or comment."""
    evidence, slots = now.evidence, now.evidence.candidates.slots
    votes = from_texts(now, evidence.definition_vectors, np.arange(len(slots)), slots.concept)
    return softened(votes, 20)


@rule("neighbours", "its gloss and those of its siblings speak of {term}")
def gloss_like_siblings(now: Round) -> Votes:
    """Favour a sense whose extended gloss resembles those of the parent's other children.

    Where siblings share their head, their modifiers are compared: tomato, onion, rocket.
    """
    return softened(from_pool(now, now.evidence.sibling_cells, "term"), 60)


@rule("neighbours", "it and its siblings are kinds of {synset}")
def close_to_siblings(now: Round) -> Votes:
    """Favour a sense by the information content of the ancestors it shares with its siblings'."""
    return softened(from_pool(now, now.evidence.sibling_cells, "synset"))


@rule("neighbours", "like its siblings, it is filed under {lexfile}")
def same_category_as_siblings(now: Round) -> Votes:
    """Favour a sense by the share of siblings in its lexicographer file."""
    return softened(from_pool(now, now.evidence.sibling_cells, "lexfile"), 10)


@rule("neighbours", "its gloss speaks of {term}, as the rest of the ontology does")
def gloss_like_domain(now: Round) -> Votes:
    """Favour a sense whose extended gloss resembles those of all the ontology's other words.

    Example: `Bass` in an ontology of rivers and fishing, whatever its place in the hierarchy.
    """
    return softened(from_pool(now, now.evidence.ontology_cells, "term", power=0.5), 5)


@rule("neighbours", "like much of the ontology, it is filed under {lexfile}")
def same_category_as_domain(now: Round) -> Votes:
    """Favour a sense by the share of the ontology's words in its lexicographer file."""
    return softened(from_pool(now, now.evidence.ontology_cells, "lexfile"), 10)
