"""The whole compilation, in order."""

import shutil
from pathlib import Path

from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.compiler.core import write_core
from ontodisambig.wordnet.compiler.gloss_vectors import write_gloss_vectors
from ontodisambig.wordnet.compiler.guide import read_guide
from ontodisambig.wordnet.compiler.hierarchy import write_hierarchy
from ontodisambig.wordnet.compiler.sources import carrier_folder, read_sources
from ontodisambig.wordnet.compiler.vectors import write_guide, write_vectors
from ontodisambig.wordnet.store import INDEX_FOLDER, Store


def compile_index(folder: Path = INDEX_FOLDER) -> None:
    """Replace `folder` with a fresh index and Princeton's licence."""
    sources = read_sources(carrier_folder())
    draft = folder.with_name(f"{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    (draft / "LICENSE").write_text(sources["LICENSE"], encoding="utf-8")
    store = Store(draft)
    write_core(sources, store)
    write_hierarchy(WordNet(store), store)
    wordnet = WordNet(store)
    lines = read_guide(wordnet)
    glosses = write_gloss_vectors(wordnet, (cue for line in lines for cue in line.cues), store)
    write_guide(wordnet, lines, store)
    write_vectors(wordnet, glosses, lines, store)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
