import math
from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.ontology.model import Ontology, OntologyClass

SAMPLE = Path(__file__).parents[2] / "ontologies/conference.owl"


@pytest.mark.parametrize("method", ["vote", "paper", "first-sense"])
def test_votes_are_whole_sentences_that_add_up_to_the_ranking(method):
    result = disambiguate(SAMPLE, method=method, entities="classes,properties,individuals")
    for each, word in ((concept, word) for concept in result for word in concept.words):
        ceilings = {}
        for candidate in word.candidates:
            weights = [vote.weight for vote in candidate.votes]
            evidence = [vote.weight for vote in candidate.votes if vote.rule != "priors"]
            assert not any("{" in vote.text for vote in candidate.votes)
            if all(weights):
                assert weights[: len(evidence)] == sorted(evidence, key=abs, reverse=True)
                assert len(weights) - len(evidence) <= 1
                reading = candidate.word, candidate.sense.pos if each.kind == "property" else ""
                assert sum(weights) < ceilings.get(reading, math.inf) + 0.2  # each is rounded
                ceilings[reading] = sum(weights)


def test_a_ruling_names_the_disjoint_class():
    iris = ("http://example.org/Aardvark", "http://example.org/Aardvarks")
    ontology = Ontology(None, {iri: OntologyClass(iri) for iri in iris}, {}, {}, (iris,))
    (candidate,) = disambiguate(ontology, pins={iris[0]: "aardvark.n.01"})[iris[1]].candidates
    ruling = candidate.votes[0]
    assert ruling.text == "the disjoint class Aardvark has this sense"
    assert (ruling.weight, ruling.neighbour.iri) == (0, iris[0])
