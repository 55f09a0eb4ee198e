import io
from pathlib import Path

import lxml.html
import networkx
import pandas
import pytest
from rdflib import OWL, SKOS, Namespace

from ontodisambig import disambiguate
from ontodisambig.ontology.model import Ontology, OntologyClass

JOURNAL = Namespace("https://example.org/journal#")
CILI = Namespace("http://globalwordnet.org/cili/")


@pytest.fixture(scope="module")
def result():
    pins = {"Paper": "paper.n.05", "Chair": "president.n.04", "Person": "person.n.01"}
    return disambiguate(Path(__file__).parents[1] / "samples/journal.ttl", pins=pins)


def test_records_make_a_data_frame(result):
    frame = pandas.DataFrame(result.records()).set_index("iri")
    assert len(frame) == len(result)
    assert frame.loc[str(JOURNAL.Paper), "sense"] == "06269956-n"
    assert frame["confidence"].dtype == float


def test_rdflib_graph(result):
    graph = result.to_rdflib()
    assert (JOURNAL.Paper, SKOS.closeMatch, CILI.i69456) in graph
    assert (JOURNAL.AcceptedPaper, SKOS.broadMatch, CILI.i69456) in graph
    assert (JOURNAL.Zorblax, None, None) not in graph
    assert "scholarly" in graph.value(CILI.i69456, SKOS.definition)
    axiom = graph.value(None, OWL.annotatedSource, JOURNAL.AcceptedPaper)
    confidence = graph.value(axiom, Namespace("https://w3id.org/sssom/").confidence)
    assert confidence.toPython() == result["AcceptedPaper"].confidence


def test_networkx_graph_has_the_correspondences(result):
    graph, chair = result.to_networkx(), result["Chair"]
    (meaning,) = graph[chair.iri][chair.sense.id].values()
    assert meaning == {"type": "sense", "word": "chair", "head": True, "confidence": 1}
    edges = graph[str(JOURNAL.Person)][chair.iri].values()
    cast = [v for v in chair.votes if v.neighbour and v.neighbour.title == "Person"]
    assert [(edge["rule"], edge["weight"]) for edge in edges] == [(v.rule, v.weight) for v in cast]
    assert {edge["neighbour_sense"] for edge in edges} == {result["Person"].sense.id}
    networkx.write_graphml(graph, io.BytesIO())


def test_notebook_table_shows_labels_as_text(result):
    table = lxml.html.fromstring(result._repr_html_())
    assert table.xpath("tbody/tr/td[1]/text()") == [each.title for each in result]
    assert table.xpath("tbody/tr[td='Paper']/td/text()")[1:4] == ["paper.n.05", "exact", "pinned"]
    assert not table.xpath("//img|//script")


def test_notebook_table_says_when_it_is_cut():
    iris = [f"http://example.org/{number:03}#Dog" for number in range(150)]
    result = disambiguate(Ontology(None, {iri: OntologyClass(iri) for iri in iris}, {}, {}))
    table = lxml.html.fromstring(result._repr_html_())
    assert len(table.xpath("tbody/tr")) == 100
    assert "first 100" in table.findtext("caption")
