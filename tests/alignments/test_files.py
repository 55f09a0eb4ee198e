import pytest
from hypothesis import given
from hypothesis import strategies as st
from rdflib import Graph, Namespace, URIRef

from ontodisambig.alignments import Alignment, Mapping
from ontodisambig.alignments.reader import read_alignment
from ontodisambig.errors import FileError

NAMESPACE = "http://knowledgeweb.semanticweb.org/heterogeneity/alignment"
ENDS = '<entity1 rdf:resource="urn:a:Café"/><entity2 rdf:resource="urn:b:Bar"/>'
SSSOM = "#curie_map:\n#  a: https://example.org/a#\nsubject_id\tpredicate_id\tobject_id\tpredicate_modifier\n"


def document(cell, namespace=NAMESPACE, encoding="utf-8"):
    return (
        f"<?xml version='1.0' encoding='{encoding}'?>\n<rdf:RDF xmlns='{namespace}'"
        " xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\n"
        f"<Alignment><map><Cell>{cell}</Cell></map></Alignment></rdf:RDF>"
    ).encode(encoding)


@pytest.fixture
def read(tmp_path):
    def from_content(content):
        (tmp_path / "cells").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_alignment(tmp_path / "cells")

    return from_content


@pytest.mark.parametrize(
    "content",
    [
        document(ENDS),
        document(ENDS, NAMESPACE + "#"),
        document(ENDS, encoding="utf-16"),
        document(ENDS, encoding="iso-8859-1"),
        b"\xef\xbb\xbf\r\n" + document(ENDS),
        document(
            ENDS + '<measure rdf:datatype="xsd:float"> 1,0 </measure><relation> = </relation>'
        ),
        document(ENDS + "<relation>fr.inrialpes.exmo.align.impl.rel.EquivRelation</relation>"),
        document('<entity1><Class rdf:about="urn:a:Café"/></entity1><entity2>urn:b:Bar</entity2>'),
    ],
)
def test_the_ways_that_tools_write_one_cell(read, content):
    assert list(read(content)) == [Mapping("urn:a:Café", "urn:b:Bar", "=", 1.0)]


def test_a_complex_cell_is_left_out_with_a_warning(read):
    found = read(
        document('<entity1><Class><and/></Class></entity1><entity2 rdf:resource="urn:b"/>')
    )
    assert not found.mappings
    assert "left out 1 cells" in found.warnings[0]


def test_sssom_rows_that_deny_a_mapping_are_none(read):
    rows = "a:X\towl:equivalentClass\ta:Y\t\na:X\tskos:exactMatch\ta:Z\tNot\n"
    (found,) = read(SSSOM + rows + "a:W\tskos:exactMatch\tsssom:NoTermFound\t\n")
    assert found[:3] == ("https://example.org/a#X", "https://example.org/a#Y", "=")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is not an alignment"),
        ("<html/>", "has no <Alignment>"),
        (document(ENDS)[:-9], "line 3: bad XML"),
        (document('<entity1 rdf:resource="urn:a"/>'), "line 3: a cell has no entity2"),
        (document(ENDS + "<measure>nan</measure>"), "'nan' is no confidence"),
        (SSSOM + "a:X\tskos:exactMatch\tb:Y\n", "line 4: 'b:Y' is not an IRI"),
    ],
)
def test_bad_files_are_refused_with_place_and_cause(read, content, message):
    with pytest.raises(FileError, match=message):
        read(content)


def test_the_alignment_format_is_rdf(tmp_path):
    cells = Mapping("urn:a:1", "urn:b:1", "<", 0.5, "a < b & \x07"), Mapping("urn:a:2", "urn:b:1")
    Alignment(cells, "urn:a", "urn:b").write(tmp_path / "out.rdf")
    graph, align = Graph().parse(tmp_path / "out.rdf"), Namespace(NAMESPACE + "#")
    cell = graph.value(None, align.entity1, URIRef("urn:a:1"))
    assert graph.value(cell, align.measure).toPython() == 0.5
    assert str(graph.value(cell, align.relation)) == "<"
    assert [str(each) for each in graph.objects(None, align.type)] == ["**"]


IRIS = st.text("aZ9é&'%-_", min_size=1, max_size=6).map("https://example.org/a#".__add__)
CELLS = st.builds(
    Mapping,
    IRIS,
    IRIS,
    st.sampled_from("=<>"),
    st.integers(0, 1000).map(lambda n: n / 1000),
    st.text('a=<&";', max_size=8),
    **dict.fromkeys(("kind", "source_title", "target_title"), st.just("")),
    is_given=st.just(False),
)


@pytest.mark.parametrize("name", ["out.rdf", "out.sssom.tsv"])
@given(st.lists(CELLS, max_size=5))
def test_what_is_written_is_read_back(tmp_path_factory, name, cells):
    path = tmp_path_factory.getbasetemp() / name
    Alignment(tuple(cells)).write(path)
    assert sorted(read_alignment(path)) == sorted(cells)
