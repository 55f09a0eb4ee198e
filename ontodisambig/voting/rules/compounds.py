"""Votes between the words of one name."""

import numpy as np

from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.hearing import from_descents, from_links, softened

_CLEAR_BELIEF = 0.5
_CLEAR_LIKENESS = 0.15
_TOP_LEVELS = 3


@rule("neighbours", "its gloss and that of {other}, in the same name, both speak of {term}")
def gloss_like_rest_of_name(now: Round) -> Votes:
    """Let the head, the modifiers and any qualifier in brackets inform each other.

    Example: `RiverBank`, `Bank (river)`.
    """
    return softened(from_links(now, now.evidence.links.same_name, "term"), 15)


@rule("neighbours", "like {other}, in the same name, it is filed under {lexfile}")
def same_category_as_rest_of_name(now: Round) -> Votes:
    """Favour a sense in the lexicographer file of the name's other words.

    Example: the tomato in `TomatoSauce` is a food, not a plant.
    """
    return softened(from_links(now, now.evidence.links.same_name, "lexfile"), 3)


@rule("neighbours", "the whole name does not fit under {other}, but its head does")
def idiom_contradicts_parent(now: Round) -> Votes:
    """Let an idiom yield to its head when only the head can be a kind of the parent.

    An idiom is an entry that WordNet neither places under its own head nor defines with it.
    Example: `DarkHorse` under `Horse` is an animal, not a candidate for office.
    """
    evidence, candidates = now.evidence, now.evidence.candidates
    links = evidence.links.parents
    links = links.where(evidence.is_idiom[links.taker])
    descents = from_descents(now, links, taker_is_lower=True)
    # Some sense of almost any head is an `object`, so such a parent proves nothing.
    lineage = evidence.wordnet.ancestors.lengths(candidates.synset[descents.details["other"]])
    descents = descents.select((lineage > _TOP_LEVELS) | candidates.is_whole[descents.candidates])
    descents = descents.summed()
    likeness = from_links(now, links, "term")
    entry_fits = np.zeros(len(now.is_open), dtype=bool)
    for votes in (
        descents,
        from_links(now, links, "lexfile"),
        likeness.select(likeness.strength > _CLEAR_LIKENESS),
    ):
        fitting = votes.candidates[candidates.is_whole[votes.candidates]]
        entry_fits[candidates.slot[fitting]] = True
    yields = candidates.is_fallback[descents.candidates] & (descents.strength > _CLEAR_BELIEF)
    votes = descents.select(yields & ~entry_fits[candidates.slot[descents.candidates]])
    return votes._replace(strength=np.ones(len(votes.candidates)))
