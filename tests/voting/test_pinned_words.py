import pytest

from ontodisambig import Pin, disambiguate
from ontodisambig.errors import TableError
from tests.sketches import sketch

FEATURE = Pin("*", "feature.n.03", "feature")


def words(decision):
    return {word.text: word.sense.name for word in decision.words if word.pinned and word.sense}


def test_a_word_is_pinned_as_a_name_a_head_and_a_modifier_in_any_inflection():
    result = disambiguate(sketch("Feature RustyFeatures FeatureList Table"), pins=[FEATURE])
    assert [list(words(each).values()) for each in result] == [["feature.n.03"]] * 3 + [[]]
    assert (result["Feature"].relation, result["RustyFeatures"].relation) == ("exact", "broader")
    assert not result["FeatureList"].pinned
    assert result.warnings == ()


@pytest.mark.parametrize("step", [1, -1])
def test_the_concepts_own_pin_overrides_it(step):
    pins = [FEATURE, Pin("Feature", "feature.n.01")][::step]
    result = disambiguate(sketch("Feature RustyFeature"), pins=pins)
    assert [each.sense.name for each in result] == ["feature.n.01", "feature.n.03"]


def test_a_word_can_be_rejected_or_have_no_sense():
    ontology = sketch("Aardvark RustyAardvark")
    for pin in (Pin("*", "none", "aardvark"), Pin("*", "aardvark.n.01", "aardvark", reject=True)):
        assert [each.sense for each in disambiguate(ontology, pins=[pin])] == [None, None]


def test_an_idiom_keeps_its_own_sense():
    result = disambiguate(sketch("GuineaPig<Rodent"), pins=[Pin("*", "hog.n.03", "pig")])
    assert (result["GuineaPig"].relation, result["GuineaPig"].pinned) == ("exact", False)


def test_a_plural_with_its_own_meaning_is_pinned_apart():
    pins = [Pin("*", "glass.n.02", "glass"), Pin("*", "spectacles.n.01", "glasses")]
    result = disambiguate(sketch("Glass Glasses"), pins=pins)
    assert [each.sense.name for each in result] == ["glass.n.02", "spectacles.n.01"]


def test_a_word_that_is_nowhere_is_reported():
    (warning,) = disambiguate(sketch("Table"), pins=[FEATURE]).warnings
    assert "has no word 'feature'" in warning


def test_faulty_word_pins_are_errors():
    with pytest.raises(TableError, match="needs a word"):
        Pin("*", "feature.n.01")
    with pytest.raises(TableError, match="for 'feature' contradicts"):
        disambiguate(sketch("Feature"), pins=[FEATURE, Pin("*", "feature.n.01", "feature")])


@pytest.mark.parametrize("sense", ["article.n.01", "paper.n.05", "none"])
def test_a_modifier_holds_when_its_concept_is_pinned_too(sense):
    pins = [Pin("DemoPaper", sense), Pin("DemoPaper", "demonstration.n.05", "demo")]
    decision = disambiguate(sketch("DemoPaper"), pins=pins)["DemoPaper"]
    assert words(decision)["demo"] == "demonstration.n.05"
    assert (decision.sense.name if decision.sense else "none") == sense


def test_a_modifier_holds_inside_a_wordnet_entry():
    decision = disambiguate(sketch("HotDog"), pins=[Pin("HotDog", "hot.a.01", "hot")])["HotDog"]
    assert words(decision) == {"hot": "hot.a.01"}


def test_several_files_merge_and_a_contradiction_names_both(tmp_path):
    files = [tmp_path / f"{name}.csv" for name in "abc"]
    rows = ("Bed,bed.n.02", "Table,table.n.01", "Bed,none")
    for path, row in zip(files, rows, strict=True):
        path.write_text(f"concept,sense\n{row}\n")
    assert all(each.pinned for each in disambiguate(sketch("Bed Table"), pins=files[:2]))
    with pytest.raises(TableError, match=r"c\.csv.*contradicts line 2 of .*a\.csv"):
        disambiguate(sketch("Bed Table"), pins=files)
