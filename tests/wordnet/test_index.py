"""The compiled index against NLTK's reader over the same files."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.stem import LancasterStemmer

from ontodisambig._util.text import content_words
from ontodisambig.errors import UnknownWordError, WordNetError
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.compiler.sources import read_sources
from ontodisambig.wordnet.store import Store

SYNSETS = 117_659
NLTK_RELATIONS = {
    "hypernym": "hypernyms",
    "instance_hypernym": "instance_hypernyms",
    "hyponym": "hyponyms",
    "part_meronym": "part_meronyms",
    "member_holonym": "member_holonyms",
    "substance_meronym": "substance_meronyms",
    "attribute": "attributes",
    "similar": "similar_tos",
    "entailment": "entailments",
}


def nltk_id(synset):
    return f"{synset.offset():08d}-{synset.pos().replace('s', 'a')}"


def test_synsets_agree_with_nltk(wordnet, nltk_wordnet):
    assert len(wordnet) == SYNSETS
    for number in random.Random(1).sample(range(SYNSETS), 1500):
        ours = wordnet.synset(number)
        theirs = nltk_wordnet.synset_from_pos_and_offset(ours.pos, int(ours.id[:8]))
        assert ours.lemmas == tuple(name.replace("_", " ") for name in theirs.lemma_names())
        assert ours.lexfile == theirs.lexname()
        assert ours.key == theirs.lemmas()[0].key()
        assert content_words(ours.definition) == content_words(theirs.definition())
        if theirs.pos() != "s":
            assert ours.name == theirs.name()
        for relation, method in NLTK_RELATIONS.items():
            expected = {nltk_id(each) for each in getattr(theirs, method)()}
            assert {each.id for each in ours.related(relation)} == expected
        antonyms = {nltk_id(a.synset()) for lemma in theirs.lemmas() for a in lemma.antonyms()}
        assert {each.id for each in ours.related("antonym")} == antonyms


def test_senses_and_morphology_agree_with_nltk(wordnet, nltk_wordnet):
    lemmas = random.Random(2).sample(sorted(nltk_wordnet.all_lemma_names()), 1000)
    for word in [*lemmas, "geese", "stamina", "Bridges", "written", "better", "leaves", "boxes"]:
        expected = list(dict.fromkeys(map(nltk_id, nltk_wordnet.synsets(word))))
        assert [sense.id for sense in wordnet.senses(word)] == expected


def test_tag_counts_agree_with_nltk(wordnet, nltk_wordnet):
    for word in ("paper", "chair", "bank", "table"):
        expected = [lemma.count() for lemma in nltk_wordnet.lemmas(word, "n")]
        assert [sense.count for sense in wordnet.senses(word, "n")] == expected


def test_gloss_stems_are_lancaster_stems(wordnet):
    stemmer, stems = LancasterStemmer(), wordnet.lexicon.stems
    for number in random.Random(3).sample(range(SYNSETS), 300):
        expected = [stemmer.stem(word) for word in content_words(wordnet.gloss[number])]
        assert [stems.text[stem] for stem in wordnet.gloss_stems[number]] == expected


@pytest.mark.parametrize(
    "identifier",
    [
        "06269956-n",
        *("wn:06269956n", "n06269956", "n#06269956", "106269956", "SID-06269956-N"),
        *("eng-30-06269956-n", "omw-en-06269956-n", "pwn-3.0:06269956-n"),
        *("<wordnet_paper_106269956>", "http://wordnet-rdf.princeton.edu/pwn30/06269956-n"),
        *("paper#n#5", "wn:paper.n.05", "Synset('paper.n.05')", "Lemma('paper.n.05.paper')"),
        *("http://purl.org/vocabularies/princeton/wn30/synset-paper-noun-5", "paper%1:10:02"),
        "Paper.N.5",
        "paper%1:10:02::",
        "i69456",
        "cili:i69456",
        "http://globalwordnet.org/cili/i69456",
        "http://ili.globalwordnet.org/ili/i69456",
    ],
)
def test_every_kind_of_identifier_finds_the_sense(wordnet, identifier):
    sense = wordnet.sense(identifier)
    assert (sense.id, sense.name, sense.ili) == ("06269956-n", "paper.n.05", "i69456")


@given(st.integers(0, SYNSETS - 1))
def test_identifiers_lead_back_to_their_synset(wordnet, number):
    sense = wordnet.synset(number)
    for identifier in (sense.id, sense.name, sense.ili, sense.key):
        assert wordnet.sense(identifier) == sense


@pytest.mark.parametrize("key", ["crimson%3:00:00:chromatic:00", "crimson%5:00:00:chromatic(a):00"])
def test_a_satellite_is_found_however_its_key_is_written(wordnet, key):
    assert wordnet.sense(key).id == "00381097-a"


@pytest.mark.parametrize(
    "identifier",
    [
        *("", "paper", "paper.n.99", "i0", "06269957-n", "x%1:1", "06269956"),
        *("wn31:06269956-n", "oewn-06269956-n", "bn:06269956n", "106269956-n"),
        "http://www.w3.org/2006/03/wn/wn20/instances/synset-paper-noun-5",
    ],
)
def test_unknown_identifier_is_an_error(wordnet, identifier):
    with pytest.raises(UnknownWordError, match="has no sense"):
        wordnet.sense(identifier)


def test_missing_index_says_how_to_get_one(tmp_path):
    with pytest.raises(WordNetError, match="install the package again"):
        WordNet(Store(tmp_path))


def test_altered_source_file_stops_the_build(tmp_path):
    (tmp_path / "wordnet-3.0").mkdir()
    (tmp_path / "wordnet-3.0" / "LICENSE").write_text("altered")
    with pytest.raises(WordNetError, match="SHA-256"):
        read_sources(tmp_path)


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ("organs", "organ", True),
        ("organize", "organization", True),
        ("built", "building", True),
        ("organ", "organization", False),
        ("university", "universe", False),
    ],
)
def test_a_term_joins_only_words_that_derive_from_each_other(wordnet, first, second, is_same):
    one, other = wordnet.text_terms([first, second]).values
    assert (one == other) == is_same
