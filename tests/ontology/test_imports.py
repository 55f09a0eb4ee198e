import pytest

from ontodisambig.ontology import Text, load

MAIN = """<http://a.test/main> a owl:Ontology ; owl:imports <{imported}> .
<http://a.test/main#Derrick> a owl:Class ; rdfs:subClassOf <http://b.test/kit#K1> .
<http://b.test/kit#K1> a owl:Class ."""
KIT = """Ontology(<http://b.test/kit> <http://b.test/2/kit> Import(<http://a.test/main>)
Declaration(Class(<http://b.test/kit#K1>))
AnnotationAssertion(rdfs:label <http://b.test/kit#K1> "hoist"))"""


def catalog(entries):
    return f'<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">{entries}</catalog>'


def assert_resolved(path):
    ontology = load(path)
    derrick, hoist = ontology.classes.values()
    assert (derrick.imported, hoist.imported, hoist.labels) == (False, True, (Text("hoist"),))
    assert ontology.warnings == ()


@pytest.mark.parametrize(
    "entries",
    [
        '<uri name="http://b.test/kit" uri="my parts/kit"/>',
        '<uri name="http://b.test/kit" uri="my%20parts\\kit"/>',
        '<group xml:base="my%20parts/"><uri name="http://b.test/kit" uri="kit"/></group>',
        '<rewriteURI uriStartString="http://b.test/" rewritePrefix="my%20parts/"/>',
        '<delegateURI uriStartString="http://b.test/" catalog="my%20parts/more.xml"/>',
        '<nextCatalog catalog="catalog-v001.xml"/><nextCatalog catalog="my%20parts/more.xml"/>',
    ],
)
def test_a_catalog_resolves_circular_imports(save, entries):
    save(KIT, "my parts/kit")
    save(catalog('<uri name="http://b.test/kit" uri="kit"/>'), "my parts/more.xml")
    save(catalog(entries), "catalog-v001.xml")
    assert_resolved(save(MAIN.format(imported="http://b.test/kit")))


@pytest.mark.parametrize(
    ("imported", "name"),
    [
        ("http://b.test/kit", "kit.ofn"),
        ("http://b.test/kit", "anything.owl"),
        ("http://b.test/2/kit", "anything.owl"),
        ("http://mirror.test/files/gear.owl", "gear.owl"),
        ("parts/gear", "parts/gear"),
    ],
)
def test_a_file_beside_the_ontology_is_found(save, imported, name):
    save(KIT, name)
    assert_resolved(save(MAIN.format(imported=imported)))


def test_an_unrelated_namesake_is_not_imported(save):
    save("<http://c.test/kit> a owl:Ontology . <http://c.test/kit#Drum> a owl:Class .", "kit.ttl")
    ontology = load(save(MAIN.format(imported="http://b.test/kit")))
    assert len(ontology.classes) == 2
    assert len(ontology.warnings) == 1


def test_a_missing_import_is_one_warning_and_is_not_fetched(save, server):
    save(catalog(f'<uri name="{server}/kit" uri="{server}/kit.owl"/>'), "catalog-v001.xml")
    ontology = load(save(MAIN.format(imported=f"{server}/kit")))
    (warning,) = ontology.warnings
    assert f"the import {server}/kit was not found" in warning
    assert len(ontology.classes) == 2


def test_a_broken_import_is_a_warning_with_its_line(save):
    save("Ontology(\nOops(", "gear.owl")
    (warning,) = load(save(MAIN.format(imported="gear.owl"))).warnings
    assert "gear.owl, line 2" in warning


def test_a_broken_catalog_is_a_warning(save):
    save("<catalog><uri", "catalog-v001.xml")
    save(KIT, "kit.owl")
    ontology = load(save(MAIN.format(imported="http://b.test/kit")))
    assert ontology.classes["http://b.test/kit#K1"].imported
    assert "catalog was not used" in ontology.warnings[0]


def test_blank_nodes_of_different_files_stay_apart(save):
    statements = "<urn:{0}> rdfs:subClassOf _:b . _:b owl:complementOf <urn:not-{0}> ."
    save(statements.format("y"), "other.ttl")
    ontology = load(save("<> owl:imports <other.ttl> . " + statements.format("x")))
    assert ontology.classes["urn:x"].complement_of == ("urn:not-x",)


def test_obo_imports(save):
    save("ontology: kit\n\n[Term]\nid: KIT:1\nname: hoist\n", "downloaded.obo")
    ontology = load(save("import: kit\n\n[Term]\nid: M:1\nis_a: KIT:1\n"))
    assert [(found.labels, found.imported) for found in ontology.classes.values()] == [
        ((Text("hoist"),), True),
        ((), False),
    ]


def test_an_ontology_imported_by_its_namespace_is_loaded_once(save):
    save("<urn:kit> a owl:Ontology ; owl:imports <http://a.test/main> .", "kit.ttl")
    statements = """<urn:draft> a owl:Ontology ; owl:imports <urn:kit> .
        <http://a.test/main#A> a owl:Class . <http://a.test/main#B> a owl:Class ."""
    assert load(save(statements)).warnings == ()
