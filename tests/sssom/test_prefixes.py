from hypothesis import given
from hypothesis import strategies as st

from ontodisambig.sssom.prefixes import Prefixes


@given(st.sets(st.text("ab1/#:_.é", min_size=1).map("http://example.org".__add__), max_size=6))
def test_curies_expand_to_their_iris(iris):
    prefixes = Prefixes(iris, {"example": "http://taken.example/"})
    for iri in iris:
        prefix, _, local = prefixes.curie(iri).partition(":")
        assert local.isascii()
        assert prefix != "example"
        assert prefixes.used[prefix] + local == iri
