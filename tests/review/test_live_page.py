"""What only the page of `--serve` does."""

import pytest
from selenium.webdriver import Keys

from ontodisambig import disambiguate


def test_a_choice_is_saved_at_once_and_others_follow(live_page):
    page = live_page
    assert page.open()["AcceptedPaper"].sense.name != "newspaper.n.01"
    page.go_to("Paper")
    before = page.texts("#cards .id")
    page.choose("newspaper.n.01")
    assert page.pins() == {("Paper", "newspaper.n.01", "exact")}
    assert page.texts("#cards .id") == before
    assert "saved in journal.pins.tsv" in page.find("#progress").text
    page.click("#followed")
    assert {"AcceptedPaper", "DemoPaper"} <= set(page.texts("#queue .name"))
    page.go_to("AcceptedPaper")
    assert page.texts("#cards .id")[0] == "newspaper.n.01"


def test_quick_keys_each_act_on_their_own_concept(live_page):
    live_page.open()
    live_page.press("0000")
    assert len(live_page.pins()) == 4
    assert live_page.texts("#queue .badge")[:4] == ["✓ pinned"] * 4


def test_any_sense_is_found_by_word(live_page):
    page = live_page
    page.open()
    page.go_to("Zorblax")
    page.press("f", "tugboatz\n")
    assert "WordNet has no word" in page.find("#found").text
    page.press(Keys.BACKSPACE, "\n")
    assert "a powerful small boat" in page.find("#found").text
    page.press("\n")
    assert page.pins() == {("Zorblax", "tugboat.n.01", "exact")}


def test_a_button_writes_the_annotated_ontology(live_page):
    page = live_page
    page.open()
    page.go_to("Paper")
    for sense in ("newspaper.n.01", "paper.n.05"):
        page.choose(sense)
        page.click("#output")
        page.wait_until(lambda: "journal.annotated.ttl" in page.find("#news").text)
        decision = disambiguate(page.folder / "journal.annotated.ttl")["Paper"]
        assert (decision.sense.name, decision.pinned) == (sense, True)


def test_a_saved_ontology_is_picked_up_and_a_broken_one_reported(live_page):
    page = live_page
    page.open()
    page.go_to("Hen")
    page.press("0")
    text = page.live.source.read_text(encoding="utf-8")
    page.live.source.write_text(text + ":Tugboat a", encoding="utf-8")
    page.wait_until(lambda: "journal.ttl" in page.texts("#problem")[0])
    page.live.source.write_text(text + ":Tugboat a owl:Class .", encoding="utf-8")
    # A script that the reload cuts short returns None.
    page.wait_until(lambda: "Tugboat" in (page.texts("#tree .name") or ()))
    assert not page.find("#problem").is_displayed()
    page.press("u")
    assert (page.title, page.pins()) == ("Hen", set())


def test_an_edited_pins_file_is_picked_up(live_page):
    page = live_page
    page.open()
    page.go_to("Paper")
    page.live.pins.target.write_text("concept\tsense\nPaper\tnewspaper.n.01\n")
    page.wait_until(lambda: page.texts(".chosen .id") == ["newspaper.n.01"])


@pytest.mark.parametrize("cause", ["is read-only", "server has stopped"])
def test_a_choice_that_was_not_saved_does_not_look_saved(live_page, cause):
    page = live_page
    page.open()
    page.go_to("Paper")
    if cause == "is read-only":
        page.live.pins.target.touch(0o444)
    else:
        page.cleaning.close()
    page.choose("newspaper.n.01")
    assert cause in page.find("#news").text
    assert page.texts(".chosen") == []
    assert not page.find("#undo").is_enabled()
