import re

import pytest

from ontodisambig.cli import main


def lookup(capsys, *words):
    return main(["lookup", *words]), *capsys.readouterr()


def ids(output):
    return re.findall(r"(?m)^\d{8}-\w", output)


def test_a_word_gives_all_its_senses_with_gloss_and_hypernyms(capsys, wordnet):
    status, output, _ = lookup(capsys, "Tugs")
    assert (status, ids(output)) == (0, [sense.id for sense in wordnet.senses("tug")])
    assert "a powerful small boat" in output
    assert "a kind of: boat > vessel > craft" in output
    assert ids(lookup(capsys, "tug", "--pos", "n")[1]) == ["00115500-n", "04495843-n"]


@pytest.mark.parametrize("words", [["hot", "dogs"], ["HotDog"], ["hot_dog"], [" hot-dóg "]])
def test_spelling_does_not_matter(capsys, words):
    assert "07676602-n" in ids(lookup(capsys, *words)[1])


@pytest.mark.parametrize("identifier", ["02858304-n", "boat.n.01", "boat%1:06:00::"])
def test_an_identifier_is_explained(capsys, identifier):
    status, output, _ = lookup(capsys, identifier)
    assert (status, ids(output)) == (0, ["02858304-n"])
    assert "below it: ark.n.02, barge.n.01" in output
    assert "key boat%1:06:00::" in output


@pytest.mark.parametrize(
    ("text", "remedy"),
    [("tugg", "spelling"), ("", "spelling"), ("demo paper", "one by one"), ("tug.n.09", "an id")],
)
def test_an_unknown_word_or_identifier_is_an_error(capsys, text, remedy):
    status, output, error = lookup(capsys, text)
    assert (status, output) == (1, "")
    assert remedy in error
