import gc
import json
import re
import shutil
import signal
import subprocess
import sys
import urllib.request
import weakref
from pathlib import Path
from queue import SimpleQueue

import pytest

from ontodisambig import Pin, disambiguate
from ontodisambig.cli import main
from ontodisambig.errors import OverwriteError, TableError
from ontodisambig.pins import read_pins
from ontodisambig.review.live import LiveReview
from ontodisambig.review.pins_file import Address
from ontodisambig.review.server import create_app, opened_in_browser, serving

JOURNAL = Path(__file__).parents[1] / "samples/journal.ttl"
PAPER = "https://example.org/journal#Paper"
OWN = "http://127.0.0.1:8123"
ADDRESS = {"concept": PAPER, "word": "", "kind": "class"}
EDIT = [[ADDRESS, [ADDRESS | {"sense": "none", "reject": False, "relation": ""}]]]


@pytest.fixture
def source(tmp_path):
    return Path(shutil.copy(JOURNAL, tmp_path))


def paper_is(*senses):
    pins = [Pin(PAPER, each, relation="exact", kind="class") for each in senses]
    return {Address.of(**ADDRESS): pins}


@pytest.mark.parametrize(
    ("token", "host", "headers"),
    [
        ("", OWN, {}),
        ("secreté", OWN, {}),
        ("secret", "http://example.org:8123", {}),
        ("secret", OWN, {"Origin": "http://example.org"}),
        ("secret", OWN, {"Origin": "http://127.0.0.1:8124"}),
        ("secret", OWN, {"Origin": "null"}),
    ],
)
def test_strangers_can_read_and_change_nothing(source, token, host, headers):
    client = create_app(LiveReview(source), "secret").test_client()
    options = {"query_string": {"token": token, "text": "a"}, "base_url": host, "headers": headers}
    for path in ("/", "/answers/9", "/ballot/0/0", "/senses"):
        assert client.get(path, **options).status_code == 403
    for path in ("/pins", "/annotate"):
        assert client.post(path, json=EDIT, **options).status_code == 403
    assert list(source.parent.iterdir()) == [source]
    assert client.post("/pins?token=secret", json=EDIT, base_url=OWN).status_code == 200


@pytest.mark.parametrize("body", [7, [[1, 2]], [[ADDRESS, [{}]]], [[ADDRESS | {"word": 3}, []]]])
def test_a_malformed_save_is_refused(source, body):
    client = create_app(LiveReview(source), "secret").test_client()
    assert client.post("/pins?token=secret", json=body, base_url=OWN).status_code == 400


def test_a_save_replaces_every_row_about_the_concept_and_keeps_the_rest(source):
    pins = source.with_name("mine.csv")
    rest = "# Checked in May\nConcept;Sense;Why\nGone;dog.n.01;old\n"
    pins.write_text(f"{rest}paper;paper.n.01;\nPaper;paper.n.01;see the minutes\n")
    live = LiveReview(source, [pins])
    live.save(paper_is("06269956-n"))
    assert pins.read_text() == (
        rest.replace("Why", "Why;relation") + "Paper;06269956-n;see the minutes;exact\n"
    )
    assert live.refresh()
    assert live.state.result["Paper"].sense.name == "paper.n.05"
    assert not live.refresh()


@pytest.mark.parametrize("senses", [["paper.n.99"], ["paper.n.01", "paper.n.05"]])
def test_pins_that_the_next_run_would_refuse_are_not_saved(source, senses):
    live = LiveReview(source)
    with pytest.raises(TableError):
        live.save(paper_is(*senses))
    assert not live.pins.target.exists()


def test_only_the_last_table_is_written(source):
    shared, mine, sssom = (source.with_name(n) for n in ("shared.tsv", "mine.tsv", "a.sssom.tsv"))
    shared.write_text("concept\tsense\nPaper\tpaper.n.01\n")
    assert main(["senses", str(source), "-o", str(sssom)]) == 0
    live = LiveReview(source, [shared, mine, sssom])
    assert live.pins.target == mine
    with pytest.raises(TableError, match=r"shared\.tsv, line 2: the review changes only"):
        live.save(paper_is("paper.n.05"))
    assert LiveReview(source, [sssom]).pins.target.name == "journal.pins.tsv"


def test_a_bad_edit_of_the_pins_is_reported_until_it_is_mended(source):
    live = LiveReview(source)
    for sense, problem in (("paper.n.99", True), ("paper.n.1", False)):
        live.pins.target.write_text(f"concept\tsense\nPaper\t{sense}\n")
        assert live.refresh()
        assert ("line 2" in live.state.problem) == problem
    assert live.state.result["Paper"].pinned


def test_the_annotated_copy_loses_a_cleared_pin_but_no_edit(source):
    live, copy = LiveReview(source), source.with_name("journal.annotated.ttl")
    for senses in (["newspaper.n.01"], []):
        live.save(paper_is(*senses))
        live.annotate()
        assert disambiguate(copy)["Paper"].pinned == bool(senses)
    copy.write_text(copy.read_text(encoding="utf-8") + ":Mine a owl:Class .", encoding="utf-8")
    with pytest.raises(OverwriteError):
        live.annotate()


def test_earlier_votes_and_ontologies_are_freed(source):
    live = LiveReview(source)
    old = [weakref.ref(live.state.result.outcome), weakref.ref(live.state.prepared.evidence)]
    source.write_text("<urn:a#Hen> a owl:Class .")
    assert live.refresh()
    gc.collect()
    assert [each() for each in old] == [None, None]


def test_a_port_in_use_is_a_plain_error(source, capsys):
    with serving(LiveReview(source)) as address:
        port = re.search(r":(\d+)/", address)[1]
        assert main(["review", str(source), "--serve", "--no-browser", "--port", port]) == 1
    assert f"port {port} cannot be used" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")
def test_the_token_is_on_no_command_line(monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    with opened_in_browser(f"{OWN}/?token=secret"):
        door = Path(opened.get(timeout=10).removeprefix("file://"))
        assert "secret" in door.read_text()
        assert door.parent.stat().st_mode & 0o077 == 0
    assert not door.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_stopping_the_command_loses_nothing(source, name):
    command = [sys.executable, "-m", "ontodisambig", "review", source, "--serve", "--no-browser"]

    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    options = {"stderr": subprocess.PIPE, "text": True, "preexec_fn": hear_interrupts}
    with subprocess.Popen(command, **options) as server:
        try:
            address = next(line for line in server.stderr if line.startswith("open ")).split()[1]
            assert address.startswith("http://127.0.0.1:")
            body, headers = json.dumps(EDIT).encode(), {"Content-Type": "application/json"}
            request = urllib.request.Request(address.replace("/?", "/pins?"), body, headers)
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()
        finally:
            server.send_signal(getattr(signal, name))
        assert server.stderr.read() == ""
    assert server.returncode == (0 if name == "SIGINT" else -getattr(signal, name))
    assert read_pins(source.with_name("journal.pins.tsv")) == [Pin(PAPER, "none", kind="class")]


def test_the_one_file_page_does_not_import_the_framework(source):
    script = (
        "import sys; from ontodisambig.cli import main; main(sys.argv[1:]);"
        "assert not {'flask', 'waitress'} & set(sys.modules)"
    )
    page = source.with_name("page.html")
    subprocess.run([sys.executable, "-c", script, "review", source, "-o", page], check=True)
