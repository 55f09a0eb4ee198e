import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig import annotate, disambiguate, match, similarity
from ontodisambig.cli import main
from ontodisambig.errors import OntologyError
from ontodisambig.ontology import Text, load


def outline(source):
    classes = load(source).classes

    def name(iri):
        return classes[iri].labels[0].value

    return {name(iri): sorted(map(name, each.parents)) for iri, each in classes.items()}


@pytest.mark.parametrize(
    "content",
    [
        "tug\ndry dock",
        "\ufeff# In the yard\r\n\r\n  tug \r\n\tdry  dock\t\r\ntug\r\n",
        '- tug\n-----\n* "dry dock"\n',
        "1.\ttug\n2) dry dock\n".encode("utf-16"),
        "Name\tOwner\ntug\tAda\ndry dock\t\n",
    ],
)
def test_a_list_is_read_as_people_type_it(save, content):
    assert outline(save(content, "yard.TXT")) == {"tug": [], "dry dock": []}


@pytest.mark.parametrize(
    "first", ["name", "base pair", "Tools: hand", "(old) boat", "Class: A", "Hammer, claw", "C#"]
)
def test_a_term_is_not_taken_for_a_header_or_a_syntax(save, first):
    assert outline(save(f"{first}\ntug\n", "yard.txt")) == {first: [], "tug": []}


@pytest.mark.parametrize("ending", ["rdf", "owx", "ttl", "nt", "jsonld", "ofn", "omn", "obo"])
def test_an_ontology_named_txt_is_still_an_ontology(samples, save, ending):
    path = samples / f"yard.{ending}"
    assert load(save(path.read_bytes(), "yard.txt")) == load(path)


@pytest.mark.parametrize(
    "content",
    [
        "name,parent\ntug,boat\nbarge,boat\n",
        "Our fleet\n\nOwner;Parent ;NAME\nAda;boat;tug\n;;\n;NULL;boat\n;Boat;barge\n",
        "id,label,parent_id\n1,boat,\n2,tug,1.0\n3,barge,boat\n",
        gzip.compress(b"term\tparent\ntug\tboat\nbarge\tboat\n"),
    ],
)
def test_a_table_is_read_as_people_save_it(save, content):
    assert outline(save(content, "yard.csv")) == {"boat": [], "tug": ["boat"], "barge": ["boat"]}


def test_every_column_reaches_the_model(save):
    table = """id,name,parent,definition,synonyms
        Y:1,crane,machine|http://a.test/Gear,"It lifts, and turns.","derrick, hoist"
        Y:2,crane,"Y:1, gear",,"bird, wading; heron"
        http://a.test/Gear,gear"""
    classes = load(save(table, "my yard.csv")).classes
    machine, bird = classes["urn:terms:my_yard#Y:1"], classes["urn:terms:my_yard#Y:2"]
    assert machine.parents == ("http://a.test/Gear", "urn:terms:my_yard#machine")
    assert machine.definitions == (Text("It lifts, and turns."),)
    assert machine.exact_synonyms == (Text("derrick"), Text("hoist"))
    assert bird.parents == ("http://a.test/Gear", machine.iri)
    assert bird.exact_synonyms == (Text("bird, wading"), Text("heron"))
    assert not any(each.imported for each in classes.values())


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.txt", "# nothing\n", None, "has no terms"),
        ("a.csv", "tug\nbarge\n", None, "no header row"),
        ("a.csv", "a\nb\nc\nd\ne\nf\nname\ng\n", None, "no header row"),
        ("a.txt", "concept\tsense\nTug\ttug.n.01\n", 1, "no header row"),
        ("a.txt", "Hello\nThese files are from the yard.\nAsk us what they mean.", 2, "sentences"),
        ("a.csv", "name,parent\n,boat\n", 2, "has no name"),
        ("a.csv", 'name,parent\n"tug,boat\n', 2, "quotes"),
        ("a.csv", "id,name,parent\n1,crane\n2,crane\n3,jib,crane\n", 4, "fits several"),
        ("a.txt", b"\x89PNG\0", None, "not a text file"),
        ("a.xlsx", b"PK\x03\x04[Content_Types].xml", None, "save it as .csv"),
    ],
)
def test_a_bad_list_is_refused_with_line_and_cause(save, name, content, line, cause):
    with pytest.raises(OntologyError, match=cause) as caught:
        load(save(content, name))
    assert caught.value.line == line


def test_an_accent_is_the_same_however_it_is_composed(save):
    table = save("name,parent\ncafe\u0301,\nbistro,caf\xe9\n", "a.csv")
    assert outline(table) == {"bistro": ["café"], "café": []}


def test_python_takes_terms_and_parents():
    assert outline(["tug", " ", "barge"]) == outline({"tug", "barge"}) == {"tug": [], "barge": []}
    terms = {"tug": ["boat", "tool"], "barge": "boat", "boat": None, "dock": float("nan")}
    assert outline(terms) == {
        **{"tug": ["boat", "tool"], "barge": ["boat"]},
        **{"boat": [], "tool": [], "dock": []},
    }
    for bad in ([], ["tug", 7], {"tug": {"boat": None}}, io.StringIO("tug")):
        with pytest.raises(OntologyError):
            load(bad)


TERMS = st.text('ab ,"é#/%', min_size=1, max_size=4).map(lambda text: f"x{text}y")


@given(st.dictionaries(TERMS, TERMS, min_size=1))
def test_a_table_in_any_order_says_what_a_mapping_does(tmp_path_factory, parents):
    path = tmp_path_factory.getbasetemp() / "list.csv"
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([("name", "parent"), *reversed(parents.items())])
    assert load(path) == load(parents)


def test_terms_work_wherever_an_ontology_does(save):
    terms = {"tugboat": "boat", "barge": "boat", "boat": "vessel"}
    assert disambiguate(terms)["tugboat"].sense.name == "tugboat.n.01"
    assert similarity("tugboat", "barge", measure="path", ontology=terms) == pytest.approx(1 / 3)
    found = match(save("tugboat\nsofa\n", "a.txt"), save("name\nTugboats\noak\n", "b.csv"))
    assert [(each.source, each.target) for each in found] == [
        ("urn:terms:a#tugboat", "urn:terms:b#Tugboats")
    ]


def test_two_tables_with_one_file_name_are_not_matched_by_their_ids(save):
    first = save("id,name\n1,oak\n2,sofa\n", "a/terms.csv")
    second = save("id,name\n1,sofa\n2,oak\n", "b/terms.csv")
    pairs = {(each.source[-1], each.target[-1]) for each in match(first, second)}
    assert pairs == {("1", "2"), ("2", "1")}


def test_annotate_says_what_to_do_with_a_list_or_an_object(save, tmp_path):
    import rdflib

    with pytest.raises(OntologyError, match="senses -o"):
        annotate(save("tug\n", "a.txt"), tmp_path / "out.ttl")
    with pytest.raises(OntologyError, match="pass its path"):
        annotate(rdflib.Graph(), tmp_path / "out.ttl")
    assert not (tmp_path / "out.ttl").exists()


def test_a_folder_gives_its_lists_and_not_the_files_beside_them(samples, save, tmp_path):
    listed = save("tug\nbarge\n", "in/boats.txt")
    save("name,parent\noak,tree\n", "in/trees.csv")
    save((samples / "yard.ttl").read_bytes(), "in/yard.txt")
    save("concept\tsense\tname\ntug\ttug.n.01\t\n", "in/pins.tsv")
    save("Yard\n", "in/README.txt")
    save("These lists are from the yard.\n", "in/about.txt")
    save("word1,word2\ntug,barge\n", "in/pairs.csv")
    for name in ("result.txt", "result.tsv", "result.sssom.tsv"):
        assert main(["senses", str(listed), "-o", str(tmp_path / "in" / name)]) == 0
    assert main(["senses", str(tmp_path / "in"), "--jobs", "1", "-o", str(tmp_path / "out")]) == 0
    assert {path.stem for path in (tmp_path / "out").iterdir()} == {"boats", "trees", "yard"}
