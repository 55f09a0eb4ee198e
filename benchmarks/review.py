"""The figures of the review page: what a number of decisions buys, and how quick the live loop is.

python -m benchmarks.review accuracy DATA
python -m benchmarks.review speed ONTOLOGY...
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path
from statistics import mean, median

import numpy as np

from benchmarks.labelled_sets import all_sets
from benchmarks.reporting import print_table
from ontodisambig import Pin
from ontodisambig.pins.model import NO_SENSE
from ontodisambig.pipeline import elect, prepare
from ontodisambig.review.content import ballots
from ontodisambig.review.live import LiveReview
from ontodisambig.review.page import packed
from ontodisambig.review.pins_file import Address
from ontodisambig.review.queue import make_queue

DECISIONS = (0, 5, 10, 20)
TIMED_DECISIONS = 5


def settling_most(queue):
    return queue.order[0]


def least_confident(queue):
    return np.where(queue.is_open, queue.confidence, np.inf).argmin()


ORDERS = {"Settles most first": settling_most, "Least confident first": least_confident}


def right_pin(decision, senses):
    """Confirm an answer that the reference accepts, or else take the likeliest that it does."""
    ranked = [decision.sense, *(each.sense for each in decision.candidates), None]
    ranked += sorted(filter(None, senses), key=lambda sense: sense.id)
    sense = next(each for each in ranked if each in senses)
    return Pin(decision.iri, sense.id if sense else NO_SENSE, kind="class")


def accuracies(prepared, gold, pick):
    """Yield the share of `gold` that is right before each decision. Only they are in the queue."""
    pins, numbers = [], list(gold)
    for _ in range(max(DECISIONS) + 1):
        outcome = elect(prepared, pins)
        yield mean(outcome.decide(number).sense in gold[number] for number in numbers)
        queue = make_queue(outcome, numbers)
        if queue.is_open[row := pick(queue)]:
            pins.append(right_pin(outcome.decide(numbers[row]), gold[numbers[row]]))


def accuracy(data):
    curves, rows = {name: [] for name in ORDERS}, 0
    for each in all_sets(data):
        if each.family != "real":
            continue
        prepared = prepare(each.ontology)
        classes = prepared.evidence.concepts.parts[0].numbers["class"]
        usable = (row for row in each.gold if not row.word and row.group != "outside")
        gold = {classes[row.iri]: row.senses for row in usable if row.iri in classes}
        rows += len(gold)
        for name, pick in ORDERS.items():
            curves[name].append(list(accuracies(prepared, gold, pick)))
    means = {name: np.mean(each, axis=0)[list(DECISIONS)].tolist() for name, each in curves.items()}
    print_table(["Decisions", *map(str, DECISIONS)], ([n, *each] for n, each in means.items()))
    first, second = (np.mean(each, axis=1) for each in curves.values())
    print(f"{rows} classes of {len(first)} ontologies. Over all steps, the first order is ahead")
    print(f"in {sum(first > second)} and behind in {sum(first < second)}.")


def timed(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return time.process_time() - start


def one_decision(live):
    """Confirm the head of the queue, and return the CPU seconds of each step."""
    state = live.state
    place = int(state.answers["order"][0])
    decision = state.result.concepts[place]
    pin = Pin(decision.iri, decision.sense.id if decision.sense else NO_SENSE, kind="class")
    return (
        timed(lambda: packed(ballots(state.result, state.listing, [place]))),
        timed(live.save, {Address.of("class", decision.iri, ""): [pin]}),
        timed(lambda: live.refresh() and packed(live.state.answers)),
    )


def speed(paths):
    rows = []
    for path in paths:
        with tempfile.TemporaryDirectory() as folder:
            live = LiveReview(shutil.copy(path, folder))
            steps = zip(*(one_decision(live) for _ in range(TIMED_DECISIONS)), strict=True)
            rows.append([path.name, len(live.state.result), *map(median, steps)])
    print_table(["Ontology", "Classes", "Show a concept", "Save", "Vote again"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=("accuracy", "speed"))
    parser.add_argument("paths", nargs="+", type=Path)
    arguments = parser.parse_args()
    if arguments.figure == "accuracy":
        accuracy(arguments.paths[0])
    else:
        speed(arguments.paths)


if __name__ == "__main__":
    main()
