import argparse
import gzip
import json
import shutil
from pathlib import Path

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from rdflib.compare import to_canonical_graph
from rdflib.namespace import OWL, RDF, RDFS, SKOS

from ontodisambig.annotation import annotate
from ontodisambig.annotation.marks import marked, without_marked_lines
from ontodisambig.cli import annotate as command
from ontodisambig.errors import FileError
from ontodisambig.ontology import load
from ontodisambig.ontology.documents import Syntax
from ontodisambig.ontology.opening import open_document

SAMPLES = Path(__file__).parents[1] / "ontology" / "samples"
RDFLIB_FORMATS = {"rdf": "xml", "ttl": "turtle", "nt": "nt", "jsonld": "json-ld"}
ENDINGS = [*RDFLIB_FORMATS, "owx", "ofn", "omn", "obo"]
EVERYTHING = {"min_confidence": 0, "synonyms": True}
Y = rdflib.Namespace("http://example.org/yard#")
SSSOM = rdflib.Namespace("https://w3id.org/sssom/")
TUGBOAT = rdflib.URIRef("http://globalwordnet.org/cili/i60624")
PREFIXES = f"@prefix : <{Y}> .\n@prefix owl: <{OWL}> .\n@prefix skos: <{SKOS}> .\n"
PIN = {"Tug": "tugboat.n.01"}


@pytest.fixture
def run(tmp_path):
    """Annotates some content, and returns the new bytes and the report."""

    def run(content, **options):
        source, output = tmp_path / "in.owl", tmp_path / "out.owl"
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        report = annotate(source, output, **(EVERYTHING | options))
        return output.read_bytes(), report

    return run


def sample(ending):
    return (SAMPLES / f"yard.{ending}").read_text("utf-8")


def graph_of(data, syntax="turtle"):
    return rdflib.Graph().parse(data=data, format=syntax)


def links_in(path):
    return {(each.subject, each.value) for each in load(path).additions if "cili" in each.value}


def added_lines(original, annotated):
    """Return the new lines, checking that the old ones are all there, in order."""
    old, added = original.splitlines(keepends=True)[::-1], []
    for line in annotated.splitlines(keepends=True):
        if old and line == old[-1]:
            old.pop()
        else:
            added.append(line)
    assert not old
    return added


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_only_lines_are_added_and_a_second_run_changes_nothing(
    run, tmp_path, ending, encoding, newline
):
    text = (sample(ending).rstrip() + "\n").replace("\n", newline)
    annotated, report = run(text.encode(encoding))
    added = added_lines(text, annotated.decode(encoding))
    assert all(line.endswith(newline) for line in added)
    unmarked = "".join(line for line in added if "ontodisambig:" not in line).split()
    declaration = ["[Typedef]", "id:", str(SKOS.closeMatch), "is_metadata_tag:", "true"]
    assert unmarked == (declaration if ending == "obo" else [])
    assert len(links_in(tmp_path / "out.owl")) == report.links == len(report.result) > 0
    assert report.synonyms > 0
    assert load(tmp_path / "out.owl") == load(tmp_path / "in.owl")
    assert run(annotated)[0] == annotated


@pytest.mark.parametrize(("ending", "syntax"), RDFLIB_FORMATS.items())
def test_rdflib_finds_the_original_statements_and_ours(run, ending, syntax):
    text = sample(ending)
    if ending == "jsonld":
        text = graph_of(sample("ttl")).serialize(format="json-ld")
    graph = graph_of(run(text, pins=PIN)[0], syntax)
    axiom = graph.value(None, OWL.annotatedTarget, TUGBOAT)
    assert (Y.Tug, SKOS.closeMatch, TUGBOAT) in graph
    assert (Y.Workboat, SKOS.broadMatch, None) in graph
    assert graph.value(axiom, SSSOM.confidence).value == 1.0
    assert "tug%1:06:00::, WordNet 3.0 04495843-n): a powerful" in graph.value(axiom, RDFS.comment)
    for ours in list(graph.subjects(SSSOM.mapping_tool)):
        parts = (OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget)
        graph.remove(tuple(graph.value(ours, part) for part in parts))
        graph.remove((ours, None, None))
    for declared in (SKOS.closeMatch, SKOS.broadMatch, SSSOM.confidence, SSSOM.mapping_tool):
        assert (declared, RDF.type, OWL.AnnotationProperty) in graph
        graph.remove((declared, None, None))
    assert set(to_canonical_graph(graph)) == set(to_canonical_graph(graph_of(text, syntax)))


TUG = {"@id": str(Y.Tug), "@type": str(OWL.Class)}
ROOT = f'<r:RDF xmlns:r="{RDF}" xmlns:skos="urn:other:" xmlns="{OWL}">'


@pytest.mark.parametrize(
    "text",
    [
        f'{ROOT}<Class r:about="{Y.Tug}"/></r:RDF><!-- </r:RDF> --><?end?>',
        f'<!DOCTYPE r:RDF [<!ENTITY y "{Y}"><!-- <a> -->]>{ROOT}<Class r:about="&y;Tug"/></r:RDF>',
        f'<o:Ontology xmlns:o="{OWL}"><o:Declaration><o:Class IRI="{Y.Tug}"/></o:Declaration>'
        "</o:Ontology>",
        f"Ontology(Declaration(Class(<{Y.Tug}>))) # done (at last)",
        f"<{Y.Tug}> a owl:Class . # no line end",
        f"Class: <{Y.Tug}>",
        f"[Term]\nid: {Y.Tug}",
        json.dumps(TUG),
        json.dumps([TUG]),
        json.dumps({"@context": {"all": "@graph", "@language": "de"}, "all": [TUG]}, indent=1),
    ],
)
def test_compact_and_unusual_layouts(run, tmp_path, text):
    annotated, _ = run(text, pins=PIN)
    assert load(tmp_path / "out.owl") == load(tmp_path / "in.owl")
    assert (str(Y.Tug), str(SKOS.closeMatch), str(TUGBOAT), True) in {
        each[:4] for each in load(tmp_path / "out.owl").additions
    }
    assert run(annotated, pins=PIN)[0] == annotated


def test_a_file_with_no_room_is_refused_and_nothing_is_written(run, tmp_path):
    with pytest.raises(FileError, match="use --module"):
        run(f'<Class xmlns:r="{RDF}" xmlns="{OWL}" r:about="{Y.Tug}"></Class>')
    assert [path.name for path in tmp_path.iterdir()] == ["in.owl"]


def test_a_declared_encoding_is_kept(run):
    label = f'<label xmlns="{RDFS}">tug</label>'
    text = f'<?xml version="1.0" encoding="KOI8-R"?>\n{ROOT}\n<Class r:about="{Y}буксир">{label}'
    original = f"{text}</Class>\n</r:RDF>\n".encode("koi8-r")
    annotated, _ = run(original, pins=PIN)
    assert added_lines(original, annotated)
    assert (Y["буксир"], SKOS.closeMatch, TUGBOAT) in graph_of(annotated.decode("koi8-r"), "xml")


def test_an_iri_outside_the_files_encoding_is_escaped(run, tmp_path):
    run('<urn:\\u8239> a owl:Class ; rdfs:label "tug" . # café\n'.encode("cp1252"), pins=PIN)
    assert links_in(tmp_path / "out.owl") == {("urn:船", str(TUGBOAT))}


@pytest.mark.parametrize(
    "text",
    [
        f'{ROOT}<Class r:ID="Tug"/></r:RDF>',
        "<#Tug> a owl:Class .",
        "<Tug> a owl:Class .",
        f'<Ontology xmlns="{OWL}"><Declaration><Class IRI="#Tug"/></Declaration></Ontology>',
    ],
)
def test_relative_iris_stay_relative(run, tmp_path, text):
    assert b"file:" not in run(text)[0]
    ((subject, _),) = links_in(tmp_path / "out.owl")
    assert subject in load(tmp_path / "out.owl").classes


def test_earlier_lines_are_replaced_after_a_change(run):
    first, _ = run(PREFIXES + ":Tug a owl:Class .\n")
    second, _ = run(first.replace(b":Tug a", b":Ferry a") + b":Barge a owl:Class .\n")
    assert set(graph_of(second).subjects(SKOS.closeMatch)) == {Y.Ferry, Y.Barge}


def test_an_edited_line_stays_and_keeps_its_declarations(run):
    first, _ = run(PREFIXES + ":Tug a owl:Class .\n", pins=PIN, synonyms=False)
    edited = first.replace(b"i60624", b"i1")
    second, report = run(edited, synonyms=False)
    graph = graph_of(second)
    assert [str(link)[-3:] for link in graph.objects(Y.Tug, SKOS.closeMatch)] == ["/i1"]
    assert (SKOS.closeMatch, RDF.type, OWL.AnnotationProperty) in graph
    assert edited.splitlines()[-1] in second
    assert (report.result["Tug"].sense.name, report.result["Tug"].pinned) == ("able.a.01", True)
    assert run(second, pins=PIN, synonyms=False)[0] == first


def test_after_a_resave_nothing_is_written_twice_or_taken_as_evidence(run, tmp_path):
    first, report = run(sample("ttl"))
    second, again = run(graph_of(first).serialize(format="xml", encoding="utf-8"))
    assert b"ontodisambig:" not in second
    assert (again.links, again.synonyms, again.already_linked) == (0, 0, report.links)
    assert load(tmp_path / "in.owl") == load(SAMPLES / "yard.ttl")


def test_links_that_protege_saved_as_obo_are_known(run):
    line = f'property_value: closeMatch "{TUGBOAT}" {{mapping_tool="ontodisambig format 1"}}'
    text = f"[Term]\nid: A:1\nname: tug\n{line}\n"
    annotated, report = run(text, pins=PIN, synonyms=False)
    assert (report.already_linked, annotated.count(b"cili")) == (1, 1)


def test_doubtful_senses_are_held_back_and_counted(tmp_path):
    source, output = tmp_path / "in.ttl", tmp_path / "out.ttl"
    source.write_text(PREFIXES + ":Line a owl:Class . :Tug a owl:Class . :X_01 a owl:Class .")
    report = annotate(source, output, pins=PIN, synonyms=True)
    assert (report.links, report.held_back, report.without_sense) == (1, 1, 1)
    assert "1 held back below confidence" in report.summary()
    assert "Line>" not in output.read_text()


def test_synonyms_are_new_and_for_whole_names_only(run):
    text = PREFIXES + ':Tug a owl:Class ; skos:altLabel "Tow boat" . :RustyTug a owl:Class .'
    graph = graph_of(run(text, pins=PIN)[0])
    assert set(map(str, graph.objects(Y.Tug, SKOS.altLabel))) == {"Tow boat", "tugboat", "tower"}
    assert (Y.RustyTug, SKOS.altLabel, None) not in graph


@pytest.mark.parametrize(
    "clash",
    ["skos:closeMatch a owl:ObjectProperty .", f"<urn:o> owl:imports <{str(SKOS)[:-1]}> ."],
)
def test_see_also_stands_in_when_skos_has_object_properties(run, clash):
    graph = graph_of(run(f"{PREFIXES}{clash} :Tug a owl:Class .", pins=PIN)[0])
    assert (Y.Tug, RDFS.seeAlso, TUGBOAT) in graph
    assert (SKOS.closeMatch, RDF.type, OWL.AnnotationProperty) not in graph


def test_imported_classes_are_not_annotated_and_missing_imports_stay(run, tmp_path):
    (tmp_path / "boats.ttl").write_text("<urn:boats#Boat> a owl:Class ; rdfs:label 'boat' .")
    header = "<urn:o> a owl:Ontology ; owl:imports <boats.ttl>, <urn:gone> ."
    annotated, report = run(f"{PREFIXES}{header} :Tug <{RDFS.subClassOf}> <urn:boats#Boat> .")
    assert set(graph_of(annotated).subjects(SKOS.closeMatch)) == {Y.Tug}
    assert (None, OWL.imports, rdflib.URIRef("urn:gone")) in graph_of(annotated)
    assert len(report.result.warnings) == 1


def test_links_made_with_an_import_survive_its_absence_until_the_file_changes(run, tmp_path):
    (tmp_path / "kit.ttl").write_text("<urn:kit#K> a owl:Class ; rdfs:label 'lifting device' .")
    text = f"{PREFIXES}<urn:o> owl:imports <kit.ttl> . :Crane <{RDFS.subClassOf}> <urn:kit#K> ."
    first, _ = run(text)
    assert run(first)[0] == first
    (tmp_path / "kit.ttl").unlink()
    second, report = run(first)
    assert second == first
    assert "left as it was" in report.summary()
    assert b"altLabel" not in run(first, synonyms=False)[0]
    assert (Y.Tug, SKOS.closeMatch, None) in graph_of(run(first + b":Tug a owl:Class .")[0])


def test_manchester_frames_keep_each_entity_what_it_is(run):
    text = f"Individual: <{Y.Tug}> Types: <{SKOS.Concept}>\nDataProperty: <{Y.length}>\n"
    annotated, _ = run(text, entities="classes,properties", synonyms=False)
    frames = [line.split()[0] for line in annotated.decode().splitlines() if "cili" in line]
    assert frames == ["Individual:", "DataProperty:"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_module_imports_the_original_and_holds_the_links(tmp_path, ending):
    source, output = tmp_path / "yard.owl", tmp_path / f"senses.{ending}"
    shutil.copy(SAMPLES / "yard.ofn", source)
    report = annotate(source, output, module=True, **EVERYTHING)
    module = load(output)
    assert open_document(output).syntax is open_document(SAMPLES / f"yard.{ending}").syntax
    assert (module.iri, module.warnings) == ("http://example.org/yard-senses", ())
    assert [c.exact_synonyms for c in module.classes.values()] == [
        c.exact_synonyms for c in load(source).classes.values()
    ]
    assert len(links_in(output)) == report.links == 8


def test_the_input_is_replaced_only_on_request(tmp_path):
    source = tmp_path / "yard.owl"
    source.write_bytes(original := gzip.compress(sample("ofn").encode()))
    with pytest.raises(FileError, match="is also an input"):
        annotate(source, source)
    assert source.read_bytes() == original
    annotate(source, in_place=True, **EVERYTHING)
    document, first = open_document(source), source.read_bytes()
    assert (document.compression, document.syntax) == ("gzip", Syntax.FUNCTIONAL)
    assert len(links_in(source)) == 8
    annotate(source, in_place=True, **EVERYTHING)
    assert source.read_bytes() == first


@pytest.mark.parametrize("syntax", ["xml", "json-ld"])
@given(st.text("ab<>&\"'\\ {}é船", min_size=1, max_size=8))
def test_any_iri_stays_an_iri(tmp_path_factory, syntax, name):
    source, output = (tmp_path_factory.getbasetemp() / f"iri.{end}" for end in ("owl", "out"))
    iri = f"{Y}{name}z"
    if syntax == "xml":
        escaped = "".join(f"&#{ord(letter)};" for letter in iri)
        label = f'<label xmlns="{RDFS}">tug</label>'
        source.write_text(f'{ROOT}<Class r:about="{escaped}">{label}</Class></r:RDF>')
    else:
        source.write_text(json.dumps([TUG | {"@id": iri, str(RDFS.label): "tug"}]))
    annotate(source, output, min_confidence=0)
    assert [subject for subject, _ in links_in(output)] == [iri]


@given(st.lists(st.tuples(st.booleans(), st.text("a #:ontodisambig0", max_size=30))))
def test_exactly_the_marked_lines_are_removed(lines):
    text = "".join((marked(line) if ours else line) + "\n" for ours, line in lines)
    assert without_marked_lines(text) == "".join(line + "\n" for ours, line in lines if not ours)


def call(*words):
    parser = argparse.ArgumentParser()
    command.register(parser.add_subparsers())
    arguments = parser.parse_args(["annotate", *map(str, words)])
    return arguments.run(arguments)


def test_the_command_reports_on_stderr(tmp_path, capsys):
    assert call(SAMPLES / "yard.ttl", "-o", tmp_path / "a.ttl", "--min-confidence", "0") == 0
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "8 of 8 concepts linked to WordNet, 1 obsolete left out" in printed.err


@pytest.mark.parametrize(
    "words", ["", "--in-place --module", "--in-place -o b", "-o b --min-confidence 90"]
)
def test_wrong_usage(words):
    with pytest.raises(SystemExit, match="2"):
        call("a.owl", *words.split())
