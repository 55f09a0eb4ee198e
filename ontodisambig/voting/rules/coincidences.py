"""The paper's votes by frequency: correspondences counted along each kind of axiom."""

from collections.abc import Iterator

import numpy as np

from ontodisambig._util.arrays import Ragged
from ontodisambig.voting.correspondences import ANTONYM, find_correspondences
from ontodisambig.voting.evidence import Round
from ontodisambig.voting.links import Links, PooledSenses
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.comparisons import terms_in_pool

_COINCIDES = "its {role} {stem} is also a {other_role} of {other}"


def _by_frequency(now: Round, links: Links, others: Ragged | None = None) -> Votes:
    """Count correspondences, each as much as the other word's sense is likely."""
    batches = list(_counted(now, now.open_links(links), others or now.believed))
    return Votes.joined(batches).summed()


def _counted(now: Round, links: Links, others: Ragged) -> Iterator[Votes]:
    for found in find_correspondences(links, now.asking, others, now.mentions):
        details = {name: getattr(found, name) for name in ("role", "other", "other_role", "stem")}
        # An antonym marks the two as disjoint, which says nothing about either's sense.
        is_ordinary = (found.role != ANTONYM) & (found.other_role != ANTONYM)
        yield Votes(found.candidate, now.belief[found.other], details).select(is_ordinary).summed()


def _in_pool(now: Round, pool: PooledSenses) -> Votes:
    return terms_in_pool(now, pool, now.mentions.vectors)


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

    Why: the three describe one relation.
    Example: `nestsWith` from `Crane` to `Heron`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("signature"))


@rule("neighbours", _COINCIDES + ", which a transitive property joins to it")
def transitive_property(now: Round) -> Votes:
    """Count the correspondences between the classes at the ends of a transitive property.

    Why: such a property mostly joins a part to its whole.
    Example: `Crown` part of `Tooth`. Then `Crown` is crown.n.02.
    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("transitive"))


@rule("neighbours", _COINCIDES + ", which a restriction joins to it")
def restriction(now: Round) -> Votes:
    """Count the correspondences between a class and the fillers of its restrictions.

    Why: a restriction defines the class by them.
    Example: `Bat` that eats `Insect`. Then `Bat` is bat.n.01.
    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("restriction"))


@rule("neighbours", _COINCIDES + ", which a union joins to it")
def union(now: Round) -> Votes:
    """Count the correspondences between a union and its members.

    Why: they are kinds of it.
    Example: `Crane` the union of `Heron` and `Stork`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("union"))


@rule("neighbours", _COINCIDES + ", its complement")
def complement(now: Round) -> Votes:
    """Count the correspondences between a class and its complement.

    Why: the two divide one field between them.
    Example: `Crane` the complement of `Heron`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.tied("complement"))


@rule("neighbours", _COINCIDES + ", its individual")
def individual(now: Round) -> Votes:
    """Count the correspondences between a class and its individuals, which weigh more.

    Why: a proper name has few senses.
    Example: `Bosporus` an instance of `Sound`. Then `Sound` is strait.n.01.
    Source: Lera et al. 2010, section 3.4.
    """
    return _by_frequency(now, now.evidence.links.instances)


@rule("neighbours", _COINCIDES + ", a neighbour")
def neighbour_coincidence(now: Round) -> Votes:
    """Count all correspondences with parents, children, equivalents and the name's other words.

    Why: neighbours' senses are described in the same terms.
    Example: `Crane` under `Bird`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4, "normal cases".
    """
    return _by_frequency(now, _close_words(now))


@rule("neighbours", _COINCIDES + ", a neighbour with only one sense")
def unambiguous_coincidence(now: Round) -> Votes:
    """Count those correspondences again in which the other word is unambiguous.

    Why: no wrong sense of that word can have caused them.
    Example: `Crane` under `Stork`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4, "normal cases".
    """
    candidates = now.candidates
    sure = np.flatnonzero(candidates.is_only_sense & (now.belief > 0))
    others = Ragged.from_pairs(candidates.slot[sure], sure, len(candidates.slots))
    links = _close_words(now)
    return _by_frequency(now, links.where(others.lengths(links.source) > 0), others)


@rule("neighbours", "{stem} stands around this sense and around those of its siblings")
def sibling_coincidence(now: Round) -> Votes:
    """Count the correspondences with the other subclasses of the same parent.

    Why: siblings are alike.
    Example: `Crane`, `Stork` and `Heron` under `Item`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, section 3.4, "normal cases".
    """
    return _in_pool(now, now.evidence.sibling_senses)


@rule("neighbours", "{stem} stands around this sense and around others in the ontology")
def distant_coincidence(now: Round) -> Votes:
    """Count the correspondences with all other words, through the index and not pair by pair.

    Why: an ontology keeps to one domain.
    Example: `Crane`, `Stork` and `Heron`. Then `Crane` is crane.n.05.
    Source: Lera et al. 2010, sections 3.4 and 4.
    """
    return _in_pool(now, now.evidence.ontology_senses)
