import shutil
from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.cli import main
from ontodisambig.errors import OverwriteError
from ontodisambig.format_catalog import ENDINGS

JOURNAL = Path(__file__).parents[1] / "samples/journal.ttl"


@pytest.fixture(scope="module")
def result():
    return disambiguate(JOURNAL)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_result_writes_what_the_command_does(result, tmp_path, ending):
    ours, theirs = tmp_path / f"a{ending}", tmp_path / f"b{ending}"
    result.write(ours)
    assert main(["senses", str(JOURNAL), "-o", str(theirs)]) == 0
    assert ours.read_bytes() == theirs.read_bytes()


def test_the_format_can_be_named(result, tmp_path):
    result.write(tmp_path / "a.txt", "json")
    assert (tmp_path / "a.txt").read_text().startswith("{")
    with pytest.raises(ValueError, match="choose from table, json"):
        result.write(tmp_path / "b.txt", "xml")


def test_writing_loses_nothing(tmp_path):
    source, pins, notes = (tmp_path / name for name in ("a.ttl", "pins.tsv", "notes.txt"))
    shutil.copy(JOURNAL, source)
    pins.write_text("concept\tsense\nHen\tnone\n")
    notes.write_text("mine")
    result = disambiguate(source, pins=pins)
    for path, force in ((source, True), (pins, True), (notes, False)):
        with pytest.raises(OverwriteError):
            result.write(path, force=force)
    result.write(notes, force=True)
    assert "Hen" in notes.read_text()


@pytest.mark.parametrize("options", [[], ["--all-votes"]])
def test_a_decision_explains_itself_as_the_command_does(result, capsys, options):
    assert main(["explain", str(JOURNAL), "DemoPaper", *options]) == 0
    assert result["DemoPaper"].explain(all_votes=bool(options)) == capsys.readouterr().out


def test_a_concept_with_no_english_name_is_titled_by_its_own_label(tmp_path):
    path = tmp_path / "de.ttl"
    path.write_text(
        '<urn:x#c-123-456> a owl:Class; rdfs:label "Gutachter"@de .'
        '<urn:x#Reviewer> a owl:Class; rdfs:label "Prüfer"@de .',
        encoding="utf-8",
    )
    assert {each.title for each in disambiguate(path)} == {"Gutachter", "Reviewer"}
