"""Every step, on ontologies of random words and axioms."""

import random

import pytest

from ontodisambig import disambiguate, match
from ontodisambig.format_catalog import FORMATS, writer
from ontodisambig.pipeline import ENTITIES
from ontodisambig.review import review
from ontodisambig.voting.model import METHODS
from tests.sketches import sketch

WORDS = """Chair Person Bank River Crane Bird Hot Dog Paper Accepted Xqz Of Oxygen Quickly Written
Has Red Sofa Couch Kayak Zebra Turkey 17 PC Program Committee Non""".split()
AXIOMS = (
    *[":{a} rdfs:subClassOf :{b} ."] * 8,
    ":{a} owl:equivalentClass :{b} .",
    ":{a} owl:disjointWith :{b} .",
    ":{a} owl:complementOf :{b} .",
    ":{a} owl:unionOf (:{b} :{c}) .",
    ":{a} rdfs:subClassOf some({p}, {b}) .",
    ":{p} a owl:ObjectProperty ; rdfs:domain :{a} ; rdfs:range :{b} .",
    ":{p} a owl:TransitiveProperty .",
    ":{c} a owl:NamedIndividual, :{a} .",
    ':{a} skos:altLabel "{b}" .',
    ':{a} rdfs:comment "{b} {c}" .',
    ':{a} rdfs:label "{b} ({c})" .',
)


def random_ontology(chance):
    words = chance.sample(WORDS, chance.randint(1, len(WORDS)))
    count = chance.choice((1, 2, 4, 8, 16, 40))
    names = ["".join(chance.choices(words, k=chance.choice((1, 1, 2, 3)))) for _ in range(count)]
    axioms = (
        chance.choice(AXIOMS).format(a=a, b=b, c=c, p=p.lower())
        for a, b, c, p in (chance.choices(names, k=4) for _ in range(chance.randint(0, 2 * count)))
    )
    return sketch(" ".join(names), "\n".join(axioms))


@pytest.mark.parametrize("seed", range(30))
def test_every_concept_gets_an_answer_that_can_be_explained_written_and_matched(seed, tmp_path):
    chance = random.Random(seed)
    ontology, other = random_ontology(chance), random_ontology(chance)
    options = {"method": chance.choice(["vote", *METHODS]), "entities": ENTITIES}
    result = disambiguate(ontology, **options)
    assert {each.iri for each in result if each.kind == "class"} == set(ontology.classes)
    for each in result:
        assert each.reason or 0 <= each.confidence <= 1
        for word in each.words:
            assert all("{" not in vote.text for vote in word.votes)
    assert all("".join(writer(name)(result)) for name in FORMATS)
    assert len(review(ontology, tmp_path / "page.html", **options)) == len(result)
    mappings = [each for each in match(ontology, other, subsumptions=True) if each.relation == "="]
    assert len({each[:2] for each in mappings}) == len(mappings)
    assert all(each.reason and 0.5 <= each.confidence <= 1 for each in mappings)


def test_only_children_among_few_siblings():
    chains = "Ant<Bee Cat<Dog Eel<Fox Gnu<Hen Ibis<Jay Quagga<Zebra Okapi<Zebra"
    assert disambiguate(sketch(chains))["Okapi"].sense.name == "okapi.n.01"
