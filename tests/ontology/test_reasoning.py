import shutil
import sys

import pytest

from ontodisambig.errors import Error, OntologyError
from ontodisambig.ontology import load

Y = "http://example.org/yard#"
needs_java = pytest.mark.skipif(not shutil.which("java"), reason="needs Java")


@needs_java
def test_inferred_parents_and_types_are_the_same_in_each_syntax(samples):
    ontology = load(samples / "yard.omn", reason=True)
    assert ontology.classes[Y + "Tug"].parents == (Y + "Vessel", Y + "Workboat")
    assert ontology.classes[Y + "Workboat"].parents == (Y + "Vessel",)
    assert load(samples / "yard.omn").classes[Y + "Workboat"].parents == ()
    assert load(samples / "yard.rdf", reason=True) == ontology


@needs_java
def test_an_unsatisfiable_class_stays_as_asserted_and_nothing_is_fetched(turtle, server):
    ontology = turtle(
        f"""<urn:o> a owl:Ontology ; owl:imports <{server}/more> .
        :Boat owl:disjointWith :Car . <{Y}Duck boat> rdfs:subClassOf :Boat, :Car .
        :Hybrid rdfs:subClassOf :Boat, :Car .""",
        reason=True,
    )
    assert ontology.classes[Y + "Hybrid"].equivalents == ()
    assert f"unsatisfiable, so left as asserted: {Y}Duck boat, {Y}Hybrid" in ontology.warnings[-1]


@needs_java
def test_an_inconsistent_ontology_is_named_as_such(turtle):
    with pytest.raises(OntologyError, match="is inconsistent"):
        turtle(":Boat owl:disjointWith :Car . :duck a :Boat, :Car .", reason=True)


def test_missing_java_is_named(samples, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Error, match="needs Java"):
        load(samples / "yard.ttl", reason=True)


def test_missing_owlready2_is_named(samples, monkeypatch):
    monkeypatch.setitem(sys.modules, "owlready2", None)
    with pytest.raises(Error, match="needs owlready2"):
        load(samples / "yard.ttl", reason=True)


def test_a_reasoner_that_does_not_finish_is_stopped(samples, monkeypatch):
    endless = [sys.executable, "-c", "import time; time.sleep(600)"]
    monkeypatch.setattr("ontodisambig.ontology.reasoning._hermit", lambda: endless)
    monkeypatch.setenv("ONTODISAMBIG_REASON_SECONDS", "1")
    with pytest.raises(OntologyError, match="did not finish in 1 s; leave out --reason"):
        load(samples / "yard.omn", reason=True)
