import math
from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.ontology.model import Ontology, OntologyClass

SAMPLE = Path(__file__).parents[2] / "ontologies/conference.owl"


@pytest.mark.parametrize("method", ["vote", "paper", "first-sense"])
def test_votes_are_whole_sentences_that_add_up_to_the_ranking(method):
    result = disambiguate(SAMPLE, method=method, entities="classes,properties,individuals")
    for word in (word for each in result for word in each.words):
        ceiling = math.inf
        for candidate in word.candidates:
            weights = [vote.weight for vote in candidate.votes]
            assert not any("{" in vote.text for vote in candidate.votes)
            if all(weights):
                assert weights == sorted(weights, key=abs, reverse=True)
                assert sum(weights) < ceiling + 0.2  # each weight is rounded
                ceiling = sum(weights)


def test_a_ruling_names_the_disjoint_class():
    iris = ("http://example.org/Aardvark", "http://example.org/Aardvarks")
    ontology = Ontology(None, {iri: OntologyClass(iri) for iri in iris}, {}, {}, (iris,))
    (candidate,) = disambiguate(ontology, pins={iris[0]: "aardvark.n.01"})[iris[1]].candidates
    ruling = candidate.votes[0]
    assert ruling.text == "the disjoint class Aardvark has this sense"
    assert (ruling.weight, ruling.neighbour.iri) == (0, iris[0])
