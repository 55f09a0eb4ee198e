import pytest
from rdflib import Graph

from ontodisambig.ontology import load
from tests.sketches import turtle


@pytest.fixture(scope="session")
def pair():
    """Two sketches in different namespaces; each is its chains, or its chains and more Turtle."""

    def build(*sketches):
        texts = (turtle(*([each] if isinstance(each, str) else each)) for each in sketches)
        return [
            load(Graph().parse(data=text.replace("/test#", f"/{name}#"), format="turtle"))
            for name, text in zip("ab", texts, strict=True)
        ]

    return build
