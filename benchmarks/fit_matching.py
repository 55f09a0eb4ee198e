"""Fits the matcher to all tracks, and writes its section of `ontodisambig/voting/model.json`.

    python -m benchmarks.fit_matching DATA

Run it after `benchmarks.fit`, since the matcher reads the vote's probabilities.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.matching_tracks import PUBLIC, Task, all_tasks
from ontodisambig.matching.proposals import Ontologies, Proposals
from ontodisambig.matching.scorer import SECTION, Lesson, Weights, fit_weights
from ontodisambig.voting.model import write_section

# A track counts as if it had about this many mappings, so that the largest does not decide all.
MAPPINGS_A_TRACK, MAPPINGS_A_MADE_TRACK = 300, 75


def lesson(task: Task, senses="vote") -> Lesson:
    proposals = Proposals(Ontologies(task.source, task.target, senses=senses))
    iri, right = proposals.sides.iri, {cell[:2] for cell in task.reference if cell.relation == "="}
    pairs = [(iri(a), iri(b)) for a, b in zip(proposals.first, proposals.second, strict=True)]
    is_judged = np.array([task.is_judged(*pair) for pair in pairs], dtype=float)
    return Lesson(proposals, np.array([pair in right for pair in pairs]), is_judged)


def fitted(lessons: list[tuple[Task, Lesson]], without: str = "") -> list[Weights]:
    sizes = Counter()
    for task, each in lessons:
        sizes[task.track] += each.is_right.sum()

    def weighed(track, each):
        size = MAPPINGS_A_TRACK if track in PUBLIC else MAPPINGS_A_MADE_TRACK
        return each._replace(importance=each.importance * size / sizes[track])

    return fit_weights([weighed(t.track, each) for t, each in lessons if t.track != without])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path, help="the folder that holds matching/ and senses/")
    with tempfile.TemporaryDirectory() as folder:
        tasks = all_tasks(parser.parse_args().data, Path(folder))
        write_section(SECTION, {"rounds": fitted([(task, lesson(task)) for task in tasks])})


if __name__ == "__main__":
    main()
