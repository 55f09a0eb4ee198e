"""Small files with known right answers."""

from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.names import name_concepts
from ontodisambig.ontology import load
from ontodisambig.pipeline import ENTITIES
from tests.names.helpers import head

SAMPLES = Path(__file__).parents[1] / "samples" / "names"
EXACT = {
    "inverted": "03034663-n 02966545-n 03782794-n",
    "greek": "09194052-n 11463073-n 13438521-n",
    "eponyms": "05886455-n 05875988-n 13591123-n 13585819-n",
    "negation": "01861778-n",
    "preferred-label": "04256520-n 04550184-n",
    "label-subproperty": "03496612-n 03524574-n",
    "species-authors": "12277578-n 12261359-n 12143676-n 12263204-n",
    "capitals": "14127782-n 00902376-n 03666362-n 06567689-n",
}


@pytest.mark.parametrize(("sample", "senses"), EXACT.items())
def test_exact_senses(sample, senses):
    result = disambiguate(SAMPLES / f"{sample}.ttl")
    for number, expected in enumerate(senses.split(), 101):
        decision = result[f"T{number}"]
        assert (decision.sense and decision.sense.id, decision.relation) == (expected, "exact")


def test_capitals_have_only_the_senses_of_the_acronym(wordnet):
    concepts = name_concepts([load(SAMPLES / "capitals.ttl")], wordnet).listed[1:]
    senses = [sense for each in concepts for r in each.name.readings for sense in r.head.senses]
    assert [wordnet.word_sense(sense).id for sense in senses] == EXACT["capitals"].split()


def test_non_x_is_no_kind_of_x():
    result = disambiguate(SAMPLES / "negation.ttl")
    assert (result["T102"].sense, result["T103"].sense) == (None, None)


@pytest.mark.parametrize(
    ("name", "notation", "expected"),
    [
        ("pike", "wn:02561108n", "02561108-n"),
        ("crimson", "crimson%3:00:00:chromatic:00", "00381097-a"),
    ],
)
def test_other_notations_in_a_pins_file(name, notation, expected, tmp_path):
    pins = tmp_path / "pins.tsv"
    pins.write_text(f"concept\tsense\n{name}\t{notation}\n", encoding="utf-8")
    decision = disambiguate(SAMPLES / f"{name}.ttl", pins=pins)["T101"]
    assert (decision.sense.id, decision.relation) == (expected, "exact")


def test_heads():
    result = disambiguate(SAMPLES / "heads.ttl", entities=ENTITIES)
    lemmas = {"E1": "error", "Deadline_Hotel_Booking": "deadline", "S1": "stage"}
    lemmas["ConversionError"] = "error"
    assert {name: result[name].sense.lemma for name in lemmas} == lemmas
    assert (head(result["RestoreEmail"]), result["RestoreEmail"].sense.pos) == ("restore", "v")
    assert (result["CarOrTruck"].sense, result["UPS"].sense) == (None, None)
    assert result["has"].sense.lemma == "have"
