"""Votes from superclasses, subclasses and types."""

from dataclasses import replace

import numpy as np

from ontodisambig.voting.candidates import CLASS, MAIN
from ontodisambig.voting.links import Links
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.hearing import from_descents, from_links, open_links, softened
from ontodisambig.wordnet.schema import HYPERNYMS

_FAINT = 0.05
_FADING_PER_STEP = 0.8
_FEW_SIBLINGS = 3


def _louder_when_alone(now: Round, votes: Votes, in_small_ontology: float = 8) -> Votes:
    """Siblings and the domain repeat much of what the parent says; without them it counts more."""
    siblings = now.evidence.sibling_counts[votes.candidates]
    gain = 1 + 2 * _FEW_SIBLINGS / (_FEW_SIBLINGS + siblings)
    gain += in_small_ontology * now.evidence.smallness[votes.candidates]
    return votes._replace(strength=votes.strength * gain)


def descent_votes(now: Round, links: Links, *, taker_is_lower: bool) -> Votes:
    """Sum the hypernym paths between a candidate and its neighbours; short ones count most."""
    votes = from_descents(now, links, taker_is_lower=taker_is_lower)
    votes = votes.select(votes.details["steps"] > 0)
    faded = votes.strength * _FADING_PER_STEP ** (votes.details["steps"] - 1)
    return softened(votes._replace(strength=faded).summed(), 3)


@rule("neighbours", "its {parent} {other} is a hypernym, {steps} up")
def superclass_is_hypernym(now: Round) -> Votes:
    """Favour a sense that descends from a sense of the parent.

    Why: a subclass axiom and a hypernym link both say "is a kind of". An individual's type and
    a superproperty count as parents too.
    Example: `Chair` under `Person` presides. Source: Lera et al. 2010, section 3.4.
    """
    return _louder_when_alone(
        now, descent_votes(now, now.evidence.links.parents, taker_is_lower=True)
    )


@rule("neighbours", "its subclass {other} is a hyponym, {steps} down")
def subclass_is_hyponym(now: Round) -> Votes:
    """Favour a sense that a sense of a subclass descends from.

    Example: `Crane` above `Derrick` lifts loads. Source: Lera et al. 2010, section 3.4.
    """
    return descent_votes(now, now.evidence.links.children, taker_is_lower=False)


@rule("neighbours", "its ancestor {other} is a hypernym, {steps} up")
def ancestor_is_hypernym(now: Round) -> Votes:
    """Favour a sense that descends from a sense of a class two or three levels up.

    Why: the parent is often a name that WordNet lacks. Source: Lera et al. 2010, section 3.4.
    """
    return descent_votes(now, now.evidence.links.ancestors, taker_is_lower=True)


@rule("neighbours", "the ontology has its hypernym {synset} too, but not above it")
def hypernym_stands_elsewhere(now: Round) -> Votes:
    """Count against a sense whose direct hypernym is the sense of a class that it is not under.

    Why: an author who meant that sense would have put it there.
    Example: `Crane` is not the bird if it stands apart from the class `WadingBird`.
    """
    evidence, candidates = now.evidence, now.evidence.candidates
    slots, synset = candidates.slots, candidates.synset
    rows = np.flatnonzero(((slots.position == MAIN) & (slots.kind == CLASS))[candidates.slot])
    meant = np.zeros((len(evidence.concepts.parts), len(evidence.wordnet)))
    np.maximum.at(meant, (slots.part[candidates.slot[rows]], synset[rows]), now.belief[rows])
    rows = rows[now.is_asking[rows]]
    owners, hypernyms = evidence.wordnet.related(synset[rows], HYPERNYMS)
    strength = meant[slots.part[candidates.slot[rows[owners]]], hypernyms]
    votes = Votes(rows[owners], strength, {"synset": hypernyms}).select(strength > _FAINT)
    votes = votes.strongest()

    concerned = replace(now, is_asking=np.bincount(votes.candidates, minlength=len(synset)) > 0)
    upwards = evidence.links.above, evidence.links.parent_namesakes
    links = Links.of(*(open_links(concerned, each) for each in upwards))
    placed = from_descents(concerned, links, taker_is_lower=True)
    placed = placed.select(placed.details["steps"] == 1)
    is_placed = np.isin(votes.candidates, placed.candidates)
    return votes.select(~is_placed)


@rule("neighbours", "it and its {parent} {other} are both kinds of {synset}")
def close_to_parent(now: Round) -> Votes:
    """Favour a sense by the information content of the ancestors it shares with the parent's.

    Why: an ontology and WordNet seldom agree on the exact parent, but they agree on the region.
    """
    return _louder_when_alone(now, softened(from_links(now, now.evidence.links.parents, "synset")))


@rule("neighbours", "like its {parent} {other}, it falls under {realm}")
def same_realm_as_parent(now: Round) -> Votes:
    """Favour a sense in the parent's top division: person, artifact, other physical, abstract.

    Example: `Chair` under `Member` is a person, though WordNet has no path between the two.
    """
    return _louder_when_alone(
        now, softened(from_links(now, now.evidence.links.parents, "realm"), 3)
    )


@rule("neighbours", "like {other}, above it, it is a person")
def person_under_person(now: Round) -> Votes:
    """Favour a person when the classes above are people.

    Why: ontologies blur plant and food, or act and event, but not people and things.
    Example: `SessionChair` under `Member` under `Person`.
    """
    evidence = now.evidence
    votes = from_links(now, evidence.links.above, "realm")
    realm = evidence.wordnet.realm[evidence.candidates.synset[votes.candidates]]
    return votes.select(realm == evidence.wordnet.sense("person.n.01").synset)


@rule("neighbours", "its gloss and that of its {parent} {other} both speak of {term}")
def gloss_like_parent(now: Round) -> Votes:
    """Favour a sense whose extended gloss resembles the parent's."""
    return _louder_when_alone(
        now, softened(from_links(now, now.evidence.links.parents, "term"), 30), in_small_ontology=0
    )


@rule("neighbours", "its gloss and that of {other}, in its {parent}'s name, both speak of {term}")
def gloss_like_parent_modifier(now: Round) -> Votes:
    """Favour a sense whose gloss resembles that of another word in the parent's name.

    Example: `Bat` under `BaseballEquipment` is swung.
    """
    return softened(from_links(now, now.evidence.links.parent_modifiers, "term"), 20)


@rule("neighbours", "its gloss and that of {other}, below it, both speak of {term}")
def gloss_like_children(now: Round) -> Votes:
    """Favour a sense whose extended gloss resembles those of the words in subclasses' names."""
    return softened(from_links(now, now.evidence.links.child_words, "term"), 30)
