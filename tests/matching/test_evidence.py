"""Individuals, things held twice, false friends, and the explanation of a verdict."""

from pathlib import Path

import numpy as np
import pytest

from ontodisambig import match
from ontodisambig.alignments import Mapping
from ontodisambig.errors import UnknownConceptError
from ontodisambig.matching import explain_match
from ontodisambig.matching.proposals import Ontologies, Proposals
from ontodisambig.matching.scorer import SIGNALS, Lesson, fit_weights, read_weights, score
from ontodisambig.names import local_name

CASES = Path(__file__).parent / "cases"
A, B = "https://example.org/a#", "https://example.org/b#"


def cells(alignment):
    return {f"{local_name(each.source)}={local_name(each.target)}" for each in alignment}


def case(name):
    return CASES / name / "a.ttl", CASES / name / "b.ttl"


def labelled(*labels):
    names = [f"C{number}" for number in range(len(labels))]
    more = (f':{name} rdfs:label "{label}" .' for name, label in zip(names, labels, strict=True))
    return " ".join(names), " ".join(more)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("shared-acronym", "A100=B100 A103=B103"),
        ("roman", "A100=B100 A101=B102 A102=B103 A103=B101"),
        ("signs", "A100=B100"),
        ("synonym-scope", "A100=B100 A103=B103"),
        ("chemical", "A100=B100"),
        ("languages", "a=a"),
    ],
)
def test_false_friends(name, expected):
    assert cells(match(*case(name))) == set(expected.split())


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("CD4+ CD8- cell", "CD4- CD8+ cell"),
        ("C++ compiler", "C# compiler"),
        ("(+)-menthol", "(-)-menthol"),
        ("methyl hexanoate", "methyl hexenoate"),
        ("sodium tellurate", "sodium tellurite"),
        ("X chromosome", "chromosome 10"),
        ("stage IV tumour", "stage 6 tumour"),
        ("organization", "organizator"),
        ("cell-cell signal", "cell cycle"),
    ],
)
def test_small_differences_that_matter(pair, one, other):
    assert not match(*pair(labelled(one), labelled(other)))
    assert len(match(*pair(labelled(one), labelled(one)))) == 1


def test_a_very_long_label_is_compared(pair):
    text = " ".join(f"{a}{b}ug" for a in "bcdfgh" for b in "lrwnm")
    assert cells(match(*pair(labelled(text), labelled("kayak", text)))) == {"C0=C1"}


def test_no_common_language_is_reported(pair):
    german, english = ("C1", ':C1 rdfs:label "Boot"@de .'), ("C2", ':C2 rdfs:label "boot"@en .')
    alignment = match(*pair(german, english))
    assert not alignment
    assert "share no language (de against en)" in alignment.warnings[0]


def test_a_code_is_found_by_its_comment(pair):
    codes = ':ABW a :Code; rdfs:comment "Aruba" . :LUX a :Code; rdfs:comment "Luxembourg" .'
    ontologies = pair(("Code Kayak", codes), ("Land Kayak", ":Aruba a :Land . :lux a :Unit ."))
    assert cells(match(*ontologies)) == {"ABW=Aruba", "Kayak=Kayak"}
    assert cells(match(*ontologies, entities="classes")) == {"Kayak=Kayak"}
    assert [each.kind for each in match(*ontologies, entities=["individuals"])] == ["individual"]


def test_identifying_values_join_individuals_and_serial_numbers_do_not(pair):
    def ships(*numbers):
        rows = (f':ship{at} a :Ship; :imo "IMO {n}" .' for at, n in enumerate(numbers))
        return "Ship", " ".join(rows)

    found = match(*pair(ships(9074729, 8814275), ships(7710020, 9074729)), entities="individuals")
    assert cells(found) == {"ship0=ship1"}
    assert 'both have the value "IMO 9074729"' in found.mappings[0].reason


def test_identifying_values_part_namesakes(pair):
    person = ':{} a :Person; :name "Ann Lee"; :passport "{}" .'.format
    source, target = person("p1", "P1234567"), person("q1", "P7654321") + person("q2", "P1234567")
    ontologies = pair(("Person", source), ("Person", target))
    assert cells(match(*ontologies, entities="individuals")) == {"p1=q2"}


def test_a_thing_held_twice_is_mapped_twice(pair):
    assert cells(match(*pair(labelled("kayak", "kayak"), "Kayak"))) == {"C0=Kayak", "C1=Kayak"}
    twins = "Kayak Wug", ":Wug owl:equivalentClass :Kayak ."
    assert cells(match(*pair(twins, "Kayak"))) == {"Kayak=Kayak", "Wug=Kayak"}


def test_a_name_that_many_concepts_have_is_mapped_by_its_place(pair):
    chains = " ".join(f"C{n}<Group_{n}" for n in range(20))
    sketch = chains, labelled(*["other"] * 20)[1]
    expected = {f"{name}{n}={name}{n}" for n in range(20) for name in ("C", "Group_")}
    assert cells(match(*pair(sketch, sketch))) == expected


def test_a_pair_gives_way_to_several_above_it(pair):
    source = "FinalPrintDraft<SignedDraft<FiledDraft Hotel"
    apart = ":FinalPrintDraft owl:disjointWith :SignedDraft, :FiledDraft ."
    found = cells(match(*pair(source, ("FinalPrintDraft SignedDraft<FiledDraft Hotel", apart))))
    assert found == {"SignedDraft=SignedDraft", "FiledDraft=FiledDraft", "Hotel=Hotel"}


def test_a_homonym_is_not_the_same_thing_again(pair):
    cranes = "C0<Bird C1<Machine", labelled("crane", "crane")[1]
    assert cells(match(*pair(cranes, "Crane<Bird"))) == {"C0=Crane", "Bird=Bird"}


def test_one_name_under_different_parents_is_kept(pair):
    found = match(*pair("Kayak<Craft Canoe<Craft Goods", "Kayak<Goods Canoe<Craft"))
    assert "Kayak=Kayak" in cells(found)


@pytest.mark.parametrize(
    ("source", "target", "concepts", "verdict"),
    [
        ("Sofa", "Couch", "Sofa Couch", "matched, with confidence"),
        ("Sofa", "Kayak", "Sofa Kayak", "share no word"),
        ("Crane<Bird", "Crane<Machine", "Crane Crane", "the senses differ (crane.n.05"),
        ("Level_1", "Level_2", "Level_1 Level_2", "their numbers differ"),
        ("Kayak", ("Boat", ":kayak a :Boat ."), "Kayak kayak", "different kinds"),
        ("Wug<Blicket", "Blicket<Wug", "Wug Wug", "upside down"),
    ],
)
def test_explanations(pair, source, target, concepts, verdict):
    assert verdict in explain_match(*pair(source, target), concepts.split())


def test_the_listed_log_odds_add_up_to_the_confidence(pair):
    text = explain_match(*pair("Sofa", "Couch"), ("Sofa", "Couch"))
    total = sum(float(line.split()[0]) for line in text.partition("Log odds:\n")[2].splitlines())
    confidence = match(*pair("Sofa", "Couch")).mappings[0].confidence
    assert 1 / (1 + np.exp(-total)) == pytest.approx(confidence, abs=0.04)


def test_explaining_names_the_given_cell_in_the_way_and_an_unknown_concept(pair):
    ontologies, given = pair("Kayak", "Kayak Wug"), [Mapping(A + "Kayak", B + "Wug")]
    assert "Kayak = Wug came first" in explain_match(*ontologies, ("Kayak",) * 2, extend=given)
    with pytest.raises(UnknownConceptError, match="Canoe"):
        explain_match(*ontologies, ("Canoe", "Kayak"))


def test_the_shipped_weights_are_those_of_the_signals():
    assert all(list(weights) == list(SIGNALS) for weights in read_weights())


def test_the_fitter_learns_what_the_reference_says(pair):
    proposals = Proposals(Ontologies(*pair("Kayak RedCanoe OakTree", "Kayak Canoe Tree")))
    is_same = proposals.signals["same name"] > 0
    for is_right in (is_same, np.ones(len(proposals), dtype=bool)):
        weights = fit_weights([Lesson(proposals, is_right, np.full(len(proposals), 10.0))])
        assert (score(proposals, weights).probability > 0.5).tolist() == is_right.tolist()
