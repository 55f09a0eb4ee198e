import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig.errors import UnknownWordError
from ontodisambig.measures import (
    MEASURES,
    MeasureError,
    Similarity,
    WordNetConcepts,
    dbpedia_yago_iri,
    scorer,
    sense_of_yago,
    similarities,
    similarity,
    yago_iri,
)
from ontodisambig.measures.gloss import _phrases
from ontodisambig.wordnet import load_wordnet
from ontodisambig.wordnet.schema import NOUN, POS_LETTERS

WORDNET = load_wordnet()
ENTRIES = WORDNET.lexicon.entry_text
ids = st.integers(0, len(WORDNET) - 1).map(lambda number: WORDNET.synset(number).id)
words = st.integers(0, len(ENTRIES) - 1).map(ENTRIES.__getitem__)
terms = ids | words | st.sampled_from(["entity", "be", "inhibit", "restrain", "person", "run"])


def sample(nltk_wordnet, pos, keep=lambda synset: True):
    """Pairs of synsets, half of them close together in WordNet's files."""
    chance = random.Random(1)
    numbers = np.flatnonzero(WORDNET.pos == POS_LETTERS.index(pos)).tolist()
    starts = chance.sample(numbers[:-40], 400)
    ends = [n + chance.randrange(40) if n % 2 else chance.choice(numbers) for n in starts]
    offsets = WORDNET.offset[[starts, ends]].T.tolist()
    pairs = [[nltk_wordnet.synset_from_pos_and_offset(pos, n) for n in pair] for pair in offsets]
    kept = [pair for pair in pairs if all(map(keep, pair))]
    assert len(kept) > 30
    return kept


def ours(pairs, measure, **options):
    return similarities([(a.name(), b.name()) for a, b in pairs], measure, **options).values


@pytest.mark.parametrize("pos", "nv")
@pytest.mark.parametrize("measure", ["path", "lch"])
def test_paths_agree_with_nltk(nltk_wordnet, measure, pos):
    pairs = sample(nltk_wordnet, pos)
    expected = [getattr(a, f"{measure}_similarity")(b) for a, b in pairs]
    assert ours(pairs, measure) == pytest.approx(expected)


def test_wup_agrees_with_nltk_where_there_is_one_way_up(nltk_wordnet):
    pairs = sample(nltk_wordnet, "n", lambda synset: len(synset.hypernym_paths()) == 1)
    assert ours(pairs, "wup") == pytest.approx([a.wup_similarity(b) for a, b in pairs])


@pytest.mark.parametrize("pos", "nv")
def test_information_measures_agree_with_nltk(nltk_wordnet, pos):
    from nltk.corpus.reader import WordNetICCorpusReader

    brown = WordNetICCorpusReader(f"{nltk_wordnet.root.path}_ic", ".*").ic("ic-brown.dat")
    pairs = sample(nltk_wordnet, pos, lambda synset: brown[pos][synset.offset()] > 0)
    for measure in ("res", "lin"):
        expected = [getattr(a, f"{measure}_similarity")(b, brown) for a, b in pairs]
        assert ours(pairs, measure) == pytest.approx(expected, abs=1e-6)
    expected = [1 / (1 + 1 / a.jcn_similarity(b, brown)) for a, b in pairs]
    assert ours(pairs, "jcn", ic="brown") == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("measure", MEASURES)
@given(first=terms, second=terms)
def test_measures_are_symmetric_finite_and_in_range(measure, first, second):
    scores = similarities([(first, second), (second, first), (first, first)], f"1*{measure}")
    assert (0 in scores.problems) == (1 in scores.problems)
    if 0 not in scores.problems:
        assert scores.values[0] == scores.values[1]
        assert 0 <= scores.values[0] <= 1
    if measure not in ("li", "res", "combined") and 2 not in scores.problems:
        assert scores.values[2] == pytest.approx(1)


def test_a_score_does_not_depend_on_its_batch(monkeypatch):
    pairs = [("car", "bus"), ("zzzq", "car"), ("big", "large"), ("walk", "run"), ("oak", "elm")]
    together = similarities(pairs)
    monkeypatch.setattr(scorer, "_BATCH_ANCESTORS", 0)
    apart = Similarity().scores(pairs)
    np.testing.assert_array_equal(together.values, apart.values)
    assert list(apart.problems) == [1]


def test_an_unknown_word_is_reported_and_not_scored():
    with pytest.raises(UnknownWordError, match="zzzq"):
        similarity("car", "zzzq")
    assert math.isnan(similarities([("zzzq", "car")], "path").values[0])
    assert len(similarities([]).values) == 0


def test_words_are_scored_by_their_closest_senses():
    assert similarity("crane", "heron", "path") == similarity("crane.n.05", "heron.n.02", "path")
    assert Similarity().closest([("crane", "heron")], "path") == {0: ("crane.n.05", "heron.n.02")}


@pytest.mark.parametrize(
    "pair",
    [
        ("geese", "Goose"),
        ("IceCream", " ice  cream "),
        ("café", "cafe"),
        ("i69456", "paper%1:10:02::"),
    ],
)
def test_spellings_and_identifiers_lead_to_the_same_synset(pair):
    assert similarity(*pair, "path") == 1


def test_parts_of_speech():
    assert similarity("begin", "start", "path", pos="v") == 1
    assert similarity("devour", "eat", "path") >= 0.5
    with pytest.raises(MeasureError, match="two nouns or two verbs"):
        similarity("happy", "glad", "path")
    with pytest.raises(UnknownWordError, match="part of speech r"):
        similarity("dog", "cat", pos="r")


@pytest.mark.parametrize(
    ("word", "near", "far"),
    [
        ("begin", "start", "spoon"),
        ("happy", "glad", "wooden"),
        ("nurse", "hospital", "volcano"),
        ("decide", "decision", "pebble"),
    ],
)
def test_the_default_compares_any_words(word, near, far):
    assert similarity(word, near) > similarity(word, far) + 0.1


@pytest.mark.parametrize("measure", ["vector", "blend"])
@pytest.mark.parametrize(
    ("term", "near", "far"),
    [
        ("violin", "orchestra", "gravel"),
        ("hot dog", "hamburger", "puppy"),
        ("credit card", "payment", "meadow"),
        ("bank.n.01", "river", "loan"),
        ("depository_financial_institution.n.01", "loan", "river"),
    ],
)
def test_vectors_follow_the_meaning_of_words_compounds_and_senses(measure, term, near, far):
    assert similarity(term, near, measure) > similarity(term, far, measure) + 0.1


@pytest.mark.parametrize(
    "spellings",
    [("women", "Woman"), ("café", "cafe"), ("FireEngine", "fire engine"), ("i69456", "paper.n.05")],
)
def test_a_vector_does_not_depend_on_the_spelling(spellings):
    assert similarity(*spellings, "vector") == 1


def test_the_default_is_the_documented_sum():
    parts = [similarity("oak", "forest", name) for name in ("kinship", "related", "vector")]
    assert similarity("oak", "forest") == pytest.approx(np.dot([0.2, 0.2, 0.6], parts))


def test_concepts_that_brown_lacks_still_score_by_default():
    assert similarity("okapi", "giraffe", "lin", ic="brown") == 0
    assert similarity("okapi", "giraffe", "lin") > 0.5


def test_combined_is_the_papers_sum():
    wup, res, gloss = (similarity("oak", "elm", name) for name in ("wup", "res", "gloss"))
    root_count = WORDNET.corpus_counts("brown").max()
    expected = 0.2 * wup + 0.52 * res / math.log(root_count) + 0.28 * gloss
    assert similarity("oak", "elm", "combined") == pytest.approx(expected)
    assert similarity("oak", "elm", "0.2*wup + .52 res+0.28*gloss") == pytest.approx(expected)


def test_lesk_counts_a_phrase_by_its_length_squared():
    lone = WORDNET.sense("quickly.r.01").synset
    assert _phrases(WORDNET, lone)[1] == len(WORDNET.gloss_stems[lone]) ** 2
    assert similarity("oak", "elm", "lesk") > 2 * similarity("oak", "tax", "lesk")


def test_an_own_measure_is_used_by_name_and_must_be_finite():
    def hops(pairs):
        return -pairs.distance

    assert Similarity(measures=[hops]).score("dog.n.01", "cat.n.01", "hops") == -4
    with pytest.raises(MeasureError, match="no measure 'hops'"):
        similarity("dog", "cat", "hops")
    with pytest.raises(MeasureError, match="not finite"):
        similarity("dog", "cat", lambda pairs: pairs.distance * np.inf)


def test_the_taxonomy_answers_by_name():
    concepts = WordNetConcepts()
    assert concepts.depth("dog.n.01") == 13
    assert concepts.distance("dog.n.01", "cat.n.01") == 4
    assert concepts.subsumer("dog.n.01", "cat.n.01") == "carnivore.n.01"
    assert concepts.information_content("entity.n.01") == 0
    with pytest.raises(MeasureError, match=r"name one, such as dog\.n\.01"):
        concepts.depth("dog")


@given(st.sampled_from(np.flatnonzero(WORDNET.pos == NOUN).tolist()))
def test_yago_iris_map_both_ways(number):
    sense = WORDNET.synset(number)
    assert sense_of_yago(yago_iri(sense)) == sense_of_yago(dbpedia_yago_iri(sense)) == sense


def test_yago_classes_work_with_both_kinds_of_information():
    actor = "http://dbpedia.org/class/yago/Actor109765278"
    singer = "http://yago-knowledge.org/resource/wordnet_singer_110599806"
    assert dbpedia_yago_iri(WORDNET.sense("actor.n.01")) == actor
    assert yago_iri(WORDNET.sense("singer.n.01")) == singer
    assert similarity(actor, singer, "res") == similarity("actor.n.01", "singer.n.01", "res")
    counted = WordNetConcepts().with_counts({actor: 1, singer: 2, "dog.n.01": 9}, smooth=False)
    assert Similarity(counted).score(actor, singer, "res") == pytest.approx(math.log(12 / 3))
