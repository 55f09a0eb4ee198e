import pytest

from ontodisambig.errors import TableError
from ontodisambig.measures.inputs import read_counts, read_pairs, read_rated_pairs


@pytest.fixture
def table(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_text(text, encoding=encoding)
        return tmp_path / "table.csv"

    return write


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("word1\tword2\tscore\ncafé\tbar\t3.5\noak\telm\t2\n", "utf-16"),
        ("My pairs\n\nWord 1;Word 2;Human (mean)\ncafé;bar;3,5\n;;\noak;elm;2\n", "cp1252"),
        ("id,Term B,Term A,POS,Rating\n1,bar,café,N,3.5\n2,elm,oak,N,2\n", "utf-8-sig"),
        ("# pairs, rated\ncafé,bar,3.5\noak,elm,2\n", "utf-8"),
        ("café;bar;3,5\noak;elm;2,0\n", "utf-8"),
        ("café  bar 3.5\noak elm 2\n", "utf-8"),
    ],
)
def test_pairs_as_people_save_them(table, text, encoding):
    assert read_rated_pairs(table(text, encoding)) == ([("café", "bar"), ("oak", "elm")], [3.5, 2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no pairs"),
        ("word1,word2\n", "has no pairs"),
        ("word2,score\noak,2\n", "line 1: a column is missing"),
        ("oak elm\nhot dog sausage\n", "line 2: is not two words"),
        ("left,right,mark\noak,elm,2\n", "line 1: is not two words"),
        ('oak,elm\n"ash,yew\n', "line 2: bad row"),
    ],
)
def test_unclear_pairs_are_refused(table, text, message):
    with pytest.raises(TableError, match=message):
        read_pairs(table(text))


def test_ratings_must_be_numbers_in_one_clear_column(table):
    with pytest.raises(TableError, match="line 2: the rating 'NaN'"):
        read_rated_pairs(table("word1,word2,score\noak,elm,NaN\n"))
    path = table("word1,word2,ann,bob\noak,elm,1,2\n")
    with pytest.raises(TableError, match="ann or bob"):
        read_rated_pairs(path)
    assert read_rated_pairs(path, "Bob").ratings == [2]


def test_counts(table):
    text = "Concept;Count\na;1,200\nb;1.2E+03\nc;1.200.000\nd;1 200,5\na;1\n"
    assert read_counts(table(text)) == {"a": 1201, "b": 1200, "c": 1_200_000, "d": 1200.5}
    with pytest.raises(TableError, match="thousands or decimals"):
        read_counts(table("concept,count\na,1.200\n"))
    with pytest.raises(TableError, match="no counts"):
        read_counts(table("concept,count\n"))
