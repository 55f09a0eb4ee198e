"""Votes from the words around a name, as far as they are like a sense's cues and gloss.

These votes choose among a word's senses, and never among a name's readings: the words around a
name share the topic of its modifiers as much as that of its head.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, best_of_each, or_else, pair_keys
from ontodisambig._util.dense import row_dots
from ontodisambig.voting.contexts import Context, Contexts
from ontodisambig.voting.evidence import Evidence, Round
from ontodisambig.voting.rules.base import Details, Quote, Votes, rule
from ontodisambig.wordnet.vectors import NO_LINE

_POINTS = "{like}points to this {meaning}"
_QUOTED_AT_ONCE = 8192
_CLEARLY_ALIKE = 0.45
IS_CUE, NO_CUE_NEAR = 0, 1
"""What the blank `like` holds in the place of a term's number plus 2."""


def _likeness(now: Round, context: Context, *, by_best_cue: bool = False) -> Floats:
    """Score each candidate by the cosine of its portrait, or of a cue, with the context."""
    evidence, strength = now.evidence, np.zeros(len(now.candidates), dtype=np.float32)
    portraits, portrait_of = evidence.wordnet.vectors.portraits, evidence.portrait_of
    for rows, owners, places in context.batches(evidence.portrayed):
        vectors = context.vectors(owners, evidence.term_vectors)
        cosines = row_dots(portraits, portrait_of[rows], vectors, places)
        if by_best_cue:
            heads = np.flatnonzero(now.candidates.slot[rows] < len(context.bags_of))
            at, cues = evidence.wordnet.guide.cues.take(evidence.guide_line[rows[heads]])
            at = heads[at]
            np.maximum.at(cosines, at, row_dots(evidence.term_vectors, cues, vectors, places[at]))
        strength[rows] = np.maximum(cosines, 0)
    return strength


def _with_cues(now: Round, context: Context, scale: str) -> Votes:
    """Add the rarity of each cue that the context has literally."""
    evidence = now.evidence
    cues, lines = evidence.wordnet.guide.cues, evidence.guide_line
    rows, positions = context.among(cues, lines, np.flatnonzero(lines != NO_LINE))
    literal = evidence.wordnet.term_rarity[cues.values[positions]] * now.scales[scale]
    strength = _likeness(now, context)
    np.add.at(strength, rows, literal)
    return Votes.of_all(strength)


def _quoting(context_of: Callable[[Contexts], Context], *, of_concepts: bool = False) -> Quote:
    """`of_concepts` marks a context whose bags are the names of concepts, to be quoted too."""

    def quote(evidence: Evidence, rows: Ints) -> Details:
        parts = np.array_split(rows, len(rows) // _QUOTED_AT_ONCE + 1)
        found = map(partial(_nearest_words, evidence, context_of(evidence.contexts)), parts)
        term, like, concept = np.hstack(list(found))
        return {"term": term, "like": like} | ({"concept": concept} if of_concepts else {})

    return quote


def _nearest_words(evidence: Evidence, context: Context, rows: Ints) -> Ints:
    """Return the context's term nearest each candidate, the cue nearest that, and its bag."""
    vectors, portraits = evidence.term_vectors, evidence.wordnet.vectors.portraits
    at, terms, bags = context.leading_terms(context.owner[rows])
    nearness = row_dots(portraits, evidence.portrait_of[rows[at]], vectors, terms)
    places, cues = evidence.cues_of(rows)
    nearness[HashIndex(pair_keys(places, cues)).find(pair_keys(at, terms))[0]] += 1
    best = best_of_each(at, nearness, len(rows))
    term, bag = or_else(terms, -1)[best], or_else(bags, -1)[best]
    nearness = row_dots(vectors, cues, vectors, term[places])
    best = best_of_each(places, nearness, len(rows))
    cue = np.where(
        or_else(nearness, 0)[best] >= _CLEARLY_ALIKE, or_else(cues, -1)[best] + 2, NO_CUE_NEAR
    )
    return np.array([term, np.where(cue == term + 2, IS_CUE, cue), bag])


@rule("context", "{term}, in the same name, " + _POINTS, quote=_quoting(lambda c: c.rest_of_name))
def like_rest_of_name(now: Round) -> Votes:
    """Let the head, the modifiers and any qualifier in brackets inform each other.

    Why: a modifier is chosen to go with one sense of the head.
    Example: `CanalBank`. Then `CanalBank` is bank.n.01.
    """
    return _with_cues(now, now.evidence.contexts.rest_of_name, "cue_in_name")


@rule("context", "{term} in its definition " + _POINTS, quote=_quoting(lambda c: c.definition))
def like_definition(now: Round) -> Votes:
    """Favour a sense that is like the concept's definition or comment.

    Why: it is where the author says what was meant.
    Example: `Crane` defined as "It wades in marshes, on long legs.". Then `Crane` is crane.n.05.
    """
    return _with_cues(now, now.evidence.contexts.definition, "cue_in_definition")


@rule("context", "its definition repeats words of the gloss, such as {term}")
def definition_repeats_gloss(now: Round) -> Votes:
    """Favour a sense by the squared cosine of its gloss's words and the definition's.

    Why: one shared word is a hint, but a paraphrase should outweigh any prior.
    Example: `Bank` defined as "A manoeuvre in which an aircraft tips laterally.". Then `Bank` is
    bank.n.10.
    """
    candidates, context = now.candidates, now.evidence.contexts.definition
    concepts, terms = context.bags.terms.pairs()
    is_new = np.bincount(context.has(concepts, terms), minlength=len(terms)) > 0
    lengths = np.sqrt(np.bincount(concepts, context.bags.weights**2 * is_new))
    is_head = (candidates.slot < len(context.bags_of)) & ~candidates.is_none
    glosses = now.evidence.wordnet.plain_gloss_vectors
    rows, positions = context.among(glosses.terms, candidates.synset, np.flatnonzero(is_head))
    # One word is shared by chance.
    is_several = np.bincount(rows)[rows] > 1
    rows, positions = rows[is_several], positions[is_several]
    terms, weights = glosses.terms.values[positions], glosses.weights[positions]
    shares = weights * now.evidence.wordnet.term_rarity[terms] / lengths[candidates.slot[rows]]
    votes = Votes(rows, shares, {"term": terms}).summed()
    return votes._replace(strength=votes.strength**2)


@rule(
    "context",
    "its {parent} {concept} " + _POINTS,
    quote=_quoting(lambda c: c.parents, of_concepts=True),
)
def like_parent(now: Round) -> Votes:
    """Favour a sense that is like the parents' names, or that has a cue like them.

    Why: the guide's cues include the usual superclasses.
    Example: `Bat` under `BaseballEquipment`. Then `Bat` is bat.n.05.
    """
    return Votes.of_all(_likeness(now, now.evidence.contexts.parents, by_best_cue=True))


@rule("context", "{term} in the names below it " + _POINTS, quote=_quoting(lambda c: c.children))
def like_children(now: Round) -> Votes:
    """Favour a sense that is like the names of the subclasses and individuals.

    Why: they show what the class holds.
    Example: `Router`, `Modem` and `Ethernet` under `Network`. Then `Network` is network.n.05.
    """
    return Votes.of_all(_likeness(now, now.evidence.contexts.children))


@rule("context", "{term} in its siblings' names " + _POINTS, quote=_quoting(lambda c: c.siblings))
def like_siblings(now: Round) -> Votes:
    """Favour a sense that is like the names of the parent's other children.

    Why: siblings share a topic, even where their parent's name says nothing.
    Example: `Mouse`, `Keyboard` and `Printer` under `Item`. Then `Mouse` is mouse.n.04.
    """
    return Votes.of_all(_likeness(now, now.evidence.contexts.siblings))


@rule(
    "context",
    "{concept}, which an axiom joins to it, " + _POINTS,
    quote=_quoting(lambda c: c.related, of_concepts=True),
)
def like_related(now: Round) -> Votes:
    """Favour a sense that is like the names across properties, restrictions and unions.

    Why: the two ends of a relation belong to one scene.
    Example: `swimsIn` from `Bass` to `Lake`. Then `Bass` is bass.n.08.
    """
    return Votes.of_all(_likeness(now, now.evidence.contexts.related))


@rule(
    "context", "{term}, elsewhere in the ontology, " + _POINTS, quote=_quoting(lambda c: c.ontology)
)
def like_ontology(now: Round) -> Votes:
    """Favour a sense that is like all the ontology's other names together.

    Why: an ontology keeps to one domain.
    Example: `Mouse`, `Computer`, `Keyboard` and `Software`. Then `Mouse` is mouse.n.04.
    """
    return Votes.of_all(_likeness(now, now.evidence.contexts.ontology))
