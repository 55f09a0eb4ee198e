"""What the page shows, as columns. It has three parts, which the server sends apart.

The outline changes only with the ontology, the answers change with every vote, and the ballots
hold the candidates and votes of any concepts that are asked about.
"""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Ragged
from ontodisambig.annotation.report import MIN_CONFIDENCE
from ontodisambig.formats.iris import derived_iri
from ontodisambig.names.concepts import Concept
from ontodisambig.names.labels import english_texts
from ontodisambig.names.model import KINDS
from ontodisambig.ontology.model import Individual, OntologyClass, Property
from ontodisambig.pins.model import FORMAT, Pin
from ontodisambig.pins.writer import COLUMNS
from ontodisambig.results import Result
from ontodisambig.results.explanation import NOTABLE_DOUBT
from ontodisambig.review.queue import make_queue
from ontodisambig.review.votes import vote_content
from ontodisambig.voting.candidates import MAIN
from ontodisambig.wordnet import Sense, WordNet
from ontodisambig.wordnet.schema import HYPERNYMS, VERSION

Content = dict[str, Any]

PIN_FIELDS = ("concept", "sense", "word", "reject", "relation", "kind")
_LONGEST_DEFINITION = 1000


class Listing:
    """The concepts on the page: those of a result, and then their other ancestors."""

    def __init__(self, result: Result) -> None:
        concepts = result.outcome.election.evidence.concepts
        numbers = concepts.parts[0].numbers
        self.numbers = listed = [numbers[each.kind][each.iri] for each in result]
        self.place_of = {number: place for place, number in enumerate(listed)}
        parents = []
        for number in listed:  # grows while imported ancestors turn up
            match concepts.listed[number].entity:
                case Property(parents=iris):
                    above = [numbers["property"][iri] for iri in iris]
                case OntologyClass(parents=iris) | Individual(types=iris):
                    above = [numbers["class"][iri] for iri in iris]
            for parent in above:
                if self.place_of.setdefault(parent, len(listed)) == len(listed):
                    listed.append(parent)
            parents.append([self.place_of[parent] for parent in above])
        self.parents = Ragged.from_rows(parents)


def outline(result: Result, listing: Listing) -> Content:
    """Return the concepts with their names and hierarchy, and the page's settings."""
    every = result.outcome.election.evidence.concepts.listed
    listed = [every[number] for number in listing.numbers]
    titles = [each.title for each in listed]
    return {
        "source": PurePath(result.ontology.source).name,
        "identity": derived_iri(result.ontology, "review"),
        "method": result.method,
        "wordnet": VERSION,
        "sure": MIN_CONFIDENCE,
        "notableDoubt": NOTABLE_DOUBT,
        "reviewed": len(result),
        "kinds": KINDS,
        "pinsFormat": FORMAT,
        "pinsColumns": COLUMNS,
        "concepts": {
            "iri": [each.entity.iri for each in listed],
            "title": titles,
            "otherNames": list(map(_other_names, listed[: len(result)], titles)),
            "kind": np.array([KINDS.index(each.kind) for each in listed], dtype=np.int32),
            "definition": [_definition(each) for each in listed[: len(result)]],
            "parents": _ragged(listing.parents),
        },
    }


def answers(result: Result, listing: Listing) -> Content:
    """Return each concept's answer and place in the queue, and the pins behind them."""
    outcome, reviewed = result.outcome, listing.numbers[: len(result)]
    queue = make_queue(outcome, reviewed)
    decisions = [*result, *map(outcome.decide, listing.numbers[len(result) :])]
    chosen = np.array([each.sense.synset if each.sense else -1 for each in decisions], np.int32)
    senses, place = _senses(result.wordnet, chosen)
    reasons = sorted({each.reason or "" for each in result})
    return {
        "senses": senses,
        "sense": place[chosen],
        "reasons": reasons,
        "reason": np.array([reasons.index(each.reason or "") for each in result], np.int32),
        "permille": _permille(queue.confidence),
        "isOpen": queue.is_open.astype(np.int32),
        "isPinned": np.array([each.pinned for each in result], np.int32),
        "settles": queue.settles,
        "order": queue.order,
        "isWhole": outcome.election.candidates.is_whole[queue.winner].astype(np.int32),
        **_spellings(result, queue.winner),
        # Those that follow from a pin on a word may be thousands, and `isPinned` tells of them.
        "pins": [_pin(pin) for pin in result.pins if not pin.by_word],
    }


def _spellings(result: Result, winners: Ints) -> Content:
    """Return each concept's head as it is written and as WordNet lists it: `papers`, `paper`."""
    candidates, lemma = result.outcome.election.candidates, result.wordnet.sense_lemma
    used, place = np.unique(
        candidates.readings.word[candidates.reading[winners]], return_inverse=True
    )
    words = (candidates.readings.words[each] for each in used.tolist())
    texts = ([word.text, *map(lemma.__getitem__, word.senses)] for word in words)
    spellings = [list(dict.fromkeys(map(str.lower, each))) for each in texts]
    return {"spellings": spellings, "spelling": place}


def ballots(result: Result, listing: Listing, places: Sequence[int]) -> Content:
    """Return the words of some concepts, their candidates likeliest first, and the votes."""
    wording, candidates = result.outcome.wording, result.outcome.election.candidates
    words, slots = _words(result, listing, places)
    word_of, rows = wording.ranked(slots)
    is_main = candidates.slots.position[slots] == MAIN
    numbers, entry = np.unique(candidates.sense[rows], return_inverse=True)
    spelled, text = np.unique(
        candidates.readings.word[candidates.reading[rows]], return_inverse=True
    )
    found = [result.wordnet.word_sense(each) if each >= 0 else None for each in numbers.tolist()]
    return {
        **entries(result.wordnet, found),
        "words": words | {"candidateCount": np.bincount(word_of, minlength=len(slots))},
        "texts": [candidates.readings.words[each].text for each in spelled.tolist()],
        "candidates": {
            "entry": entry,
            "text": text,
            "permille": _permille(wording.probability[rows]),
            "isWhole": candidates.is_whole[rows].astype(np.int32),
        },
        "votes": vote_content(wording, rows, word_of, is_main[word_of], listing.place_of),
    }


def entries(wordnet: WordNet, found: Sequence[Sense | None]) -> Content:
    """Return word senses, with what the page needs to know them in any notation."""
    synsets = np.array([each.synset if each else -1 for each in found], np.int32)
    senses, place = _senses(wordnet, synsets)
    numbers = np.array([each.number if each else 0 for each in found], np.int32)
    keys = [each.key if each else "" for each in found]
    columns = {"sense": place[synsets], "key": keys, "number": wordnet.sense_number[numbers]}
    return {"senses": senses, "entries": columns}


def _pin(pin: Pin) -> Content:
    return {name: getattr(pin, name) for name in PIN_FIELDS} | {"isRecorded": pin.in_ontology}


def _words(result: Result, listing: Listing, places: Sequence[int]) -> tuple[Content, Ints]:
    """Return the words that a pin can address, each concept's main one first, and their slots."""
    texts: list[str] = []
    slots: list[int] = []
    counts = []
    for place in places:
        decision = result.concepts[place]
        head, main = decision.head, result.outcome.slot_of(listing.numbers[place])
        words = {head.text if head else decision.title: main}
        for word in decision.words:
            words.setdefault(word.text, word.slot)
        texts += words
        slots += words.values()
        counts.append(len(words))
    content = {"text": texts, "countOfConcept": np.array(counts, dtype=np.int32)}
    return content, np.array(slots, dtype=np.int32)


def _senses(wordnet: WordNet, synsets: Ints) -> tuple[Content, Ints]:
    """Return these synsets with all their hypernyms, and the place of each. -1 stays -1."""
    given = np.flatnonzero(np.bincount(synsets + 1)[1:])
    numbers = np.flatnonzero(np.bincount(wordnet.ancestors.take(given)[1]))
    place = np.full(len(wordnet) + 1, -1)
    place[numbers] = np.arange(len(numbers))
    owners, above = wordnet.related(numbers, HYPERNYMS)
    senses = [wordnet.synset(number) for number in numbers.tolist()]
    content = {
        "id": [sense.id for sense in senses],
        "name": [sense.name for sense in senses],
        "ili": [sense.ili for sense in senses],
        "lemmas": [sense.lemmas for sense in senses],
        "gloss": [sense.gloss for sense in senses],
        "hypernyms": _ragged(Ragged.from_pairs(owners, place[above], len(numbers))),
    }
    return content, place


def _permille(probability: Floats) -> Ints:
    return np.rint(probability * 1000).astype(np.int32)


def _ragged(rows: Ragged) -> Content:
    return {"counts": np.diff(rows.bounds), "values": rows.values}


def _other_names(concept: Concept, title: str) -> str:
    """Return its other labels and its synonyms, in any language, one to a line."""
    entity = concept.entity
    texts = (*entity.labels, *entity.exact_synonyms, *entity.related_synonyms)
    return "\n".join([text.value for text in texts if text.value != title])


def _definition(concept: Concept) -> str:
    texts = concept.entity.definitions
    text = next(iter(english_texts(texts)), texts[0].value if texts else "")
    return text if len(text) <= _LONGEST_DEFINITION else text[:_LONGEST_DEFINITION] + "…"
