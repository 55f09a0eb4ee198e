from pathlib import Path

import lxml.html

from ontodisambig.cli import main

JOURNAL = Path(__file__).parents[1] / "samples/journal.ttl"


def test_the_page_is_one_file_and_the_same_on_every_run(tmp_path):
    pages = [tmp_path / "a.html", tmp_path / "b.html"]
    assert [main(["review", str(JOURNAL), "-o", str(page)]) for page in pages] == [0, 0]
    text = pages[0].read_text(encoding="utf-8")
    assert text == pages[1].read_text(encoding="utf-8")
    assert lxml.html.fromstring(text).xpath("//@src|//@href") == ["data:,"]
    assert str(JOURNAL.parent) not in text


def test_an_input_is_never_overwritten(tmp_path, capsys):
    pins = tmp_path / "pins.csv"
    pins.write_text("concept,sense\n")
    assert main(["review", str(JOURNAL), "--pins", str(pins), "-o", str(pins)]) == 1
    assert "is also an input" in capsys.readouterr().err
    assert pins.read_text() == "concept,sense\n"


def test_a_bad_pin_leaves_no_page(tmp_path, capsys):
    pins = tmp_path / "pins.csv"
    pins.write_text("concept,sense\nPaper,paper.n.99\n")
    assert main(["review", str(JOURNAL), "--pins", str(pins), "-o", str(tmp_path / "a.html")]) == 1
    assert "line 2" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [pins]


def test_review_is_a_function_and_a_module(tmp_path):
    import ontodisambig
    from ontodisambig import review

    assert "review" in dir(ontodisambig)
    assert len(review(JOURNAL, tmp_path / "a.html")) > 0
    assert len(ontodisambig.review.review(JOURNAL, tmp_path / "b.html")) > 0
