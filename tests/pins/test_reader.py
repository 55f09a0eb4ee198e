import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig._util.tables import tsv_line
from ontodisambig.errors import TableError
from ontodisambig.pins import Pin, read_pins

PINS = [Pin("Paper", "paper.n.05"), Pin("Café", "none")]
SSSOM = (
    '#curie_map:\n#  j: "https://example.org/my journal#"\n'
    "#  ili: http://globalwordnet.org/ili/\n"
    "subject_id\tpredicate_id\tpredicate_modifier\tobject_id\tmapping_justification\n"
)
MANUAL = "semapv:ManualMappingCuration"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "pins.csv").write_bytes(text.encode(encoding))
        return read_pins(tmp_path / "pins.csv")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "concept,sense\nPaper,paper.n.05\nCafé,none\n",
        "CONCEPT;Sense\r\nPaper;paper.n.05\r\n;\r\nCafé;none",
        'My pins\n\nnote\tsense\tconcept\nsure\t paper.n.05 \t"Paper"\n# a remark\n\tnone\tCafé\n',
        "concept,sense,action,pins_format\nPaper,paper.n.05,FIX,1.0\nCafé,none,,\n",
    ],
)
def test_a_table_is_read_however_it_was_saved(read, text, encoding):
    assert read(text, encoding) == PINS


def test_optional_columns(read):
    text = "concept,sense,word,action,relation,kind\nA,i1,demo,Reject,Broader,Property\n"
    assert read(text) == [Pin("A", "i1", "demo", True, "broader", "property")]


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        ("", "Paper,", "needs a concept and a sense"),
        ("", ",i1", "needs a concept and a sense"),
        (",action", "Paper,i1,drop", "unknown action 'drop'"),
        (",relation", "Paper,i1,narrower", "unknown relation 'narrower'"),
        (",kind", "Paper,i1,thing", "unknown kind 'thing'"),
        (",pins_format", "Paper,i1,2", "pins format 1, not '2'"),
    ],
)
def test_a_bad_row_is_named(read, header, row, cause):
    with pytest.raises(TableError, match=f"pins.csv, line 3: .*{cause}"):
        read(f"concept,sense{header}\n\n{row}\n")


def test_a_file_without_a_header_is_refused(read):
    with pytest.raises(TableError, match="no header row"):
        read("Paper,paper.n.05\n")


def test_only_the_manual_rows_of_sssom_count(read):
    rows = (
        f"j:A\tskos:exactMatch\t\tili:i1\t{MANUAL}\n"
        f"j:B\tskos:broadMatch\tNot\tili:i2\t{MANUAL}\n"
        f"j:C\tskos:closeMatch\t\tsssom:NoTermFound\t{MANUAL}\n"
        "j:D\tskos:narrowMatch\t\tili:i3\tsemapv:LexicalMatching\n"
    )
    base, ili = "https://example.org/my journal#", "http://globalwordnet.org/ili/"
    assert read(SSSOM + rows) == [
        Pin(base + "A", ili + "i1", relation="exact"),
        Pin(base + "B", ili + "i2", reject=True, relation="broader"),
        Pin(base + "C", "none", relation="exact"),
    ]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("skos:narrowMatch\t", "cannot be a pin"),
        ("skos:relatedMatch\t", "cannot be a pin"),
        ("skos:closeMatch\tNo", "unknown modifier"),
    ],
)
def test_a_manual_row_that_is_no_pin_is_refused(read, cells, cause):
    with pytest.raises(TableError, match=f"line 5: .*{cause}"):
        read(f"{SSSOM}j:A\t{cells}\tili:i1\t{MANUAL}\n")


def test_sssom_that_a_spreadsheet_has_saved_again(read):
    text = (
        '#curie_map:;;;\r\n"#  j: ""urn:j:""";;;\r\n#  k: http://k.example/;;;\r\n'
        "subject_id;predicate_id;object_id;mapping_justification\r\n"
        f"j:A;skos:closeMatch;i1;{MANUAL}\r\nk:B;skos:closeMatch;i1;{MANUAL}\r\n"
    )
    assert [pin.concept for pin in read(text)] == ["urn:j:A", "http://k.example/B"]


def test_python_values(wordnet):
    pins = read_pins({"Paper": wordnet.sense("paper.n.05"), "Chair": None, "Dog": "dog.n.01"})
    assert pins == [Pin("Paper", "paper%1:10:02::"), Pin("Chair", "none"), Pin("Dog", "dog.n.01")]


@given(st.text('ab é=+-@,;"\t', min_size=1).filter(lambda text: text == text.strip()))
def test_any_name_survives_our_own_tsv(tmp_path_factory, name):
    path = tmp_path_factory.getbasetemp() / "any-name.tsv"
    path.write_text(tsv_line(("concept", "sense")) + tsv_line((name, "i1")), encoding="utf-8")
    assert read_pins(path) == [Pin(name, "i1")]
