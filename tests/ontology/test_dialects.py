"""What OWL API reads beyond the standards' usual spelling means the same as that spelling."""

import pytest

from ontodisambig.ontology import Text, load
from ontodisambig.ontology.vocabulary import RDFS

MANCHESTER = "Prefix: : <urn:x:> Ontology: <urn:o> ObjectProperty: p Class: A\n{}\n"
FUNCTIONAL = "Prefix(:=<urn:x:>) Ontology(Declaration(Class(:A))\n{}\n)"
OWL_XML = '<Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="urn:x:">{}</Ontology>'
A, B, P = '<Class IRI="A"/>', '<Class IRI="B"/>', '<ObjectProperty IRI="p"/>'
LABEL = '<AnnotationProperty abbreviatedIRI="rdfs:label"/>'
REMARK = f"<Annotation>{LABEL}<Literal>x</Literal></Annotation>"


@pytest.mark.parametrize(
    ("unusual", "usual"),
    [
        ("Class: B Individuals: i, j", "Class: B Individual: i Types: B Individual: j Types: B"),
        ("ObjectProperty: q SuperPropertyOf: p", "ObjectProperty: p SubPropertyOf: q"),
        ("CLASS: B subclassof: A", "Class: B SubClassOf: A"),
        ("SubClassOf: B AND p SOME (C Or NOT D)", "SubClassOf: B and p some (C or not D)"),
        ("SubClassOf: p MIN 1 AND B THAT p self", "SubClassOf: p min 1 and B that p Self"),
        ("SubClassOf: Value, Not, p min 1 Or", "SubClassOf: :Value, :Not, p min 1 :Or"),
        ("SubClassOf: p onlysome [B, C]", "SubClassOf: p some B, p some C, p only (B or C)"),
        ("SubClassOf: p onlysome B", "SubClassOf: p some B, p only B"),
        ("SubClassOf: Thing", ""),
        ("SubClassOf: Thing Class: Thing", "SubClassOf: :Thing"),
        ("SubClassOf: B#remark\n, C * another", "SubClassOf: B, C"),
        ('Annotations: rdfs:label "it\\\'s" @en', 'Annotations: rdfs:label "it\'s"@en'),
        ("Prefix: range: <urn:y:> Class: range:B", "Class: <urn:y:B>"),
        ("Class: B Prefix: : <urn:y:> Class: B", "Class: B Class: <urn:y:B>"),
        (
            "ObjectProperty: p Characteristics: transitive, AntiSymmetric",
            "ObjectProperty: p Characteristics: Transitive",
        ),
    ],
)
def test_manchester(save, unusual, usual):
    assert load(save(MANCHESTER.format(unusual))) == load(save(MANCHESTER.format(usual)))


def test_a_manchester_import_may_follow_a_frame(save):
    assert load(save(MANCHESTER.format("Import: <urn:other>"))).imports == ("urn:other",)


def test_a_functional_comment_may_stand_between_any_two_tokens(save):
    tokens = """Prefix ( : = <urn:x:> ) Ontology ( SubClassOf ( :A :B )
        AnnotationAssertion ( rdfs:label :A "a" @ en )
        AnnotationAssertion ( rdfs:label :B "b" ^^ xsd:string ) )""".split()
    first, second = load(save(" # (remark\n".join(tokens))).classes.values()
    assert first.parents == ("urn:x:B",)
    assert first.labels + second.labels == (Text("a", "en"), Text("b"))


@pytest.mark.parametrize(
    ("unusual", "usual"),
    [
        (f'<SubClassOf><OWLClass URI="B"/>{A}{REMARK}</SubClassOf>', "SubClassOf(:B :A)"),
        (f"<Declaration>{B}{REMARK}</Declaration>", "Declaration(Class(:B))"),
        (f'<ClassAssertion><Individual IRI="i"/>{A}</ClassAssertion>', "ClassAssertion(:A :i)"),
        (f'<Declaration xml:base="urn:y:">{B}</Declaration>', "Declaration(Class(<urn:y:B>))"),
        (
            f"<SubClassOf>{A}<ObjectSomeValuesFrom>{B}{P}</ObjectSomeValuesFrom></SubClassOf>",
            "SubClassOf(:A ObjectSomeValuesFrom(:p :B))",
        ),
        (
            f'<AnnotationAssertion>{LABEL}<IRI>A</IRI><Constant lang="de">a</Constant>'
            "</AnnotationAssertion>",
            'AnnotationAssertion(rdfs:label :A "a"@de)',
        ),
        (
            f'<EntityAnnotation>{A}<Annotation annotationURI="{RDFS}label">'
            "<Constant>a</Constant></Annotation></EntityAnnotation>",
            'AnnotationAssertion(rdfs:label :A "a")',
        ),
    ],
)
def test_owl_xml(save, unusual, usual):
    text = OWL_XML.format(f"<Declaration>{A}</Declaration>{unusual}")
    assert load(save(text)) == load(save(FUNCTIONAL.format(usual)))


@pytest.mark.parametrize(
    ("written", "name"),
    [("tug!remark", "tug"), ("tug\\! ! remark", "tug!"), ('tug{a="b"}', "tug"), ("N{2}", "N{2}")],
)
def test_where_an_obo_name_ends(save, written, name):
    (term,) = load(save(f"[Term]\nid: Y:1\nname: {written}\n")).classes.values()
    assert term.labels == (Text(name),)


def test_the_owl_axioms_of_an_obo_header_count_and_cannot_stop_the_load(save):
    text = "format-version: 1.4\nowl-axioms: Ontology(\\n{}\\n)\n[Term]\nid: urn:x:A\n"
    axioms = 'SubClassOf(<urn:x:A> <urn:x:B>) AnnotationAssertion(rdfs:label <urn:x:A> \\"a\\")'
    term = load(save(text.format(axioms))).classes["urn:x:A"]
    assert (term.parents, term.labels) == (("urn:x:B",), (Text("a"),))
    (warning,) = load(save(text.format("SubClassOf("))).warnings
    assert "owl-axioms" in warning
