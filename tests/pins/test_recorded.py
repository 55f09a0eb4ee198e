from pathlib import Path

import pytest

from ontodisambig import Pin, disambiguate
from tests.sketches import sketch

ROOMS = Path(__file__).parents[1] / "samples/linked_rooms.ttl"
ONTOLEX = "http://www.w3.org/ns/lemon/ontolex#"
PLOT = "<http://globalwordnet.org/cili/i50636>"


def bed(more, *pins):
    result = disambiguate(sketch("Bed", more), pins=pins)
    return result["Bed"], result.warnings


def test_the_files_own_links_decide():
    result = disambiguate(ROOMS)
    assert {each.title: each.sense.name for each in result} == {
        "Bed": "bed.n.02",
        "Bench": "terrace.n.02",
        "Chair": "president.n.04",
        "DeputyChair": "president.n.04",
        "Table": "table.n.01",
    }
    assert [each.title for each in result if not each.pinned] == ["DeputyChair"]
    assert result.warnings == ()


@pytest.mark.parametrize(
    "target",
    [
        "<https://globalwordnet.org/cili/i50636>",
        "<http://globalwordnet.org/ili/i50636>",
        "<http://ili.globalwordnet.org/ili/i50636>",
        "<https://globalwordnet.github.io/cili/i50636.html>",
        "<https://en-word.net/ili/i50636>",
        "<http://wordnet-rdf.princeton.edu/ili/i50636>",
        "<http://wordnet-rdf.princeton.edu/wn30/02819474-n>",
        "<http://wordnet-rdf.princeton.edu/pwn30/02819474-n>",
        "<http://purl.org/vocabularies/princeton/wn30/synset-bed-noun-2>",
        '"http://globalwordnet.org/cili/i50636"',
    ],
)
def test_each_spelling_of_a_synset(target, wordnet):
    target = target.replace("02819474-n", wordnet.sense("bed.n.02").id)
    decision, warnings = bed(f":Bed skos:closeMatch {target} .")
    assert (decision.sense.name, decision.pinned, warnings) == ("bed.n.02", True, ())


@pytest.mark.parametrize(
    ("link", "relation"),
    [
        (f":Bed skos:exactMatch {PLOT}", "exact"),
        (f":Bed skos:broadMatch {PLOT}", "broader"),
        (f":Bed <{ONTOLEX}concept> {PLOT}", "exact"),
        (f"{PLOT} <{ONTOLEX}isConceptOf> :Bed", "exact"),
        (f"{PLOT} skos:narrowMatch :Bed", "broader"),
        (f"[] <{ONTOLEX}reference> :Bed ; <{ONTOLEX}isLexicalizedSenseOf> {PLOT}", "exact"),
        (
            f":Bed skos:closeMatch {PLOT} ; skos:broadMatch {PLOT.replace('50636', '35545')}",
            "exact",
        ),
    ],
)
def test_each_kind_of_link(link, relation):
    decision, warnings = bed(f"{link} .")
    assert (decision.sense.name, decision.relation) == ("bed.n.02", relation)
    assert (decision.pinned, warnings) == (True, ())


@pytest.mark.parametrize(
    "target",
    [
        "http://wordnet-rdf.princeton.edu/wn31/102821967-n",
        "http://wordnet-rdf.princeton.edu/id/02821967-n",
        "https://en-word.net/id/oewn-02821967-n",
        "http://www.w3.org/2006/03/wn/wn20/instances/synset-bed-noun-1",
        "http://globalwordnet.org/cili/i999999",
    ],
)
def test_a_link_to_another_release_is_reported(target):
    decision, (warning,) = bed(f":Bed skos:exactMatch <{target}> .")
    assert not decision.pinned
    assert target in warning


def test_a_given_pin_overrides_a_link_and_says_so():
    link = f":Bed skos:exactMatch {PLOT} ."
    decision, (warning,) = bed(link, Pin("Bed", "bed.n.03"))
    assert decision.sense.name == "bed.n.03"
    assert "has bed.n.02 on record, but a given pin overrides that" in warning
    assert bed(link, Pin("Bed", "bed.n.02", reject=True))[0].sense.name != "bed.n.02"
    assert bed(link, Pin("Bed", "bed.n.03", reject=True))[0].sense.name == "bed.n.02"
    assert bed(link, Pin("*", "bed.n.03", "bed"))[0].sense.name == "bed.n.02"


def test_of_two_links_the_firmer_wins_with_a_warning():
    other = PLOT.replace("50636", "35545")
    decision, (warning,) = bed(f":Bed skos:exactMatch {PLOT} ; skos:closeMatch {other} .")
    assert decision.sense.name == "bed.n.02"
    assert "entity.n.01" in warning


def test_a_typed_note_is_a_pin_or_is_reported():
    decision, warnings = bed(':Bed skos:editorialNote "WordNet sense: none" .')
    assert (decision.sense, decision.pinned, warnings) == (None, True, ())
    decision, (warning,) = bed(':Bed skos:editorialNote "WordNet sense: bed.n.99" .')
    assert not decision.pinned
    assert "bed.n.99" in warning
