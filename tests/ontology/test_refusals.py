import gzip
import json

import pytest

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import load, opening

OWL_XML = '<Ontology xmlns="http://www.w3.org/2002/07/owl#">\n{}</Ontology>'


def refusal(source):
    with pytest.raises(OntologyError) as caught:
        load(source)
    assert "\n" not in str(caught.value)
    return caught.value


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", None, "is empty"),
        (" \n# only a remark\n", None, "is empty"),
        ("\nDear colleague,\n", 2, "is not an ontology"),
        (b"\x89PNG\r\n\x1a\n\x00", 1, "is not an ontology"),
        (b"PK\x03\x04\x00", None, "zip archive"),
        (gzip.compress(b"<a> <b> <c> ." * 99)[:-9], None, "truncated archive"),
        ("<!DOCTYPE html>\n<html lang=en><p>Not found", None, "web page"),
        ('<?xml version="1.0"?>\n<menu/>', 2, "its root is <menu>"),
        ('{"name": "a package"}', None, "has no classes"),
        ("<urn:a> <urn:b> <urn:c> .", None, "has no classes"),
        ("@prefix : <urn:x:> .\n:A a owl:Class ;\n:B a owl:Class .", 3, "bad Turtle"),
        ("@prefix : <urn:x:> .\n\n:A a", 3, "bad Turtle"),
        ('[\n{"@id": "urn:a",\n]', 3, "bad JSON-LD"),
        ("Ontology(\nDeclaration(Class(<urn:a>))\n", 2, "ends before"),
        ("Ontology(\n\nSubClassOf(<urn:a>))", 3, "SubClassOf is not an axiom"),
        ("Ontology(\nDeclaration(Class(x:A)))", 2, "prefix of x:A"),
        ("Ontology: <urn:o>\nClass: A\n  SubClassOf: (B and\n", 3, "end of the file"),
        ("Ontology: <urn:o>\nClass: A\n  SubClasOf: B", 3, "SubClasOf:"),
        (OWL_XML.format("\n<SubClassOf><Class/></SubClassOf>"), 3, "Class has no IRI"),
        ("format-version: 1.2\n\n[Term]\nname: tug\n", 3, "has no id"),
        ("[Term]\nid: A:1\n<<<<<<< HEAD\n", 3, "merge conflict"),
    ],
)
def test_bad_files_are_refused_with_line_and_cause(save, content, line, cause):
    path = save(content)
    error = refusal(path)
    assert (error.source, error.line) == (str(path), line)
    assert cause in error.cause


def test_bad_rdf_xml_has_its_line(save, rdf_xml):
    good = '<owl:Class rdf:ID="A"/>\n'
    assert refusal(save(rdf_xml(good + "<<<<<<< HEAD"))).line == 3
    assert refusal(save(rdf_xml(good)[:-14])).line == 2
    assert refusal(save(rdf_xml(good + '<owl:Class rdf:about="#B" rdf:nodeID="b"/>'))).line == 3


def test_things_that_are_not_files(tmp_path):
    assert "No such file" in refusal(tmp_path / "absent.owl").cause
    assert "cannot be read" in refusal(tmp_path).cause
    assert "pass a path" in refusal(17).cause


def test_addresses_are_never_fetched(save, rdf_xml, server):
    assert "download it first" in refusal(f"{server}/a.owl").cause
    assert "never fetched" in refusal(save(f'{{"@context": "{server}/c", "@id": "urn:a"}}')).cause
    doctype = f'<!DOCTYPE rdf:RDF SYSTEM "{server}/a.dtd">'
    assert len(load(save(rdf_xml('<owl:Class rdf:ID="A"/>', doctype))).classes) == 1


def test_external_entities_are_not_read(save, rdf_xml):
    doctype = f'<!DOCTYPE rdf:RDF [<!ENTITY e SYSTEM "{save("private", "note.txt").as_uri()}">]>'
    body = '<owl:Class rdf:ID="A"><rdfs:label>&e;</rdfs:label></owl:Class>'
    assert "external entities are never read" in refusal(save(rdf_xml(body, doctype))).cause


def test_entity_expansion_is_limited(save, rdf_xml):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    body = '<owl:Class rdf:ID="A"><rdfs:label>&e10;</rdfs:label></owl:Class>'
    path = save(rdf_xml(body, f'<!DOCTYPE rdf:RDF [<!ENTITY e0 "boat">{levels}]>'))
    assert "entities expand past the limit" in refusal(path).cause


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_size_is_limited_after_unpacking(save, monkeypatch, pack):
    monkeypatch.setattr(opening, "MAX_BYTES", 10_000)
    assert "size limit" in refusal(save(pack(b" " * 10_001))).cause


def test_name_length_is_limited(save):
    statements = '<urn:{}> a owl:Class ; rdfs:label "{}" .'
    assert len(load(save(statements.format("a", "b" * 10_000))).classes) == 1
    assert "limit of 10,000" in refusal(save(statements.format("a", "b" * 10_001))).cause
    assert "limit of 10,000" in refusal(save(statements.format("a" * 10_001, "b"))).cause


NESTED = {
    "functional": ("Ontology(SubClassOf(<urn:a> {}))", "ObjectComplementOf(", "<urn:b>", ")"),
    "manchester": ("Class: <urn:a> SubClassOf: {}", "<urn:p> some (", "<urn:b>", ")"),
    "manchester-onlysome": ("Class: <urn:a> SubClassOf: {}", "p onlysome [", "<urn:b>", "]"),
    "manchester-not": ("Class: <urn:a> SubClassOf: {}", "not ", "<urn:b>", ""),
    "owl-xml": (
        OWL_XML.format('<SubClassOf><Class IRI="urn:a"/>{}</SubClassOf>'),
        *("<ObjectComplementOf>", '<Class IRI="urn:b"/>', "</ObjectComplementOf>"),
    ),
    "rdf-xml": (
        '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        'xmlns="http://www.w3.org/2002/07/owl#"><Class r:about="urn:a">{}</Class></r:RDF>',
        *("<complementOf><Class>", "", "</Class></complementOf>"),
    ),
    "turtle": ("<urn:a> a owl:Class ; <urn:p> {} .", "<<( <urn:s> <urn:p> ", "<urn:b>", " )>>"),
    "json-ld": (
        '{{"@id": "urn:a", "@type": "http://www.w3.org/2002/07/owl#Class", "urn:p": {}}}',
        *('{"urn:p": ', "1", "}"),
    ),
}


@pytest.mark.parametrize("syntax", NESTED)
def test_nesting_is_limited(save, syntax):
    frame, opening, core, closing = NESTED[syntax]
    assert "urn:a" in load(save(frame.format(opening * 95 + core + closing * 95))).classes
    deep = save(frame.format(opening * 100_000 + core + closing * 100_000))
    assert "nested deeper than the limit" in refusal(deep).cause


def test_a_chain_of_json_ld_term_definitions_is_limited(save):
    context = {f"t{number}": f"t{number + 1}:x/" for number in range(100_000)}
    assert "nested deeper" in refusal(save(json.dumps({"@context": context}))).cause


@pytest.mark.parametrize("frame", ['<urn:a> <urn:b> "{}" .', '{{"urn:b": "{}"}}'])
def test_literal_length_is_limited(save, frame):
    assert "limit of 16 MiB" in refusal(save(frame.format("a" * 2**25))).cause
