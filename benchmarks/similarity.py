"""The figures in docs/similarity.md.

python -m benchmarks.similarity FOLDER [accuracy] [paper] [web] [speed] [--gcide FILE]

FOLDER holds mc30.tsv, rg65.tsv, ws353.tsv, ws353-sim.tsv and simlex-nouns.tsv. The exit status is
1 if a target is missed.
"""

import argparse
import gzip
import os
import re
import subprocess
import sys
import tempfile
import time
import zlib
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean

from benchmarks.peers import nltk_reader, write_nltk_data
from benchmarks.reporting import verdict
from ontodisambig.evaluation.similarity import correlate, tune
from ontodisambig.measures import MEASURES, Similarity, WordNetConcepts
from ontodisambig.measures.inputs import RatedPairs, read_rated_pairs
from ontodisambig.measures.web.corpus import Corpus
from ontodisambig.measures.web.evidence import WEB_MEASURES
from ontodisambig.measures.web.scorer import WebSimilarity
from ontodisambig.measures.web.training import train_svm
from ontodisambig.wordnet import load_wordnet

SETS = ("mc30", "rg65", "ws353", "ws353-sim", "simlex-nouns")
BLEND_PARTS = ("kinship", "related", "vector")
NLTK_WPATH_SPEARMAN = (0.729, 0.794, 0.344, 0.652, 0.603)
# Pearson on the first three sets, from Table 1 of Abu Helou and Abid 2010.
TABLE_1 = {
    "path": (0.755, 0.784, 0.385),
    "lch": (0.779, 0.839, 0.348),
    "wup": (0.765, 0.804, 0.298),
    "jcn": (0.742, 0.704, 0.242),
    "res": (0.818, 0.834, 0.376),
    "lin": (0.739, 0.726, 0.301),
    "lesk": (0.755, 0.762, 0.374),
    "combined": (0.839, 0.856, 0.398),
}
BOLLEGALA = dict(zip(WEB_MEASURES, (0.259, 0.267, 0.382, 0.548, 0.834), strict=True))
SPEED_TARGETS = {"path": 20, "lch": 20, "wup": 20, "res": 2, "lin": 2}
NLTK_ONE_PAIR = """
import sys
sys.modules.update(scipy=None, sklearn=None)  # NLTK would import them, and be the slower for it.
from nltk.corpus.reader import WordNetCorpusReader
import nltk
wn = WordNetCorpusReader(nltk.data.find("corpora/wordnet"), None)
print(max(a.path_similarity(b) for a in wn.synsets("car", "n") for b in wn.synsets("bus", "n")))
"""


def show(label, cells):
    print(f"{label:34}", *(f"{cell:.3f}" if isinstance(cell, float) else cell for cell in cells))


def subset(rated, keep):
    rows = [row for row in zip(*rated, strict=True) if keep(*row[0])]
    return RatedPairs([pair for pair, _ in rows], [rating for _, rating in rows])


def agreement(scorer, rated, measure):
    return correlate(scorer.scores(rated.pairs, measure), rated.ratings)


def unordered(first, second):
    return " ".join(sorted((first.lower(), second.lower())))


def fitted_blend(similarity, sets):
    """Return the weights, in tenths, with the best mean Spearman. A part may get none."""
    parts = [[similarity.scores(rated.pairs, name) for name in BLEND_PARTS] for rated in sets]

    def spearman(tenths, scores, rated):
        values = sum(weight * each.values for weight, each in zip(tenths, scores, strict=True))
        return correlate(replace(scores[0], values=values), rated.ratings).spearman

    grid = (each for each in product(range(11), repeat=len(BLEND_PARTS)) if sum(each) == 10)
    best = max(grid, key=lambda tenths: mean(map(partial(spearman, tenths), parts, sets)))
    return "+".join(f"{weight / 10}*{name}" for weight, name in zip(best, BLEND_PARTS, strict=True))


def accuracy(sets, _):
    """Pearson/Spearman of every measure, and the default on pairs it was not fitted to."""
    similarity = Similarity()
    spearman = {}
    show("", [*SETS, "mean Spearman"])
    for name in MEASURES:
        found = [agreement(similarity, rated, name) for rated in sets]
        spearman[name] = [each.spearman for each in found]
        show(name, [*(f"{f.pearson:.3f}/{f.spearman:.3f}" for f in found), mean(spearman[name])])

    # `blend` was designed and fitted on mc30's pairs and on those with an even checksum.
    in_mc30 = {unordered(*pair) for pair in sets[0].pairs}

    def is_for_fitting(*pair):
        return unordered(*pair) in in_mc30 or zlib.crc32(unordered(*pair).encode()) % 2 == 0

    print("blend, fitted:", fitted_blend(similarity, [subset(r, is_for_fitting) for r in sets]))
    held_out = [subset(rated, lambda *pair: not is_for_fitting(*pair)) for rated in sets[1:]]
    show("pairs held out", [len(rated.pairs) for rated in held_out])
    for name in ("blend", *BLEND_PARTS, "wpath"):
        figures = [agreement(similarity, rated, name).spearman for rated in held_out]
        show(f"{name}, held out", [*figures, mean(figures)])
    gaps = [abs(a - b) for a, b in zip(spearman["wpath"], NLTK_WPATH_SPEARMAN, strict=True)]
    return [
        verdict("wpath's gap to its Spearman on NLTK", max(gaps), 0.01, at_most=True),
        verdict("blend's mean Spearman", mean(spearman["blend"]), 0.77),
    ]


def paper(sets, _):
    """Abu Helou and Abid's two tables, on the pairs whose words are nouns as written."""
    wordnet = load_wordnet()
    nouns = [subset(r, lambda *p: all(wordnet.lemma_senses(w, "n") for w in p)) for r in sets[:3]]
    show("pairs", [len(rated.pairs) for rated in nouns])
    ours = {}
    for name, published in TABLE_1.items():
        similarity = Similarity(WordNetConcepts("semcor" if name in ("lin", "jcn") else None))
        ours[name] = [agreement(similarity, rated, name).pearson for rated in nouns]
        show(name, [f"{a:.3f} ({b:.3f})" for a, b in zip(ours[name], published, strict=True)])
    print("tuned on mc30:", tune(nouns[0]))
    for name in ("lesk", "gloss", "res", "wup", "combined"):
        times = [seconds(lambda n=name, r=r: Similarity().scores(r.pairs, n)) for r in nouns]
        show(f"{name}, ms", [f"{1000 * each:.1f}" for each in times])
    gaps = (b - a for a, b in zip(ours["combined"], TABLE_1["combined"], strict=True))
    return [verdict("combined's shortfall against the paper", max(gaps), 0.01, at_most=True)]


def gcide_paragraphs(path):
    """Yield the dictionary's paragraphs without markup, apart from entries that cite WordNet."""
    text = gzip.decompress(path.read_bytes()).decode("utf-8", "replace")
    markup = re.compile(r"\\[^\\\n]*\\|\[(1913 Webster|PJC|Webster 1913)[^\]]*\]|[{}]")
    for entry in re.split(r"\n\n(?=\S)", text):
        if "WordNet" not in entry:
            yield from (" ".join(part.split()) for part in markup.sub("", entry).split("\n\n"))


def web(sets, arguments):
    """Pearson on mc30 and rg65, with all five sets' words kept out of training."""
    test_words = {word for rated in sets for pair in rated.pairs for word in pair}
    gcide = Corpus.of_documents(filter(None, gcide_paragraphs(arguments.gcide)), "GCIDE")
    models = [train_svm(gcide, exclude=test_words, seed=seed) for seed in range(3)]
    scorers = (WebSimilarity(gcide, models[0]), WebSimilarity())
    show("", ["paper", "GCIDE: mc30 rg65", "glosses: mc30 rg65"])
    for name, published in BOLLEGALA.items():
        found = [agreement(scorer, rated, name) for scorer in scorers for rated in sets[:2]]
        show(name, [published, *(each.pearson for each in found)])
    show("pairs scored", [each.scored for each in found])
    by_seed = [agreement(WebSimilarity(gcide, model), sets[0], "svm").pearson for model in models]
    show("svm on GCIDE, mc30, three seeds", by_seed)
    return [verdict("svm on GCIDE", by_seed[0], 0.83)]


def seconds(action, repeats=3):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def speed(sets, _):
    """All five sets in one batch, and one pair as a whole process. Each is the best of three."""
    from nltk.corpus.reader import WordNetICCorpusReader

    pairs = [pair for rated in sets for pair in rated.pairs]
    results = []
    with tempfile.TemporaryDirectory() as folder:
        peer = nltk_reader(write_nltk_data(Path(folder)))
        brown = WordNetICCorpusReader(f"{folder}/corpora/wordnet_ic", ".*").ic("ic-brown.dat")

        def with_nltk(name):
            measure = getattr(peer, f"{name}_similarity")
            extra = (brown,) if name in ("res", "lin") else ()
            for first, second in pairs:
                senses = peer.synsets(first, "n"), peer.synsets(second, "n")
                max((measure(a, b, *extra) for a in senses[0] for b in senses[1]), default=None)

        show(f"{len(pairs)} pairs", ["ours, ms", "NLTK, ms", "ratio"])
        for name, target in SPEED_TARGETS.items():
            # NLTK keeps the synsets that it has read; our scorer starts afresh each time.
            ours = seconds(lambda name=name: Similarity().scores(pairs, name))
            theirs = seconds(lambda name=name: with_nltk(name))
            show(name, [f"{1000 * ours:.0f}", f"{1000 * theirs:.0f}", f"{theirs / ours:.1f}"])
            results.append(verdict(f"speed-up of {name}", theirs / ours, target))
        show("blend, ms", [f"{1000 * seconds(lambda: Similarity().scores(pairs)):.0f}"])

        # Both sides run from compiled bytecode, as installed packages do.
        bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}

        def process(*words):
            options = {"env": os.environ | bytecode | {"NLTK_DATA": folder}, "capture_output": True}
            return seconds(lambda: subprocess.run([sys.executable, *words], check=True, **options))

        theirs = process("-c", NLTK_ONE_PAIR)
        for name in ("path", "blend"):
            ours = process("-m", "ontodisambig", "similarity", "car", "bus", "--measure", name)
            show(f"one pair, {name}, s", [ours, theirs, f"{theirs / ours:.1f}"])
            results.append(verdict(f"speed-up of one pair by {name}", theirs / ours, 10))
    return results


def main():
    parts = {part.__name__: part for part in (accuracy, paper, web, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--gcide", type=Path, default="/usr/share/dictd/gcide.dict.dz")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no part is named {min(unknown)}")
    sets = [read_rated_pairs(arguments.folder / f"{name}.tsv") for name in SETS]
    results = []
    for name in arguments.parts or parts:
        print(f"\n# {name}: {parts[name].__doc__}")
        results += parts[name](sets, arguments)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
