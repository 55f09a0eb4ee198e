"""Votes for "no sense fits", which stands against the senses of every word.

The senses collect votes from their context and it mostly does not, so it wins where the context
should have spoken for a sense and stays silent. The words around a name also vote for it, through
the cues that the guide gives for meanings that WordNet lacks.
"""

import numpy as np
from numpy.typing import ArrayLike

from ontodisambig._util.arrays import Floats, Ints, Mask, distinct, pair_keys, sum_of_each
from ontodisambig.voting.candidates import CLASS
from ontodisambig.voting.evidence import Round
from ontodisambig.voting.rules.base import Votes, rule


def _by_reading(now: Round, strength: ArrayLike) -> Votes:
    """Vote with one strength for each reading, on those that call for a noun, as jargon does."""
    rows = now.candidates.none_rows
    strength = np.asarray(strength, dtype=np.float32) * now.evidence.wants_noun
    return Votes(rows, strength).select((strength > 0) & now.is_asking[rows])


def _by_slot(now: Round, strength: ArrayLike) -> Votes:
    """Vote with one strength for each slot, or for each concept's main slot alone."""
    given = np.asarray(strength, dtype=np.float32)
    padded = np.pad(given, (0, len(now.candidates.slots) - len(given)))
    return _by_reading(now, padded[now.candidates.readings.slot])


def _of_words(now: Round, values: ArrayLike) -> Votes:
    return _by_reading(now, np.asarray(values)[now.candidates.readings.word])


def _has_none(now: Round) -> Floats:
    """Return each slot's probability of having no sense."""
    candidates, rows = now.candidates, now.candidates.none_rows
    return sum_of_each(candidates.readings.slot, now.belief[rows] * candidates.is_none[rows])


@rule("prior")
def meaning_may_be_missing(now: Round) -> Votes:
    """Give "no sense" its standing against a noun's senses.

    Why: WordNet 3.0 dates from 2006 and has little jargon.
    """
    return _by_reading(now, 1)


@rule("prior")
def guide_expects_none(now: Round) -> Votes:
    """Favour no sense by the share that the guide gives to meanings that WordNet lacks.

    Why: many words have gained a technical meaning.
    """
    share = now.evidence.wordnet.guide.share[now.evidence.guide_line[now.candidates.none_rows]]
    return _by_reading(now, -np.log1p(share / -101))


@rule("prior")
def unguided_word(now: Round) -> Votes:
    """Favour no sense where the guide lacks the word.

    Why: the guide then cannot tell that a meaning is missing.
    """
    return _by_reading(now, ~now.evidence.is_guided[now.candidates.first_rows])


@rule("prior", against=True)
def whole_name_is_entry(now: Round) -> Votes:
    """Count against no sense where the whole name is an entry.

    Why: a word takes on new meanings more readily inside a compound than alone.
    """
    return _by_reading(now, now.candidates.is_whole[now.candidates.first_rows])


@rule("prior", against=True)
def compound_entry(now: Round) -> Votes:
    """Count against no sense where the whole name is an entry of several words.

    Why: several words seldom come together in two meanings.
    Example: `CoffeeBreak` under `Event`. Then `CoffeeBreak` is coffee_break.n.01.
    """
    table = now.candidates.readings
    is_whole = now.candidates.is_whole[now.candidates.first_rows]
    return _by_reading(now, is_whole & (table.lemma != table.last_lemma))


@rule("prior", against=True)
def long_word(now: Round) -> Votes:
    """Count against no sense by the logarithm of the word's length.

    Why: short words are the ones that get borrowed for new things.
    """
    return _of_words(now, np.log1p([len(word.text) for word in now.candidates.readings.words]))


@rule("text", "the name is written like a product's")
def coined_name(now: Round) -> Votes:
    """Favour no sense for a name with a version number, or in camel case among spaced labels.

    Why: a product is no kind of the words in its name.
    Example: `Gene Pix Pro 5.0` under `Software`. Then `Gene Pix Pro 5.0` is none.
    """
    return _by_slot(now, [each.name.is_coined for each in now.evidence.concepts.listed])


@rule("prior", against=True)
def listed_acronym(now: Round) -> Votes:
    """Count against no sense where the word is an acronym of three letters or more.

    Why: the guide has few of these, and WordNet lists only the best known.
    Example: `AIDS` under `Topic`. Then `AIDS` is aids.n.01.
    """
    candidates, wordnet = now.candidates, now.evidence.wordnet
    first = candidates.first_rows
    is_acronym = wordnet.sense_capitalised[candidates.sense[first]]
    lemmas = (
        wordnet.sense_lemma[sense] for sense in candidates.sense[first[is_acronym]].clip(0).tolist()
    )
    is_acronym[is_acronym] = [len(lemma) > 2 and lemma.isupper() for lemma in lemmas]
    return _by_reading(now, is_acronym)


@rule("text", "capitals mark an acronym, not the word that it spells")
def unlisted_acronym(now: Round) -> Votes:
    """Favour no sense for a short word in capitals that WordNet does not list as an acronym.

    Why: it spells a word by accident, or by its inventor's wit.
    Example: `HEM` under `Software`. Then `HEM` is none.
    """
    return _of_words(now, [word.is_capitals for word in now.candidates.readings.words])


@rule("text", "WordNet has these letters only as a differently spaced entry")
def spaced_otherwise(now: Round) -> Votes:
    """Favour no sense where the name parts what WordNet joins, and a little for the reverse.

    Why: the two spellings may be two words.
    Example: `Setpoint` under `Parameter`. Then `Setpoint` is none.
    """
    lemma, words = now.evidence.wordnet.sense_lemma, now.candidates.readings.words
    listed = (lemma[word.senses[0]] if word.senses else word.text for word in words)
    gaps = (sum(map(text.rstrip(".").count, " -.")) for text in listed)
    extra = np.array([word.text.count(" ") - n for n, word in zip(gaps, words, strict=True)])
    return _of_words(now, (extra > 0) + now.scales["closed_spelling"] * (extra < 0))


@rule("text", "a sense that fits would be like the name of its {parent}")
def parent_to_match(now: Round) -> Votes:
    """Favour no sense by what the words of a parent's name usually give to the right sense.

    Why: it sets the bar that a sense must clear.
    """
    size = len(now.candidates.slots.of_concept)
    concepts, _, _ = now.evidence.contexts.parents.leading_terms(np.arange(size))
    return _by_slot(now, np.bincount(concepts, minlength=size) > 0)


@rule("neighbours", "a sense that fits would be the same kind of thing as its {parent}")
def sure_parent(now: Round) -> Votes:
    """Favour no sense as far as the parents' senses are sure.

    Why: the right sense gets votes from a sure parent, so one that gets none is suspect.
    """
    targets, parents = now.evidence.links.parents
    size, (slots, rows) = len(now.is_open), now.believed.pairs()
    sureness = sum_of_each(slots, now.belief[rows] ** 2, size)
    counts = np.maximum(np.bincount(targets, minlength=size), 1)
    return _by_slot(now, sum_of_each(targets, sureness[parents], size) / counts)


@rule("neighbours", "many of the names around it have no sense either")
def neighbours_have_none(now: Round) -> Votes:
    """Favour no sense by the share of the siblings, and a little of all classes, with none.

    Why: jargon and product names come in families.
    Example: `Matlab`, `Numpy` and `Racket` under `Programming Language` under `Software`. Then
    `Racket` is none.
    """
    slots, (below, above) = now.candidates.slots, now.evidence.links.direct_parents
    concepts, few = np.arange(len(slots.of_concept)), now.scales["few_siblings"]
    has_none = _has_none(now)
    is_class = slots.kind[concepts] == CLASS
    total, count = _among_other_heads(now, concepts, slots.part[concepts], has_none, is_class)
    overall = total / (count + few)
    total, count = _among_other_heads(now, below, above, has_none, True)
    strength = np.zeros(len(concepts))
    strength[below] = (total + few * overall[below]) / (count + few)
    return _by_slot(now, strength)


def _among_other_heads(
    now: Round, concepts: Ints, groups: Ints, values: Floats, counts: Mask | bool
) -> tuple[Floats, Floats]:
    """Sum and count the values of the other heads in each concept's group, each head once.

    Names with one head share its fate, and would only confirm each other.
    """
    lemma = now.candidates.slots.lemma[concepts]
    keys, head = distinct(pair_keys(groups, np.where(lemma >= 0, 2 * lemma, 2 * concepts + 1)))
    members = sum_of_each(head, np.broadcast_to(counts, head.shape), len(keys))
    means = sum_of_each(head, values[concepts] * counts, len(keys)) / np.maximum(members, 1)
    total, count = (
        sum_of_each(keys >> 32, each)[groups] - each[head] for each in (means, 1.0 * (members > 0))
    )
    return total, count
