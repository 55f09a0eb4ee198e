import csv
import subprocess
import sys
from pathlib import Path

import pytest

from ontodisambig import Pin, disambiguate, match
from ontodisambig.alignments import Alignment, Mapping
from ontodisambig.alignments.reader import read_alignment
from ontodisambig.cli import main
from ontodisambig.errors import FileError
from ontodisambig.pins import read_pins
from tests.sketches import turtle

A, B = "https://example.org/a#", "https://example.org/b#"
PREFIXES = f"#curie_map:\n#  a: {A}\n#  b: {B}\n#  orcid: https://orcid.org/\n"
COLUMNS = "subject_id predicate_id predicate_modifier object_id mapping_justification"
MANUAL = "semapv:ManualMappingCuration"
CHAIRS = f"a:Chair skos:exactMatch - b:Chair {MANUAL}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        text = turtle("Chair<Person Author<Person Paper").replace("/test#", f"/{name}#")
        Path(f"{name}.ttl").write_text(text)


def given(*rows, header=PREFIXES, columns=COLUMNS):
    """Save rows whose cells are parted by spaces, with `-` for an empty one and `~` for a space."""
    lines = (["" if cell == "-" else cell for cell in row.split()] for row in (columns, *rows))
    table = "".join("\t".join(cells).replace("~", " ") + "\n" for cells in lines)
    Path("given.sssom.tsv").write_text(header + table)
    return "given.sssom.tsv"


def extended(name, columns=COLUMNS):
    match("a.ttl", "b.ttl", extend=name).write("out.sssom.tsv")
    lines = [line for line in Path("out.sssom.tsv").read_text().splitlines() if line[0] != "#"]
    return {
        " ".join((row.get(each) or "-").replace(" ", "~") for each in columns.split())
        for row in csv.DictReader(lines, delimiter="\t")
    }


def test_a_curators_rows_come_back_as_they_were_and_are_not_contradicted():
    columns = COLUMNS + " author_id confidence"
    rows = {
        f"a:Chair skos:exactMatch Not b:Chair {MANUAL} orcid:1|orcid:2 1",
        f"a:Paper skos:exactMatch - sssom:NoTermFound {MANUAL} - -",
        f"a:Author owl:equivalentClass - b:Author {MANUAL} orcid:1 0.98765",
        "a:Author owl:equivalentClass - b:Author semapv:LexicalMatching - 0.5",
        f"a:Person rdfs:subClassOf - b:Person {MANUAL} - -",
    }
    assert extended(given(*rows, columns=columns), columns) == rows
    command = [sys.executable, "-m", "sssom.cli", "validate", "out.sssom.tsv"]
    subprocess.run(command, check=True, capture_output=True)


@pytest.mark.parametrize(
    "row",
    [
        "a:Paper skos:exactMatch Not b:Paper",
        "b:Paper owl:equivalentClass not a:Paper",
        "a:Paper skos:closeMatch Not b:Paper",
        "b:Paper skos:exactMatch - sssom:NoTermFound",
        "sssom:NoTermFound skos:exactMatch - b:Paper",
    ],
)
def test_a_denied_pair_is_not_found_again(row, capsys):
    assert (A + "Paper", B + "Paper") in [each[:2] for each in match("a.ttl", "b.ttl")]
    assert main(["match", "a.ttl", "b.ttl", "--input", given(row)]) == 0
    out, err = capsys.readouterr()
    assert "Paper" not in out
    assert "only by --format sssom" in err


def test_denying_one_relation_leaves_the_others():
    found = match("a.ttl", "b.ttl", extend=given("a:Paper skos:broadMatch Not b:Paper"))
    assert (A + "Paper", B + "Paper", "=") in [each[:3] for each in found]


def test_a_row_is_turned_only_if_its_predicate_can_be():
    name = given(
        f"b:Chair skos:broadMatch - a:Person {MANUAL}",
        f"b:Author rdfs:subClassOf - a:Person {MANUAL}",
        f"b:Paper b:cites - a:Author {MANUAL}",
    )
    assert extended(name) >= {
        f"a:Person skos:narrowMatch - b:Chair {MANUAL}",
        f"b:Author rdfs:subClassOf - a:Person {MANUAL}",
        f"b:Paper b:cites - a:Author {MANUAL}",
    }


@pytest.mark.parametrize(
    ("relation", "turned", "predicate"),
    [
        ("%", "%", "owl:disjointWith"),
        ("PartOf", "HasA", "BFO:0000051"),
        ("Close", "Close", "skos:closeMatch"),
        ("HasInstance", "InstanceOf", "rdf:type"),
        ("InstanceOf", "HasInstance", "rdf:type"),
        ("?", "?", "3F"),
    ],
)
def test_each_relation_keeps_its_meaning(relation, turned, predicate):
    Alignment((Mapping(B + "Paper", A + "Paper", relation),)).write("given.rdf")
    found = match("a.ttl", "b.ttl", extend="given.rdf")
    assert [each[:3] for each in found if "Paper" in each.source] == [
        (A + "Paper", B + "Paper", turned)
    ]
    (row,) = (
        each for each in extended("given.rdf", "predicate_id subject_label") if "Paper" in each
    )
    assert row.split()[0].endswith(predicate)
    again = match("a.ttl", "b.ttl", extend="out.sssom.tsv")
    assert [each[:3] for each in again] == [each[:3] for each in found]


@pytest.mark.parametrize(
    "header",
    [
        f'#curie_map: {{a: "{A}", b: "{B}"}}\n',
        f"#curie_map: {{a: '{A}',\n#  b: '{B}'}}\n",
        f"#curie_map:\n# a: {A}\n# b: {B}\n",
        f"# curie_map:\n#     a: {A}  # ours\n#     b: >-\n#       {B}\n",
        f"{PREFIXES}#comment: |\n#  a: https://example.org/wrong#\n",
        f"My mappings\n# checked in March\n{PREFIXES}#note: see: this\n",
        "",
    ],
)
def test_any_header_gives_the_prefixes(header):
    if not header:
        Path("given.sssom.yml").write_text(PREFIXES.replace("\n#", "\n")[1:])
    name = given(CHAIRS, "a:Person skos:broadMatch - owl:Thing", header=header)
    assert [each[:3] for each in read_alignment(name)] == [
        (A + "Chair", B + "Chair", "="),
        (A + "Person", "http://www.w3.org/2002/07/owl#Thing", "<"),
    ]


@pytest.mark.parametrize(
    ("header", "cause"),
    [("#license: x\n#curie_map: {a: [\n", "line 3: .*not YAML"), ("#curie_map: [a]\n", "no list")],
)
def test_a_bad_header_is_named(header, cause):
    with pytest.raises(FileError, match=cause):
        read_alignment(given(CHAIRS, header=header))


def test_literal_rows_and_extensions_are_carried_along():
    columns = "subject_label subject_type predicate_id object_id Checked_By"
    row = "seat rdfs~literal skos:exactMatch b:Chair Ann"
    header = PREFIXES + "#extension_definitions: [{slot_name: Checked_By, property: 'a:by'}]\n"
    assert row in extended(given(row, header=header, columns=columns), columns)
    assert "property: a:by" in Path("out.sssom.tsv").read_text()


def test_a_pin_on_a_word_is_exported_as_a_literal_and_read_back():
    Path("pins.csv").write_text("concept,word,sense\n*,paper,paper.n.05\n")
    assert main(["senses", "a.ttl", "--pins", "pins.csv", "-o", "out.sssom.tsv"]) == 0
    assert Pin("*", "http://globalwordnet.org/cili/i69456", "paper") in read_pins("out.sssom.tsv")
    assert disambiguate("b.ttl", pins="out.sssom.tsv")["Paper"].sense.name == "paper.n.05"
    command = [sys.executable, "-m", "sssom.cli", "validate", "out.sssom.tsv"]
    subprocess.run(command, check=True, capture_output=True)
