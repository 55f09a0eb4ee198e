"""Decisions as an rdflib graph and as a networkx graph."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ontodisambig.ontology.vocabulary import SSSOM
from ontodisambig.results.decision import Decision
from ontodisambig.results.links import CILI, PREDICATES, sense_iri
from ontodisambig.wordnet import Sense

if TYPE_CHECKING:
    import networkx
    import rdflib


def sense_graph(decisions: Iterable[Decision]) -> "rdflib.Graph":
    """Link each concept to its sense, with the confidence as an OWL axiom annotation."""
    from rdflib import OWL, RDF, SKOS, BNode, Graph, Literal, URIRef

    graph, senses = Graph(), {}
    graph.bind("cili", CILI)
    graph.bind("sssom", SSSOM)
    for each in decisions:
        if each.sense and each.relation:
            concept, link = URIRef(each.iri), URIRef(PREDICATES[each.relation])
            target = senses[each.sense] = URIRef(sense_iri(each.sense))
            axiom = BNode()
            graph.add((concept, link, target))
            graph.add((axiom, RDF.type, OWL.Axiom))
            graph.add((axiom, OWL.annotatedSource, concept))
            graph.add((axiom, OWL.annotatedProperty, link))
            graph.add((axiom, OWL.annotatedTarget, target))
            graph.add((axiom, URIRef(SSSOM + "confidence"), Literal(each.confidence)))
    for sense, node in senses.items():
        graph.add((node, SKOS.prefLabel, Literal(sense.lemmas[0], lang="en")))
        graph.add((node, SKOS.notation, Literal(sense.id)))
        graph.add((node, SKOS.definition, Literal(sense.definition, lang="en")))
    return graph


def correspondence_graph(decisions: Iterable[Decision]) -> "networkx.MultiDiGraph[str]":
    """Return concepts (by IRI) and senses (by id), with `sense` and `vote` edges.

    A `sense` edge leads from a concept to the sense of one of its words. A `vote` edge leads to
    a concept from the neighbour that voted on that sense.
    """
    from networkx import MultiDiGraph

    graph: MultiDiGraph[str] = MultiDiGraph()

    def node(sense: Sense) -> str:
        if sense.id not in graph:
            graph.add_node(sense.id, type="sense", label=sense.name, gloss=sense.gloss)
        return sense.id

    for each in decisions:
        graph.add_node(each.iri, type="concept", label=each.title)
        for word in each.words:
            if word.sense is None:
                continue
            own = node(word.sense)
            graph.add_edge(
                each.iri,
                own,
                type="sense",
                word=word.text,
                head=word.head,
                confidence=word.confidence,
            )
            for rule, weight, text, neighbour, through, _ in word.votes:
                if neighbour:
                    graph.add_node(neighbour.iri, type="concept", label=neighbour.title)
                    graph.add_edge(
                        neighbour.iri,
                        each.iri,
                        type="vote",
                        rule=rule,
                        weight=weight,
                        text=text,
                        word=word.text,
                        sense=own,
                        neighbour_sense=node(neighbour.sense),
                        # Graph file formats have no null.
                        through=node(through) if through else "",
                    )
    return graph
