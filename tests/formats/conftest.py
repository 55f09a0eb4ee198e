from pathlib import Path

import pytest

from ontodisambig import Pin, disambiguate
from ontodisambig.ontology import load


@pytest.fixture(scope="session")
def journal():
    return load(Path(__file__).parents[1] / "samples/journal.ttl")


@pytest.fixture(scope="session")
def pinned(journal):
    """A result with a pin of every sort."""
    pins = [
        Pin("Paper", "paper.n.05"),
        Pin("AcceptedPaper", "paper.n.05"),
        Pin("DemoPaper", "demonstration.n.05", word="demo"),
        Pin("CallForPapers", "none", word="papers"),
        Pin("Chair", "chair.n.01", reject=True),
        Pin("HotDog", "dog.n.01", reject=True),
        Pin("Hen", "none"),
        Pin("X0017", "dog.n.01", relation="broader"),
        Pin("urn:example:other:Review", "review.n.02"),
        Pin("Eagle", "eagle.n.02", kind="individual"),
        Pin("hasAuthor", "writer.n.01"),
    ]
    return disambiguate(journal, pins=pins)
