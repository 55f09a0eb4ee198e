from itertools import pairwise
from math import exp, log, tanh

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig.errors import UnknownConceptError
from ontodisambig.measures import (
    GraphConcepts,
    MeasureError,
    Similarity,
    WordNetConcepts,
    similarity,
)
from ontodisambig.measures.graph import THING
from ontodisambig.ontology import load

PREFIXES = """@prefix : <https://example.org/zoo#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix yago: <http://dbpedia.org/class/yago/> .
"""
ZOO = """
:Animal a owl:Class . :Rock a owl:Class .
:Mammal a owl:Class ; rdfs:subClassOf :Animal .
:Dog a owl:Class ; rdfs:subClassOf :Mammal ; owl:equivalentClass :Hound .
:Hound a owl:Class .
:C17 a owl:Class ; rdfs:subClassOf :Mammal ; rdfs:label "house cat" .
:rex a :Dog, :Mammal . :tom a :C17 . :nemo a :Animal . :uluru a :Rock .
"""
MEASURES = ("path", "lch", "wup", "li", "res", "lin", "jcn", "wpath")


@pytest.fixture
def turtle(tmp_path):
    def write(text):
        (tmp_path / "zoo.ttl").write_text(PREFIXES + text)
        return tmp_path / "zoo.ttl"

    return write


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("path", 1 / 3),
        ("lch", log(8 / 3)),
        ("wup", 6 / 8),
        ("li", exp(-0.4) * tanh(1.2)),
        ("res", log(2)),
        ("lin", 0.5),
        ("jcn", 1 / (1 + 2 * log(2))),
        ("wpath", 1 / (1 + 2 * 0.8 ** log(2))),
    ],
)
def test_measures_on_classes_and_their_instances(turtle, measure, expected):
    score = similarity("Dog", "HouseCat", measure, ontology=turtle(ZOO), ic="instances")
    assert score == pytest.approx(expected)


def test_each_class_counts_once_more_by_default(turtle):
    # Below Mammal are 2 individuals and 3 concepts, of 4 and 6 in all.
    assert similarity("Dog", "C17", "res", ontology=turtle(ZOO)) == pytest.approx(log(10 / 5))


def test_equivalent_classes_are_one_concept_and_top_classes_meet_at_thing(turtle):
    concepts = GraphConcepts.from_ontology(load(turtle(ZOO)))
    assert concepts.distance("<https://example.org/zoo#Hound>", "zoo:dog") == 0
    assert concepts.subsumer("Dog", "Rock") == THING
    assert concepts.depth("Hound") == 3


def test_names_that_fit_no_class_or_several():
    concepts = GraphConcepts(["a#Bank", "b#Bank", "a#bank_note", "b#BankNote"])
    assert concepts.name(concepts.nodes("BankNote")[0]) == "b#BankNote"
    with pytest.raises(UnknownConceptError, match="a#Bank, b#Bank"):
        concepts.nodes("Bank")
    with pytest.raises(UnknownConceptError, match="no class 'Shore'"):
        concepts.nodes("Shore")


def test_own_nodes_labels_edges_and_counts():
    concepts = GraphConcepts(
        ["t0", "t1", "t2", "t3"],
        ["drink", "tea", ["green tea", "sencha"], "coffee"],
        [(0, 1), (1, 2), ("t0", "t3")],
    )
    counted = concepts.with_counts({"sencha": 1, "tea": 1, "coffee": 6}, smooth=False)
    assert counted.information_content("tea") == pytest.approx(log(4))
    assert concepts.information_content("tea") == pytest.approx(log(2))
    with pytest.raises(MeasureError, match="0 or more"):
        concepts.with_counts({"tea": -1})
    with pytest.raises(MeasureError, match="not a node"):
        GraphConcepts(["a"], edges=[(0, -1)])
    with pytest.raises(MeasureError, match="glosses"):
        Similarity(concepts).score("tea", "coffee", "combined")


def test_a_dump_gives_yago_classes_their_counts(turtle):
    dump = """:Mime rdfs:subClassOf yago:Actor109765278 .
    :a a :Mime, yago:Actor109765278 . :b a :Mime . :c a yago:Dog102084071 . :d a :Unrelated ."""
    concepts = WordNetConcepts().with_instances(load(turtle(dump)), smooth=False)
    assert concepts.information_content("actor.n.01") == pytest.approx(log(3 / 2))
    with pytest.raises(MeasureError, match="no instance"):
        WordNetConcepts().with_instances(load(turtle(ZOO)))


def test_a_very_deep_chain():
    nodes = [f"n{number}" for number in range(30_000)]
    chain = Similarity(GraphConcepts(nodes, edges=pairwise(nodes)))
    assert chain.score("n29999", "n20000", "path") == 1 / 10_000
    assert chain.score("n29999", "n20000", "res") == pytest.approx(log(3))


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=10))
def test_measures_are_symmetric_and_in_range_on_any_graph(edges):
    nodes = list("abcdef")
    scorer = Similarity(GraphConcepts(nodes, edges=edges))
    for measure in MEASURES:
        pairs = [(first, second) for first in nodes for second in nodes]
        table = scorer.scores(pairs, f"1*{measure}").values.reshape(6, 6)
        assert (table == table.T).all()
        assert ((table >= 0) & (table <= 1 + 1e-12)).all()
        assert (table.diagonal() >= table.max(axis=1) - 1e-12).all()
