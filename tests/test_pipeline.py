import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rdflib import Graph

from ontodisambig import disambiguate
from ontodisambig.errors import UnknownConceptError
from ontodisambig.formats import json as json_output
from ontodisambig.ontology import Ontology, OntologyClass, Text, load
from ontodisambig.pipeline import ENTITIES
from ontodisambig.voting.model import METHODS
from tests.sketches import PREFIXES, sketch, turtle

SAMPLES = Path(__file__).parents[1] / "ontologies"
WORDS = "Chair Person Bank RiverBank Crane Bird HotDog Dog Paper AcceptedPaper X17 Xqz".split()
CHAINS = st.lists(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map("<".join), min_size=1
)


@pytest.mark.parametrize(
    ("chains", "sense"),
    [
        ("Chair<Person", "president.n.04"),
        ("Chair<Furniture", "chair.n.01"),
        ("SessionChair<Member<Person", "president.n.04"),
        ("Crane<Bird", "crane.n.05"),
        ("Crane<LiftingDevice", "crane.n.04"),
        ("Paper<Material", "paper.n.01"),
        ("Mouse<Device", "mouse.n.04"),
        ("HotDog<Dog<Animal", "dog.n.01"),
        ("CreditCard<PhysicalObject", "credit_card.n.01"),
        ("CoffeeBreak<Event", "coffee_break.n.01"),
        ("PhD<Degree", "ph.d..n.01"),
        ("Eye<Organ", "eye.n.01"),
        ("BiologicalProcess<Process", "organic_process.n.01"),
    ],
)
def test_a_parent_alone_settles_the_sense(chains, sense):
    assert disambiguate(sketch(chains))[chains.partition("<")[0]].sense.name == sense


@pytest.mark.parametrize("method", ["vote", "paper"])
def test_paper_under_document_is_something_written(method):
    decision = disambiguate(sketch("Paper<Document"), method=method)["Paper"]
    assert decision.sense.lexfile == "noun.communication"


@pytest.mark.parametrize("method", ["vote", "paper"])
def test_the_samples_use_one_word_in_two_senses(method):
    assert (
        disambiguate(SAMPLES / "conference.owl", method=method)["Chair"].sense.name
        == "president.n.04"
    )
    assert (
        disambiguate(SAMPLES / "furniture.ttl", method=method)["Chair"].sense.name == "chair.n.01"
    )


@pytest.mark.parametrize("name", ["paper.n.05", "bank.n.10", "head.n.24", "chair.n.05"])
def test_a_definition_that_repeats_a_rare_gloss_outweighs_the_priors(wordnet, name):
    word, sense = name.partition(".")[0], wordnet.sense(name)
    ontology = sketch(word, f':{word} rdfs:comment "{sense.definition}" .')
    assert disambiguate(ontology)[word].sense == sense


def test_a_slur_is_no_answer_even_as_the_only_sense_but_a_common_word_is_not_slang():
    result = disambiguate(sketch("Mick<Person Corpse<Body"))
    assert (result["Mick"].reason, result["Corpse"].sense.name) == ("no sense fits", "cadaver.n.01")


def test_two_classes_with_one_name_may_differ():
    labels = ':B1 rdfs:label "bat" . :B2 rdfs:label "bat" .'
    result = disambiguate(sketch("B1<Mammal B2<SportsEquipment", labels))
    assert (result["B1"].sense.lexfile, result["B2"].sense.lexfile) == (
        "noun.animal",
        "noun.artifact",
    )
    with pytest.raises(UnknownConceptError, match="names 2 concepts"):
        result["bat"]


def test_a_sense_is_handed_down_and_grows_no_surer():
    result = disambiguate(sketch("LateRejectedPaper<RejectedPaper<Paper<Document"))
    top, *below = (result[name] for name in ("Paper", "RejectedPaper", "LateRejectedPaper"))
    assert {each.sense for each in below} == {top.sense}
    assert max(each.confidence for each in below) <= top.confidence


def test_modifiers_are_read_in_the_light_of_head_and_neighbours():
    chains = [f"{word}Topping<VegetableTopping" for word in ("Rocket", "Tomato", "Onion", "Leek")]
    result = disambiguate(sketch(" ".join(chains) + " VegetableTopping<Topping<Food"))
    assert result["RocketTopping"].words[0].sense.name == "rocket.n.03"
    assert result["TomatoTopping"].words[0].sense.lexfile == "noun.food"


def test_an_only_sense_has_to_earn_its_place():
    assert disambiguate(sketch("Kangaroo<Marsupial"))["Kangaroo"].confidence > 0.9
    misfit = disambiguate(sketch("Kangaroo<Software"))["Kangaroo"]
    assert (misfit.sense, misfit.confidence, misfit.reason) == (None, None, "no sense fits")
    assert [each.sense.name for each in misfit.candidates] == ["kangaroo.n.01"]
    assert misfit.head.no_sense.probability > 0.5


@pytest.mark.parametrize("method", METHODS)
def test_disjoint_classes_never_share_a_sense(method):
    apart = sketch("Car<Vehicle Automobile<Vehicle", ":Car owl:disjointWith :Automobile .")
    result = disambiguate(apart, method=method)
    assert result["Automobile"].sense.name == "car.n.01"
    assert result["Car"].sense.name not in (None, "car.n.01")
    barred = next(each for each in result["Car"].candidates if each.sense.name == "car.n.01")
    assert barred.votes[0].text == "the disjoint class Automobile has this sense"


def test_disjoint_classes_with_one_sense_between_them():
    result = disambiguate(sketch("Motorcar Automobile", ":Motorcar owl:disjointWith :Automobile ."))
    assert {each.reason for each in result} == {None, "a disjoint class has its only sense"}


def test_disjoint_compounds_may_share_their_head():
    result = disambiguate(
        sketch("RedTugboat BlueTugboat", ":RedTugboat owl:disjointWith :BlueTugboat .")
    )
    assert {each.sense.name for each in result} == {"tugboat.n.01"}


def test_classes_on_a_cycle_are_equivalent():
    result = disambiguate(sketch("Dock<Wharf<Pier<Dock"))
    assert {each.sense.name for each in result} == {"pier.n.01"}


def test_a_vote_reads_as_plain_words():
    votes = disambiguate(sketch("Chair<Person"))["Chair"].votes
    assert "its superclass Person is a hypernym, 3 steps up" in [vote.text for vote in votes]


def test_reporting_more_kinds_does_not_change_the_classes():
    classes = disambiguate(SAMPLES / "conference.owl")
    everything = disambiguate(SAMPLES / "conference.owl", entities=ENTITIES)
    assert everything.concepts[: len(classes)] == classes.concepts
    assert {each.kind for each in everything} == {"class", "property", "individual"}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("chains", ["", "X17"])
def test_an_ontology_with_nothing_to_vote_on(method, chains):
    ontology = sketch(chains, "<https://example.org/test> a owl:Ontology .")
    assert [each.reason for each in disambiguate(ontology, method=method)] == ["opaque id"] * bool(
        chains
    )


@pytest.mark.parametrize("option", [{"method": "best"}, {"entities": "things"}])
def test_unknown_option_lists_the_choices(option):
    with pytest.raises(ValueError, match="choose from"):
        disambiguate(sketch("Chair"), **option)


@pytest.mark.parametrize("parent_of", [lambda at: at - 1, lambda at: 0], ids=["deep", "wide"])
def test_long_chains_and_many_children(parent_of):
    iris = [f"https://example.org/test#C{at:05}" for at in range(5000)]
    classes = {
        iri: OntologyClass(
            iri, (Text(WORDS[at % 10], "en"),), parents=(iris[parent_of(at)],) * (at > 0)
        )
        for at, iri in enumerate(iris)
    }
    result = disambiguate(Ontology(None, classes, {}, {}))
    assert len(result) == len(classes)
    assert all(each.sense or each.reason == "no sense fits" for each in result)


@settings(max_examples=25)
@given(CHAINS, st.sampled_from(list(METHODS)), st.randoms())
def test_statement_order_does_not_matter_and_answers_are_well_formed(chains, method, random):
    lines = turtle(" ".join(chains)).removeprefix(PREFIXES).splitlines()
    outputs = []
    for _ in range(2):
        random.shuffle(lines)
        result = disambiguate(load(Graph().parse(data=PREFIXES + "\n".join(lines))), method=method)
        outputs.append("".join(json_output.write(result)))
    assert outputs[0] == outputs[1]
    assert len(json.loads(outputs[0])["concepts"]) == len({*"<".join(chains).split("<")})
    for each in result:
        assert (each.sense is None) == (each.reason is not None) == (each.confidence is None)
        assert sum(candidate.probability for candidate in each.candidates) <= 1.01
        if each.sense:
            assert (each.candidates[0].sense, each.candidates[0].probability) == (
                each.sense,
                each.confidence,
            )
