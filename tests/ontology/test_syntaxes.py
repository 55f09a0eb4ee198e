import bz2
import gzip
import lzma
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import Restriction, Text, load

Y = "http://example.org/yard#"
OBO = "http://purl.obolibrary.org/obo/"
OWL_ENDINGS = ["rdf", "owx", "ttl", "nt", "jsonld", "ofn", "omn"]
ENDINGS = [*OWL_ENDINGS, "obo"]


def test_the_model_holds_what_the_file_says(samples):
    ontology = load(samples / "yard.omn")
    classes = {iri.removeprefix(Y): found for iri, found in ontology.classes.items()}
    assert ontology.iri == "http://example.org/yard"
    assert " ".join(classes) == "Barge Crane Ferry Lighter Port Tug Vessel Workboat"
    assert classes["Vessel"].labels == (Text("Gefährt", "de"), Text("vessel", "en"))
    assert classes["Vessel"].definitions == (Text('A craft for "water" transport.'),)
    assert classes["Vessel"].parents == ()
    assert classes["Vessel"].restrictions == (
        Restriction(Y + "draught", "some"),
        Restriction(Y + "registeredIn", "cardinality", (Y + "Port",)),
    )
    assert classes["Tug"].definitions == (Text("A boat that tows ships."),)
    assert classes["Tug"].exact_synonyms == (Text("towboat", "en"),)
    assert classes["Tug"].parents == (Y + "Vessel",)
    assert classes["Tug"].restrictions == (
        Restriction(Y + "tows", "some", (Y + "Barge", Y + "Ferry")),
    )
    assert classes["Barge"].complement_of == (Y + "Ferry",)
    assert classes["Barge"].restrictions == (Restriction(Y + "towedBy", "only", (Y + "Tug",)),)
    assert classes["Ferry"].restrictions == (
        Restriction(Y + "registeredIn", "value", (Y + "Leith",)),
    )
    assert classes["Lighter"].equivalents == (Y + "Barge",)
    assert classes["Workboat"].union_of == (Y + "Barge", Y + "Tug")
    assert ontology.disjoint_groups == (
        (Y + "Barge", Y + "Tug"),
        (Y + "Crane", Y + "Port", Y + "Vessel"),
    )
    assert ontology.obsolete == (Y + "Steamer",)
    tows = ontology.properties[Y + "tows"]
    assert (tows.domains, tows.ranges) == ((Y + "Ferry", Y + "Tug"), (Y + "Vessel",))
    assert (tows.parents, tows.inverses) == ((Y + "moves",), (Y + "towedBy",))
    assert [iri for iri, found in ontology.properties.items() if found.transitive] == [Y + "moves"]
    assert [iri for iri, found in ontology.properties.items() if found.is_data] == [Y + "draught"]
    assert {iri: found.types for iri, found in ontology.individuals.items()} == {
        Y + "Hull": (Y + "Port",),
        Y + "Leith": (Y + "Port",),
        Y + "Petrel": (Y + "Tug",),
    }


@pytest.mark.parametrize("ending", OWL_ENDINGS)
def test_every_syntax_gives_the_same_model_whatever_the_file_is_called(samples, save, ending):
    assert load(save((samples / f"yard.{ending}").read_bytes())) == load(samples / "yard.omn")


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: f"\n\n{text.rstrip()}".encode(),
        lambda text: gzip.compress(text.encode()),
        lambda text: lzma.compress(text.encode()),
        lambda text: bz2.compress(text.encode()),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "blank-lines", "gzip", "xz", "bzip2"],
)
def test_the_way_of_saving_does_not_matter(samples, save, ending, saved):
    original = samples / f"yard.{ending}"
    assert load(save(saved(original.read_text("utf-8")))) == load(original)


def test_a_windows_code_page_is_read(samples, save):
    text = (samples / "yard.ttl").read_text("utf-8")
    assert load(save(text.encode("cp1252"))) == load(samples / "yard.ttl")


@pytest.mark.parametrize(("encoding", "label"), [("ISO-8859-1", "bâteau"), ("Shift_JIS", "船")])
def test_a_declared_xml_encoding_is_obeyed(save, rdf_xml, encoding, label):
    body = f'<owl:Class rdf:ID="Boat"><rdfs:label>{label}</rdfs:label></owl:Class>'
    path = save(rdf_xml(body, f'<?xml version="1.0" encoding="{encoding}"?>').encode(encoding))
    assert load(path).classes[Y + "Boat"].labels == (Text(label),)


def test_doctype_entities_work_in_both_xml_syntaxes(save, rdf_xml):
    entity = f"[ <!ENTITY y '{Y}'> ]>"
    rdf = rdf_xml('<owl:Class rdf:about="&y;Tug"/>', f"<!DOCTYPE rdf:RDF {entity}")
    owl = f"""<!DOCTYPE Ontology {entity}<Ontology xmlns="http://www.w3.org/2002/07/owl#">
        <Declaration><Class IRI="&y;Tug"/></Declaration></Ontology>"""
    assert list(load(save(rdf)).classes) == list(load(save(owl)).classes) == [Y + "Tug"]


@pytest.mark.parametrize(
    ("base", "relative"), [("http://a.test/o/", "Tug"), ("http://a.test/o", "/Tug")]
)
def test_owl_xml_iris_continue_the_base(save, base, relative):
    text = f"""<Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="{base}">
        <Declaration><Class IRI="{relative}"/></Declaration></Ontology>"""
    assert list(load(save(text)).classes) == ["http://a.test/o/Tug"]


def test_without_a_base_iris_are_relative_to_the_file(save, rdf_xml):
    path = save(rdf_xml('<owl:Class rdf:ID="Tug"/>').replace("xml:base", "xmlns:unused"))
    assert list(load(path).classes) == [f"{path.as_uri()}#Tug"]


def test_loose_rdf_xml_is_read(save, rdf_xml):
    body = """<owl:Class rdf:ID="1.5"/><owl:Class rdf:about="#Dry dock"/>
        <owl:Class about="#Tug"><rdfs:subClassOf rdf:ID="claim" rdf:resource="#Boat"/>
        <rdfs:subClassOf rdf:nodeID="7"/></owl:Class>"""
    classes = load(save(rdf_xml(body))).classes
    assert list(classes) == [Y + "1.5", Y + "Boat", Y + "Dry dock", Y + "Tug"]
    assert classes[Y + "Tug"].parents == (Y + "Boat",)


@pytest.mark.parametrize("namespace", ["http://a.test/my yard#", "http://a.test/dársena#"])
def test_a_loose_namespace_is_read(save, rdf_xml, namespace):
    text = rdf_xml('<Tug rdf:ID="petrel"/><owl:Thing rdf:ID="tern"/>')
    ontology = load(save(text.replace("xml:base", f'xmlns="{namespace}" xml:base')))
    assert ontology.individuals[Y + "petrel"].types == (namespace + "Tug",)


def test_a_repeated_rdf_id_is_merged_with_one_warning(save, rdf_xml):
    body = """<owl:Class rdf:ID="Pier"/>
        <owl:Class rdf:ID="Pier"><rdfs:subClassOf rdf:resource="#Structure"/></owl:Class>"""
    ontology = load(save(rdf_xml(body)))
    assert ontology.classes[Y + "Pier"].parents == (Y + "Structure",)
    (warning,) = ontology.warnings
    assert 'line 3: rdf:ID "Pier" is repeated' in warning


def test_a_class_described_inside_an_axiom_note_is_kept(save, rdf_xml):
    source = '<owl:annotatedSource><owl:Class rdf:ID="Tug"/></owl:annotatedSource>'
    body = f"<owl:Axiom>{source}</owl:Axiom>"
    assert list(load(save(rdf_xml(body))).classes) == [Y + "Tug"]


def test_blank_nodes_hold_across_a_long_xml_file(save, rdf_xml):
    padding = "".join(f'<owl:Class rdf:ID="C{number}"/>\n' for number in range(20_000))
    body = f"""<owl:Class rdf:ID="Tug"><rdfs:subClassOf rdf:nodeID="r"/></owl:Class>{padding}
        <owl:Restriction rdf:nodeID="r"><owl:onProperty rdf:resource="#tows"/>
        <owl:someValuesFrom rdf:resource="#C1"/></owl:Restriction>"""
    classes = load(save(rdf_xml(body))).classes
    assert len(classes) == 20_001
    assert classes[Y + "Tug"].restrictions == (Restriction(Y + "tows", "some", (Y + "C1",)),)


def test_manchester_names_may_look_like_keywords(save):
    ontology = load(
        save(f"""Prefix: : <{Y}> Prefix: y: <{Y}> Ontology:
        ObjectProperty: inverse
        Class: value SubClassOf: inverse some value, inverse inverse min 1 and Class
        Individual: y: Types: value Facts: inverse y:, inverse inverse y:
        Individual: _:x Types: value
        Rule: value(?<urn:x>) -> Class(?<urn:x>)""")
    )
    assert ontology.classes[Y + "value"].parents == (Y + "Class",)
    assert ontology.classes[Y + "value"].restrictions == (
        Restriction(Y + "inverse", "some", (Y + "value",)),
    )
    assert list(ontology.individuals) == [Y]


def test_untidy_obo_is_read(samples):
    ontology = load(samples / "yard.obo")
    own = [found for found in ontology.classes.values() if not found.imported]
    assert [found.labels[0].value for found in own] == ["vessel", "tug", "barge", "fleet"]
    vessel, tug, barge, fleet = own
    assert vessel.definitions == (Text('A craft for "water" transport.'),)
    assert (tug.exact_synonyms, tug.related_synonyms) == ((Text("towboat"),), (Text("pusher"),))
    assert tug.parents == (OBO + "OTHER_4", OBO + "YD_1")
    assert tug.restrictions == (Restriction(OBO + "yd#tows", "some", (barge.iri,)),)
    assert barge.restrictions == (Restriction(OBO + "BFO_0000050", "some", (fleet.iri,)),)
    assert ontology.properties[OBO + "BFO_0000050"].transitive
    assert ontology.individuals[OBO + "YD_9"].types == (tug.iri,)
    assert ontology.obsolete == (OBO + "YD_5",)


def test_objects_give_the_same_model_as_the_file(samples):
    import owlready2
    import rdflib

    path = samples / "yard.rdf"
    expected = load(path)
    assert load(rdflib.Graph().parse(path)) == expected
    assert load(owlready2.World().get_ontology(str(path)).load()) == expected
    assert load(expected) is expected


def test_loading_a_file_imports_no_heavy_library(samples):
    script = f"""import sys
from ontodisambig.ontology import load
load({str(samples / "yard.rdf")!r})
sys.exit(bool({{"rdflib", "owlready2"}} & set(sys.modules)))"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@given(st.data())
def test_statement_order_does_not_matter(samples, tmp_path_factory, data):
    lines = (samples / "yard.nt").read_text("utf-8").splitlines()
    data.draw(st.randoms(use_true_random=True)).shuffle(lines)
    path = tmp_path_factory.getbasetemp() / "shuffled.nt"
    path.write_text("\n".join(lines), "utf-8")
    assert load(path) == load(samples / "yard.nt")


@pytest.mark.parametrize("ending", ENDINGS)
@given(st.floats(0, 1), st.integers(0, 40), st.text('()<>{}[]":#,\\ \n1a@^.', max_size=3))
def test_a_damaged_file_gives_a_sound_model_or_our_error(
    samples, tmp_path_factory, ending, where, length, inserted
):
    text = (samples / f"yard.{ending}").read_text("utf-8")
    start = int(where * len(text))
    path = tmp_path_factory.getbasetemp() / "damaged.owl"
    path.write_text(text[:start] + inserted + text[start + length :], "utf-8")
    try:
        ontology = load(path)
    except OntologyError as error:
        assert str(error).startswith(str(path))
        assert "\n" not in str(error)
    else:
        for found in ontology.classes.values():
            assert {*found.parents, *found.equivalents, *found.union_of} <= ontology.classes.keys()
            assert {item.property for item in found.restrictions} <= ontology.properties.keys()
