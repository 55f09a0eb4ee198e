import os
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig import disambiguate
from ontodisambig._util import files
from ontodisambig._util.files import Output, decode, read_text
from ontodisambig._util.tables import parse_table
from ontodisambig.errors import FileError, OverwriteError
from ontodisambig.ontology import load

HELIX = "\N{GREEK SMALL LETTER ALPHA}-helix"


@given(st.text().filter(lambda text: not text.startswith("\ufeff")))
def test_unicode_is_read_as_written(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Café", "Größe;Übung", "“œuvre” à 5 €", "año,ç"])
def test_what_excel_saves_is_read(text):
    assert decode(text.encode("cp1252")) == text


def test_a_workbook_is_not_text(tmp_path):
    (tmp_path / "pins.xlsx").write_bytes(b"PK\x03\x04\x14\x00\x06\x00")
    with pytest.raises(FileError, match="is not a text file"):
        read_text(tmp_path / "pins.xlsx")


def test_a_stray_byte_leaves_the_rest_of_an_ontology_alone(tmp_path):
    text = f"format-version: 1.2\n\n[Term]\nid: X:1\nname: {HELIX}\n\n[Term]\nid: X:2\nname: caf"
    (tmp_path / "x.obo").write_bytes(text.encode() + b"\xe9\n")
    classes = load(tmp_path / "x.obo").classes.values()
    assert [each.labels[0][0] for each in classes] == [HELIX, "café"]


def test_a_pin_on_a_greek_name_holds_below_a_remark(tmp_path):
    ontology, pins = tmp_path / "a.ttl", tmp_path / "pins.csv"
    ontology.write_bytes(f"<urn:a#{HELIX}> a <http://www.w3.org/2002/07/owl#Class> .".encode())
    pins.write_bytes(f"concept,sense\n# checked in March, 2026\n{HELIX},none\n".encode())
    result = disambiguate(ontology, pins=pins)
    assert (result[HELIX].pinned, result[HELIX].sense, result.warnings) == (True, None, ())


@pytest.mark.parametrize(
    "remark",
    [
        "# in March, 2026",
        "#in March, 2026",
        '# see, "this',
        '"# a, b",',
        "# one row, concept, sense",
    ],
)
def test_a_remark_is_free_text(remark):
    text = f'{remark}\nconcept,sense\n{remark}\n#Paper,"a\n# b"\n'
    assert parse_table(text, ("concept", "sense"), "pins") == [
        (4, {"concept": "#Paper", "sense": "a\n# b"})
    ]


@pytest.fixture(params=["as the system allows", "without extended attributes"])
def path(request, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_receipts", lambda: tmp_path / "receipts")
    if request.param == "without extended attributes":
        monkeypatch.delattr(os, "setxattr", raising=False)
        monkeypatch.delattr(os, "getxattr", raising=False)
    (tmp_path / "work").mkdir()
    return tmp_path / "work" / "out.tsv"


def test_our_own_output_is_replaced_until_it_is_edited(path):
    Output(path).write(["first"])
    Output(path).write(["second"])
    with path.open("a") as stream:
        stream.write(", edited")
    with pytest.raises(OverwriteError, match="--force"):
        Output(path).write(["third"])
    assert (path.read_text(), list(path.parent.iterdir())) == ("second, edited", [path])
    Output(path, force=True).write(["third"])
    Output(path).write(["fourth"])
    assert path.read_text() == "fourth"


@pytest.mark.parametrize("held", ["", "same"])
def test_a_file_with_nothing_to_lose_is_replaced_and_then_ours(path, held):
    path.write_text(held)
    Output(path).write(["same"])
    Output(path).write(["other"])
    assert path.read_text() == "other"


def test_our_output_of_another_kind_is_kept(path):
    Output(path).write(["weights"], "SVM model")
    with pytest.raises(OverwriteError):
        Output(path).write(["a table"])


def test_a_file_saved_during_the_run_is_kept(path):
    new = Output(path)
    path.write_text("saved")
    with pytest.raises(OverwriteError):
        new.write(["result"])
    rewritten = Output.in_place(path, force=True)
    path.write_text("saved again")
    with pytest.raises(OverwriteError, match="saved during the run"):
        rewritten.write(["result"])
    assert path.read_text() == "saved again"


def test_a_file_rewritten_in_place_stays_its_owners(path):
    path.write_text("mine")
    Output.in_place(path).write(["mine, annotated"])
    with pytest.raises(OverwriteError):
        Output(path).write(["result"])


def test_a_read_only_file_needs_force_and_stays_read_only(path):
    Output(path).write(["first"])
    path.chmod(0o444)
    for guard in (Output, Output.in_place):
        with pytest.raises(OverwriteError, match=r"read-only.*--force"):
            guard(path)
    Output(path, force=True).write(["second"])
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("second", 0o444)


def test_an_input_is_never_replaced_under_any_name(path):
    path.write_text("mine")
    path.with_name("link").symlink_to(path)
    with pytest.raises(OverwriteError, match="is also an input"):
        Output(path.with_name("link"), [None, path], force=True)
