import pytest

from ontodisambig import lookup
from ontodisambig.errors import UnknownWordError


def test_a_word_gives_its_senses_and_an_identifier_one():
    assert {sense.pos for sense in lookup("Tugs")} == {"n", "v"}
    assert [sense.name for sense in lookup("i69456")] == ["paper.n.05"]


def test_what_cannot_be_looked_up_is_an_error():
    with pytest.raises(UnknownWordError, match="check the spelling"):
        lookup("zzzq")
    with pytest.raises(ValueError, match="part of speech"):
        lookup("tug", "noun")
