"""Short ways to read one name, for the tests of this folder."""

from ontodisambig import disambiguate
from ontodisambig.names import name_concepts
from ontodisambig.ontology import Ontology, OntologyClass, Text
from ontodisambig.wordnet import load_wordnet

IRI = "https://example.org/test#C"


def labelled(*labels):
    """Return an ontology in which each label's class lies under that of the next."""
    iris = [f"{IRI}{at}" for at in range(len(labels))]
    classes = {
        iri: OntologyClass(iri, labels=(Text(label, "en"),), parents=tuple(iris[at + 1 : at + 2]))
        for at, (iri, label) in enumerate(zip(iris, labels, strict=True))
    }
    return Ontology(None, classes, {}, {})


def decide(*labels):
    return disambiguate(labelled(*labels))[f"{IRI}0"]


def name_of(*labels):
    return name_concepts([labelled(*labels)], load_wordnet()).listed[0].name


def head(decision):
    return next(word.text for word in decision.words if word.head)
