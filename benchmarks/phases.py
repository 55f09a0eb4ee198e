"""Figure 1 of Lera et al. for our code: time per phase, with and without key concepts first.

python -m benchmarks.phases DATA
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from benchmarks.accuracy import Results
from benchmarks.labelled_sets import FIRST_PUBLIC, all_sets
from benchmarks.reporting import print_table
from ontodisambig import disambiguate
from ontodisambig.evaluation.senses import score
from ontodisambig.voting.model import METHODS

REPEATS = 5


def phase_times(path, method):
    """Return the milliseconds of each phase in the fastest of a few runs."""

    def once():
        marks = []
        disambiguate(
            path, method=method, on_phase=lambda name: marks.append((name, time.perf_counter()))
        )
        marks.append(("", time.perf_counter()))
        return Counter({name: 1000 * (end - start) for (name, start), (_, end) in pairwise(marks)})

    return min((once() for _ in range(REPEATS)), key=Counter.total)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds matching/ and senses/")
    data = parser.parse_args().data
    methods = {
        f"{name}, {label}": replace(METHODS[name], key_concepts_first=is_first)
        for name in ("paper", "vote")
        for label, is_first in (("key first", True), ("all at once", False))
    }
    inputs = {
        "Mean of the conference ontologies, ms": sorted(
            (data / "matching/conference").glob("*.owl")
        ),
        "`human.owl`, ms": [data / "matching/anatomy/human.owl"],
    }
    for title, paths in inputs.items():
        totals = [
            sum((phase_times(path, m) for path in paths), Counter()) for m in methods.values()
        ]
        rows = [
            [phase, *(f"{each[phase] / len(paths):.1f}" for each in totals)] for phase in totals[0]
        ]
        rows.append(["total", *(f"{each.total() / len(paths):.1f}" for each in totals)])
        print_table([title, *methods], rows)
    sets = all_sets(data)
    results = [Results(sets, lambda each, m=m: each.judged(m)) for m in methods.values()]
    rows = [
        ["real samples", *(score(each.real()).accuracy for each in results)],
        ["first four public sets", *(each.mean(FIRST_PUBLIC) for each in results)],
    ]
    print_table(["Accuracy", *methods], rows)


if __name__ == "__main__":
    main()
