"""What the page shows, as columns: concepts, their words, candidates, senses and pins."""

from pathlib import PurePath
from typing import Any

import numpy as np

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig.annotation.report import MIN_CONFIDENCE
from ontodisambig.formats.iris import derived_iri
from ontodisambig.names.concepts import Concept, Concepts
from ontodisambig.names.labels import english_texts
from ontodisambig.names.model import KINDS
from ontodisambig.ontology.model import Individual, OntologyClass, Property
from ontodisambig.pins.model import FORMAT, Pin
from ontodisambig.results import Result
from ontodisambig.review.votes import vote_content
from ontodisambig.voting.candidates import MAIN
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import HYPERNYMS, VERSION

Content = dict[str, Any]

_LONGEST_DEFINITION = 1000
_PIN_FIELDS = ("concept", "sense", "word", "reject", "relation", "kind")


def page_content(result: Result) -> Content:
    """Return the page's data. The result's concepts come first, then other ancestors of theirs."""
    outcome, election = result.outcome, result.outcome.election
    concepts, candidates = election.evidence.concepts, election.candidates
    place_of, parents = _with_ancestors(result, concepts)
    numbers = list(place_of)
    decisions = [*result, *map(outcome.decide, numbers[len(result) :])]
    words, slots = _words(result)

    word_of, rows = outcome.wording.ranked(slots)
    word_of, rows = word_of[~candidates.is_none[rows]], rows[~candidates.is_none[rows]]
    sizes = np.bincount(word_of, minlength=len(slots))
    is_main = candidates.slots.position[slots] == MAIN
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
            "permille": np.rint(outcome.wording.probability[rows] * 1000).astype(np.int32),
            "isWhole": candidates.is_whole[rows].astype(np.int32),
        },
        "senses": senses,
        "votes": vote_content(outcome.wording, rows, word_of, is_main[word_of], place_of),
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


def _words(result: Result) -> tuple[Content, Ints]:
    """Return the words that a pin can address, each concept's main one first, and their slots."""
    concepts = result.outcome.election.evidence.concepts
    texts: list[str] = []
    slots: list[int] = []
    counts = []
    for decision in result:
        number = result.outcome.slot_of(concepts.parts[0].numbers[decision.kind][decision.iri])
        words = {decision.head.text if decision.head else decision.title: number}
        for word in decision.words:
            words.setdefault(word.text, word.slot)
        texts += words
        slots += words.values()
        counts.append(len(words))
    content = {"text": texts, "countOfConcept": np.array(counts, dtype=np.int32)}
    return content, np.array(slots, dtype=np.int32)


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
