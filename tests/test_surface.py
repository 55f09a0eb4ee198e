"""What a program that imports the package can rely on."""

import gc
import inspect
import pkgutil
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

import ontodisambig

ONTOLOGIES = Path(__file__).parents[1] / "ontologies"
CALLS = """annotate disambiguate load_wordnet lookup match prepare review similarities similarity
vote""".split()
IN_THE_MANUAL_OF_0_1_0 = """Error Pin disambiguate load_wordnet match similarity alignments.Mapping
annotation.annotate matching.check_alignment measures.GraphConcepts measures.Pairs
measures.Similarity measures.WordNetConcepts measures.dbpedia_yago_iri measures.sense_of_yago
measures.similarities measures.yago_iri measures.web.scorer.WebSimilarity measures.web.search.Search
ontology.load review.review""".split()


def printed_by(program):
    command = [sys.executable, "-c", program]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()


def test_dir_shows_what_to_call_and_nothing_else():
    shown = [name for name in dir(ontodisambig) if not name.startswith("__")]
    assert shown == ["Decision", "Error", "Pin", "Result", "Sense", *CALLS]
    assert [name for name in shown if not callable(getattr(ontodisambig, name))] == []


def test_importing_the_package_loads_no_library():
    loaded = printed_by("import sys, ontodisambig; print(*sys.modules)")
    assert {"numpy", "lxml", "networkx", "rdflib"}.isdisjoint(loaded)


@pytest.mark.parametrize("name", sorted({*CALLS, "ontology.load"} - {"review"}))
def test_a_public_function_has_an_example_and_says_what_it_raises(name):
    found = pkgutil.resolve_name(f"ontodisambig.{name}")
    text = inspect.getdoc(getattr(found, name) if inspect.ismodule(found) else found)
    assert ">>> " in text
    assert "raises" in text.lower()


@pytest.mark.parametrize("path", IN_THE_MANUAL_OF_0_1_0)
def test_import_paths_of_the_first_release_still_work(path):
    module, _, name = f"ontodisambig.{path}".rpartition(".")
    assert callable(pkgutil.resolve_name(f"{module}:{name}"))


@pytest.fixture
def without_garbage_collection():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("method", ["vote", "paper", "first-sense"])
def test_a_dropped_result_frees_its_election_at_once(method, without_garbage_collection):
    prepared = ontodisambig.prepare(ONTOLOGIES / "conference.owl", method=method)
    result = ontodisambig.vote(prepared, {"Chair": "chair.n.01"})
    assert result["Paper"].votes is not None
    election, evidence = weakref.ref(result.outcome.election), weakref.ref(prepared.evidence)
    del result
    assert election() is None
    del prepared
    assert evidence() is None


def test_a_run_leaves_garbage_collection_on():
    ontodisambig.disambiguate(["tug"])
    with pytest.raises(ontodisambig.Error):
        ontodisambig.disambiguate(ONTOLOGIES / "missing.owl")
    assert gc.isenabled()
