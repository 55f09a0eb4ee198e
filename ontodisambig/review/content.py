"""What the page shows, as columns: concepts, their words, candidates, senses and pins."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

import numpy as np

from ontodisambig._util.arrays import Ints, Ragged, or_else, spans
from ontodisambig.annotation.defaults import MIN_CONFIDENCE
from ontodisambig.formats.iris import derived_iri
from ontodisambig.names.concepts import Concept, Concepts
from ontodisambig.names.labels import english_texts
from ontodisambig.ontology.model import Individual, OntologyClass, Property
from ontodisambig.pins.model import FORMAT, Pin
from ontodisambig.results import Decision, Result
from ontodisambig.results.decider import Decider
from ontodisambig.review.votes import vote_content
from ontodisambig.voting.candidates import KINDS, MAIN
from ontodisambig.voting.election import Election
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import HYPERNYMS, VERSION

Content = dict[str, Any]

_LONGEST_DEFINITION = 1000
_PIN_FIELDS = ("concept", "sense", "word", "reject", "relation", "kind")


def page_content(result: Result, election: Election, decider: Decider) -> Content:
    """Return the page's data. The result's concepts come first, then other ancestors of theirs."""
    concepts, candidates = election.evidence.concepts, election.evidence.candidates
    place_of, parents = _with_ancestors(result, concepts)
    numbers = list(place_of)
    decisions = [*result, *map(decider.decide, numbers[len(result) :])]
    words, slots = _words(result, numbers, election)

    # Each word's candidates, likeliest first. A word that WordNet lacks has the slot -1 and none.
    sizes = or_else(np.diff(candidates.of_slot.bounds), 0)[slots]
    word_of, rows = spans(candidates.of_slot.bounds[slots], sizes)
    rows = rows[np.lexsort((-election.belief[rows], word_of))]
    is_main = or_else(candidates.slots.position == MAIN, False)[slots]
    chosen = np.array(
        [each.sense.synset if each.sense else -1 for each in decisions], dtype=np.int32
    )
    senses, sense_place = _senses(election.evidence.wordnet, candidates.synset[rows], chosen)
    return {
        "source": PurePath(result.ontology.source).name,
        "identity": derived_iri(result.ontology, "review"),
        "method": result.method,
        "wordnet": VERSION,
        "sure": MIN_CONFIDENCE,
        "reviewed": len(result),
        "kinds": KINDS,
        "concepts": {
            "iri": [each.iri for each in decisions],
            "title": [each.title for each in decisions],
            "kind": np.array([KINDS.index(each.kind) for each in decisions], dtype=np.int32),
            "definition": [_definition(concepts.listed[n]) for n in numbers[: len(result)]],
            "reason": [each.reason or "" for each in result],
            "sense": sense_place[chosen],
            "parents": _ragged(parents),
        },
        "words": words | {"candidateCount": sizes},
        "candidates": {
            "sense": sense_place[candidates.synset[rows]],
            "permille": np.rint(decider.wording.probability[rows] * 1000).astype(np.int32),
            "isWhole": candidates.is_whole[rows].astype(np.int32),
        },
        "senses": senses,
        "votes": vote_content(decider.wording, rows, word_of, is_main[word_of], place_of),
        "pinsFormat": FORMAT,
        "pins": [_pin(pin) for pin in result.pins],
    }


def _with_ancestors(result: Result, concepts: Concepts) -> tuple[dict[int, int], Ragged]:
    """Return the place on the page of each concept's number, and each place's parents."""
    numbers = concepts.parts[0].numbers
    listed = [numbers[each.kind][each.iri] for each in result]
    place_of = {number: place for place, number in enumerate(listed)}
    parents = []
    for number in listed:  # grows while imported ancestors turn up
        match concepts.listed[number].entity:
            case Property(parents=iris):
                above = [numbers["property"][iri] for iri in iris]
            case OntologyClass(parents=iris) | Individual(types=iris):
                above = [numbers["class"][iri] for iri in iris]
        for parent in above:
            if place_of.setdefault(parent, len(listed)) == len(listed):
                listed.append(parent)
        parents.append([place_of[parent] for parent in above])
    return place_of, Ragged.from_rows(parents)


def _pin(pin: Pin) -> Content:
    """A pin that follows from the ontology, or from one on a word, is shown but not downloaded."""
    fields = {name: getattr(pin, name) for name in _PIN_FIELDS}
    return fields | {"implied": True} if pin.in_ontology or pin.by_word else fields


def _words(result: Result, numbers: Sequence[int], election: Election) -> tuple[Content, Ints]:
    """Return the words that a pin can address, each concept's main one first, and their slots."""
    listed, slots = election.evidence.concepts.listed, election.evidence.candidates.slots
    bounds, positions = slots.of_concept.bounds.tolist(), slots.position.tolist()
    texts: list[str] = []
    shown: list[int] = []
    counts = []
    for decision, number in zip(result, numbers, strict=False):
        slot_at = {positions[slot]: slot for slot in range(bounds[number], bounds[number + 1])}
        words = _addressed_words(decision, listed[number], slot_at)
        texts += words
        shown += words.values()
        counts.append(len(words))
    content = {"text": texts, "countOfConcept": np.array(counts, dtype=np.int32)}
    return content, np.array(shown, dtype=np.int32)


def _addressed_words(
    decision: Decision, concept: Concept, slot_at: Mapping[int, int]
) -> dict[str, int]:
    name, head = concept.name, decision.head
    words = {head.text if head else decision.title: slot_at.get(MAIN, -1)}
    # A pin that names the head, or the whole name, is about the concept itself.
    is_main = (name.text, None if name.head is None else name.words[name.head].text)
    decided = {word.text for word in decision.words}
    for position, word in enumerate(name.words):
        if word.text in decided and word.text not in is_main:
            words.setdefault(word.text, slot_at.get(position, -1))
    return words


def _senses(wordnet: WordNet, *synsets: Ints) -> tuple[Content, Ints]:
    """Return these synsets with all their hypernyms, and the place of each. -1 stays -1."""
    given = np.flatnonzero(np.bincount(np.concatenate(synsets) + 1)[1:])
    numbers = np.flatnonzero(np.bincount(wordnet.ancestors.take(given)[1]))
    place = np.full(len(wordnet) + 1, -1)
    place[numbers] = np.arange(len(numbers))
    owners, above = wordnet.related(numbers, HYPERNYMS)
    senses = [wordnet.synset(number) for number in numbers.tolist()]
    content = {
        "id": [sense.id for sense in senses],
        "name": [sense.name for sense in senses],
        "lemmas": [sense.lemmas for sense in senses],
        "gloss": [sense.gloss for sense in senses],
        "hypernyms": _ragged(Ragged.from_pairs(owners, place[above], len(numbers))),
    }
    return content, place


def _ragged(rows: Ragged) -> Content:
    return {"counts": np.diff(rows.bounds), "values": rows.values}


def _definition(concept: Concept) -> str:
    text = next(iter(english_texts(concept.entity.definitions)), "")
    return text if len(text) <= _LONGEST_DEFINITION else text[:_LONGEST_DEFINITION] + "…"
