"""One logistic scorer over named signals. Its weights are in the vote's parameter file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, distinct, largest_of_each, pair_keys
from ontodisambig._util.softmax import Choices, fit_softmax
from ontodisambig.matching.comparison import Signals
from ontodisambig.matching.proposals import Proposals
from ontodisambig.matching.sides import Pair
from ontodisambig.matching.surroundings import Anchors, best_rival
from ontodisambig.voting.model import read_section

SECTION = "matching"
ROUNDS = 2
Weights = Mapping[str, float]
FOR, AGAINST, EITHER = (0, None), (None, 0), (None, None)
# Judgements, where the references have too few cases to tell.
_FIRMLY_FOR, _FIRMLY_AGAINST, _MILDLY_AGAINST_AT_WORST = (3, None), (None, -3), (-1, None)

SIGNALS: dict[str, tuple[tuple[float | None, float | None], str]] = {
    "proposed": (EITHER, "most proposed pairs are no match"),
    "likeness": (FOR, "the words of the names correspond"),
    "likeness in context": (FOR, "they correspond, given the names around them"),
    "close in context": (FOR, "little sets the names apart"),
    "same name": (FOR, "the names are the same"),
    "same words": (FOR, "two labels have the same words"),
    "all words rendered": (FOR, "every word has a counterpart"),
    "extra words implied": (FOR, "the names around one imply the other's extra words"),
    "extra words repeat": (EITHER, "a name's extra words repeat the names above it"),
    "idle modifier": (FOR, "the extra modifier sets the class apart from no other"),
    "longer": (EITHER, "one name only adds words to the other"),
    "extra head": (EITHER, "the longer name has another head"),
    "contrast": (AGAINST, "each name has a word of its own"),
    "related leftovers": (FOR, "the words that differ are related"),
    "inverted": (_FIRMLY_AGAINST, "the same words have different heads"),
    "other direction": (AGAINST, "the names point in different directions"),
    "synonym": (AGAINST, "a label is only a synonym"),
    "shortened": (AGAINST, "a label is only part of a name"),
    "related synonym": (AGAINST, "a label is only a related synonym"),
    "across languages": (EITHER, "the labels are in different languages"),
    "bridge: spelled": (EITHER, "some words are only spelled alike"),
    "bridge: initials": (_MILDLY_AGAINST_AT_WORST, "some words have only their initials in common"),
    "bridge: interchanged": (EITHER, "other labels use the words for each other"),
    "bridge: kin": (EITHER, "one head is only a subclass of the other"),
    "bridge: synonym": (EITHER, "some words share a sense but not their letters"),
    "bridge: derived": (EITHER, "some words are only derived from one another"),
    "bridge: near": (EITHER, "some words are only neighbours in WordNet"),
    "verb for noun": (FOR, "one property has a verb where the other has its noun"),
    "namesakes nested": (AGAINST, "one name is used for a wider and a narrower property"),
    "equal in overlap": (FOR, "the labels are equal, and the ontologies overlap much"),
    "equal and long": (FOR, "the equal labels have several words"),
    "property": (EITHER, "they are properties with different names"),
    "same sense": (FOR, "the whole names have the same sense"),
    "homonyms": (AGAINST, "the one name has different senses"),
    "senses differ": (AGAINST, "the senses are far apart"),
    "same identifier": (FOR, "they have the same identifying value"),
    "same values": (FOR, "they share rare values"),
    "other values": (AGAINST, "their values differ"),
    "other identifier": (AGAINST, "their identifying values differ"),
    "mapped above": (FOR, "classes above them are mapped to each other"),
    "mapped below": (FOR, "their children are mapped to each other"),
    "mapped inverses": (FOR, "their inverses are mapped to each other"),
    "mapped siblings": (FOR, "their siblings are mapped to each other"),
    "same children": (_FIRMLY_FOR, "they have mostly the same children"),
    "one subject": (FOR, "both ontologies have one narrow subject"),
    "ends mapped": (FOR, "their domains or ranges are mapped to each other"),
    "ends nested": (EITHER, "one's domain or range is narrower than the other's"),
    "ends unmapped": (AGAINST, "their domains or ranges are not mapped to each other"),
    "ends clash": (AGAINST, "their domains or ranges are mapped to unrelated classes"),
    "ends turned": (AGAINST, "one's domain is the other's range"),
    "rival": (AGAINST, "one of them has another likely counterpart"),
    "rival namesake": (AGAINST, "one of them has a namesake in the other ontology"),
    "unrivalled": (FOR, "each is the other's likeliest counterpart"),
    "overlap": (FOR, "most concepts of the smaller ontology have a counterpart"),
    "mapped apart": (AGAINST, "their parents are mapped to other classes"),
    "other shape": (AGAINST, "one has many more children"),
    "better rival": (AGAINST, "one of them has a likelier counterpart"),
    "rivals on both sides": (AGAINST, "both have other likely counterparts"),
    "namesake fits better": (AGAINST, "another concept of that name is in a more fitting place"),
}
"""Each signal with the sign that its weight must have, and what it says."""


class PairScores(NamedTuple):
    """The last round: its signals and weights, and each pair's probability."""

    signals: Signals
    weights: Weights
    probability: Floats
    anchors: Anchors


def read_weights() -> list[Weights]:
    """Return the shipped weights of each round."""
    rounds: list[Weights] = read_section(SECTION)["rounds"]
    return rounds


def score(
    proposals: Proposals, rounds: Sequence[Weights], fixed: Sequence[Pair] = ()
) -> PairScores:
    """Score all pairs, each round in the light of the one before and of the `fixed` pairs."""
    belief = first_impression(proposals)
    for weights in rounds:
        signals, anchors = signals_given(proposals, belief, fixed)
        belief = probabilities(signals, weights)
    return PairScores(signals, weights, belief, anchors)


def first_impression(proposals: Proposals) -> Floats:
    """Return a belief in each pair from its names alone, for the first round to start from."""
    signals = proposals.signals
    alike = signals["likeness"] * signals["close in context"] * (0.8 + 0.2 * signals["same name"])
    belief: Floats = np.maximum(alike * (1 - signals["homonyms"]), signals["same identifier"])
    return belief


def probabilities(signals: Signals, weights: Weights) -> Floats:
    """Return the logistic of the weighted sum."""
    total = sum(weight * signals[name] for name, weight in weights.items())
    chance: Floats = 1 / (1 + np.exp(-np.asarray(total, dtype=np.float64)))
    return chance


def signals_given(
    proposals: Proposals, belief: Floats, fixed: Sequence[Pair] = ()
) -> tuple[Signals, Anchors]:
    """Return all signals, given a belief in each pair."""
    first, second, own = proposals.first, proposals.second, proposals.signals
    given = np.array(fixed, dtype=np.int64).reshape(-1, 2).T
    mine, theirs = np.hstack([given, [first, second]])
    anchors = Anchors(proposals.sides, mine, theirs, np.append(np.ones(len(fixed)), belief))
    above = anchors.support_from_above(first, second)[0]
    below, siblings = (
        anchors.support_from_below(first, second),
        anchors.support_from_siblings(first, second),
    )
    is_equal, focus = own["same words"] > 0, anchors.focus()
    # Between ontologies of wide scope, most classes have no counterpart to begin with.
    ends = anchors.ends(first, second, np.where(is_equal, focus, 1))
    ways = ((first, proposals.name[second]), (second, proposals.name[first]))
    rivals = np.array([best_rival(concept, names, belief) for concept, names in ways])
    fit = above + below + siblings + ends["ends mapped"] + own["same identifier"]
    behind = [_behind_best(pair_keys(concept, names), fit) for concept, names in ways]
    overlap = anchors.overlap()
    claims = belief * proposals.is_namesake
    has_namesake = np.maximum(*(best_rival(concept, names, claims) for concept, names in ways))
    found: Signals = {
        "homonyms": own["homonyms"] * (1 - np.maximum(above, below)),
        "idle modifier": own["idle modifier"] * focus,
        "verb for noun": own["property"] * own["bridge: derived"],
        "namesakes nested": ends["ends nested"] * is_equal,
        "equal in overlap": overlap * is_equal,
        "mapped above": above,
        "mapped below": below,
        "mapped inverses": anchors.support_from_inverses(first, second) * ~is_equal,
        "mapped siblings": siblings,
        "one subject": focus * ~is_equal,
        "rival": rivals.max(axis=0) * (1 - own["same name"]),
        "rival namesake": has_namesake * ~proposals.is_namesake,
        "unrivalled": (belief > rivals.max(axis=0)) * ~is_equal * own["likeness in context"],
        "overlap": overlap * ~is_equal * own["likeness in context"],
        "mapped apart": anchors.apart(first, second) * (above == 0) * ~is_equal,
        "other shape": ~is_equal
        * np.abs(np.log1p(anchors.children[first]) - np.log1p(anchors.children[second])),
        "better rival": np.maximum(rivals - belief, 0).max(axis=0) * (1 - own["same name"]),
        "rivals on both sides": rivals.min(axis=0) * (1 - own["same name"]),
        "namesake fits better": np.minimum(*behind),
    }
    return own | ends | found, anchors


def _behind_best(groups: Ints, values: Floats) -> Floats:
    keys, group = distinct(groups)
    return largest_of_each(group, values, len(keys))[group] - values


class Lesson(NamedTuple):
    """Proposals with a reference: which are right, and how much each counts (0 if unknown)."""

    proposals: Proposals
    is_right: Mask
    importance: Floats


def fit_weights(lessons: Sequence[Lesson], pull: float = 0.05) -> list[Weights]:
    """Fit each round's weights by logistic regression, on the beliefs of the round before."""
    beliefs = [first_impression(each.proposals) for each in lessons]
    is_right = np.concatenate([each.is_right for each in lessons])
    importance = np.concatenate([each.importance for each in lessons])
    bounds, keep = [limits for limits, _ in SIGNALS.values()], importance > 0
    rounds: list[Weights] = []
    for _ in range(ROUNDS):
        found = [signals_given(e.proposals, b)[0] for e, b in zip(lessons, beliefs, strict=True)]
        rows = np.vstack([np.column_stack([each[name] for name in SIGNALS]) for each in found])
        choices = Choices.binary(rows[keep].astype(float), is_right[keep], importance[keep])
        weights = fit_softmax(choices, pull, bounds).round(3) + 0.0
        rounds.append(dict(zip(SIGNALS, weights.tolist(), strict=True)))
        beliefs = [probabilities(each, rounds[-1]) for each in found]
    return rounds
