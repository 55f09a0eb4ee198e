"""Gives NLTK the WordNet files that our index is compiled from, with no download."""

import warnings
from pathlib import Path

from ontodisambig.wordnet.compiler.sources import carrier_folder, read_sources


def write_nltk_data(folder: Path) -> Path:
    """Lay out `folder` as an NLTK data folder, fit for the NLTK_DATA variable."""
    for name, text in read_sources(carrier_folder()).items():
        corpus = folder / "corpora" / ("wordnet_ic" if name.startswith("ic-") else "wordnet")
        corpus.mkdir(parents=True, exist_ok=True)
        (corpus / name).write_text(text, encoding="utf-8", newline="\n")
    return folder


def nltk_reader(folder: Path):
    """Return NLTK's WordNet reader over a folder made by `write_nltk_data`."""
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    nltk.data.path.insert(0, str(folder))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return WordNetCorpusReader(nltk.data.find("corpora/wordnet"), None)
