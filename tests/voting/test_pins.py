from pathlib import Path

import pytest

from ontodisambig import Pin, disambiguate
from ontodisambig.errors import TableError
from ontodisambig.ontology import load

BASE = "https://example.org/journal#"
JOURNAL = load(Path(__file__).parents[1] / "samples/journal.ttl")


def decide(*pins, **options):
    return disambiguate(JOURNAL, pins=pins, **options)


def senses_of_words(decision, text):
    return [word.sense and word.sense.name for word in decision.words if word.text == text]


@pytest.mark.parametrize("sense", ["06269956-n", "paper.n.05", "paper%1:10:02::", "i69456"])
@pytest.mark.parametrize("concept", ["Paper", "paper", BASE + "Paper", "journal:Paper"])
def test_every_spelling_gives_the_same_pin(concept, sense):
    result = decide(Pin(concept, sense))
    paper = result["Paper"]
    assert (paper.sense.name, paper.confidence, paper.pinned) == ("paper.n.05", 1, True)
    assert result.pins == (Pin(BASE + "Paper", "06269956-n", relation="exact", kind="class"),)
    assert paper.votes[0].rule == "pin"


@pytest.mark.parametrize("sense", ["paper.n.05", "newspaper.n.01", "composition.n.08"])
def test_a_pin_moves_the_compounds_below_it(sense):
    accepted = decide(Pin("Paper", sense))["AcceptedPaper"]
    assert (accepted.sense.name, accepted.pinned) == (sense, False)


def test_rejecting_the_winner_elects_another():
    winner = decide()["Chair"].sense
    chair = decide(Pin("Chair", winner.id, reject=True))["Chair"]
    assert chair.sense not in (winner, None)
    assert not chair.pinned
    assert chair.candidates[-1].votes[0].text == "a pin rules this sense out"


@pytest.mark.parametrize(
    ("pin", "reason"),
    [
        (Pin("Aardvark", "None"), "pinned: no sense fits"),
        (Pin("Aardvark", "aardvark.n.01", reject=True), "pins reject every sense"),
    ],
)
def test_no_sense(pin, reason):
    aardvark = decide(pin)["Aardvark"]
    assert (aardvark.sense, aardvark.reason) == (None, reason)


@pytest.mark.parametrize(
    ("pin", "relation"),
    [
        (Pin("DemoPaper", "paper.n.01"), "broader"),
        (Pin("DemoPaper", "paper.n.01", relation="exact"), "exact"),
        (Pin("DemoPaper", "article.n.01"), "exact"),
        (Pin("DemoPaper", "article.n.01", word="Paper"), "broader"),
        (Pin("HotDog", "dog.n.01"), "broader"),
        (Pin("Paper", "document.n.01", relation="broader"), "broader"),
        (Pin("Aardvark", "aardvark.n.01", relation="broader"), "broader"),
        (Pin("Zorblax", "dog.n.01"), "exact"),
        (Pin("X0017", "dog.n.01"), "exact"),
        (Pin("X0017", "dog.n.01", relation="broader"), "broader"),
    ],
)
@pytest.mark.parametrize("method", ["vote", "paper", "first-sense"])
def test_any_sense_can_be_fixed(pin, relation, method):
    decision = decide(pin, method=method)[pin.concept]
    assert (decision.sense.name, decision.relation, decision.reason) == (pin.sense, relation, None)


def test_a_word_pin_leaves_the_head_open():
    demo = decide(Pin("DemoPaper", "dog.n.01", word="Demo"))["DemoPaper"]
    assert senses_of_words(demo, "demo") == ["dog.n.01"]
    assert not demo.pinned


def test_a_word_pin_covers_each_use_of_the_word():
    result = decide(Pin("CellCellContact", "cell.n.07", word="cell"))
    assert senses_of_words(result["CellCellContact"], "cell") == ["cell.n.07"] * 2


def test_a_qualifier_keeps_its_pin_when_the_name_is_given_a_head():
    main = Pin("RiverBank", "slope.n.01", relation="broader")
    bank = decide(Pin("RiverBank", "stream.n.01", word="river"), main)["RiverBank"]
    assert (bank.sense.name, senses_of_words(bank, "river")) == ("slope.n.01", ["stream.n.01"])


def test_kind_tells_the_roles_of_one_iri_apart():
    pins = Pin("Eagle", "eagle.n.02"), Pin("Eagle", "eagle.n.03", kind="individual")
    result = decide(*pins, entities="classes,individuals")
    eagles = {each.kind: each.sense.name for each in result if each.title == "Eagle"}
    assert eagles == {"class": "eagle.n.02", "individual": "eagle.n.03"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Paper,paper.n.99", "line 2: WordNet 3.0 has no sense 'paper.n.99'"),
        ("Review,review.n.01", "line 2: 'Review' names 2 concepts"),
        ("Paper,none,reject", "line 2: none cannot be rejected"),
        ("Paper,paper.n.01\npaper,paper.n.05", "line 3: .* contradicts line 2"),
        ("Paper,paper.n.01\nPaper,none", "line 3: .* contradicts line 2"),
        ("Paper,paper.n.05,reject\nPaper,i69456", "line 3: .* contradicts line 2"),
        ("Paper,paper.n.05\nPaper,i69456,reject", "line 3: .* contradicts line 2"),
    ],
)
def test_errors_name_the_row(tmp_path, rows, cause):
    (tmp_path / "pins.csv").write_text(f"concept,sense,action\n{rows}\n")
    with pytest.raises(TableError, match=cause):
        disambiguate(JOURNAL, pins=tmp_path / "pins.csv")


def test_a_repeated_pin_is_no_conflict():
    assert len(decide(Pin("Paper", "paper.n.05"), Pin("paper", "i69456")).pins) == 1


@pytest.mark.parametrize("pin", [Pin("Gone", "i1"), Pin("DemoPaper", "i1", word="gone")])
def test_a_stale_pin_is_a_warning_and_is_kept(pin):
    result = decide(pin)
    (warning,) = result.warnings
    assert "gone'" in warning.lower()
    assert result.pins == (pin,)
    assert result.records() == decide().records()
