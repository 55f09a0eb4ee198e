"""The manual's commands and code run as written, and its generated parts are current."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Such lines install, take minutes, run until stopped, or stand for the reader's files and servers.
NOT_RUN = re.compile(r"pip |benchmarks\.|\.csv|texts|--wiki|--serve")


def blocks(page, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```$", page.read_text(encoding="utf-8"))


def run(command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"env": os.environ | {"PATH": path}, "capture_output": True, "encoding": "utf-8"}
    done = subprocess.run(command, shell=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for folder in ("ontologies", "examples", "benchmarks/labelled"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


@pytest.mark.skipif(os.name != "posix", reason="the commands are written for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page_works_as_written(page, checkout):
    for line in "".join(blocks(page, "sh")).splitlines():
        if not NOT_RUN.search(line):
            run(line)
    for block in blocks(page, "python"):
        exec(block, {})
    for command, *shown in (each.splitlines() for each in blocks(page, "console")):
        output = run(command.removeprefix("$ ")).splitlines()
        assert [line for line in shown if line != "..." and line not in output] == []


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_rule_reference_is_current():
    made = runpy.run_path(str(ROOT / "docs/make_rules.py"))["page"]()
    assert made == (ROOT / "docs/rules.md").read_text(encoding="utf-8")


def test_senses_example(capsys):
    runpy.run_path(str(ROOT / "examples/senses.py"))
    out = capsys.readouterr().out
    assert "conference.owl: Chair is president.n.04" in out
    assert "furniture.ttl: Chair is chair.n.01" in out
    assert "AcceptedPaper is paper.n.05" in out
