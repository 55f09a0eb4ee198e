import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from ontodisambig import cli

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "own_measure.py"
RATED = "word1,word2,score\nsofa,couch,4\n=zzzq,oak,1\noak,elm,3\noak,tax,0\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("rated.csv").write_text(RATED)

    def command(line, *more):
        return cli.main([*line.split(), *map(str, more)]), *capsys.readouterr()

    return command


def test_two_words_show_the_senses_behind_the_score(run):
    status, out, _ = run("similarity dog cat --measure path")
    assert status == 0
    assert out.splitlines()[1].split() == ["dog", "cat", "0.200", "dog.n.01", "cat.n.01"]


def test_an_unknown_word_is_an_error(run):
    assert run("similarity car zzzq") == (1, "", "error: WordNet 3.0 has no word or sense 'zzzq'\n")


def test_pairs_keep_their_order_and_unknown_words_have_no_score(run):
    status, out, err = run("similarity --pairs rated.csv --format tsv --measure path")
    assert status == 0
    assert out.splitlines()[:3] == ["word1\tword2\tsimilarity", "sofa\tcouch\t1.0", "'=zzzq\toak\t"]
    assert "'=zzzq'" in err
    assert "3 of 4 pairs" in err
    run("similarity --pairs rated.csv --measure path -o out.tsv")
    assert Path("out.tsv").read_text() == out


def test_an_input_is_never_overwritten(run):
    assert run("similarity --pairs rated.csv -o rated.csv")[0] == 1
    assert Path("rated.csv").read_text() == RATED


@pytest.mark.parametrize("line", ["car", "a b c", "a b --pairs x", "a b --measure svm --ic brown"])
def test_wrong_usage(run, line):
    with pytest.raises(SystemExit) as stop:
        run(f"similarity {line}")
    assert stop.value.code == 2


def test_classes_with_supplied_counts(run):
    Path("tea.ttl").write_text(
        "@prefix : <https://example.org/t#> . @prefix s: <http://www.w3.org/2000/01/rdf-schema#> ."
        ":Green s:subClassOf :Tea . :Black s:subClassOf :Tea . :Cup a s:Class ."
    )
    Path("counts.csv").write_text("concept,count\nGreen,2\nCup,3\n")
    line = "similarity Green Black --ontology tea.ttl --counts counts.csv --measure res"
    assert "0.693" in run(line)[1]
    Path("counts.csv").write_text("concept,count\nMug,2\n")
    assert "counts.csv: tea.ttl has no class 'Mug'" in run(line)[2]


def test_the_example_measure_works_in_python_and_by_name(run, capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    first_line = capsys.readouterr().out.splitlines()[0]
    out = run("similarity actor singer --measure", f"{EXAMPLE}:deep_path")[1]
    assert out.splitlines()[1].split()[:3] == first_line.split() == ["actor", "singer", "0.665"]
    assert "no function 'other'" in run("similarity a b --measure", f"{EXAMPLE}:other")[2]


def test_evaluating_and_tuning(run):
    _, out, err = run("evaluate similarity rated.csv --measure wup --tune rated.csv --format tsv")
    header, wup, tuned = (line.split("\t") for line in out.splitlines())
    row = dict(zip(header, wup, strict=True))
    assert (row["spearman"], row["coverage"]) == ("1.0", "0.75")
    assert f"best on rated.csv: {tuned[1]}" in err


def test_indexing_training_and_scoring(run, wordnet):
    Path("texts").mkdir()
    lines = (" or ".join(wordnet.synset(number).lemmas) for number in range(60_000, 61_000))
    Path("texts/a.txt").write_text("\n\n".join([*lines, "a sofa or couch"]))
    assert run("corpus index texts -o texts/a.txt")[0] == 1
    assert "1001 paragraphs" in run("corpus index texts -o index.db")[2]
    assert run("corpus train --corpus index.db --size 50 --exclude rated.csv -o svm.json")[0] == 0
    out = run("similarity sofa couch --corpus index.db --model svm.json --format tsv")[1]
    assert float(out.split()[-1]) > 0.5


def test_comparing_words_imports_nothing_heavy():
    program = (
        "import sys, ontodisambig.cli.similarity, ontodisambig.measures as m;"
        "m.similarity('car', 'bus'); print(*sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    loaded = set(result.stdout.decode().split())
    assert "numpy" in loaded
    assert loaded.isdisjoint({"networkx", "rdflib", "lxml", "nltk", "scipy", "sqlite3"})
