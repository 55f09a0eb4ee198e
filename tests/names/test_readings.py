"""Each kind of name gets the head that its author meant."""

import re
from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.names import Form
from ontodisambig.pipeline import ENTITIES
from tests.names.helpers import decide, head, name_of
from tests.sketches import sketch

HEADS = {
    "head first": [
        ("Fee_Late_Registration", "Fee", "fee"),
        ("Report annual sales", "Report", "report"),
        ("Chair_PC", "Person", "chair"),
        ("Engine_Cover", "Part", "cover"),
        ("enclosure wall", "enclosure", "wall"),
        ("interferon gamma", "interferon", "interferon"),
    ],
    "inverted": [
        ("Barge, cable", "Vessel", "barge"),
        ("Truck, fuel, heavy", "Vehicle", "truck"),
        ("Boat, rescue/patrol", "Vessel", "boat"),
        ("Pump - hand operated", "Machine", "pump"),
    ],
    "preposition in a modifier": [
        ("waste-to-energy plant", "Facility", "plant"),
        ("check-in desk", "Furniture", "desk"),
        ("Proof of purchase receipt", "Receipt", "receipt"),
        ("Wet to dry ratio", "Ratio", "ratio"),
        ("List of engine covers", "Document", "list"),
        ("Parts suitable for export", "Product", "parts"),
    ],
    "action": [
        ("ApproveInvoice", "Action", "approve"),
        ("to delete files", "Goal", "delete"),
        ("Painting a wall", "Activity", "painting"),
        ("Open the door", "Command", "open"),
        ("Page refresh", "Action", "refresh"),
        ("Deep frying of fish", "Cooking", "frying"),
        ("ControlCabinet", "Device", "cabinet"),
    ],
    "quality": [
        ("QuotaExceeded", "Event", "exceeded"),
        ("banana shaped", "Shape", "shaped"),
        ("sugar free", "Quality", "free"),
    ],
    "coordinated modifiers": [
        ("Bus or tram ticket", "Document", "ticket"),
        ("red or white wine", "Drink", "wine"),
        ("Fruit and vegetable shop", "Business", "shop"),
        ("non-stick pan", "Utensil", "pan"),
        ("non-motor vehicle", "Conveyance", "vehicle"),
    ],
    "version, code, fraction or citation": [
        ("Payroll Server 5.0", "Software", "server"),
        ("3/4 inch bolt", "Fastener", "bolt"),
        ("Annual report 2020", "Document", "report"),
        ("diversity index Shannon et al. 1949", "Measure", "index"),
        ("colour test (Stroop, 1935)", "Test", "test"),
    ],
    "Latin": [
        ("Mus spretus", "Rodent", "mus"),
        ("Parus major", "Bird", "parus"),
        ("Shigella sonnei", "Bacterium", "shigella"),
        ("flexor digitorum longus", "Muscle", "flexor"),
        ("trachea lamina propria", "Tissue", "lamina"),
        ("Physics major", "Student", "major"),
        ("patella retinaculum", "Ligament", "retinaculum"),
        ("urethra ostium", "Opening", "ostium"),
        ("retina hemangioblastoma", "Tumour", "hemangioblastoma"),
    ],
    "unknown word": [
        ("Range Xqzvk", "Thing", "xqzvk"),
        ("Paper_Xqzvk", "Thing", "xqzvk"),
        ("Open Xqzvk", "Thing", "xqzvk"),
        ("recycling endosome", "Organelle", "endosome"),
        ("Sports newsfeed", "Service", "feed"),
        ("CellML", "Language", "ml"),
    ],
}


@pytest.mark.parametrize(
    ("label", "parent", "expected"),
    [pytest.param(*row, id=f"{kind}: {row[0]}") for kind, rows in HEADS.items() for row in rows],
)
def test_head(label, parent, expected):
    assert head(decide(label, parent)) == expected


@pytest.mark.parametrize(
    ("label", "lemma"),
    [
        ("Whale, blue", "blue whale"),
        ("Acid, sulphuric", "sulphuric acid"),
        ("\u03b2-blocker", "beta blocker"),
        ("\u03b1 rhythm", "alpha rhythm"),
        ("Hodgkin disease", "Hodgkin's disease"),
        ("Hooke\u2019s law", "Hooke's law"),
        ("Homo sapiens Linnaeus, 1758", "Homo sapiens"),
        ("Passer domesticus (Linnaeus, 1758)", "Passer domesticus"),
        ("Picea abies (L.) H.Karst.", "Picea abies"),
        ("non-member", "nonmember"),
        ("US", "US"),
        ("WHO", "WHO"),
    ],
)
def test_entry_in_another_spelling(label, lemma):
    decision = decide(label)
    assert (decision.relation, decision.sense.lemma) == ("exact", lemma)


@pytest.mark.parametrize(
    "label",
    [
        *("CatOrDog", "Car, bus, or truck", "Cat and/or dog", "cat/dog", "Neither cat nor dog"),
        "Company car or rental truck",
    ],
)
def test_alternatives_are_no_kind_of_the_last(label):
    decision = decide(label, "Thing")
    assert (decision.sense, decision.reason) == (None, "the name lists alternatives")


@pytest.mark.parametrize(
    ("label", "sense"), [("Dog or other animal", "animal.n.01"), ("speed/velocity", "speed.n.01")]
)
def test_alternatives_take_a_sense_that_covers_them(label, sense):
    assert decide(label).sense.name == sense


@pytest.mark.parametrize(
    "label", ["NonEmployee", "ex-minister", "Not yet known", "pseudo-gene", "WithoutRoof"]
)
def test_denied_head_gives_no_sense(label):
    decision = decide(label, "Thing")
    assert (decision.sense, decision.reason) == (None, "the name denies its head")


@pytest.mark.parametrize(
    ("label", "parent"),
    [
        *(("5.0", "Version"), ("1/2", "Fraction"), ("Setpoint", "Parameter")),
        *(("Microforms", "Document"), ("CopasiML", "Format"), ("Revegetation", "Process")),
        ("UPS", "Device"),
    ],
)
def test_no_sense_by_accident_of_spelling(label, parent):
    assert decide(label, parent).sense is None


def test_capitals_are_words_in_an_ontology_of_capitals():
    assert disambiguate(sketch("PET<ANIMAL HORSE<ANIMAL"))["PET"].sense.name == "pet.n.01"


def test_closing_abbreviation_may_qualify_the_noun_before_it():
    result = disambiguate(sketch("Member_PC<Person Program_Committee"))
    assert head(result["Member_PC"]) == "member"


@pytest.mark.parametrize(
    ("label", "form", "word"),
    [
        ("Solving linear equations", Form.ACTIVITY, "solving"),
        ("Book a flight", Form.COMMAND, "book"),
        ("Pasta with red sauce course", Form.AFTER_PREPOSITION, "course"),
    ],
)
def test_rival_reading_is_offered(label, form, word):
    assert (form, word) in [(each.form, each.head.text) for each in name_of(label).readings[1:]]


@pytest.mark.parametrize(
    ("name", "lemma"),
    [
        *(("has", "have"), ("is", "be"), ("hasHomeURL", "URL"), ("workAddress", "address")),
        *(("authorWritesPaper", "write"), ("bookIsSoldByShop", "sell")),
        *(("paperHasAuthor", "author"), ("meetingIsOptional", "optional")),
        ("intervalPrecedes", "precede"),
    ],
)
def test_head_of_a_property(name, lemma):
    result = disambiguate(sketch("X", f":{name} a owl:ObjectProperty ."), entities=ENTITIES)
    assert result[name].sense.lemma == lemma


def test_class_that_is_also_an_individual_has_one_sense():
    ontology = sketch("Crane<Bird Machine", ":Crane a owl:NamedIndividual, :Machine .")
    found = [each for each in disambiguate(ontology, entities=ENTITIES) if each.name == "crane"]
    assert [each.kind for each in found] == ["class", "individual"]
    assert found[0].sense == found[1].sense is not None


def test_product_names_do_not_make_an_ontology_foreign():
    result = disambiguate(sketch("Eclipse<Tool Matlab<Tool Numpy<Tool Xcode<Tool"))
    assert (result["Tool"].sense.lemma, result["Matlab"].reason) == ("tool", "not in WordNet")


@pytest.mark.parametrize(
    "chains",
    [
        "Gift<Material Holz<Material Stahl<Material Eisen<Material Kupfer<Material",
        "Chat<Animal Chien<Animal Oiseau<Animal Poisson<Animal Grenouille<Animal Ecureuil<Animal",
        "Boot<Fahrzeug Auto<Fahrzeug Zug<Fahrzeug Kutsche<Fahrzeug",
    ],
)
def test_one_shared_word_does_not_make_an_ontology_english(chains):
    assert {each.reason for each in disambiguate(sketch(chains))} == {"no English name"}


def test_heads_in_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "names.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(.+)` \| `(.+)` \| (\w+) \|$", page)
    assert rows
    assert [(label, parent, head(decide(label, parent))) for label, parent, _ in rows] == rows
