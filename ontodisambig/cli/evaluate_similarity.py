"""`ontodisambig evaluate similarity`: how well measures agree with people's ratings."""

import argparse
from math import isnan

from ontodisambig.cli.console import Commands, guarded_output, note
from ontodisambig.cli.measure_options import (
    MEASURE_HELP,
    add_source_options,
    input_files,
    open_scorer,
    open_similarity,
)
from ontodisambig.cli.rows import add_row_options, emit_rows
from ontodisambig.cli.similarity import warn_of_problems

_HEADER = ("file", "measure", "pearson", "spearman", "coverage", "scored", "pairs")


def register(kinds: Commands) -> None:
    """Add `similarity` under `evaluate`."""
    parser = kinds.add_parser(
        "similarity",
        help="correlate a measure with rated word pairs",
        description="Gives Pearson's and Spearman's correlation with ratings, and the coverage.",
    )
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a table with the columns word1, word2 and score"
    )
    parser.add_argument(
        "--measure", action="append", metavar="NAME", help=f"can be repeated; {MEASURE_HELP}"
    )
    parser.add_argument("--column", metavar="NAME", help="the column that holds the ratings")
    parser.add_argument(
        "--tune",
        metavar="FILE",
        help="also find the best sum of a path, a corpus and a gloss measure on these rated pairs",
    )
    add_row_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run, parser=parser)


def run(arguments: argparse.Namespace) -> int:
    """Print one row for each measure and file."""
    from ontodisambig.evaluation.similarity import correlate, tune
    from ontodisambig.measures.inputs import read_rated_pairs

    output = guarded_output(arguments, *arguments.files, arguments.tune, *input_files(arguments))
    sets = {path: read_rated_pairs(path, arguments.column) for path in arguments.files}
    measures = list(arguments.measure or [])
    if arguments.tune is not None:
        rated = read_rated_pairs(arguments.tune, arguments.column)
        tuning = tune(rated, open_similarity(arguments))
        note(f"best on {arguments.tune}: {tuning.measure}, with Pearson {tuning.pearson:.3f}")
        measures.append(tuning.measure)

    rows: list[tuple[str | float | None, ...]] = [_HEADER]
    for measure in measures or [None]:
        scorer = open_scorer(arguments, measure)
        for path, rated in sets.items():
            scores = scorer.scores(rated.pairs, measure)
            warn_of_problems(scores, path)
            found = correlate(scores, rated.ratings)
            figures = (found.pearson, found.spearman, found.coverage)
            shown = (None if isnan(figure) else round(figure, 6) for figure in figures)
            rows.append((path, scores.measure, *shown, found.scored, found.total))
    emit_rows(rows, arguments, output)
    return 0
