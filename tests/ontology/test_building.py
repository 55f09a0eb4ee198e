import pytest

from ontodisambig.ontology import Text

Y = "http://example.org/yard#"


def names(iris):
    return " ".join(iri.rpartition("#")[2] for iri in iris)


def test_a_punned_name_is_both_a_class_and_a_property(turtle):
    ontology = turtle(":Moor a owl:Class, owl:ObjectProperty ; rdfs:subClassOf :Land .")
    assert names(ontology.classes[Y + "Moor"].parents) == "Land"
    assert names(ontology.properties) == "Moor"


def test_a_subclass_cycle_keeps_every_edge(turtle):
    ontology = turtle(":A rdfs:subClassOf :B . :B rdfs:subClassOf :C . :C rdfs:subClassOf :A, :C .")
    assert [names(found.parents) for found in ontology.classes.values()] == ["B", "C", "A"]


def test_circular_lists_and_expressions_end(turtle):
    ontology = turtle("""
        :A rdfs:subClassOf _:x . _:x owl:intersectionOf _:l .
        _:l rdf:first _:x ; rdf:rest _:m . _:m rdf:first :B ; rdf:rest _:l .""")
    assert names(ontology.classes[Y + "A"].parents) == "B"


def test_undeclared_classes_are_own_only_in_the_files_namespace(turtle):
    ontology = turtle("""
        :Tug a owl:Class ; rdfs:subClassOf :Boat, <http://other.test/#Craft>, rdfs:Resource .
        :length rdfs:domain :Hull ; rdfs:range xsd:decimal .
        :Tonnage owl:equivalentClass [ a rdfs:Datatype ; owl:onDatatype xsd:integer ] .
        :note a owl:AnnotationProperty ; rdfs:range :Remark .""")
    assert {names([iri]): found.imported for iri, found in ontology.classes.items()} == {
        "Boat": False,
        "Hull": False,
        "Tug": False,
        "Craft": True,
    }
    assert names(ontology.properties) == "length"
    assert ontology.properties[Y + "length"].is_data


def test_skos_concepts_are_classes(turtle):
    ontology = turtle("""
        :Term rdfs:subClassOf skos:Concept .
        :boat a skos:Concept ; skos:narrower :tug ; skos:prefLabel "boat"@EN-gb .
        :tug a :Term . :barge a :Term ; skos:broader :boat .""")
    assert ontology.classes[Y + "boat"].labels == (Text("boat", "en-gb"),)
    assert [names(ontology.classes[Y + name].parents) for name in ("tug", "barge")] == ["boat"] * 2
    assert not ontology.individuals


def test_owl_1_definitions_on_the_class_itself(turtle):
    ontology = turtle(
        ":A owl:intersectionOf (:B :C) . :D owl:unionOf (:B :C) . :E owl:oneOf (:e) ."
    )
    assert names(ontology.classes[Y + "A"].parents) == "B C"
    assert names(ontology.classes[Y + "D"].union_of) == "B C"
    assert names(ontology.individuals[Y + "e"].types) == "E"


def test_equivalence_is_closed(turtle):
    ontology = turtle(":A owl:equivalentClass :B . :B owl:equivalentClass :C .")
    assert [names(found.equivalents) for found in ontology.classes.values()] == [
        "B C",
        "A C",
        "A B",
    ]


def test_synonyms_and_definitions_may_be_resources(turtle):
    ontology = turtle("""
        :Tug a owl:Class ; oio:hasRelatedSynonym :s1 ; oio:hasDefinition [ rdfs:label "It tows." ] .
        :s1 a :Synonym ; rdfs:label "pusher" .""")
    assert ontology.classes[Y + "Tug"].related_synonyms == (Text("pusher"),)
    assert ontology.classes[Y + "Tug"].definitions == (Text("It tows."),)
    assert not ontology.individuals


def test_schema_org_domains_and_ranges(turtle):
    (link,) = turtle("""@prefix s: <https://schema.org/> .
        :crew a rdf:Property ; s:domainIncludes :Ship, :Boat ; s:rangeIncludes :Person .
        """).properties.values()
    assert (names(link.domains), names(link.ranges)) == ("Boat Ship", "Person")


@pytest.mark.parametrize(
    "mark",
    [
        "owl:deprecated true",
        'owl:deprecated "true"',
        "a owl:DeprecatedClass",
        "rdfs:subClassOf oio:ObsoleteClass",
        'rdfs:label "OBSOLETE: steamer"',
        '<http://www.w3.org/2003/06/sw-vocab-status/ns#term_status> "deprecated"',
    ],
)
def test_obsolete_classes_are_left_out_and_counted(turtle, mark):
    ontology = turtle(f":Steamer a owl:Class ; {mark} . :Tug rdfs:subClassOf :Steamer .")
    assert names(ontology.obsolete) == "Steamer"
    assert names(ontology.classes) == "Tug"
    assert ontology.classes[Y + "Tug"].parents == ()


@pytest.mark.parametrize("mark", ["owl:deprecated false", 'rdfs:label "obsolete stock"'])
def test_other_classes_are_not_obsolete(turtle, mark):
    assert names(turtle(f":Stock a owl:Class ; {mark} .").classes) == "Stock"


def test_a_chain_100_000_deep_and_100_000_children(turtle):
    chain = (
        f":C{n + 1} rdfs:subClassOf :C{n} . :D{n} rdfs:subClassOf :C0 ." for n in range(100_000)
    )
    ontology = turtle("\n".join(chain))
    assert len(ontology.classes) == 200_001
    assert names(ontology.classes[Y + "C100000"].parents) == "C99999"
