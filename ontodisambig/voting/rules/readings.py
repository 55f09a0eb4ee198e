"""Votes on which word of a name is its head. Each goes to all the candidates of a reading."""

import re

import numpy as np

from ontodisambig._util.arrays import Floats, HashIndex, Ints, Mask, distinct, pair_keys
from ontodisambig.names import Form
from ontodisambig.names.model import KINDS
from ontodisambig.voting.candidates import PROPERTY
from ontodisambig.voting.evidence import Round
from ontodisambig.voting.links import Links
from ontodisambig.voting.rules.base import Votes, rule

_PLURAL = re.compile("[^siu]s$")
_UNUSUAL = [form for form in Form if not form.is_usual]


def _rivals(now: Round, *forms: Form) -> Ints:
    """Return the readings of these forms that compete with another."""
    readings = now.candidates.readings.contested
    return readings[np.isin(now.candidates.readings.form[readings], forms)]


def _on(
    now: Round, readings: Ints, strength: Floats | Mask | float = 1.0, **details: Ints
) -> Votes:
    place, rows = now.candidates.of_reading.take(readings)
    strengths = np.broadcast_to(strength, readings.shape)[place].astype(np.float32)
    votes = Votes(rows, strengths, {name: column[place] for name, column in details.items()})
    return votes.select((strengths > 0) & now.is_asking[rows])


@rule("reading", "it takes apart words that WordNet lists together", against=True)
def head_of_entry(now: Round) -> Votes:
    """Count against the head alone when it is part of an entry.

    Why: a compound is listed because it means more than its words.
    Example: `DarkHorse`. Then `DarkHorse` is dark_horse.n.01.
    Source: Lera et al. 2010, section 3.1.
    """
    readings = _rivals(now, Form.INSIDE_ENTRY)
    return _on(now, readings)


@rule("reading", "another label of the concept is a WordNet entry")
def synonym_as_name(now: Round) -> Votes:
    """Favour an exact synonym that is an entry over the head of a name that is none.

    Why: it gives the concept's own sense, where the head gives only a broader one.
    Example: `PushingCraft` also called "towboat". Then `PushingCraft` is tugboat.n.01.
    """
    return _on(now, _rivals(now, Form.SYNONYM))


@rule("reading", "a head seldom follows a preposition", against=True)
def head_after_preposition(now: Round) -> Votes:
    """Count against a head that stands after a preposition.

    Why: the preposition mostly opens a phrase about the head.
    Example: `ListOfEngineCovers`. Then `ListOfEngineCovers` is list.n.01.
    """
    return _on(now, _rivals(now, Form.AFTER_PREPOSITION))


@rule("reading", "a head seldom comes before another noun", against=True)
def head_first(now: Round) -> Votes:
    """Count against a head that comes before the nouns that qualify it.

    Why: an English compound ends in its head.
    Example: `Engine_Oil_Pump`. Then `Engine_Oil_Pump` is oil_pump.n.01.
    """
    return _on(now, _rivals(now, Form.EARLIER_NOUN))


@rule("reading", "the acronym after it may only qualify it")
def head_before_acronym(now: Round) -> Votes:
    """Favour the noun before a closing acronym.

    Why: authors add a department, a standard or a committee in this way.
    Example: `Chair_PC` under `Person`. Then `Chair_PC` is president.n.04.
    """
    return _on(now, _rivals(now, Form.BEFORE_ACRONYM))


@rule("reading", "a class's name seldom starts with a verb", against=True)
def verb_as_head(now: Round) -> Votes:
    """Count against taking the first word as a verb with its object.

    Why: most words that can be verbs are nouns in this place.
    Example: `DrainPump`. Then `DrainPump` is pump.n.01.
    """
    return _on(now, _rivals(now, Form.COMMAND))


@rule("reading", "a gerund mostly says what the next word is for", against=True)
def gerund_as_head(now: Round) -> Votes:
    """Count against taking a first gerund as an activity with its object.

    Why: it is more often a modifier.
    Example: `PackingList`. Then `PackingList` is list.n.01.
    """
    return _on(now, _rivals(now, Form.ACTIVITY))


@rule("reading", "the word is seldom anything but a verb")
def mostly_a_verb(now: Round) -> Votes:
    """Favour the verb by the square of its share among the word's tags.

    Why: a word that is no noun or adjective cannot modify the next.
    Example: `RestoreEmail` under `Action`. Then `RestoreEmail` is restore.v.01.
    """
    table, frequency = now.candidates.readings, now.evidence.concepts.vocabulary.frequency
    readings = _rivals(now, Form.COMMAND)
    texts = (table.words[word].text for word in table.word[readings].tolist())
    counts = np.array([[frequency(text, pos) for pos in "vna"] for text in texts]).reshape(-1, 3)
    return _on(now, readings, (counts[:, 0] / np.maximum(counts.sum(axis=1), 1)) ** 2)


@rule("reading", "it ends in a plural, as an object may and few of the ontology's names do")
def plural_object(now: Round) -> Votes:
    """Favour a verb or gerund before a plural, as far as the other names are singular.

    Why: a class that the plural headed would be named in the singular too.
    Example: `Truck` and `Driver`; `WeighingParcels` under `Action`. Then `WeighingParcels` is
    weigh.v.03.
    """
    table, slots = now.candidates.readings, now.candidates.slots
    readings = _rivals(now, Form.COMMAND, Form.ACTIVITY)
    is_plural = np.array([_PLURAL.search(word.text) is not None for word in table.words])
    part = slots.part[: len(slots.of_concept)]
    has_plural = is_plural[table.word[table.rank == 0][: len(part)]]
    share = (np.bincount(part, has_plural) - 1).clip(0) / np.bincount(part)
    concepts = table.slot[readings]
    return _on(now, readings, has_plural[concepts] * (1 - share[part[concepts]]) ** 2)


@rule("pattern", "the classes above it are acts or events")
def verb_under_action(now: Round) -> Votes:
    """Favour a verb or gerund as the head, as far as the parents' senses are acts or events.

    Why: such classes are often named like commands.
    Example: `ApproveInvoice` under `Action`. Then `ApproveInvoice` is approve.v.01.
    """
    candidates, wordnet = now.candidates, now.evidence.wordnet
    readings = _rivals(now, Form.COMMAND, Form.ACTIVITY)
    targets, parents = now.evidence.links.parents
    place, link = HashIndex(targets).find(candidates.readings.slot[readings])
    at, rows = now.believed.take(parents[link])
    is_event = wordnet.division[candidates.synset[rows]] == wordnet.sense("event.n.01").synset
    total = np.bincount(place[at], now.belief[rows] * is_event, len(readings))
    return _on(now, readings, total / np.maximum(np.bincount(place, minlength=len(readings)), 1))


@rule("reading", "a name that ends in a participle or adjective mostly names a state or event")
def quality_as_head(now: Round) -> Votes:
    """Favour a closing participle or adjective over the noun before it.

    Why: an exceeded range is a range, but `RangeExceeded` is something that happened.
    Example: `LimitExceeded` under `Event`. Then `LimitExceeded` is exceed.v.01.
    """
    return _on(now, _rivals(now, Form.QUALITY))


@rule("reading", "a property's name mostly starts with its verb")
def predicate_as_head(now: Round) -> Votes:
    """Favour the verb where a property's name could be a noun phrase too.

    Why: a property is read as a sentence about its subject.
    Example: `employs` from `Company` to `Person`; `reviews` from `Person` to `Paper`. Then
    `reviews` is review.v.02.
    """
    table, readings = now.candidates.readings, _rivals(now, Form.PREDICATE, Form.VERB)
    return _on(now, readings, now.candidates.slots.kind[table.slot[readings]] == PROPERTY)


@rule("reading", "{concept}, above it, has this word as its head")
def ancestor_names_head(now: Round) -> Votes:
    """Favour an unusual head that is also that of a parent or grandparent.

    Why: a subclass is mostly named as a kind of its superclass. `leaf margin` under `leaf` is
    likelier a misfiled part, so it counts for more at either end of a longer name.
    Example: `Deadline_Paper_Submission` under `Deadline`. Then `Deadline_Paper_Submission` is
    deadline.n.01.
    """
    table, links = now.candidates.readings, now.evidence.links
    below, above = Links.of(links.direct_parents, links.one_step_up(links.direct_parents))
    heads = table.last_lemma[table.rank == 0][above]
    readings = _rivals(
        now, Form.AFTER_PREPOSITION, Form.EARLIER_NOUN, Form.BEFORE_ACRONYM, Form.INSIDE_ENTRY
    )
    index = HashIndex(pair_keys(below, heads + 1))
    found, link = index.find(pair_keys(table.slot[readings], table.last_lemma[readings] + 1))
    concept = np.full(len(readings), -1)
    concept[found] = above[link]
    opens = (table.words_before[readings] == 0) & (table.words_after[readings] > 1)
    is_at_end = opens | (table.form[readings] == Form.AFTER_PREPOSITION)
    strength = np.where(is_at_end, now.scales["named_end_of_long_name"], 1) * (concept >= 0)
    return _on(now, readings, strength, concept=concept)


def _read_alike(now: Round, concepts: Ints, groups: Ints) -> Votes:
    """Give each unusual reading the share of its group's other names that are read in its form."""
    table, readings = now.candidates.readings, _rivals(now, *_UNUSUAL)
    place, rows = now.candidates.of_reading.take(readings)
    belief = np.bincount(place, now.belief[rows], len(readings))
    member, at = HashIndex(table.slot[readings]).find(concepts)
    _, pattern = distinct(pair_keys(groups[member], table.form[readings[at]]))
    others = np.bincount(pattern, belief[at])[pattern] - belief[at]
    share = np.zeros(len(readings))
    np.maximum.at(share, at, others / np.bincount(groups)[groups[member]])
    return _on(now, readings, share)


@rule("pattern", "its siblings are read in the same way")
def siblings_read_alike(now: Round) -> Votes:
    """Favour an unusual reading by the share of the siblings that have one like it.

    Why: the children of a class are named to one pattern.
    Example: `Send_Invoice`, `Approve_Order`, `Verify_Address` and `Lock_Door` under `Action`. Then
    `Lock_Door` is lock.v.01.
    """
    return _read_alike(now, *now.evidence.links.direct_parents)


@rule("pattern", "many names of the ontology are read in the same way")
def ontology_reads_alike(now: Round) -> Votes:
    """The same, for the share of all the ontology's classes.

    Why: some authors put the head first throughout.
    """
    slots = now.candidates.slots
    concepts = np.arange(len(slots.of_concept))
    return _read_alike(now, concepts, slots.part[concepts] * len(KINDS) + slots.kind[concepts])
