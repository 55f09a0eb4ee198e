import csv
import subprocess
import sys

import pytest
from sssom import parsers

from ontodisambig import disambiguate
from ontodisambig.formats import sssom
from ontodisambig.ontology.model import Ontology, OntologyClass, Text

AWKWARD_IRIS = (
    "http://cmt#Paper",
    "http://ekaw",
    "http://example.org/x#",
    "http://example.org/x#猫",
    "http://example.org/x#Größe",
    "http://example.org/x#short paper",
    "http://example.org/x#a:b|c[1]100%",
    "http://example.org/x#it's,猫'",
    "http://example.org/a/skos#Paper",
    "http://example.org/b/skos#Paper",
    "http://example.org/no#Paper",
    "http://example.org/2024/Paper",
    "http://example.org/folder/",
    "http://example.org/page?id=7",
    "http://example.org/x#Paper_(short)",
    "http://example.org/x#caf%C3%A9",
    "http://example.org/é#Café",
    "http://purl.obolibrary.org/obo/GO_0008150",
    "http://purl.obolibrary.org/obo/go#part",
    "http://www.w3.org/2004/02/skos/core#Concept",
    "https://schema.org/Paper",
    "file:///C:/My%20Files/a.owl#Paper",
    "urn:uuid:6f1ed002-ab55-4f0a-9c3b-0d5f2c1e7a11",
    "tag:example.org,2020:Paper",
)


def saved(result, folder):
    path = folder / "senses.sssom.tsv"
    path.write_text("".join(sssom.write(result)), encoding="utf-8")
    return path


def rows_of(result):
    lines = [line for line in sssom.write(result) if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t"))


def named(iris):
    classes = {iri: OntologyClass(iri, (Text("paper", "en"),)) for iri in sorted(iris)}
    return disambiguate(Ontology(None, classes, {}, {}), method="first-sense")


def test_rows_say_how_each_sense_was_found(pinned):
    columns = ("subject_id", "predicate_id", "object_id", "mapping_justification")
    found = {tuple(row[column].partition(":")[2] for column in columns) for row in rows_of(pinned)}
    aardvark, demo = pinned["Aardvark"].sense.ili, pinned["DemoPaper"].sense.ili
    assert found >= {
        ("Aardvark", "closeMatch", aardvark, "LexicalMatching"),
        ("DemoPaper", "broadMatch", demo, "CompositeMatching"),
        ("Paper", "closeMatch", "i69456", "ManualMappingCuration"),
        ("Hen", "closeMatch", "NoTermFound", "ManualMappingCuration"),
        ("Zorblax", "closeMatch", "NoTermFound", "LexicalMatching"),
    }
    assert sum(row[0] == "Paper" for row in found) == 1


def test_an_id_is_not_said_to_have_no_sense(journal):
    assert "journal:X0017" not in [row["subject_id"] for row in rows_of(disambiguate(journal))]


def test_pins_read_back_the_same(journal, pinned, tmp_path):
    again = disambiguate(journal, pins=saved(pinned, tmp_path))
    assert set(again.pins) == set(pinned.pins)
    assert not again.warnings
    assert again.records() == pinned.records()
    assert list(sssom.write(again)) == list(sssom.write(pinned))


def test_pins_read_back_from_any_namespace(tmp_path):
    ontology = named(AWKWARD_IRIS).ontology
    result = disambiguate(ontology, pins=dict.fromkeys(AWKWARD_IRIS, "paper.n.05"))
    assert set(disambiguate(ontology, pins=saved(result, tmp_path)).pins) == set(result.pins)


@pytest.mark.parametrize("case", ["pinned", "awkward", "empty"])
def test_sssom_py_validates_and_loads_it(case, pinned, tmp_path):
    result = {"pinned": pinned, "awkward": named(AWKWARD_IRIS), "empty": named(())}[case]
    path = saved(result, tmp_path)
    command = [sys.executable, "-m", "sssom.cli", "validate", path]
    complaints = subprocess.run(command, capture_output=True, check=True).stderr
    # sssom-py invents a row for an empty table, and then complains of it.
    assert not complaints or case == "empty"
    table = parsers.parse_sssom_table(path)
    assert len(table.df) == len(rows_of(result))
    if case == "awkward":
        assert set(map(table.converter.expand, table.df["subject_id"])) == set(AWKWARD_IRIS)
