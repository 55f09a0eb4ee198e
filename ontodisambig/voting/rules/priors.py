"""What the sense guide and WordNet say about a sense before the ontology is consulted."""

import numpy as np

from ontodisambig._util.arrays import Floats, Mask
from ontodisambig.voting.candidates import INDIVIDUAL, MAIN, PROPERTY
from ontodisambig.voting.evidence import Round
from ontodisambig.voting.rules.base import Votes, rule
from ontodisambig.wordnet.schema import ADJECTIVE, NOUN
from ontodisambig.wordnet.vectors import NO_LINE

_SLANG_USAGES = (
    *("colloquialism.n.01", "slang.n.02", "obscenity.n.02"),
    *("disparagement.n.01", "ethnic_slur.n.01", "archaism.n.01"),
)


def _behind_the_best(now: Round, values: Floats | Mask, where: Mask | bool = True) -> Votes:
    """Measure each sense against the best of its word, so that no reading gains on another."""
    candidates = now.candidates
    values = np.where(candidates.is_none, -1e9, values).astype(np.float32)
    return Votes.of_all(
        (candidates.best_of_reading(values) - values) * (~candidates.is_none & where)
    )


@rule("prior")
def usual_in_names(now: Round) -> Votes:
    """Favour a sense by the logarithm of its share in the sense guide.

    Why: the senses that concepts have are not those of running text. The senses of a word that
    the guide lacks get equal shares.
    Example: `Feature`. Then `Feature` is feature.n.01.
    """
    evidence, candidates = now.evidence, now.candidates
    even = (100 / np.maximum(candidates.readings.sense_count, 1)).astype(np.float32)[
        candidates.reading
    ]
    listed = evidence.wordnet.guide.share[evidence.guide_line]
    of_senses = np.maximum(100 - listed[candidates.none_rows], 1, dtype=np.float32)[
        candidates.reading
    ]
    share = np.where(evidence.is_guided, 100 * (listed / of_senses), even)
    strength = np.log1p(share / now.scales["unlisted_share"], dtype=np.float32)
    return Votes.of_all(strength * ~candidates.is_none)


@rule("prior", against=True)
def later_sense(now: Round) -> Votes:
    """Count against a sense by the logarithm of its place in WordNet's order.

    Why: WordNet lists frequent senses first. Alone, this rule is the first-sense baseline.
    """
    candidates = now.candidates
    place = candidates.of_slot.values - candidates.of_slot.bounds[candidates.slot] + 1
    return Votes.of_all(np.log(place, dtype=np.float32))


@rule("prior", against=True)
def later_unguided_sense(now: Round) -> Votes:
    """The same, among the senses of a word that the guide lacks.

    Why: there is then nothing better to go by.
    """
    place = now.evidence.wordnet.sense_number[now.candidates.sense]
    return _behind_the_best(now, -np.log(place, dtype=np.float32), ~now.evidence.is_guided)


@rule("prior", against=True)
def seldom_tagged(now: Round) -> Votes:
    """Count against a sense by how much less often than its rivals SemCor has it.

    Why: people tagged that corpus, so it is a check on the guide, which a model wrote.
    """
    counts = now.evidence.wordnet.sense_count[now.candidates.sense]
    return _behind_the_best(now, np.log1p(np.float32(now.scales["first_tag"]) * counts))


@rule("prior", against=True)
def unusual_name(now: Round) -> Votes:
    """Count against a synset that WordNet names by another word first.

    Why: authors use the usual word for a thing. One who meant a car would not say `Machine`.
    Example: `Machine` under `Artifact`. Then `Machine` is machine.n.01.
    """
    candidates = now.candidates
    return _behind_the_best(
        now, now.evidence.wordnet.first_sense[candidates.synset] == candidates.sense
    )


@rule("prior", against=True)
def few_links(now: Round) -> Votes:
    """Count against a sense that has fewer hyponyms, parts and other links than its rivals.

    Why: the senses that a lexicographer built on are the ones that ontologies build on too.
    """
    links = np.diff(now.evidence.wordnet.pointers.bounds)[now.candidates.synset]
    return _behind_the_best(now, np.log1p(links, dtype=np.float32))


@rule("prior", against=True)
def slang(now: Round) -> Votes:
    """Count against colloquial, offensive and archaic senses that the guide does not list.

    Why: ontologies seldom mean them, and a wrong link to a slur does more harm than others.
    Example: `Mick` an instance of `Person`. Then `Mick` is none.
    """
    wordnet = now.evidence.wordnet
    usages = np.array([wordnet.sense(name).synset for name in _SLANG_USAGES])
    is_marked = np.isin(now.candidates.synset, wordnet.related(usages, ("usage_member",))[1])
    return Votes.where(is_marked & (now.evidence.guide_line == NO_LINE))


@rule("prior", against=True)
def proper_name(now: Round) -> Votes:
    """Count against a capitalised sense that has plain rivals, except for an individual.

    Why: a class is a kind, and a proper name mostly stands for one thing.
    Example: `Bridges`. Then `Bridges` is bridge.n.01.
    """
    candidates = now.candidates
    is_plain = ~now.evidence.wordnet.sense_capitalised[candidates.sense]
    return _behind_the_best(now, is_plain, (candidates.slots.kind != INDIVIDUAL)[candidates.slot])


@rule("prior", against=True)
def not_a_noun(now: Round) -> Votes:
    """Count against an adjective or verb as the head of a class, where the word is a noun too.

    Why: most classes are classes of things.
    Example: `Abstract` under `Document`. Then `Abstract` is outline.n.02.
    """
    candidates = now.candidates
    is_thing = (candidates.slots.position == MAIN) & (candidates.slots.kind != PROPERTY)
    is_noun = now.evidence.wordnet.pos[candidates.synset] == NOUN
    return _behind_the_best(now, is_noun, is_thing[candidates.slot])


@rule("prior", against=True)
def modifier_not_adjective(now: Round) -> Votes:
    """Count against a noun or verb as a modifier, where the word is an adjective too.

    Why: the adjective is the part of speech that modifies.
    Example: `SalineLake`. Then `saline` in `SalineLake` is saline.a.01.
    """
    candidates = now.candidates
    is_adjective = now.evidence.wordnet.pos[candidates.synset] == ADJECTIVE
    return _behind_the_best(now, is_adjective, (candidates.slots.position != MAIN)[candidates.slot])


@rule("prior", against=True)
def inflected_form(now: Round) -> Votes:
    """Count against the senses of a base form when the inflected form is an entry too.

    Why: WordNet lists an inflected form only where it has a meaning of its own.
    Example: `Premises`. Then `Premises` is premises.n.01.
    """
    return Votes.where(now.candidates.is_inflected)
