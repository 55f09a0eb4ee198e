import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ontodisambig.cli import batch, main
from tests.sketches import turtle

COMMAND = [sys.executable, "-m", "ontodisambig"]
OWL = "@prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and signals")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    Path("a.ttl").write_text(turtle("Sofa Aardvark"))
    Path("b.ttl").write_text(turtle("Couch Zebra").replace("/test#", "/b#"))
    Path("pairs.tsv").write_text("word1\tword2\tscore\ndog\tcat\t3\ncar\tauto\t4\ncar\tcat\t1\n")
    Path("gold.tsv").write_text("iri\tsynsets\nhttps://example.org/test#Sofa\t04256520-n\n")
    Path("given.tsv").write_text("subject_id\tpredicate_id\tobject_id\nurn:a\towl:sameAs\turn:b\n")
    Path("texts").mkdir()
    Path("texts/one.txt").write_text("A sofa is a couch.")


@pytest.mark.parametrize(
    "line",
    [
        *(f"senses a.ttl --format {name}" for name in ("table", "json", "tsv", "sssom", "ontolex")),
        "review a.ttl",
        "match a.ttl b.ttl",
        "similarity dog cat",
        "corpus index texts",
        "evaluate senses a.ttl gold.tsv",
        "evaluate similarity pairs.tsv",
        "evaluate alignment given.tsv given.tsv",
    ],
)
def test_each_command_keeps_an_edited_output_unless_forced(line, capsys):
    words, out = [*line.split(), "-o", "out"], Path("out")
    assert main(words) == main(words) == 0
    written = out.read_bytes()
    out.write_bytes(written + b"an edit")
    assert main(words) == 1
    assert "--force" in capsys.readouterr().err
    assert out.read_bytes() == written + b"an edit"
    assert main([*words, "--force"]) == 0
    assert out.read_bytes() == written


def test_a_changed_ontology_replaces_its_earlier_result():
    assert main(["senses", "a.ttl", "-o", "out.tsv"]) == 0
    Path("a.ttl").write_text(turtle("Zebra"))
    assert main(["senses", "a.ttl", "-o", "out.tsv"]) == 0
    assert "Zebra" in Path("out.tsv").read_text()


@pytest.mark.parametrize("output", ["base.ttl", "b.ttl"])
def test_an_import_or_any_other_ontology_is_kept(output):
    Path("main.ttl").write_text(OWL + "<urn:main> a owl:Ontology ; owl:imports <urn:base> .")
    Path("base.ttl").write_text(OWL + "<urn:base> a owl:Ontology . <urn:base#Desk> a owl:Class .")
    before = Path(output).read_bytes()
    assert main(["senses", "main.ttl", "-o", output]) == 1
    assert Path(output).read_bytes() == before


def test_one_kept_file_does_not_stop_a_batch():
    Path("out").mkdir()
    Path("out/a.txt").write_text("my notes")
    assert main(["senses", "a.ttl", "b.ttl", "-o", "out", "--jobs", "1"]) == 1
    assert Path("out/a.txt").read_text() == "my notes"
    assert "Zebra" in Path("out/b.txt").read_text()


@on_linux
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_log_is_appended_to(name):
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        subprocess.run([*COMMAND, "senses", "a.ttl", "-o", name], stdout=log, check=True)
    assert Path("log").read_text().startswith("earlier\nconcept")


@on_linux
def test_a_full_stdout_is_one_line_of_error():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "senses", "a.ttl"], stdout=full, stderr=subprocess.PIPE)
    (line,) = done.stderr.decode().splitlines()
    assert (done.returncode, line[:32]) == (1, "error: stdout: cannot be written")


@on_linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_the_command(name):
    os.mkfifo("slow.ttl")
    words = [*COMMAND, "senses", "a.ttl", "slow.ttl", "--jobs", "2"]
    process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    with Path("slow.ttl").open("w"):
        process.send_signal(signal.Signals[name])
        # The pipes close only when every worker has gone too.
        _, errors = process.communicate(timeout=60)
    assert process.returncode == -signal.Signals[name]
    assert b"Traceback" not in errors


@on_linux
def test_a_stopped_command_leaves_no_draft():
    before = set(Path().iterdir())
    script = (
        "import signal\n"
        "from ontodisambig import __main__\n"
        "from ontodisambig.cli import senses\n"
        "senses.writer = lambda name: lambda result: map(signal.raise_signal, [signal.SIGTERM])\n"
        "__main__.run()"
    )
    done = subprocess.run([sys.executable, "-c", script, "senses", "a.ttl", "-o", "out"])
    assert (done.returncode, set(Path().iterdir())) == (-signal.SIGTERM, before)


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert [batch._worker_count(asked, 500) for asked in (8, 128)] == [8, 61]


def test_a_folder_is_searched_once_for_all_its_missing_imports(monkeypatch, capsys):
    Path("many").mkdir()
    for number in range(12):
        text = f"@prefix g: <urn:gone#> . <urn:o{number}> a owl:Ontology ; owl:imports <urn:gone> ."
        Path(f"many/{number}.ttl").write_text(OWL + text)
    opened, usual = [], Path.open

    def counted(path, *arguments, **options):
        opened.append(path.name)
        return usual(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", counted)
    assert main(["senses", "many", "--jobs", "1"]) == 0
    assert capsys.readouterr().err.count("urn:gone was not found") == 12
    assert opened.count("7.ttl") <= 3
