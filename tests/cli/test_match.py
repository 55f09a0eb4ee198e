import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import url2pathname

import pytest

from ontodisambig import cli
from ontodisambig.alignments import Alignment, Mapping
from ontodisambig.alignments.reader import read_alignment
from tests.sketches import turtle

ROOT = Path(__file__).parents[2]
A, B = "https://example.org/a#", "https://example.org/b#"
SOFAS = Mapping(A + "Sofa", B + "Couch")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    folder = tmp_path / "with space"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    for name, chains in (
        ("a", "Sofa Crane<Bird Heron<Bird"),
        ("b", "Couch Crane<Device Hoist<Device"),
    ):
        Path(f"{name}.ttl").write_text(turtle(chains).replace("/test#", f"/{name}#"))

    def command(line, *more):
        return cli.main([*line.split(), *more]), *capsys.readouterr()

    return command


def save(name, *cells):
    Alignment(cells).write(name)


def test_the_table_gives_confidence_and_reason(run):
    status, out, err = run("match a.ttl b.ttl")
    assert (status, err) == (0, "1 mapping (1 class)\n")
    assert out.splitlines()[1].split()[:3] == ["Sofa", "=", "Couch"]
    assert "both mean sofa.n.01" in out


@pytest.mark.parametrize(("name", "start"), [("out.rdf", "<?xml"), ("out.sssom.tsv", "#curie_map")])
def test_the_output_name_picks_the_format(run, name, start):
    assert run(f"match a.ttl b.ttl -o {name}")[:2] == (0, "")
    assert Path(name).read_text().startswith(start)
    assert [each[:3] for each in read_alignment(name)] == [SOFAS[:3]]


def test_melt_gives_urls_and_gets_one(run):
    save("given.rdf", Mapping(A + "Heron", B + "Hoist"))
    urls = [Path(name).absolute().as_uri() for name in ("a.ttl", "b.ttl", "given.rdf")]
    status, out, _ = run("match", urls[0].replace("file:///", "file:/"), *urls[1:])
    assert status == 0
    found = read_alignment(url2pathname(out.removeprefix("file://").removesuffix("\n")))
    assert {each.source for each in found} == {A + "Heron", A + "Sofa"}


@pytest.mark.parametrize("words", ["--check in.rdf", "in.rdf --check", "--input in.rdf --check"])
def test_check(run, words):
    save("in.rdf", SOFAS, Mapping(A + "Crane", B + "Crane"))
    status, out, _ = run(f"match a.ttl b.ttl {words}")
    assert (status, len(out.splitlines())) == (0, 2)
    assert "senses disagree: crane.n.05" in out


def test_an_input_is_never_overwritten(run):
    status, _, err = run("match a.ttl b.ttl -o b.ttl")
    assert (status, "is also an input" in err) == (1, True)


@pytest.mark.parametrize(
    "line",
    [
        "match a.ttl b.ttl --check",
        "match a.ttl b.ttl --check x.rdf --subsumptions",
        "match a.ttl b.ttl --threshold 50",
        "evaluate alignment x.rdf y.rdf --source a.ttl",
    ],
)
def test_wrong_usage(run, line):
    with pytest.raises(SystemExit, match="2"):
        run(line)


def test_every_run_gives_the_same_bytes():
    files = [ROOT / "ontologies" / name for name in ("conference.owl", "symposium.owl")]
    command = [sys.executable, "-m", "ontodisambig", "match", *files, "--subsumptions"]
    outputs = {
        subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


def test_scores_count_distinct_equivalences_in_either_direction(run):
    others = [Mapping(A + name, B + name) for name in "WXYZ"]
    save("found.rdf", SOFAS, SOFAS, others[0], others[1], others[2]._replace(relation="<"))
    save("right.rdf", SOFAS.reversed(), others[1]._replace(relation="?"), *others[2:])
    status, out, err = run("evaluate alignment found.rdf right.rdf --format tsv")
    assert (status, err) == (0, "")
    assert out.splitlines()[1].split() == ["2", "3", "1", "0.5", "0.333333", "0.4"]
    errors = run("evaluate alignment found.rdf right.rdf --errors")[1]
    assert [line.split()[0] for line in errors.splitlines()[1:]] == ["wrong", "missed", "missed"]


@pytest.mark.parametrize(
    "files", ["found.rdf", "a.ttl b.ttl", "--source a.ttl --target b.ttl found.rdf"]
)
def test_a_reference_for_other_ontologies_is_named_as_the_cause(run, files):
    save("found.rdf", SOFAS)
    save("old.rdf", SOFAS._replace(target="https://example.org/old#Couch"))
    status, _, err = run(f"evaluate alignment {files} old.rdf")
    assert status == 0
    assert "in neither ontology" in err
    assert "https://example.org/old#" in err


def test_an_empty_reference_is_an_error(run):
    save("empty.rdf")
    assert run("evaluate alignment empty.rdf empty.rdf")[0] == 1


def test_explain(run):
    status, out, _ = run("match a.ttl b.ttl --explain Crane Crane")
    assert (status, out.startswith("Crane = Crane: not matched")) == (0, True)
    assert run("match a.ttl b.ttl --explain Crane Nothing")[0] == 1


def test_only_the_kinds_of_the_reference_are_scored(run):
    for name in "ab":
        with Path(f"{name}.ttl").open("a") as file:
            file.write(":Aruba a owl:NamedIndividual .")
    assert run("match a.ttl b.ttl")[2] == "2 mappings (1 individual, 1 class)\n"
    assert run("match a.ttl b.ttl --entities classes")[2] == "1 mapping (1 class)\n"
    save("right.rdf", SOFAS)
    _, out, err = run("evaluate alignment a.ttl b.ttl right.rdf --format tsv")
    assert (out.splitlines()[1].split()[:3], "left out 1" in err) == (["1", "1", "1"], True)


def test_a_partial_reference_and_labels_beside_errors(run):
    save("found.rdf", Mapping(A + "Heron", B + "Hoist"), Mapping(A + "Sofa", B + "Device"))
    save("right.rdf", SOFAS)
    out = run("evaluate alignment found.rdf right.rdf --partial --errors --format tsv")[1]
    assert [line.split("\t")[:5] for line in out.splitlines()[1:]] == [
        ["wrong", A + "Sofa", "Sofa", B + "Device", "Device"],
        ["missed", A + "Sofa", "Sofa", B + "Couch", "Couch"],
    ]
