"""What the one-file page and the live one have in common."""

from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from benchmarks.browser import set_screen
from ontodisambig import disambiguate

CONFERENCE = Path(__file__).parents[2] / "ontologies/conference.owl"


@pytest.fixture
def page_of(either_page, tmp_path):
    def opened(turtle, **options):
        path = tmp_path / "sketch.ttl"
        path.write_text(f"@prefix : <https://example.org/t#> .\n{turtle}", encoding="utf-8")
        return either_page.open(path, **options)

    return opened


def test_a_typed_sense_has_the_relation_that_is_shown_and_that_can_be_changed(either_page):
    page = either_page
    page.open(CONFERENCE, method="first-sense")
    page.go_to("ProgramChair")
    assert page.texts("#relation [aria-pressed=true]") == ["is a kind of"]
    page.press("f", "organizer.n.01\n")
    assert page.pins() == {("ProgramChair", "organizer.n.01", "broader")}
    assert page.texts("#relation [aria-pressed=true]") == ["is a kind of"]
    page.click("#relation [data-focus=exact]")
    assert page.pins() == {("ProgramChair", "organizer.n.01", "exact")}
    page.press("\n")
    assert page.pins() == {("ProgramChair", "organizer.n.01", "exact")}


def test_enter_leaves_a_decision_as_it_is(either_page):
    page = either_page
    result = page.open(method="first-sense")
    page.go_to("Chair")
    page.press("f", "person.n.01\n")
    page.press("\n")
    page.go_to("Hen")
    page.click("#none .choose")
    page.press("\n")
    page.go_to("Egg")
    page.press("x", "\n")
    assert page.pins() == {
        ("Chair", "person.n.01", "exact"),
        ("Hen", "none", ""),
        ("Egg", f"not {result['Egg'].sense.name}", "exact"),
    }


def test_the_pointer_shows_reasons_but_enter_takes_the_proposal(either_page):
    page = either_page
    first, second = (e.sense for e in page.open(method="first-sense")["Chair"].candidates[:2])
    page.go_to("Chair")
    moving = ActionChains(page.browser, duration=0).move_to_element(page.find(page.card(second.id)))
    moving.move_by_offset(3, 3).move_by_offset(3, 3).perform()
    assert page.texts("#reasons h3 b") == [second.name]
    page.press("\n")
    assert page.pins() == {("Chair", first.name, "exact")}


def test_a_typed_sense_and_a_rejection_are_both_kept(either_page):
    page = either_page
    page.open()
    for name, first, second in (("Chair", 0, 1), ("Paper", 1, 0)):
        page.go_to(name)
        steps = (
            lambda name=name: page.click(f"{page.card(name.lower() + '.n.01')} .reject"),
            lambda: page.press("f", "tugboat.n.01\n"),
        )
        steps[first]()
        steps[second]()
    assert page.pins() == {
        (name, sense, "exact")
        for name in ("Chair", "Paper")
        for sense in ("tugboat.n.01", f"not {name.lower()}.n.01")
    }


@pytest.mark.parametrize("typed", ["chair.n.3", "chair%1:18:00::"])
def test_typing_a_rejected_sense_in_another_notation_takes_the_rejection_back(either_page, typed):
    page = either_page
    page.open()
    page.go_to("Chair")
    page.click(f"{page.card('president.n.04')} .reject")
    page.press("f", typed + "\n")
    assert page.pins() == {("Chair", "president.n.04", "exact")}


def test_a_rejection_and_a_pinned_modifier_show_in_the_queue(either_page):
    page = either_page
    page.open()
    page.go_to("DemoPaper")
    page.press("w", "1")
    assert "✓ word" in page.texts("#queue [aria-selected=true] .tag")
    page.go_to("Chair")
    page.press(Keys.RIGHT, "x")
    assert "1 rejected" in page.texts("#queue [aria-selected=true] .tag")
    page.click("#filters [data-focus=pinned]")
    assert set(page.texts("#queue .name")) == {"DemoPaper", "Chair"}


def test_one_action_pins_a_word_everywhere_and_one_undoes_that(either_page, page_of):
    page = either_page
    result = page_of(":Papers a owl:Class . :DemoPaper a owl:Class . :Hen a owl:Class .")
    page.go_to("DemoPaper")
    page.choose("newspaper.n.01")
    page.press("e")
    assert ("* paper", "newspaper.n.01", "") in page.pins()
    assert disambiguate(result.ontology, pins=page.saved())["Papers"].sense.name == "newspaper.n.01"
    page.go_to("Papers")
    assert page.texts("#queue [aria-selected=true] .badge") == ["✓ pinned"]
    page.press("c")
    assert page.pins() == {("DemoPaper", "newspaper.n.01", "broader")}
    page.reload()
    page.press("u")
    assert len(page.pins()) == 2
    page.press("u", "u")
    assert page.pins() == set()


def test_the_queue_starts_with_the_word_that_most_concepts_hang_on(either_page, page_of):
    page = either_page
    below = (f":{each}Bank rdfs:subClassOf :Bank ." for each in ("Big", "Old", "New", "Far", "Odd"))
    page_of(":Bank a owl:Class . :Head a owl:Class . " + " ".join(below), method="first-sense")
    assert (page.title, page.texts("#queue .tag")) == ("Bank", ["settles 6"])
    page.click("#order")
    badges = page.texts("#queue .badge")
    assert badges == sorted(badges)


def test_no_sense_is_a_candidate_with_a_probability_and_votes(either_page, tmp_path):
    page = either_page
    head = page.open()["Hen"].head
    page.go_to("Hen")
    shown = float(page.texts("#none .probability")[0])
    assert shown == pytest.approx(head.no_sense.probability, abs=0.006)
    page.press(*[Keys.RIGHT if head.sense else Keys.LEFT] * len(head.candidates))
    assert page.texts("#reasons h3 b") == ["no sense fits"]
    assert page.texts(".votes .says")[-1] == head.no_sense.votes[-1].text
    assert len(page.texts("#cards li")) == len(head.candidates)


def test_the_reader_is_told_when_nothing_may_fit(either_page, monkeypatch):
    monkeypatch.setattr("ontodisambig.review.content.NOTABLE_DOUBT", 0)
    either_page.open()
    either_page.go_to("Person")
    assert "Perhaps no sense fits" in either_page.find("#remark").text


def test_a_sense_of_another_possible_head_names_that(either_page, page_of):
    candidates = page_of(":Deadline_Paper_Submission a owl:Class .").concepts[0].candidates
    others = [each.word for each in candidates if each.word != candidates[0].word]
    assert others
    assert either_page.texts("#cards .tag") == [f"head “{word}”" for word in others]


def test_search_finds_any_name_best_first_whatever_the_filter(either_page, page_of):
    page = either_page
    page_of(
        """@prefix in: <http://www.geneontology.org/formats/oboInOwl#> .
        @prefix obo: <http://purl.obolibrary.org/obo/> .
        obo:GO_0006915 a owl:Class; rdfs:label "apoptotic process"; in:hasExactSynonym "apoptosis" .
        obo:GO_0000001 a owl:Class; rdfs:label "apoptosis of a cell" .
        :c-123-456 a owl:Class; rdfs:label "Zurückweisung"@de ."""
    )
    page.click("#filters [data-focus=pinned]")
    for text in ("GO:0006915", "apoptosis", "process apoptotic"):
        page.go_to(text)
        assert page.title == "apoptotic process"
    page.go_to("zuruckw")
    assert page.title == "Zurückweisung"


def test_the_picture_shows_the_parent_that_meets_the_sense(either_page, page_of, tmp_path):
    pins = tmp_path / "pins.csv"
    pins.write_text("concept,sense\nCrane,crane.n.05\nBird,bird.n.01\nSymbol,symbol.n.01\n")
    page_of(
        """:Animal a owl:Class . :Symbol a owl:Class . :Bird rdfs:subClassOf :Animal .
        :Crane a owl:Class; rdfs:subClassOf :Bird, :Symbol .""",
        pins=[pins],
    )
    either_page.go_to("Crane")
    assert {"Bird", "bird"} <= set(either_page.texts(".step.same text"))


def test_long_names_are_shown_whole_and_the_proposal_is_in_view(either_page, page_of):
    page, start = either_page, "positive regulation of transcription from the promoter in the"
    definition = "Any process that has a rather long definition. " * 15
    set_screen(page.browser, 1366, 650)
    page_of(
        " ".join(
            f':c{at} a owl:Class; rdfs:label "{start} {organ}"; rdfs:comment "{definition}";'
            f" rdfs:subClassOf :c{at + 1}, :c{at + 2} ."
            for at, organ in enumerate("heart lung liver kidney brain skin eye ear nose".split())
        )
    )
    page.go_to(f"{start} liver")
    page.press("/", Keys.ESCAPE)
    cut = """return [...document.querySelectorAll(".list .name")].filter(
        (e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 1).length"""
    assert page.browser.execute_script(cut) == 0
    card, bar = page.find("#cards li").rect, page.find("#others").rect
    assert card["y"] + card["height"] <= bar["y"]


def test_on_a_phone_a_corner_of_a_card_chooses_and_the_queue_has_room(either_page):
    page = either_page
    set_screen(page.browser, 500, 800)
    page.open()
    page.go_to("Chair")
    card = page.find(f"{page.card('chair.n.01')} .choose")
    corner = card.rect["width"] // 2 - 12, card.rect["height"] // 2 - 12
    ActionChains(page.browser).move_to_element_with_offset(card, *corner).click().perform()
    page.press()
    assert page.pins() == {("Chair", "chair.n.01", "exact")}
    set_screen(page.browser, 844, 390)
    assert page.find("#queue").rect["height"] > 150
