"""Every figure on the accuracy page, and its reliability plot.

python -m benchmarks.accuracy DATA [--plot docs/images/reliability.svg] [--peers] [--rules]
"""

import argparse
import tempfile
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks import lesk_baseline
from benchmarks.labelled_sets import (
    FIRST_PUBLIC,
    FURTHER_GROUPS,
    MORE_PUBLIC,
    SAMPLE_GROUPS,
    SMALL,
    all_sets,
)
from benchmarks.peers import nltk_reader, write_nltk_data
from benchmarks.reporting import print_table, verdict
from ontodisambig.annotation.report import MIN_CONFIDENCE
from ontodisambig.evaluation.senses import Judgement, score
from ontodisambig.voting.fitting import with_confidence_for, with_weights_for
from ontodisambig.voting.model import METHODS
from ontodisambig.wordnet import load_wordnet

BINS = (0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1.01)
LEFT_OUT = "vote, each left out"


class Results:
    """One method's judgements, by set."""

    def __init__(self, sets, judge):
        self.by_set = {each.name: judge(each) for each in sets if each.family != "own"}
        self._real = [each.name for each in sets if each.family == "real"]

    def rows(self, names, *groups):
        return [each for name in names for each in self.by_set[name] if each.row.group in groups]

    def real(self, *groups):
        return self.rows(self._real, *groups or SAMPLE_GROUPS)

    def mean(self, names, group="ambiguous"):
        return mean(score(self.rows([name], group)).accuracy for name in names)

    def headlines(self):
        means = [self.mean(names) for names in (FIRST_PUBLIC, MORE_PUBLIC)]
        return [score(self.real()).accuracy, score(self.real(*FURTHER_GROUPS)).accuracy, *means]


def left_out(sets, method, folds=None):
    """Judge each set by a method that was fitted without it, or without its whole fold."""
    elections = {each.name: each.example.elect(method) for each in sets}
    senses = {each.name: each.example.sense_choices(elections[each.name]) for each in sets}
    signs = {each.name: each.example.confidence_choices(elections[each.name]) for each in sets}
    fold_of = {each.name: at % (folds or len(sets)) for at, each in enumerate(sets)}
    fitted = {}

    def judge(labelled):
        if (fold := fold_of[labelled.name]) not in fitted:
            others = [name for name in fold_of if fold_of[name] != fold]
            weighted = with_weights_for(method, map(senses.get, others))
            fitted[fold] = with_confidence_for(weighted, map(signs.get, others))
        return labelled.judged(fitted[fold])

    return Results(sets, judge)


def lesk_judged(labelled, reader):
    senses = lesk_baseline.disambiguate(labelled.path, reader)
    for row in labelled.gold:
        synset = senses.get(row.iri, {}).get(row.word or None)
        yield Judgement(row, load_wordnet().sense(f"{synset.offset()}-n") if synset else None, 0.0)


def written(judgements):
    """Return how many links `annotate` would write by default, as a share, and how many hold."""
    links = [each for each in judgements if each.sense and each.confidence >= MIN_CONFIDENCE]
    return len(links) / len(judgements), score(links).accuracy


def plot(judgements, path):
    from matplotlib import pyplot

    confidence = np.array([each.confidence for each in judgements if each.sense])
    is_right = np.array([each.is_right for each in judgements if each.sense])
    bands = [np.digitize(confidence, BINS) == band for band in range(1, len(BINS))]
    rows, stated, found = np.array(
        [
            (band.sum(), confidence[band].mean(), is_right[band].mean())
            for band in bands
            if band.any()
        ]
    ).T
    pyplot.rcParams.update({"svg.hashsalt": "0", "svg.fonttype": "none"})
    figure, axes = pyplot.subplots(figsize=(5, 4), layout="constrained")
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=1)
    axes.plot(stated, found, linewidth=1)
    axes.scatter(stated, found, s=6 * np.sqrt(rows))
    axes.set(xlabel="confidence", ylabel="share right", xlim=(0.1, 1), ylim=(0.1, 1.02))
    figure.savefig(path, metadata={"Date": None})


def report(results):
    ours = results[LEFT_OUT]
    for title, groups in (("Real samples", SAMPLE_GROUPS), ("Further labels", FURTHER_GROUPS)):
        columns = [groups, *((group,) for group in groups)]
        rows = [["rows", *(len(ours.real(*each)) for each in columns)]]
        rows += [
            [n, *(score(r.real(*each)).accuracy for each in columns)] for n, r in results.items()
        ]
        print_table([title, "all", *groups], rows)
    for names in (FIRST_PUBLIC, MORE_PUBLIC, SMALL):
        columns = [*((name,) for name in names), names]
        rows = [[name, *map(result.mean, columns)] for name, result in results.items()]
        print_table(["Ambiguous rows", *names, "mean"], rows)
    groups = ("confirmed", "single", "outside")
    rows = [
        [name, *(r.mean(FIRST_PUBLIC, group) for group in groups)] for name, r in results.items()
    ]
    print_table(["Mean of the first four", *groups], rows)
    samples = {"samples": ours.real(), **{group: ours.real(group) for group in FURTHER_GROUPS}}
    print_table(["Links", "written", "right"], ([n, *written(r)] for n, r in samples.items()))

    verdict("real, all rows", score(ours.real()).accuracy, 0.87)
    for group, target in (("ambiguous", 0.89), ("none", 0.5), ("head", 0.6)):
        verdict(f"real, {group}", score(ours.real(group)).accuracy, target)
    verdict("links written", written(ours.real())[0], 0.55)
    verdict("links right", written(ours.real())[1], 0.97)
    verdict("first four public sets", ours.mean(FIRST_PUBLIC), 0.845)
    verdict("their confirmed rows", ours.mean(FIRST_PUBLIC, "confirmed"), 0.97)
    verdict("seven more public sets", ours.mean(MORE_PUBLIC), 0.79)


def each_family(sets):
    """Print the accuracy lost without each family of rules, when the others are fitted again."""
    vote = METHODS["vote"]
    whole, rows = np.array(left_out(sets, vote, folds=5).headlines()), []
    for family, rules in groupby(vote.rules, key=lambda rule: rule.family):
        dropped = set(rules)
        rest = replace(vote, rules={r: w for r, w in vote.rules.items() if r not in dropped})
        lost = whole - left_out(sets, rest, folds=5).headlines()
        rows.append([family, *(f"{round(each, 3) + 0:+.3f}" for each in lost)])
    print_table(["Family", "real samples", "further labels", "first four", "seven more"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds real/ and senses/")
    parser.add_argument("--plot", type=Path, help="write the reliability plot here")
    parser.add_argument("--folds", type=int, help="leave out folds of sets, which is quicker")
    parser.add_argument(
        "--peers", action="store_true", help="add the other methods and NLTK's Lesk"
    )
    parser.add_argument("--rules", action="store_true", help="measure what each family adds")
    arguments = parser.parse_args()
    sets = all_sets(arguments.data)
    results = {LEFT_OUT: left_out(sets, METHODS["vote"], arguments.folds)}
    if arguments.peers:
        for name, method in METHODS.items():
            results[name] = Results(sets, lambda each, method=method: each.judged(method))
        with tempfile.TemporaryDirectory() as folder:
            reader = nltk_reader(write_nltk_data(Path(folder)))
            public = [each for each in sets if each.family != "real"]
            lesk = Results(public, lambda each: list(lesk_judged(each, reader)))
        print("NLTK Lesk:", *(f"{lesk.mean(n):.3f}" for n in (FIRST_PUBLIC, MORE_PUBLIC, SMALL)))
    report(results)
    if arguments.plot:
        plot(results[LEFT_OUT].real(), arguments.plot)
    if arguments.rules:
        each_family(sets)


if __name__ == "__main__":
    main()
