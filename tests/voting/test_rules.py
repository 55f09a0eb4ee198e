"""Each rule has a case where it decides the answer and one where it stays silent."""

from typing import NamedTuple

import pytest

from ontodisambig import disambiguate
from ontodisambig.pipeline import ENTITIES, hold_election, results_of
from ontodisambig.voting.candidates import KINDS
from ontodisambig.voting.methods import METHODS, Method
from ontodisambig.voting.rules.priors import head_of_entry, later_sense, tagged_often
from ontodisambig.voting.rules.weights import WEIGHTS
from tests.sketches import sketch

RULES = {rule.name: rule for rule, _, _ in WEIGHTS}
WEIGHT = {rule.name: paper if vote is None else vote for rule, paper, vote in WEIGHTS}
FISHES = "Trout Salmon Herring Tuna Haddock Carp Minnow Sturgeon Eel Catfish Mackerel Sardine"


class Case(NamedTuple):
    """`concept` gets `sense` in the ontology `speaks`, and no vote of the rule in `silent`."""

    concept: str
    sense: str
    speaks: tuple
    silent: tuple
    silent_concept: str = ""


def related_by(axiom):
    return Case("Crane", "crane.n.05", ("Crane Heron", axiom), ("Crane Heron",))


CASES = {
    "tagged_often": Case("Banks", "bank.n.01", ("Banks",), ("Tugboat",), "Tugboat"),
    "first_lemma": Case("Auditor", "auditor.n.02", ("Auditor",), ("Auto",), "Auto"),
    "well_connected": Case("Plant", "plant.n.02", ("Plant",), ("Inkwell",), "Inkwell"),
    "general_gloss": Case("Trunk", "proboscis.n.02", ("Trunk",), ("Tugboat",), "Tugboat"),
    "slang": Case("Tom", "tom.n.02", ("Tom",), ("Chair",), "Chair"),
    "proper_name": Case("Crane", "crane.n.04", ("Crane",), ("Chair",), "Chair"),
    "superclass_is_hypernym": Case(
        "Chair", "president.n.04", ("Chair<Leader",), ("Chair<Vegetable",)
    ),
    "subclass_is_hyponym": Case("Crane", "crane.n.04", ("Derrick<Crane",), ("Poem<Crane",)),
    "ancestor_is_hypernym": Case(
        "Crane", "crane.n.05", ("Crane<Poem<Vertebrate",), ("Crane<Vertebrate",)
    ),
    "hypernym_stands_elsewhere": Case("Tug", "tugboat.n.01", ("Tug Pull",), ("Tug<Pull",)),
    "close_to_parent": Case("Crane", "crane.n.05", ("Crane<Penguin",), ("Crane",)),
    "same_realm_as_parent": Case("Crane", "crane.n.04", ("Crane<Tugboat",), ("Crane<Poem",)),
    "person_under_person": Case(
        "Chair", "president.n.04", ("Chair<Plumber",), ("Chair<Furniture",)
    ),
    "gloss_like_parent": Case("Bank", "bank.n.09", ("Bank<Edifice",), ("Bank",)),
    "gloss_like_parent_modifier": Case(
        "Bat", "cricket_bat.n.01", ("Bat<CricketerGear",), ("Bat<Gear",)
    ),
    "gloss_like_children": Case("Crane", "crane.n.05", ("Heron<Crane",), ("Crane",)),
    "equivalent_shares_synset": Case(
        "Chair",
        "president.n.04",
        ("Chair President", ":Chair owl:equivalentClass :President ."),
        ("Chair President",),
    ),
    "equivalent_is_unambiguous": Case(
        "Bank",
        "bank.n.09",
        ("Bank BankBuilding", ":Bank owl:equivalentClass :BankBuilding ."),
        ("Chair President", ":Chair owl:equivalentClass :President ."),
        "Chair",
    ),
    "synonym_shares_synset": Case(
        "Tug",
        "tugboat.n.01",
        ("Tug", ':Tug skos:altLabel "towboat" .'),
        ("Tug", ':Tug skos:altLabel "poem" .'),
    ),
    "taken_by_another_class": Case(
        "Car",
        "car.n.02",
        ("Car Motorcar",),
        ("Car Motorcar", ":Car owl:equivalentClass :Motorcar ."),
    ),
    "property_signature": related_by(
        ":p a owl:ObjectProperty ; rdfs:domain :Crane ; rdfs:range :Heron ."
    ),
    "transitive_property": related_by(
        ":p a owl:TransitiveProperty . :Crane rdfs:subClassOf some(p, Heron) ."
    ),
    "restriction": related_by(":Crane rdfs:subClassOf some(p, Heron) ."),
    "union": related_by(":Crane owl:equivalentClass [ owl:unionOf (:Heron :Stork) ] ."),
    "complement": related_by(":Crane owl:complementOf :Heron ."),
    "gloss_like_related": related_by(":Crane rdfs:subClassOf some(p, Heron) ."),
    "individual": Case("Sound", "strait.n.01", ("Sound", ":Bosporus a :Sound ."), ("Sound",)),
    "individual_is_instance": Case(
        "Sound", "strait.n.01", ("Sound", ":Bosporus a :Sound ."), ("Sound", ":Picasso a :Sound .")
    ),
    "neighbour_coincidence": Case("Crane", "crane.n.05", ("Crane<Heron",), ("Crane Heron",)),
    "unambiguous_coincidence": Case("Crane", "crane.n.05", ("Crane<Stork",), ("Crane<Bird",)),
    "distant_coincidence": Case("Crane", "crane.n.05", ("Crane Stork",), ("Crane",)),
    "definition_repeats_gloss": Case(
        "Paper",
        "paper.n.05",
        ("Paper", ':Paper rdfs:comment "a scholarly article describing results" .'),
        ("Paper", ':Paper rdfs:comment "a kayak" .'),
    ),
    "gloss_like_definition": Case(
        "Crane",
        "crane.n.04",
        ("Crane", ':Crane rdfs:comment "Lifts heavy loads on a boom." .'),
        ("Crane", ':Crane rdfs:comment "Hebt heavy loads."@de .'),
    ),
    "gloss_like_definitions_above": Case(
        "Crane",
        "crane.n.04",
        ("Crane<Q17", ':Q17 rdfs:label "gear" ; rdfs:comment "Lifts heavy loads on a boom." .'),
        ("Crane<Gear",),
    ),
    "gloss_like_domain": Case("Bass", "freshwater_bass.n.01", (f"Bass {FISHES}",), ("Bass",)),
    "same_category_as_domain": Case(
        "Crane", "crane.n.05", ("Crane Stork Giraffe Walrus Aardvark",), ("Crane Poem",)
    ),
    "close_to_range": Case(
        "hasChair",
        "president.n.04",
        ("Legislator", ":hasChair a owl:ObjectProperty ; rdfs:range :Legislator ."),
        ("Legislator", ":hasChair a owl:ObjectProperty ; rdfs:domain :Legislator ."),
    ),
    "gloss_like_rest_of_name": Case(
        "MortgageBank",
        "depository_financial_institution.n.01",
        ("MortgageBank",),
        ("Bank",),
        "Bank",
    ),
    "same_category_as_rest_of_name": Case(
        "StorkCrane", "crane.n.05", ("StorkCrane",), ("TugboatPoem",), "TugboatPoem"
    ),
    "idiom_contradicts_parent": Case(
        "PaperTiger", "tiger.n.02", ("PaperTiger<BigCat",), ("OliveOil<Oil",), "OliveOil"
    ),
    **dict.fromkeys(
        (
            "sibling_coincidence",
            "gloss_like_siblings",
            "close_to_siblings",
            "same_category_as_siblings",
        ),
        Case("Crane", "crane.n.05", ("Crane<Thing Stork<Thing",), ("Crane<Thing Stork",)),
    ),
}
TESTED_BELOW = {
    *("later_sense", "not_a_noun", "inflected_form", "head_of_entry"),
    *("same_word_in_parent", "same_word_as_class", "same_name_in_other_ontology"),
}


def method_with(*names, **weights):
    """The first-sense baseline, so faint that it only breaks ties, with some more rules."""
    chosen = {later_sense: -1e-3, head_of_entry: WEIGHT["head_of_entry"]}
    chosen |= {RULES[name]: WEIGHT[name] * 10 for name in names}
    chosen |= {RULES[name]: weight for name, weight in weights.items()}
    return Method("test", chosen, METHODS["vote"].confidence, rounds=3)


def decide(ontology, concept, method, **options):
    return disambiguate(sketch(*ontology), method=method, entities=ENTITIES, **options)[concept]


def voters(decision):
    return {vote.rule for candidate in decision.candidates for vote in candidate.votes}


def test_every_rule_is_tested():
    assert set(CASES) | TESTED_BELOW == set(RULES)


@pytest.mark.parametrize("name", CASES)
def test_rule_decides(name):
    case = CASES[name]
    assert decide(case.speaks, case.concept, method_with()).sense.name != case.sense
    decision = decide(case.speaks, case.concept, method_with(name))
    assert decision.sense.name == case.sense
    assert name in voters(decision)


@pytest.mark.parametrize("name", CASES)
def test_rule_stays_silent(name):
    case = CASES[name]
    decision = decide(case.silent, case.silent_concept or case.concept, method_with(name))
    assert decision.candidates
    assert name not in voters(decision)


@pytest.mark.parametrize(
    ("name", "word", "without", "sense", "silent_word"),
    [
        ("later_sense", "Banks", "bank.n.01", "banks.n.01", "Tugboat"),
        ("not_a_noun", "Abstract", "abstract.a.01", "abstraction.n.01", "Happy"),
        ("inflected_form", "Glasses", "glass.n.01", "spectacles.n.01", "Chairs"),
    ],
)
def test_prior_outweighs_tag_counts(name, word, without, sense, silent_word):
    counts = {tagged_often.name: 1.0}
    assert decide((word,), word, method_with(**counts)).sense.name == without
    assert decide((word,), word, method_with(name, **counts)).sense.name == sense
    assert name not in voters(decide((silent_word,), silent_word, method_with(name)))


def test_head_of_entry_keeps_an_entry_whole():
    unguarded = method_with("tagged_often", head_of_entry=0.0)
    assert decide(("HotDog",), "HotDog", unguarded).sense.name == "dog.n.01"
    guarded = decide(("HotDog",), "HotDog", method_with(tagged_often=1.0))
    assert guarded.relation == "exact"
    assert "head_of_entry" not in voters(decide(("RedCrane",), "RedCrane", method_with()))


@pytest.mark.parametrize(
    ("name", "speaks", "silent"),
    [
        ("same_word_in_parent", "TallCrane<Crane", "TallCrane Crane"),
        ("same_word_as_class", "TallCrane Crane", "TallCrane Heron"),
    ],
)
def test_a_word_keeps_its_sense(name, speaks, silent):
    pins = {"Crane": "crane.n.05"}
    assert decide((speaks,), "TallCrane", method_with(), pins=pins).sense.name != "crane.n.05"
    assert decide((speaks,), "TallCrane", method_with(name), pins=pins).sense.name == "crane.n.05"
    assert name not in voters(decide((silent,), "TallCrane", method_with(name), pins=pins))


def test_same_name_in_other_ontology_shares_evidence():
    name = "same_name_in_other_ontology"

    def bare_crane(other, *names):
        ontologies = [sketch("Crane"), sketch(other)]
        method = method_with("superclass_is_hypernym", *names)
        return results_of(*hold_election(ontologies, method), KINDS)[0]["Crane"]

    assert bare_crane("Crane<Vertebrate").sense.name != "crane.n.05"
    assert bare_crane("Crane<Vertebrate", name).sense.name == "crane.n.05"
    assert name not in voters(bare_crane("Stork<Vertebrate", name))
