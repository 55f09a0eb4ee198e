"""Ontologies of a few lines, for tests."""

import re
from itertools import pairwise

from rdflib import Graph

from ontodisambig.ontology import load

PREFIXES = """\
@prefix : <https://example.org/test#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""


def turtle(chains, more=""):
    """`Chair<Person Table` declares three classes and one subclass axiom; `more` is Turtle."""
    lines = []
    for chain in chains.split():
        names = [f"<https://example.org/test#{name}>" for name in chain.split("<")]
        lines += [f"{name} a owl:Class ." for name in names]
        lines += [f"{a} rdfs:subClassOf {b} ." for a, b in pairwise(names)]
    return PREFIXES + "\n".join([*lines, re.sub(r"\bsome\((\w+), (\w+)\)", _SOME, more), ""])


_SOME = r"[ a owl:Restriction ; owl:onProperty :\1 ; owl:someValuesFrom :\2 ]"


def sketch(chains, more=""):
    return load(Graph().parse(data=turtle(chains, more), format="turtle"))
