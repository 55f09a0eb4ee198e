"""The script that a user would write today: rdflib, a name splitter and NLTK's Lesk.

NLTK_DATA=FOLDER python benchmarks/lesk_baseline.py ONTOLOGY > senses.json
"""

import json
import re
import sys

from nltk.wsd import lesk
from rdflib import OWL, RDF, RDFS, Graph, URIRef

DEFINITIONS = (RDFS.comment, URIRef("http://purl.obolibrary.org/obo/IAO_0000115"))


def split(text):
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text)]


def name_of(graph, iri):
    labels = [each for each in graph.objects(iri, RDFS.label) if each.language in (None, "en")]
    return split(min(labels, default=re.split("[#/]", iri)[-1]))


def disambiguate(path, wordnet):
    """Return for each class the synset of each word, and under None that of the name."""
    with open(path, "rb") as stream:  # noqa: PTH123
        is_xml = b"<rdf:RDF" in stream.read(8192)
    graph = Graph().parse(path, format="xml" if is_xml else "turtle")
    classes = sorted(
        each for each in graph.subjects(RDF.type, OWL.Class) if isinstance(each, URIRef)
    )
    names = {iri: name_of(graph, iri) for iri in classes}
    senses = {}
    for iri, words in names.items():
        neighbours = [*graph.objects(iri, RDFS.subClassOf), *graph.subjects(RDFS.subClassOf, iri)]
        context = words + [word for other in neighbours for word in names.get(other, [])]
        context += [
            w for key in DEFINITIONS for text in graph.objects(iri, key) for w in split(text)
        ]
        whole = "_".join(words)
        units = [whole] if wordnet.synsets(whole, "n") else words
        found = {unit: lesk(context, unit, "n", wordnet.synsets(unit, "n")) for unit in units}
        senses[str(iri)] = found | {None: found[units[-1]] if units else None}
    return senses


if __name__ == "__main__":
    from nltk.corpus.reader import WordNetCorpusReader
    from nltk.data import find

    senses = disambiguate(sys.argv[1], WordNetCorpusReader(find("corpora/wordnet"), None))
    names = {
        iri: {word or "": synset and synset.name() for word, synset in words.items()}
        for iri, words in senses.items()
    }
    json.dump(names, sys.stdout)
