import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ontodisambig.cli import main
from tests.sketches import turtle

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "ontodisambig"]


@pytest.fixture
def small(tmp_path):
    path = tmp_path / "small.owl"
    path.write_text(turtle("Chair<Person DemoChair<Chair X17"))
    return path


def run(capsys, *words):
    status = main([str(word) for word in words])
    return status, *capsys.readouterr()


def test_table_and_summary(small, capsys):
    status, out, err = run(capsys, "senses", small)
    assert status == 0
    assert out.splitlines()[1].split()[:3] == ["Chair", "president.n.04", "exact"]
    assert "(opaque id)" in out
    assert "4 concepts, 2 with a sense of the whole name, 1 of the head, 1 with none" in err
    assert "(1 opaque id)" in err


def test_json_has_the_documented_shape(small, capsys):
    document = json.loads(run(capsys, "senses", small, "--format", "json")[1])
    _, demo, _, opaque = document["concepts"]
    assert document["wordnet"] == "3.0"
    assert (demo["kind"], demo["name"], demo["relation"]) == ("class", "demo chair", "broader")
    assert demo["sense"] == {
        "id": "10468962-n",
        "name": "president.n.04",
        "ili": "i92219",
        "key": "chair%1:18:00::",
        "gloss": demo["words"][1]["sense"]["gloss"],
    }
    assert [(word["text"], word["head"]) for word in demo["words"]] == [
        ("demo", False),
        ("chair", True),
    ]
    assert opaque == {
        "iri": "https://example.org/test#X17",
        "kind": "class",
        **dict.fromkeys(["name", "relation", "confidence", "sense"]),
        "words": [],
        "reason": "opaque id",
    }


def test_output_name_picks_the_format(small, tmp_path, capsys):
    assert run(capsys, "senses", small, "-o", tmp_path / "out.TSV")[:2] == (0, "")
    rows = list(csv.DictReader((tmp_path / "out.TSV").read_text().splitlines(), delimiter="\t"))
    assert [row["sense"] for row in rows] == ["10468962-n", "10468962-n", "00007846-n", ""]


def test_input_is_never_overwritten(small, capsys):
    before = small.read_bytes()
    status, _, err = run(capsys, "senses", small, "-o", small)
    assert (status, small.read_bytes()) == (1, before)
    assert "is also an input" in err


@pytest.mark.parametrize("content", [None, "", "<html></html>", turtle("A") + ":A rdfs:label"])
def test_bad_file_is_one_line_and_exit_1(tmp_path, capsys, content):
    path = tmp_path / "bad.owl"
    if content is not None:
        path.write_text(content)
    status, out, err = run(capsys, "senses", path, "-o", tmp_path / "out.json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(f"error: {path}")
    assert not (tmp_path / "out.json").exists()


@pytest.mark.parametrize("option", [["--entities", "things"], ["--jobs", "0"], ["--format", "xls"]])
def test_wrong_usage_is_exit_2(small, option):
    with pytest.raises(SystemExit, match="2"):
        main(["senses", str(small), *option])


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_bad_file_does_not_stop_a_folder(small, tmp_path, jobs):
    (tmp_path / "bad.owl").write_text("no ontology")
    (tmp_path / "small.ttl").write_text(turtle("Chair<Furniture"))
    (tmp_path / "notes.txt").write_text("not an ontology file")
    options = ["-o", tmp_path / "out", "--format", "json", "--jobs", str(jobs)]
    done = subprocess.run([*COMMAND, "senses", tmp_path, *options], capture_output=True, cwd=ROOT)
    senses = {
        path.name: json.loads(path.read_text())["concepts"][0]["sense"]["name"]
        for path in (tmp_path / "out").iterdir()
    }
    assert senses == {"small.owl.json": "president.n.04", "small.ttl.json": "chair.n.01"}
    assert (done.returncode, done.stderr.count(b"error:")) == (1, 1)


def test_several_files_on_stdout_are_one_json_array(small, capsys):
    other = ROOT / "ontologies" / "furniture.ttl"
    out = run(capsys, "senses", small, other, "--format", "json", "--jobs", "1")[1]
    assert [len(each["concepts"]) > 0 for each in json.loads(out)] == [True, True]


def test_two_runs_give_the_same_bytes():
    words = [*COMMAND, "senses", "ontologies/conference.owl", "--format", "json"]
    outputs = {
        subprocess.check_output(words, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


def test_closed_pipe_ends_quietly():
    words = [*COMMAND, "senses", "ontologies/conference.owl"]
    with subprocess.Popen(
        words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_ctrl_c_ends_quietly_and_leaves_no_file(small, tmp_path):
    os.mkfifo(pins := tmp_path / "pins")
    words = [*COMMAND, "senses", small, "--pins", pins, "-o", tmp_path / "out.json"]

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = subprocess.Popen(words, cwd=ROOT, stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c)
    # Opening the pipe returns once the command is waiting to read it.
    with process, pins.open("w"):
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["pins", "small.owl"]


def test_help_imports_no_heavy_library():
    code = (
        "import sys; from ontodisambig.cli import build_parser; build_parser();"
        "print({'numpy', 'lxml', 'networkx', 'rdflib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


def test_labels_cannot_drive_the_terminal(tmp_path, capsys):
    path = tmp_path / "a.ttl"
    path.write_text(turtle("C1", r':C1 rdfs:label "chair\u001b[2J\nseat" .'))
    for words in (["senses", path], ["explain", path, "C1"]):
        assert "\x1b" not in run(capsys, *words)[1]


@pytest.mark.parametrize(
    "name", ["DemoChair", "demo chair", ":DemoChair", "https://example.org/test#DemoChair"]
)
def test_explain_shows_candidates_and_votes(small, capsys, name):
    status, out, _ = run(capsys, "explain", small, name)
    assert status == 0
    assert '"demo chair" is a kind of president.n.04' in out
    assert "chair.n.01 (03001627-n): a seat for one person" in out
    assert "the word has this sense in Chair" in out


def test_explain_suggests_a_near_name(small, capsys):
    status, _, err = run(capsys, "explain", small, "Chiar")
    assert status == 1
    assert "did you mean 'Chair'?" in err


def test_evaluate_scores_each_group(small, capsys):
    small.with_name("gold.tsv").write_text(
        "iri\tsynsets\tgroup\tword\n"
        "https://example.org/test#Chair\t00598056-n|10468962-n\tambiguous\t\n"
        "https://example.org/test#DemoChair\t10468962-n\tambiguous\tdemo\n"
        "https://example.org/test#X17\t10468962-n\toutside\t\n"
    )
    out = run(capsys, "evaluate", "senses", small, "--format", "tsv")[1]
    assert out.splitlines()[1:] == [
        "ambiguous\t2\t2\t1\t0.5",
        "outside\t1\t0\t0\t0.0",
        "all\t3\t2\t1\t0.333333",
    ]
    assert len(run(capsys, "evaluate", "senses", small, "--errors")[1].splitlines()) == 3


@pytest.mark.parametrize(
    ("row", "message"),
    [("Chair\t123-n", "line 2: WordNet 3.0 has no sense"), ("Sofa\t10468962-n", "name no concept")],
)
def test_evaluate_names_the_fault_in_a_gold_table(small, capsys, row, message):
    small.with_name("gold.tsv").write_text(f"iri\tsynsets\n{row}\n")
    status, _, err = run(capsys, "evaluate", "senses", small)
    assert status == 1
    assert message in err


@pytest.mark.parametrize("command", ["senses", "match"])
def test_pins_given_twice_are_merged(small, tmp_path, capsys, command):
    options = []
    for name in ("Gone", "Lost"):
        (tmp_path / name).write_text(f"concept,sense\n{name},none\n")
        options += ["--pins", tmp_path / name]
    status, _, err = run(capsys, command, *[small] * (1 + (command == "match")), *options)
    assert (status, "no 'Gone'" in err, "no 'Lost'" in err) == (0, True, True)
