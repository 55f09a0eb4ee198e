"""Votes from the senses of superclasses, subclasses, siblings, types and ranges."""

from ontodisambig.voting.evidence import Round
from ontodisambig.voting.links import Links
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.comparisons import (
    concrete_and_abstract,
    division_in_pool,
    from_descents,
    from_links,
    likeness,
    likeness_in_pool,
    same_category,
    same_division,
)


def _more_when_alone(now: Round, votes: Votes) -> Votes:
    """Siblings repeat much of what the parent says; without them it counts for more."""
    concepts = now.candidates.slots.concept[now.candidates.slot[votes.candidates]]
    alone = 1 / (1 + now.evidence.links.sibling_counts[concepts] / now.scales["few_siblings"])
    return votes._replace(strength=votes.strength * (1 + now.scales["gain_when_alone"] * alone))


def _descent_votes(now: Round, links: Links, *, target_is_lower: bool) -> Votes:
    """Sum the hypernym paths between a candidate and its neighbours; short ones count most."""
    votes = from_descents(now, links, target_is_lower=target_is_lower)
    votes = votes.select(votes.details["steps"] > 0)
    faded = votes.strength * now.scales["fading_per_step"] ** (votes.details["steps"] - 1)
    return votes._replace(strength=faded).summed()


@rule("neighbours", "its {parent} {other} is a hypernym, {steps} up", meets_at="other")
def superclass_is_hypernym(now: Round) -> Votes:
    """Favour a sense that descends from a sense of the parent.

    Why: a subclass axiom and a hypernym link both say "is a kind of". An individual's type and
    a superproperty count as parents too.
    Example: `Chair` under `Person`. Then `Chair` is president.n.04.
    Source: Lera et al. 2010, section 3.4.
    """
    return _descent_votes(now, now.evidence.links.parents, target_is_lower=True)


@rule("neighbours", "its subclass {other} is a hyponym, {steps} down")
def subclass_is_hyponym(now: Round) -> Votes:
    """Favour a sense that a sense of a subclass descends from.

    Why: the same agreement, seen from above.
    Example: `WhoopingCrane` under `Crane`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4.
    """
    return _descent_votes(now, now.evidence.links.children, target_is_lower=False)


@rule("neighbours", "its ancestor {other} is a hypernym, {steps} up", meets_at="other")
def ancestor_is_hypernym(now: Round) -> Votes:
    """Favour a sense that descends from a sense of a class two or three levels up.

    Why: the parent is often too special for WordNet.
    Example: `Crane` under `Migrant` under `Bird`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4.
    """
    return _descent_votes(now, now.evidence.links.ancestors, target_is_lower=True)


@rule("neighbours", "its individual {other} is an instance, {steps} down")
def individual_is_instance(now: Round) -> Votes:
    """Favour a sense that a sense of one of the class's individuals descends from.

    Why: a proper name has few senses.
    Example: `Bosporus` an instance of `Sound`. Then `Sound` is strait.n.01.
    """
    return _descent_votes(now, now.evidence.links.instances, target_is_lower=False)


@rule("neighbours", "it is close in meaning to its {parent} {other}")
def close_to_parent(now: Round) -> Votes:
    """Favour a sense by the cosine of its vector with that of the parent's sense.

    Why: an ontology and WordNet seldom agree on the exact parent, but they agree on the region.
    Example: `Crane` under `Waterfowl`. Then `Crane` is crane.n.05.
    """
    return _more_when_alone(now, from_links(now, now.evidence.links.parents, likeness))


@rule("neighbours", "like {other}, above it, it falls under {division}", meets_at="division")
def same_division_as_ancestors(now: Round) -> Votes:
    """Favour a sense in the top division of the classes above: person, artifact, event and so on.

    Why: ontologies blur finer kinds, but not people and things.
    Example: `Chair` under `Member` under `Person`. Then `Chair` is president.n.04.
    """
    return _more_when_alone(now, from_links(now, now.evidence.links.above, same_division))


@rule("neighbours", "WordNet files it in one category with its {parent} {other}")
def same_category_as_parent(now: Round) -> Votes:
    """Favour a sense in the lexicographer category of the parent's, which is finer than a division.

    Why: a text is not its content, and an act is not a natural process.
    Example: `Chair` under `Person`. Then `Chair` is president.n.04.
    """
    return _more_when_alone(now, from_links(now, now.evidence.links.parents, same_category))


@rule(
    "neighbours",
    "it is a creature or substance, while {other}, above it, is information",
    against=True,
)
def concrete_under_abstract(now: Round) -> Votes:
    """Count against a creature or substance under a class of information.

    Why: such a word is then a borrowed name, or is used in a figurative sense.
    Example: `Kangaroo` under `Software`. Then `Kangaroo` is none.
    """
    return from_links(now, now.evidence.links.above, concrete_and_abstract)


@rule(
    "neighbours",
    "like the property's range {other}, it falls under {division}",
    meets_at="division",
)
def same_division_as_range(now: Round) -> Votes:
    """Favour, for the noun in a property's name, a sense in the division of the range's.

    Why: the noun names what the property leads to.
    Example: `hasChair` from `Thing` to `Person`. Then `hasChair` is president.n.04.
    """
    return from_links(now, now.evidence.links.ranges, same_division)


@rule("neighbours", "it is close in meaning to its siblings")
def close_to_siblings(now: Round) -> Votes:
    """Favour a sense by the cosine of its vector with the sum of the siblings' senses.

    Why: it sharpens as the siblings are decided. Where siblings share their head, their modifiers
    are compared.
    Example: `RocketTopping`, `OnionTopping` and `LeekTopping` under `Topping`. Then `rocket` in
    `RocketTopping` is rocket.n.03.
    """
    return likeness_in_pool(now, now.evidence.sibling_senses)


@rule("neighbours", "like its siblings, it falls under {division}", meets_at="division")
def same_division_as_siblings(now: Round) -> Votes:
    """Favour a sense by the share of the siblings in its top division.

    Why: siblings are one kind of thing, where the topic alone would leave the kind open.
    Example: `Chair`, `Author` and `Reviewer` under `Role`. Then `Chair` is president.n.04.
    """
    return division_in_pool(now, now.evidence.sibling_senses)
