"""Votes from properties, restrictions and individuals."""

from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.hearing import from_links, softened
from ontodisambig.voting.rules.hierarchy import descent_votes


@rule("neighbours", "its gloss and that of {other}, to which an axiom joins it, speak of {term}")
def gloss_like_related(now: Round) -> Votes:
    """Favour a sense whose gloss resembles those across properties, restrictions and unions.

    A property hears its domain and range in the same way: `plays` from `Musician` to `Violin`.
    """
    return softened(from_links(now, now.evidence.links.related, "term"), 30)


@rule("neighbours", "it and the property's range {other} are both kinds of {synset}")
def close_to_range(now: Round) -> Votes:
    """Favour, for the noun in a property's name, a sense close to the range's.

    Example: `hasChair` with the range `Person`.
    """
    return softened(from_links(now, now.evidence.links.ranges, "synset"))


@rule("neighbours", "its individual {other} is an instance, {steps} down")
def individual_is_instance(now: Round) -> Votes:
    """Favour a sense that a sense of one of the class's individuals descends from.

    Example: `Star` with the individual `Sirius` shines in the sky.
    """
    return descent_votes(now, now.evidence.links.instances, taker_is_lower=False)
