from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig import Pin
from ontodisambig._util.files import Output
from ontodisambig.errors import OverwriteError, TableError
from ontodisambig.pins import read_pins
from ontodisambig.pins.writer import NewRow, edit_pins

HEN = Pin("Hen", "hen.n.01")


def edited(tmp_path, before, dropped=(), rows=()):
    path = tmp_path / "pins.csv"
    path.write_bytes(before)
    edit_pins(Output.in_place(path), dropped, rows)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("before", "added"),
    [
        (
            b'Pins\n\n# a "remark, open\nSense,Concept,Note\nnone,Egg,"a,\nb"\n',
            b"hen.n.01,Hen,\n",
        ),
        (b"\xef\xbb\xbfconcept;sense\r\nCaf\xc3\xa9;none\r\n", b"Hen;hen.n.01\r\n"),
        (b"concept\tsense\tmeaning", b"\nHen\then.n.01\t\n"),
    ],
)
def test_a_new_row_follows_the_file_and_changes_nothing_in_it(tmp_path, before, added):
    assert edited(tmp_path, before, rows=[NewRow(HEN, "Hen", "a bird")]) == before + added


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_becomes_marked_utf_8(tmp_path, encoding):
    text = "concept,sense\nCafé,none\n"
    after = edited(tmp_path, text.encode(encoding), rows=[NewRow(HEN)])
    assert after == (text + "Hen,hen.n.01\n").encode("utf-8-sig")


def test_a_dropped_row_leaves_its_note(tmp_path):
    before = b'concept,sense,note\nEgg,none,"ask\nthe cook"\nHen,none,\nFox,none,\n'
    assert edited(tmp_path, before, [2, 4]) == (
        b"concept,sense,note\n# cleared: Egg | none | ask the cook\nFox,none,\n"
    )


def test_a_new_column_takes_no_stray_cell_and_no_repeated_header(tmp_path):
    pin = Pin("Hen", "hen.n.01", reject=True)
    edited(tmp_path, b"concept,sense\nEgg,none,stray\nconcept,sense\n", rows=[NewRow(pin)])
    assert read_pins(tmp_path / "pins.csv") == [Pin("Egg", "none"), pin]


def test_a_file_that_is_no_pins_table_is_left_alone(tmp_path):
    with pytest.raises(TableError, match="no header row"):
        edited(tmp_path, b"my notes\n", rows=[NewRow(HEN)])
    assert (tmp_path / "pins.csv").read_bytes() == b"my notes\n"


def test_a_save_since_the_lines_were_read_is_kept(tmp_path):
    path = tmp_path / "pins.csv"
    path.write_text("concept,sense\nHen,none\n")
    output = Output.in_place(path)
    path.write_text("concept,sense\nEgg,none\nHen,none\n")
    with pytest.raises(OverwriteError):
        edit_pins(output, [2], [])
    assert len(read_pins(path)) == 2


texts = st.text('ab=@,;"\t\né ', min_size=1).map(str.strip).filter(bool)
pins = st.builds(Pin, texts, texts, texts, st.booleans(), st.sampled_from(["", "broader"]))


@given(st.lists(pins, max_size=4), pins, st.sampled_from(["", "Concept;Sense", "sense,concept\n"]))
def test_what_is_written_is_read(first, last, start):
    with TemporaryDirectory() as folder:
        path = Path(folder, "pins.tsv")
        path.write_text(start)
        edit_pins(Output.in_place(path), [], map(NewRow, first))
        written = read_pins(path)
        assert written == first
        edit_pins(Output.in_place(path), [pin.line for pin in written[:1]], [NewRow(last)])
        assert read_pins(path) == [*first[1:], last]
