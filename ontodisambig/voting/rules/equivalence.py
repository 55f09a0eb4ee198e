"""Votes from what is said to be the same, and from what must differ."""

import numpy as np

from ontodisambig._util.arrays import HashIndex, distinct, pair_keys
from ontodisambig.voting.candidates import CLASS
from ontodisambig.voting.evidence import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.voting.rules.comparisons import from_descents


def _shared_with_equivalent(now: Round) -> Votes:
    votes = from_descents(now, now.evidence.links.tied("equivalent"), target_is_lower=True)
    return votes.select(votes.details["steps"] == 0)


@rule("neighbours", "its equivalent {other} can mean the same")
def equivalent_shares_synset(now: Round) -> Votes:
    """Favour a synset that an equivalent class also has among its senses.

    Why: the two names must mean one thing.
    Example: `Chair` equivalent to `Professorship`. Then `Chair` is professorship.n.01.
    Source: Lera et al. 2010, section 3.4.
    """
    votes = _shared_with_equivalent(now).strongest()
    return votes._replace(strength=np.ones(len(votes.candidates)))


@rule("neighbours", "its equivalent {other} has only this sense")
def equivalent_is_unambiguous(now: Round) -> Votes:
    """Let an equivalent class that has a single sense hand it over.

    Why: nothing is then left to choose.
    Example: `Bank` equivalent to `BankBuilding`. Then `Bank` is bank.n.09.
    Source: Lera et al. 2010, section 3.4.
    """
    votes = _shared_with_equivalent(now)
    return votes.select(now.candidates.is_only_sense[votes.details["other"]]).strongest()


@rule("text", "another label of the concept, {sense}, can mean the same")
def synonym_shares_synset(now: Round) -> Votes:
    """Favour a synset that one of the concept's synonym labels also has.

    Why: two words seldom share more than one sense.
    Example: `Tug` also called "jerk". Then `Tug` is tug.n.01.
    """
    evidence, candidates = now.evidence, now.candidates
    slots, found = candidates.slots, []
    for slot in np.flatnonzero(slots.is_whole).tolist():
        entity, _, _, part = evidence.concepts.listed[slots.concept[slot]]
        for word in evidence.concepts.parts[part].reader.synonyms(entity, related=True):
            if word.lemma != slots.lemma[slot]:
                found += [(slot, sense) for sense in word.senses]
    slot_of, senses = np.array(found, dtype=np.int64).reshape(-1, 2).T
    index = HashIndex(pair_keys(slot_of, evidence.wordnet.sense_synset[senses] + 1))
    shared, places = index.find(pair_keys(candidates.slot, candidates.synset + 1))
    return Votes(shared, np.ones(len(shared)), {"sense": senses[places]}).strongest()


@rule("neighbours", "another class of the ontology probably has this sense already", against=True)
def taken_by_another_class(now: Round) -> Votes:
    """Count against a synset that is the whole meaning of another, not equivalent, class.

    Why: authors seldom model one thing twice. Two classes named "bat" probably differ.
    """
    evidence, candidates = now.evidence, now.candidates
    can_clash = candidates.slots.kind == CLASS
    can_clash[evidence.links.tied("equivalent").target] = False
    can_clash[evidence.links.parent_namesakes.target] = False
    rivals = np.flatnonzero(candidates.is_whole & ~candidates.is_none & can_clash[candidates.slot])
    part = candidates.slots.part[candidates.slot[rivals]]
    _, meaning = distinct(pair_keys(part, candidates.synset[rivals]))
    others = np.bincount(meaning, now.belief[rivals])[meaning] - now.belief[rivals]
    votes = Votes(rivals, np.minimum(others, 1))
    return votes.select(now.is_asking[rivals] & (others > 0.01))
