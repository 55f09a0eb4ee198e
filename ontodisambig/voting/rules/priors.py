"""What WordNet says about a sense before the ontology is consulted."""

import numpy as np

from ontodisambig._util.arrays import HashIndex
from ontodisambig.voting.candidates import INDIVIDUAL, MAIN, PROPERTY
from ontodisambig.voting.rounds import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.wordnet.schema import NOUN

_ATTESTED = 3
_FEWEST_TAGS_OF_COMMON = 3
_SLANG_USAGES = (
    *("colloquialism.n.01", "slang.n.02", "obscenity.n.02"),
    *("disparagement.n.01", "ethnic_slur.n.01", "archaism.n.01"),
)


@rule("prior", "it is only sense number {count} of the word")
def later_sense(now: Round) -> Votes:
    """Count against a sense by the logarithm of its place in WordNet's order.

    Why: WordNet lists frequent senses first. Alone, this rule is the first-sense baseline.
    """
    candidates = now.evidence.candidates
    place = candidates.of_slot.values - candidates.of_slot.bounds[candidates.slot] + 1
    return Votes(np.arange(len(place)), np.log(place), {"count": place}).select(place > 1)


@rule("prior", "the word has this sense {times} in the SemCor corpus")
def tagged_often(now: Round) -> Votes:
    """Favour a sense by the logarithm of its tag count.

    Example: `Bank` with no context is the slope or the institution, not the flight manoeuvre.
    """
    counts = now.evidence.wordnet.sense_count[now.evidence.candidates.sense].astype(np.int32)
    # Being attested at all says more than the second or third tag does.
    strength = np.log(_ATTESTED * counts + 1.0)
    return Votes(np.arange(len(counts)), strength, {"times": counts}).select(counts > 0)


@rule("prior", "the word is the usual name of this sense")
def first_lemma(now: Round) -> Votes:
    """Favour a synset whose first lemma is the whole name.

    Why: authors name a class by the usual word for it. One who meant a car would not say `Machine`.
    """
    candidates = now.evidence.candidates
    is_first = now.evidence.wordnet.first_sense[candidates.synset] == candidates.sense
    return Votes.where(is_first & candidates.is_whole)


@rule("prior", "its gloss is worded so generally that it would resemble any context")
def general_gloss(now: Round) -> Votes:
    """Count against a sense by how much its gloss resembles that of any noun.

    Why: a gloss full of "person" and "act" collects votes for likeness wherever it stands.
    """
    candidates = now.evidence.candidates
    commonness = np.log1p(200 * now.evidence.wordnet.gloss_commonness[candidates.synset])
    least = np.minimum.reduceat(commonness, candidates.of_slot.bounds[:-1])
    return Votes(np.arange(len(candidates)), commonness - least[candidates.slot])


@rule("prior", "WordNet links it to {count} other senses")
def well_connected(now: Round) -> Votes:
    """Favour a sense with many hyponyms, parts and other links.

    Why: the senses that a lexicographer built on are the ones that ontologies build on too.
    """
    links = now.evidence.wordnet.pointers.lengths(now.evidence.candidates.synset)
    strength = np.log1p(links) - np.log(2)
    return Votes(np.arange(len(links)), strength, {"count": links}).select(links > 1)


@rule("prior", "WordNet marks it as {synset}")
def slang(now: Round) -> Votes:
    """Count against colloquial, offensive and archaic senses, which ontologies seldom mean.

    A synset that SemCor attests is spared, since its mark is then due to one odd synonym.
    """
    wordnet = now.evidence.wordnet
    usages = np.array([wordnet.sense(name).synset for name in _SLANG_USAGES])
    owners, members = wordnet.related(usages, ("usage_member",))
    lemma_of, senses = wordnet.word_senses(members)
    is_rare = np.bincount(lemma_of, wordnet.sense_count[senses]) < _FEWEST_TAGS_OF_COMMON
    owners, members = owners[is_rare], members[is_rare]
    marked, places = HashIndex(members).find(now.evidence.candidates.synset)
    return Votes(marked, np.ones(len(marked)), {"synset": usages[owners[places]]}).strongest()


@rule("prior", "it is a proper name")
def proper_name(now: Round) -> Votes:
    """Count against a capitalised sense, unless the concept is an individual.

    Example: `Bridges` is not the labour leader Harry Bridges.
    """
    candidates = now.evidence.candidates
    is_general = candidates.slots.kind[candidates.slot] != INDIVIDUAL
    return Votes.where(now.evidence.wordnet.sense_capitalised[candidates.sense] & is_general)


@rule("prior", "it is not a noun")
def not_a_noun(now: Round) -> Votes:
    """Count against an adjective as the sense of a class.

    Example: `Abstract` is a summary unless its neighbours are qualities too.
    """
    candidates = now.evidence.candidates
    is_thing = (candidates.slots.position == MAIN) & (candidates.slots.kind != PROPERTY)
    is_noun = now.evidence.wordnet.pos[candidates.synset] == NOUN
    has_noun = np.bincount(candidates.slot, is_noun, len(is_thing)) > 0
    return Votes.where((is_thing & has_noun)[candidates.slot] & ~is_noun)


@rule("prior", "it belongs to a base form, though WordNet also lists the word as written")
def inflected_form(now: Round) -> Votes:
    """Count against the senses of a base form when the inflected form is an entry too.

    Example: `Glasses` are spectacles unless the context says otherwise.
    """
    return Votes.where(now.evidence.candidates.is_inflected)


@rule("prior", "it is a sense of the head alone, though the whole name is a WordNet entry")
def head_of_entry(now: Round) -> Votes:
    """Count against the head's senses when the whole name is an entry.

    Example: `HotDog` is not a dog. Source: Lera et al. 2010, section 3.1.
    """
    return Votes.where(now.evidence.candidates.is_fallback)
