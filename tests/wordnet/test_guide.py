from collections import Counter

import numpy as np
import pytest

from ontodisambig.errors import WordNetError
from ontodisambig.wordnet.compiler.guide import NO_SENSE, read_guide

CUES = "one two three four five six"


def test_the_guide_is_in_form_and_is_what_the_index_holds(wordnet):
    lines = read_guide(wordnet)
    words = Counter(wordnet.lexicon.pos_of(entry) for entry in {line.entry for line in lines})
    assert words["n"] > 8000 and words["v"] > 300 and words["a"] > 300
    guide = wordnet.guide
    by_entry, by_sense = guide.line_of_no_sense, guide.line_of_sense
    numbers = [
        by_entry[entry] if sense == NO_SENSE else by_sense[sense] for entry, sense, *_ in lines
    ]
    assert guide.share[numbers].tolist() == [line.share for line in lines]


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ([f"bank bank.n.01 100 {CUES}"], "line 1: expected word, sense, share"),
        ([f"xqz\tbank.n.01\t100\t{CUES}"], "no entry 'xqz'"),
        ([f"bank\tdog.n.01\t100\t{CUES}"], "dog.n.01 is not a sense of 'bank'"),
        (["bank\tbank.n.01\t100\triver"], "needs 6 to 30 cues"),
        ([f"bank\tbank.n.01\t60\t{CUES}", f"bank\tnone.n\t30\t{CUES}"], "add up to 90"),
        ([f"bank\tbank.n.01\t50\t{CUES}"] * 2, "has a sense twice"),
        ([f"{w}\t{w}.n.01\t100\t{CUES}" for w in ("bank", "dog", "bank")], "line 3: .* elsewhere"),
    ],
)
def test_a_line_out_of_form_is_named(wordnet, tmp_path, lines, fault):
    path = tmp_path / "more.tsv"
    path.write_text("\n".join(lines))
    with pytest.raises(WordNetError, match=fault):
        read_guide(wordnet, [path])


@pytest.mark.parametrize(
    ("word", "near", "far"),
    [("river", "bank.n.01", "bank.n.09"), ("stork", "crane.n.05", "crane.n.04")],
)
def test_a_word_is_nearer_the_sense_of_its_own_field(wordnet, word, near, far):
    (vector,) = wordnet.vectors.terms[wordnet.text_terms([word]).values]
    senses = wordnet.vectors.synsets[np.array([wordnet.sense(name).synset for name in (near, far)])]
    assert np.linalg.norm(senses, axis=1) == pytest.approx(1, abs=0.02)
    assert senses[0] @ vector > senses[1] @ vector + 0.2
