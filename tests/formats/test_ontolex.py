import pyoxigraph
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rdflib import RDF, Graph, Literal, Namespace, URIRef

from ontodisambig import disambiguate
from ontodisambig.formats import ontolex
from ontodisambig.ontology.model import Ontology, OntologyClass, Text

ONTOLEX = Namespace("http://www.w3.org/ns/lemon/ontolex#")
DECOMP = Namespace("http://www.w3.org/ns/lemon/decomp#")
LIME = Namespace("http://www.w3.org/ns/lemon/lime#")
CILI = Namespace("http://globalwordnet.org/cili/")
JOURNAL = Namespace("https://example.org/journal#")
WRITTEN = ONTOLEX.canonicalForm / ONTOLEX.writtenRep


def parsed(result):
    """Parse with rdflib, once the stricter Oxigraph has accepted the text."""
    text = "".join(ontolex.write(result))
    assert list(pyoxigraph.parse(text, pyoxigraph.RdfFormat.TURTLE))
    return Graph().parse(data=text, format="turtle")


@pytest.fixture(scope="module")
def graph(pinned):
    return parsed(pinned)


def entry_of(graph, concept):
    return graph.value(None, ONTOLEX.denotes, concept, any=False)


def test_a_word_denotes_its_class_and_evokes_the_synset(graph):
    entry = entry_of(graph, JOURNAL.Paper)
    assert (entry, RDF.type, ONTOLEX.Word) in graph
    assert graph.value(entry, WRITTEN) == Literal("paper", lang="en")
    assert (entry, ONTOLEX.evokes, CILI.i69456) in graph
    assert (entry, ONTOLEX.sense / ONTOLEX.reference, JOURNAL.Paper) in graph
    assert (JOURNAL.Paper, ONTOLEX.concept, CILI.i69456) in graph
    assert (CILI.i69456, RDF.type, ONTOLEX.LexicalConcept) in graph


def test_a_compound_is_decomposed_and_does_not_mean_its_head(graph):
    entry = entry_of(graph, JOURNAL.AcceptedPaper)
    assert (entry, RDF.type, ONTOLEX.MultiwordExpression) in graph
    assert (entry, DECOMP.subterm, entry_of(graph, JOURNAL.Paper)) in graph
    assert (entry, RDF._2 / ONTOLEX.concept, CILI.i69456) in graph
    assert (JOURNAL.AcceptedPaper, ONTOLEX.concept, None) not in graph
    assert (entry, ONTOLEX.evokes, None) not in graph


def test_components_are_in_order_with_function_words(graph):
    entry = entry_of(graph, JOURNAL.CallForPapers)
    components = [graph.value(entry, RDF[f"_{place}"]) for place in (1, 2, 3)]
    assert set(components) == set(graph.objects(entry, DECOMP.constituent))
    texts = [str(graph.value(each, DECOMP.correspondsTo / WRITTEN)) for each in components]
    assert texts == ["call", "for", "papers"]


def test_two_readings_of_a_compound_are_two_entries():
    iris = ["http://a.example/DemoPaper", "http://b.example/DemoPaper"]
    ontology = Ontology(None, {iri: OntologyClass(iri) for iri in iris}, {}, {})
    pins = dict(zip(iris, ("paper.n.01", "paper.n.05"), strict=True))
    graph = parsed(disambiguate(ontology, pins=pins))
    first, second = (entry_of(graph, URIRef(iri)) for iri in iris)
    assert first != second
    assert set(graph.objects(second, RDF._2 / ONTOLEX.concept)) == {CILI.i69456}


@given(st.lists(st.text("dog cat-n.'\"\\<>é猫\n", max_size=12), max_size=4))
def test_any_labels_give_entries_with_one_form_each(labels):
    classes = {
        (iri := f"http://example.org/a b#C00{at}"): OntologyClass(iri, (Text(label, "en"),))
        for at, label in enumerate(labels)
    }
    result = disambiguate(Ontology(None, classes, {}, {}), method="first-sense")
    graph = parsed(result)
    forms = [list(graph.objects(entry, WRITTEN)) for entry in graph.objects(None, LIME.entry)]
    assert all(len(each) == 1 for each in forms)
    assert {str(each[0]) for each in forms} >= {each.name for each in result if each.name}
