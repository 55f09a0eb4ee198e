import json
import sqlite3
from collections import Counter
from contextlib import closing
from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig.errors import FileError, UnknownWordError
from ontodisambig.measures import MeasureError, similarity
from ontodisambig.measures.web.corpus import Corpus
from ontodisambig.measures.web.evidence import WEB_MEASURES, count_patterns, select_patterns
from ontodisambig.measures.web.model import GLOSS_MODEL, SvmModel
from ontodisambig.measures.web.scorer import WebSimilarity
from ontodisambig.measures.web.training import train_svm

TEXTS = ["A sofa or couch.", "The Couch, a sofa", "sofa bed", "sofa", "couch", "café", "hot dog"]
WORDS = st.sampled_from(["sofa", "couch", "sofa bed", "bed", "cafe", "hot_dog"])


@pytest.mark.parametrize(
    ("measure", "expected"),
    [("webjaccard", 2 / 5), ("webdice", 4 / 7), ("weboverlap", 2 / 3), ("webpmi", log2(14 / 12))],
)
def test_measures_on_counts_and_their_threshold(measure, expected):
    corpus = Corpus.of_documents(TEXTS)
    assert WebSimilarity(corpus, threshold=1).score("sofa", "couch", measure) == expected
    assert WebSimilarity(corpus, threshold=2).score("sofa", "couch", measure) == 0


@given(WORDS, WORDS, st.sampled_from(WEB_MEASURES))
def test_measures_are_symmetric_and_finite(first, second, measure):
    scorer = WebSimilarity(Corpus.of_documents(TEXTS), SvmModel.load(GLOSS_MODEL))
    assert scorer.score(first, second, measure) == scorer.score(second, first, measure)
    assert np.isfinite(scorer.score(first, second, measure))


@pytest.mark.parametrize("word", ["divan", 'sofa" OR "bed', "sof*", "", "()"])
def test_absent_words_are_reported_and_search_syntax_stays_text(word):
    with pytest.raises(UnknownWordError, match="does not occur"):
        WebSimilarity(Corpus.of_documents(TEXTS)).score("couch", word)


def test_patterns_hold_each_word_once_within_five_tokens():
    found = count_patterns(
        ["Sofa, or hot-dog stand here", "sofa a b c d hot dog"], "hot dog", "sofa"
    )
    assert found == {"X , or Y": 1, "X , or Y stand": 1}
    assert not count_patterns(["sofas or couches; sofa, sofa"], "sofa", "couch")


def test_chi_square_prefers_patterns_that_separate_the_groups():
    synonyms = [Counter(["X or Y", "X and Y"])] * 5 + [Counter(["X : Y"])]
    others = [Counter(["X and Y"])] * 5 + [Counter()]
    assert select_patterns(synonyms, others, 2) == ["X or Y", "X : Y"]


def test_a_folder_is_indexed_by_paragraph_and_saved(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "a.txt").write_bytes(b"A sofa\r\nor couch.\r\n \r\nA sofa.\r\n")
    (tmp_path / "more" / "b.MD").write_text("couch", encoding="utf-16")
    (tmp_path / "c.png").write_bytes(b"sofa")
    Corpus.of_folder(tmp_path).save(tmp_path / "index?.db")
    corpus = Corpus.open(tmp_path / "index?.db")
    assert (corpus.size, corpus.count("sofa"), corpus.count("couch")) == (3, 2, 2)
    assert corpus.snippets("sofa", "couch") == ["A sofa or couch."]


def test_files_that_are_no_index(tmp_path):
    with pytest.raises(FileError, match="holds no text"):
        Corpus.open(tmp_path)
    with pytest.raises(FileError, match="not a corpus index"):
        Corpus.open(GLOSS_MODEL)
    Corpus.of_documents(TEXTS).save(tmp_path / "later.db")
    with closing(sqlite3.connect(tmp_path / "later.db")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(FileError, match="later release"):
        Corpus.open(tmp_path / "later.db")


def test_the_svm_learns_a_pattern_and_survives_saving(wordnet, tmp_path):
    synsets = (wordnet.synset(number).lemmas for number in range(60_000, 64_000))
    texts = [f"{lemmas[0]} alias {lemmas[1]}" for lemmas in synsets if len(lemmas) > 1]
    corpus = Corpus.of_documents([*texts, "sofa alias couch", "sofa near lamp", "kettle"])
    asked = []
    model = train_svm(
        corpus, pairs=100, exclude=["Sofa"], progress=lambda pairs: asked.extend(pairs) or pairs
    )
    assert len(asked) > 150
    assert "sofa" not in {word for pair in asked for word in pair}
    model.save(tmp_path / "model.json")
    assert SvmModel.load(tmp_path / "model.json") == model
    scorer = WebSimilarity(corpus, model)
    couch, lamp, kettle = (scorer.score("sofa", word) for word in ("couch", "lamp", "kettle"))
    assert couch > lamp > kettle
    with pytest.raises(MeasureError, match="0 pairs to train on"):
        train_svm(Corpus.of_documents(TEXTS), exclude=["sofa"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "later release"),
        ({"format": "other"}, "not an SVM model"),
        ({"bias": float("nan")}, "not an SVM model"),
        ({"pattern_weights": []}, "not an SVM model"),
    ],
)
def test_damaged_models_are_refused(tmp_path, change, message):
    (tmp_path / "model.json").write_text(json.dumps(json.loads(GLOSS_MODEL.read_text()) | change))
    with pytest.raises(FileError, match=message):
        SvmModel.load(tmp_path / "model.json")


def test_wordnets_glosses_come_with_a_model_and_other_corpora_need_one():
    assert len(SvmModel.load(GLOSS_MODEL).pattern_weights) == 200
    assert similarity("sofa", "couch", "svm") > 0.9 > 0.1 > similarity("sofa", "volcano", "svm")
    with pytest.raises(MeasureError, match="corpus train"):
        WebSimilarity(Corpus.of_documents(TEXTS)).score("sofa", "couch", "svm")
