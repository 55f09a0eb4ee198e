"""The one-file page."""

import csv
import re
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains

from benchmarks.browser import set_screen
from ontodisambig import Pin, disambiguate
from ontodisambig.ontology.model import Ontology, OntologyClass
from ontodisambig.pins import read_pins

BASE = "https://example.org/journal#"
UP, RIGHT, DOWN, LEFT = "\ue013", "\ue014", "\ue015", "\ue012"


def rerun(page, result, **options):
    return disambiguate(result.ontology, pins=page.download(), **options)


def test_choose_download_rerun_and_see_the_change(page):
    result = page.open()
    assert result["AcceptedPaper"].sense.name != "newspaper.n.01"
    page.go_to("Paper")
    page.choose("newspaper.n.01")
    page.reload()
    page.go_to("Paper")
    assert page.texts(".candidate.chosen .id") == ["newspaper.n.01"]
    assert "not downloaded" in page.find("#progress").text

    pins = page.download()
    assert pins.name == "journal.pins.tsv"
    assert page.open(pins=pins)["AcceptedPaper"].sense.name == "newspaper.n.01"
    page.go_to("AcceptedPaper")
    assert page.texts("#cards .id")[0] == "newspaper.n.01"


def test_everything_can_be_done_by_key(page):
    result = page.open(method="first-sense")
    page.go_to("Chair")
    page.press("2")
    page.go_to("Paper")
    page.press(RIGHT, RIGHT, "x", LEFT, "\n")
    page.go_to("DemoPaper")
    page.press("w", "1")
    page.go_to("Hen")
    page.press("0")
    page.go_to("Egg")
    page.press("1", "u")

    def sense(word, rank):
        return word.candidates[rank].sense.id

    assert set(read_pins(page.download())) == {
        Pin(BASE + "Chair", sense(result["Chair"], 1), "", False, "exact", "class"),
        Pin(BASE + "Paper", sense(result["Paper"], 2), "", True, "exact", "class"),
        Pin(BASE + "Paper", sense(result["Paper"], 1), "", False, "exact", "class"),
        Pin(BASE + "DemoPaper", sense(result["DemoPaper"].words[0], 0), "demo", kind="class"),
        Pin(BASE + "Hen", "none", kind="class"),
    }


def test_the_download_keeps_earlier_pins_unless_they_were_changed(page):
    kept = [
        Pin("Gone", "dog.n.01"),
        Pin("hasAuthor", "writer.n.01"),
        Pin("X0017", "dog.n.01", relation="broader"),
        Pin("HotDog", "dog.n.01", reject=True),
    ]
    changed = [Pin("Paper", "paper.n.01"), Pin("Chair", "chair.n.01", reject=True)]
    result = page.open(pins=[*kept, *changed, Pin("Hen", "none")])
    page.go_to("Paper")
    page.choose("paper.n.05")
    page.go_to("Chair")
    assert page.texts(".rejected .id") == ["chair.n.01"]
    page.choose("chair.n.01")
    page.go_to("Hen")
    page.click("#clear")
    wanted = [*kept, Pin("Paper", "paper.n.05"), Pin("Chair", "chair.n.01")]
    assert set(rerun(page, result).pins) == set(disambiguate(result.ontology, pins=wanted).pins)


def test_old_choices_do_not_overrule_an_edited_pins_file(page):
    page.open()
    page.go_to("Paper")
    page.press("0")
    page.open(pins={"Paper": "paper.n.01"})
    page.go_to("Paper")
    assert page.texts(".candidate.chosen .id") == ["paper.n.01"]


def test_a_choice_for_every_concept_of_every_kind_comes_back(page):
    everything = {"entities": "classes,properties,individuals"}
    result = page.open(**everything)
    page.press("\n" * len(result))
    again = rerun(page, result, **everything)
    assert [each.pinned for each in again] == [bool(each.candidates) for each in result]
    assert [(e.sense, e.relation) for e in again] == [(e.sense, e.relation) for e in result]


@pytest.mark.parametrize("method", ["vote", "paper"])
def test_the_votes_are_those_of_the_library(page, method):
    result = page.open(method=method, pins={"Paper": "paper.n.05", "Chair": "president.n.04"})
    for name in ("Chair", "Paper", "DemoPaper"):
        page.go_to(name)
        for candidate in result[name].candidates[:3]:
            shown = page.texts(".votes li:not(.muted) .says")
            assert len(shown) >= min(3, len(candidate.votes))
            weight_of = {vote.text: abs(vote.weight) for vote in candidate.votes[::-1]}
            heaviest = [abs(vote.weight) for vote in candidate.votes[: len(shown) - 1]]
            heaviest.append(abs(candidate.votes[-1].weight))  # the priors
            assert [weight_of[text] for text in shown] == pytest.approx(heaviest, abs=0.011)
            page.press(RIGHT)


def test_the_picture_joins_an_ancestor_to_its_sense_on_the_path(page):
    page.open(pins={"Person": "person.n.01", "Chair": "president.n.04"})
    page.go_to("Chair")
    assert page.texts(".step.same text") == ["Person", "person"]
    assert page.texts(".step.own text") == ["Chair", "president"]


def test_labels_stay_text_on_the_page_and_in_the_download(page):
    result = page.open()
    page.go_to("Markup")
    assert page.title == result["Markup"].title
    assert page.texts(".definition")[0].startswith("<!--<script><b>bold</b>")
    assert page.texts("img, .definition b") == []
    page.press("0")
    page.go_to("Formula")
    page.press("0")
    with page.download().open(encoding="utf-8", newline="") as stream:
        labels = [row["label"] for row in csv.DictReader(stream, delimiter="\t")]
    assert labels == ["'=1+1", result["Markup"].title]


def test_filters_and_the_chart(page):
    result = page.open(pins={"Paper": "paper.n.05"})
    page.click("#filters [data-focus=none]")
    assert set(page.texts("#queue .name")) == {each.title for each in result if not each.sense}
    page.click("#chart .pinned")
    assert page.texts("#queue .name") == ["Paper"]
    page.press("/", "zebra")
    assert page.find("#no-match").is_displayed()


def test_the_tree_folds_and_follows_the_selection(page):
    result = page.open()
    assert set(page.texts("#tree .name")) == {each.title for each in result}
    page.go_to("AcceptedPaper")
    page.click("#tree [aria-selected=true]")
    page.press(LEFT, LEFT)
    assert page.texts("#tree [aria-selected=true]") == ["Paper"]
    assert "DemoPaper" not in page.texts("#tree .name")
    page.go_to("DemoPaper")
    assert page.texts("#tree [aria-selected=true]") == ["DemoPaper"]


def test_an_imported_ancestor_is_shown_but_cannot_be_pinned(page):
    classes = (
        OntologyClass(BASE + "Animal", imported=True),
        OntologyClass(BASE + "Dog", parents=(BASE + "Animal",)),
    )
    page.open(Ontology(None, {each.iri: each for each in classes}, {}, {}))
    page.click(".trail a")
    page.press("1", "0", "x", "w", "a", "e", "r", "c", "\n")
    assert (page.texts("#tree .name"), page.texts("#queue .name")) == (["Animal", "Dog"], ["Dog"])
    assert read_pins(page.download()) == []


def test_a_large_ontology_has_elements_only_for_the_rows_in_sight(page):
    iris = [f"https://example.org/{number:04}#Dog" for number in range(3300)]
    page.open(Ontology(None, {iri: OntologyClass(iri) for iri in iris}, {}, {}))
    page.go_to(iris[-1])
    assert page.texts(".iri") == iris[-1:]
    assert page.find("#tree [aria-selected=true]").is_displayed()
    assert len(page.texts("*")) < 1000


@pytest.mark.parametrize("iris", [[], [BASE + "X0017"]])
def test_an_ontology_with_nothing_to_choose(page, iris):
    page.open(Ontology(None, {iri: OntologyClass(iri) for iri in iris}, {}, {}))
    page.press(DOWN, RIGHT, "1", "x", "w", "\n")
    assert page.find("#remark").is_displayed()
    assert read_pins(page.download()) == []


def test_dark_mode_follows_the_system_and_the_switch(page):
    def brightness():
        return int(
            re.search(r"\d+", page.find("body").value_of_css_property("background-color"))[0]
        )

    set_screen(page.browser, scheme="dark")
    page.open()
    is_dark = page.browser.name != "firefox"  # whose driver cannot set the system's scheme
    assert (brightness() < 50) == is_dark
    page.click("#theme")
    assert (brightness() > 200) == is_dark


def test_the_download_has_no_pin_that_follows_from_a_link_or_a_word(page):
    rooms = Path(__file__).parents[1] / "samples/linked_rooms.ttl"
    word = Pin("*", "deputy.n.02", "deputy")
    page.open(rooms, pins=[word])
    page.go_to("Bed")
    page.press("0")
    assert [pin.concept[-4:] for pin in read_pins(page.download())] == ["*", "#Bed"]


def test_choices_outlive_remaking_the_page(page):
    page.open()
    page.go_to("Paper")
    page.choose("paper.n.05")
    pins = page.download()
    page.choose("newspaper.n.01")
    page.go_to("Hen")
    page.press("0")
    page.open(pins=pins)
    assert "not downloaded" in page.find("#progress").text
    assert page.pins() == {("Paper", "newspaper.n.01", "exact"), ("Hen", "none", "")}


def test_a_downloaded_choice_that_was_taken_out_of_the_file_stays_out(page):
    page.open()
    page.go_to("Hen")
    page.press("0")
    page.download()
    page.open(pins={"Paper": "paper.n.05"})
    assert page.pins() == {("Paper", "paper.n.05", "exact")}


def test_two_files_with_one_ontology_iri_have_separate_choices(page, tmp_path):
    text = (Path(__file__).parents[1] / "samples/journal.ttl").read_text(encoding="utf-8")
    for name in ("old.ttl", "new.ttl"):
        (tmp_path / name).write_text(text, encoding="utf-8")
    page.open(tmp_path / "old.ttl")
    page.press("0")
    page.open(tmp_path / "new.ttl")
    assert page.pins() == set()
    page.open(tmp_path / "old.ttl")
    assert len(page.pins()) == 1


def test_a_sense_that_the_page_does_not_hold_is_kept_as_typed(page):
    page.open()
    page.go_to("Zorblax")
    page.press("f", "tugboat\n")
    assert "holds no such word" in page.find("#found").text
    page.press(".n.01\n")
    assert page.pins() == {("Zorblax", "tugboat.n.01", "exact")}


def test_the_queue_shows_what_awaits_the_next_run(page):
    result = page.open(pins={"Paper": "paper.n.05"}, method="first-sense")
    page.go_to("Paper")
    page.press("c")
    assert page.texts("#queue [aria-selected=true] .badge") == ["cleared"]
    page.go_to("Chair")
    assert result["Chair"].sense
    page.press("x")
    assert page.texts("#queue [aria-selected=true] .badge") == ["rejected"]
    page.click("#filters [data-focus=doubtful]")
    assert {"Paper", "Chair"} <= set(page.texts("#queue .name"))


def test_one_action_gives_a_sense_to_the_doubtful_namesakes(page, monkeypatch):
    monkeypatch.setattr("ontodisambig.review.content.MIN_CONFIDENCE", 1)
    page.open(["paper", "demo paper", "accepted papers", "chair"], method="first-sense")
    page.go_to("paper")
    page.choose("paper.n.05")
    assert page.find("#spread").text.endswith("Same for 2")
    ActionChains(page.browser).double_click(page.find("#spread")).perform()
    relations = sorted(relation for _, sense, relation in page.pins() if sense == "paper.n.05")
    assert (relations, len(page.pins())) == (["broader", "broader", "exact"], 3)
    page.reload()
    page.press("u")
    assert len(page.pins()) == 1
    page.go_to("chair")
    page.press("a")
    assert len(page.pins()) == 3
