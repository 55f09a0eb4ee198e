"""Voting again on a prepared ontology, and on extreme ones."""

import random
import tracemalloc
from pathlib import Path

import pytest

from ontodisambig import Pin, disambiguate, prepare, vote
from ontodisambig.ontology import Ontology, OntologyClass, Text
from ontodisambig.pipeline import ENTITIES
from tests.sketches import sketch

CONFERENCE = Path(__file__).parents[2] / "ontologies/conference.owl"


def explained(chains):
    return disambiguate(sketch(chains))[chains.partition("<")[0]].explain()


def test_the_sample_has_the_senses_of_a_conference():
    result = disambiguate(CONFERENCE)
    expected = {
        "Paper": {"paper.n.05"},
        "CallForPapers": {"call.n.09"},
        "Program": {"program.n.05", "plan.n.01"},
        "University": {"university.n.03"},
        "Talk": {"lecture.n.01", "talk.n.03"},
    }
    assert [name for name in expected if result[name].sense.name not in expected[name]] == []


@pytest.mark.parametrize("seed", range(5))
def test_earlier_votes_leave_no_trace_on_a_prepared_ontology(seed):
    chance, prepared = random.Random(seed), prepare(CONFERENCE)
    concepts = vote(prepared).concepts
    for _ in range(3):
        senses = ("none", "dog.n.01", "paper.n.01", "chair.n.01")
        pins = [Pin(each.iri, chance.choice(senses)) for each in chance.sample(concepts, 4)]
        again = vote(prepared, pins, entities=ENTITIES)
        assert again.records() == disambiguate(CONFERENCE, pins=pins, entities=ENTITIES).records()


def test_two_threads_give_the_same_answers(monkeypatch):
    alone = disambiguate(CONFERENCE, entities=ENTITIES).records()
    monkeypatch.setattr("ontodisambig.voting.election._WORTH_THREADS", 0)
    assert disambiguate(CONFERENCE, entities=ENTITIES).records() == alone


def test_a_pin_reaches_the_end_of_a_long_chain():
    names = [f"{word}Paper" for word in "Old Wet Red Big Thin Flat Cheap Plain".split()]
    result = disambiguate(sketch("<".join([*names, "Paper"])), pins={"Paper": "newspaper.n.03"})
    assert {each.sense.name for each in result} == {"newspaper.n.03"}


def test_a_class_with_thousands_of_parents_and_children_takes_little_memory():
    def named(iri, label, parents=()):
        return OntologyClass(iri, (Text(label, "en"),), parents=tuple(parents))

    above = [named(f"urn:a:{at:04}", "vessel") for at in range(3000)]
    below = [named(f"urn:c:{at:04}", "small boat", ["urn:b"]) for at in range(3000)]
    classes = [*above, named("urn:b", "boat", (each.iri for each in above)), *below]
    tracemalloc.start()
    result = disambiguate(Ontology(None, {each.iri: each for each in classes}, {}, {}))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result["urn:b"].sense.name == "boat.n.01"
    assert peak < 200 << 20  # all pairs would take over 400 MB


def test_explain_says_why_the_head_was_chosen():
    text = explained("Deadline_Hotel_Booking<Deadline")
    heads = text[text.index("Which word is the head") : text.index("(the head)")]
    assert heads.splitlines()[1].endswith('"deadline"')
    assert "Deadline, above it, has this word as its head" in heads
    assert '"booking"' in heads


def test_explain_shows_the_rivals_of_no_sense():
    lines = explained("Kangaroo<Software").splitlines()
    assert lines[1] == "No sense: no sense fits."
    assert [line[8:21] for line in lines if line[:1] in ("*", " ") and line[2] != " "] == [
        "no sense fits",
        "kangaroo.n.01",
    ]


def test_explain_leads_with_the_ontology_and_ends_with_one_line_of_priors():
    votes = disambiguate(CONFERENCE)["Chair"].votes
    assert votes[0].text == '"committee" in its definition points to this sense'
    assert [each.rule for each in votes].index("priors") == len(votes) - 1
