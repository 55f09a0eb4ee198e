import pytest

from ontodisambig.ontology import Text, load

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


def values(texts):
    return [text.value for text in texts]


def test_preferred_labels_come_first_and_subproperties_last(turtle):
    ontology = turtle("""
        :short rdfs:subPropertyOf rdfs:label . :official rdfs:subPropertyOf skos:prefLabel .
        :A a owl:Class ; :short "a" ; rdfs:label "boat", "tug" ; skos:prefLabel "tug" .
        :B a owl:Class ; rdfs:label "boat" ; :official "lighter" .""")
    assert values(ontology.classes[Y + "A"].labels) == ["tug", "boat", "a"]
    assert values(ontology.classes[Y + "B"].labels) == ["lighter", "boat"]


@pytest.mark.parametrize("tag", ["", "@en-GB"])
def test_an_english_label_cannot_win_by_its_tag(turtle, tag):
    body = f':A a owl:Class ; skos:prefLabel "tug"{tag} ; rdfs:label "boat"@en, "Boot"@de .'
    (tug,) = turtle(body).classes.values()
    assert (values(tug.labels), values(tug.exact_synonyms)) == (["tug", "Boot"], ["boat"])


def test_a_subproperty_has_the_role_of_the_nearest_known_property(turtle):
    (tug,) = turtle("""
        skos:altLabel rdfs:subPropertyOf rdfs:label .
        skos:hiddenLabel rdfs:subPropertyOf rdfs:label .
        :slang rdfs:subPropertyOf :variant . :variant rdfs:subPropertyOf skos:altLabel, :slang .
        :meaning rdfs:subPropertyOf skos:definition . :loose rdfs:subPropertyOf oio:hasSynonym .
        :Tug a owl:Class ; :slang "pusher" ; skos:altLabel "towboat" ; skos:hiddenLabel "tugg" ;
            :meaning "It tows." ; rdfs:comment "Check this." ; :loose "boat" ; :colour "red" .
        """).classes.values()
    assert (tug.labels, values(tug.exact_synonyms)) == ((), ["pusher", "towboat"])
    assert (values(tug.definitions), values(tug.related_synonyms)) == (["It tows."], ["boat"])


@pytest.mark.parametrize(
    "text",
    [
        '<urn:x:A> a owl:Class ; <urn:x:name> "tug" . <urn:x:name> rdfs:subPropertyOf rdfs:label .',
        """Ontology(Declaration(Class(<urn:x:A>)) AnnotationAssertion(<urn:x:name> <urn:x:A> "tug")
        SubAnnotationPropertyOf(<urn:x:name> rdfs:label))""",
        """Class: <urn:x:A> Annotations: <urn:x:name> "tug"
        AnnotationProperty: <urn:x:name> SubPropertyOf: rdfs:label""",
        """<Ontology xmlns="http://www.w3.org/2002/07/owl#">
        <Declaration><Class IRI="urn:x:A"/></Declaration>
        <AnnotationAssertion><AnnotationProperty IRI="urn:x:name"/><IRI>urn:x:A</IRI>
        <Literal>tug</Literal></AnnotationAssertion>
        <SubAnnotationPropertyOf><AnnotationProperty IRI="urn:x:name"/>
        <AnnotationProperty abbreviatedIRI="rdfs:label"/></SubAnnotationPropertyOf></Ontology>""",
        """[Term]\nid: urn:x:A\nproperty_value: approved "tug" xsd:string
        [Typedef]\nid: approved\nis_metadata_tag: true\nis_a: rdfs:label""",
    ],
)
def test_a_subproperty_of_label_counts_in_every_syntax(save, text):
    assert load(save(text)).classes["urn:x:A"].labels == (Text("tug"),)


def test_an_import_may_declare_the_subproperty(save, turtle):
    save(f"<urn:base> a owl:Ontology . <{Y}name> rdfs:subPropertyOf rdfs:label .", "base.ttl")
    ontology = turtle('<urn:main> owl:imports <urn:base> . :A a owl:Class ; :name "tug" .')
    assert ontology.classes[Y + "A"].labels == (Text("tug"),)
