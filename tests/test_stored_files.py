"""What release 0.1.0 stored opens whole."""

import shutil
from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.annotation import annotate
from ontodisambig.cli import main

STORED = Path(__file__).with_name("samples") / "stored-by-0.1.0"


@pytest.mark.parametrize("pins", ["pins.tsv", "pins.sssom.tsv"])
def test_pins(pins):
    result = disambiguate(STORED / "conference.owl", pins=STORED / pins)
    assert (result["Chair"].sense.name, result["Paper"].sense.name) == ("chair.n.01", "paper.n.05")
    assert (result["Keynote"].sense, result["Keynote"].pinned) == (None, True)
    assert result["DemoPaper"].words[0].sense.name == "demonstration.n.05"
    assert (len(result.pins), result.warnings) == (5, ())


def test_an_annotated_file_keeps_its_pins_and_can_be_corrected(tmp_path):
    def pinned(path):
        return {each.title: each.sense.name for each in disambiguate(path) if each.pinned}

    path = shutil.copyfile(STORED / "annotated.owl", tmp_path / "annotated.owl")
    assert pinned(path) == {"Chair": "chair.n.01", "Paper": "paper.n.05"}
    annotate(STORED / "conference.owl", path)
    assert annotate(path, in_place=True, pins={"Chair": "president.n.04"}).disagreements == []
    assert pinned(path) == {"Chair": "president.n.04", "Paper": "paper.n.05"}


def test_a_corpus_index_and_a_model(capsys):
    def score(*words):
        options = ["--corpus", str(STORED / "texts.db"), "--format", "tsv"]
        assert main(["similarity", *words, *options]) == 0
        return float(capsys.readouterr().out.split()[-1])

    # Three texts have a gem, and two of them a jewel too.
    assert score("gem", "jewel", "--measure", "webjaccard") == pytest.approx(2 / 3, abs=0.001)
    svm = ("--measure", "svm", "--model", str(STORED / "svm.json"))
    assert score("gem", "jewel", *svm) > score("gem", "boat", *svm)


def test_a_pin_on_an_obo_id_with_an_underscore(tmp_path):
    (pins := tmp_path / "pins.csv").write_text(
        "concept,sense\nhttp://purl.obolibrary.org/obo/T_#guide_dog,dog.n.01\n"
    )
    (term,) = disambiguate(Path(__file__).parent / "annotation/samples/under.obo", pins=pins)
    assert (term.iri[-12:], term.sense.name) == ("T#_guide_dog", "dog.n.01")
