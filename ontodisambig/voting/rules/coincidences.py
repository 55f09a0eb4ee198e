"""The paper's votes by frequency: correspondences counted along each kind of axiom."""

from collections.abc import Iterator

import numpy as np

from ontodisambig._util.arrays import Ragged
from ontodisambig.voting.correspondences import ANTONYM, find_correspondences
from ontodisambig.voting.links import Links
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.hearing import from_pool, open_links, softened

_COINCIDES = "its {role} {stem} is also a {other_role} of {other}"


def _by_frequency(now: Round, links: Links, others: Ragged | None = None) -> Votes:
    """Count correspondences, each as much as the other word's sense is likely."""
    batches = list(_counted(now, open_links(now, links), others or now.believed))
    return softened(Votes.joined(batches).summed(), 3)


def _counted(now: Round, links: Links, others: Ragged) -> Iterator[Votes]:
    evidence = now.evidence
    for found in find_correspondences(links, now.asking, others, evidence.mentions):
        details = {name: getattr(found, name) for name in ("role", "other", "other_role", "stem")}
        # An antonym marks the two as disjoint, which says nothing about either's sense.
        is_ordinary = (found.role != ANTONYM) & (found.other_role != ANTONYM)
        yield Votes(found.candidate, now.belief[found.other], details).select(is_ordinary).summed()


def _close_words(now: Round) -> Links:
    links = now.evidence.links
    return Links.of(
        links.parents,
        links.children,
        links.same_name,
        links.parent_modifiers,
        links.tied("equivalent"),
    )


@rule("neighbours", _COINCIDES + ", which a property's signature joins to it")
def property_signature(now: Round) -> Votes:
    """Count the correspondences among a property's name, domain and range.

    Example: `Bank` as the domain of `lends`. Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("signature"))


@rule("neighbours", _COINCIDES + ", which a transitive property joins to it")
def transitive_property(now: Round) -> Votes:
    """Count the correspondences between the classes at the ends of a transitive property.

    Example: `Trunk` that is `partOf` some `Elephant`. Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("transitive"))


@rule("neighbours", _COINCIDES + ", which a restriction joins to it")
def restriction(now: Round) -> Votes:
    """Count the correspondences between a class and the fillers of its restrictions.

    Example: `Bat` that `hits` some `Baseball`. Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("restriction"))


@rule("neighbours", _COINCIDES + ", which a union joins to it")
def union(now: Round) -> Votes:
    """Count the correspondences between a union and its members.

    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("union"))


@rule("neighbours", _COINCIDES + ", its complement")
def complement(now: Round) -> Votes:
    """Count the correspondences between a class and its complement.

    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("complement"))


@rule("neighbours", _COINCIDES + ", its individual")
def individual(now: Round) -> Votes:
    """Count the correspondences between a class and its individuals, which weigh more.

    Example: `Star` with the individual `Sirius`. Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.instances)


@rule("neighbours", _COINCIDES + ", a neighbour")
def neighbour_coincidence(now: Round) -> Votes:
    """Count all correspondences with parents, children, equivalents and the name's other words.

    Source: Lera et al. 2010, section 3.4, "normal cases".
    """
    return _by_frequency(now, _close_words(now))


@rule("neighbours", _COINCIDES + ", a neighbour with only one sense")
def unambiguous_coincidence(now: Round) -> Votes:
    """Count those correspondences again in which the other word is unambiguous.

    Source: Lera et al. 2010, section 3.4, "normal cases".
    """
    candidates = now.evidence.candidates
    sure = np.flatnonzero(candidates.is_only_sense)
    others = Ragged.from_pairs(candidates.slot[sure], sure, len(candidates.slots))
    links = _close_words(now)
    return _by_frequency(now, links.where(others.lengths(links.giver) > 0), others)


@rule("neighbours", "{stem} stands around this sense and around those of its siblings")
def sibling_coincidence(now: Round) -> Votes:
    """Count the correspondences with the other subclasses of the same parent.

    Source: Lera et al. 2010, section 3.4, "normal cases".
    """
    return softened(from_pool(now, now.evidence.sibling_cells, "stem"), 30)


@rule("domain", "{stem} stands around this sense and around others in the ontology")
def distant_coincidence(now: Round) -> Votes:
    """Count the correspondences with all other words, through the index and not pair by pair.

    Source: Lera et al. 2010, sections 3.4 and 4.
    """
    return softened(from_pool(now, now.evidence.ontology_cells, "stem"), 30)
