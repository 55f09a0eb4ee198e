"""Every figure on the accuracy page, and its reliability plot.

python -m benchmarks.accuracy DATA [--plot docs/images/reliability.svg] [--rules]
"""

import argparse
import tempfile
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks import lesk_baseline
from benchmarks.fitting import TrainingSet, fit
from benchmarks.labelled_sets import MODEL_LABELLED, PUBLIC, data_sets, own_sets
from benchmarks.peers import nltk_reader, write_nltk_data
from benchmarks.reporting import print_table, verdict
from ontodisambig import disambiguate
from ontodisambig.evaluation.senses import Judgement, score
from ontodisambig.ontology import load
from ontodisambig.pipeline import ENTITIES
from ontodisambig.voting.methods import METHODS
from ontodisambig.wordnet import load_wordnet

UNLABELLED = (
    "matching/conference/*.owl",
    "ontologies/[kp]*.owl",
    "ontologies/wine/wine.rdf",
    "ontologies/obo/pato.obo",
)
BINS = (0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.01)


def in_group(judgements, group="ambiguous"):
    return [each for each in judgements if each.row.group == group]


def accuracies(by_set, group="ambiguous"):
    return [score(in_group(judgements, group)).accuracy for judgements in by_set]


def lesk_judged(labelled, reader):
    senses = lesk_baseline.disambiguate(min(labelled.folder.glob("ontology.*")), reader)
    for row in labelled.gold:
        synset = senses[row.iri].get(row.word or None)
        sense = load_wordnet().sense(f"{synset.offset()}-n") if synset else None
        yield Judgement(row, sense, 0.0)


def reliability(judgements):
    """Return the rows, mean confidence and accuracy in each band of confidence."""
    confidence = np.array([each.confidence for each in judgements])
    is_right = np.array([each.is_right for each in judgements])
    bands = [np.digitize(confidence, BINS) == band for band in range(1, len(BINS))]
    return [(int(b.sum()), confidence[b].mean(), is_right[b].mean()) for b in bands if b.any()]


def plot(curves, path):
    from matplotlib import pyplot

    pyplot.rcParams.update({"svg.hashsalt": "0", "svg.fonttype": "none"})
    figure, axes = pyplot.subplots(figsize=(5, 4), layout="constrained")
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=1, label="perfect calibration")
    for label, bands in curves.items():
        rows, confidence, accuracy = zip(*bands, strict=True)
        axes.plot(confidence, accuracy, linewidth=1)
        axes.scatter(confidence, accuracy, s=6 * np.sqrt(rows), label=label)
    axes.set(xlabel="confidence", ylabel="share right", xlim=(0.1, 1), ylim=(0.1, 1.02))
    axes.legend(loc="lower right", frameon=False, markerscale=0.6)
    figure.savefig(path, metadata={"Date": None})


def compare(public, model_labelled, plot_path):
    everything, vote = public + model_labelled, METHODS["vote"]
    training = [TrainingSet(each) for each in public + own_sets()]
    left_out = [
        each.judged(fit(vote, [other for other in training if other.name != each.name]))
        for each in public
    ]
    judged = {
        name: [each.judged(method) for each in everything] for name, method in METHODS.items()
    }
    with tempfile.TemporaryDirectory() as folder:
        reader = nltk_reader(write_nltk_data(Path(folder)))
        judged["NLTK Lesk"] = [list(lesk_judged(each, reader)) for each in everything]
    judged = {"vote, each set left out": left_out + judged["vote"][4:], **judged}

    def with_means(figures):
        return [*figures[:4], mean(figures[:4]), *figures[4:], mean(figures[4:])]

    rows = [["rows", *(len(in_group(j)) for j in left_out), ""]]
    rows[0] += [*(len(in_group(j)) for j in judged["vote"][4:]), ""]
    rows += [[name, *with_means(accuracies(by_set))] for name, by_set in judged.items()]
    print_table(["Ambiguous rows", *PUBLIC, "mean", *MODEL_LABELLED, "mean"], rows)
    for group in ("single", "outside"):
        rows = [[name, *accuracies(by_set[:4], group)] for name, by_set in list(judged.items())[1:]]
        print_table([group, *PUBLIC], rows)

    pooled = {
        "public sets, each left out": in_group(chain(*left_out)),
        "model-labelled sets": in_group(chain(*judged["vote"][4:])),
    }
    fitted = {"public sets, as shipped": in_group(chain(*judged["vote"][:4]))}
    sure = {
        name: [j for j in rows if j.confidence >= 0.9] for name, rows in (pooled | fitted).items()
    }
    shares = {n: (len(s) / len((pooled | fitted)[n]), score(s).accuracy) for n, s in sure.items()}
    print_table(
        ["Confidence 0.9 or more", "coverage", "right"], [[n, *f] for n, f in shares.items()]
    )
    if plot_path:
        plot({name: reliability(rows) for name, rows in pooled.items()}, plot_path)

    verdict("vote, public mean", mean(accuracies(judged["vote"][:4])), 0.84)
    verdict("vote, each set left out", mean(accuracies(left_out)), 0.83)
    verdict("vote, model-labelled mean", mean(accuracies(judged["vote"][4:])), 0.85)
    verdict("paper, public mean", mean(accuracies(judged["paper"][:4])), 0.70)
    verdict("coverage at 0.9", shares["public sets, each left out"][0], 0.40)
    verdict("right at 0.9", shares["public sets, each left out"][1], 0.94)


def each_rule(groups, unlabelled):
    """Print how much lower the mean accuracy is without each family and each rule.

    The labels cover few modifiers, properties and individuals, so it also counts the words of
    some `unlabelled` ontologies whose sense changes.
    """
    vote = METHODS["vote"]

    def senses(method):
        results = (disambiguate(each, method=method, entities=ENTITIES) for each in unlabelled)
        decisions = chain.from_iterable(results)
        return {
            (at, word.text): word.sense for at, each in enumerate(decisions) for word in each.words
        }

    def means(method):
        return np.array([mean(accuracies([s.judged(method) for s in sets])) for sets in groups])

    def row(label, left_out):
        without = replace(
            vote, weights={r: w for r, w in vote.weights.items() if r not in left_out}
        )
        lost = (f"{round(each, 3) + 0:+.3f}" for each in whole - means(without))
        return [label, *lost, len(chosen.items() - senses(without).items())]

    whole, chosen = means(vote), senses(vote)
    columns = ["public", "model-labelled", "own", f"changed of {len(chosen):,}"]
    families = groupby(vote.weights, key=lambda rule: rule.family)
    print_table(["Family", *columns], (row(name, set(rules)) for name, rules in families))
    print_table(["Rule", *columns], (row(f"`{rule.name}`", {rule}) for rule in vote.weights))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds senses/")
    parser.add_argument("--plot", type=Path, help="write the reliability plot here")
    parser.add_argument("--rules", action="store_true", help="also measure what each rule adds")
    arguments = parser.parse_args()
    public, model_labelled = (
        data_sets(arguments.data, names) for names in (PUBLIC, MODEL_LABELLED)
    )
    compare(public, model_labelled, arguments.plot)
    if arguments.rules:
        paths = [path for pattern in UNLABELLED for path in sorted(arguments.data.glob(pattern))]
        each_rule([public, model_labelled, own_sets()], [*map(load, paths)])


if __name__ == "__main__":
    main()
