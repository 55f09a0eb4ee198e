"""`ontodisambig evaluate`: scores against reference answers."""

import argparse
from math import isnan
from pathlib import Path

from ontodisambig.cli import evaluate_alignment
from ontodisambig.cli.console import Commands, guarded_output, note, warn
from ontodisambig.cli.measure_options import (
    MEASURE_HELP,
    add_source_options,
    input_files,
    open_scorer,
    open_similarity,
)
from ontodisambig.cli.options import ENTITIES, add_sense_options, sense_options
from ontodisambig.cli.rows import add_row_options, emit_rows
from ontodisambig.cli.similarity import warn_of_problems
from ontodisambig.errors import FileError
from ontodisambig.formats.columns import Cell

_SIMILARITY_HEADER = ("file", "measure", "pearson", "spearman", "coverage", "scored", "pairs")


def register(commands: Commands) -> None:
    """Add the command and its kinds."""
    parser = commands.add_parser(
        "evaluate",
        help="score senses, an alignment or a measure against reference answers",
        description="Scores senses, an alignment or a measure against reference answers.",
    )
    kinds = parser.add_subparsers(title="what to score", metavar="KIND", required=True)
    _register_senses(kinds)
    evaluate_alignment.register(kinds)
    _register_similarity(kinds)


def _register_senses(kinds: Commands) -> None:
    """Add `senses` under `evaluate`."""
    parser = kinds.add_parser(
        "senses",
        help="score senses against a gold table",
        description="Gives the accuracy for each group of rows, and for all.",
    )
    parser.add_argument("file", metavar="FILE", help="an ontology, or a folder with ontology.*")
    parser.add_argument(
        "gold",
        nargs="?",
        metavar="GOLD",
        help="a table with the columns iri and synsets (default: gold.tsv beside the ontology)",
    )
    parser.add_argument("--errors", action="store_true", help="list the wrong answers instead")
    add_sense_options(parser, entities=False)
    add_row_options(parser)
    parser.set_defaults(run=_run_senses, entities=ENTITIES, include_imports=True)


def _run_senses(arguments: argparse.Namespace) -> int:
    """Print a row for each group, or for each error."""
    from ontodisambig.evaluation.senses import judge, read_gold, score
    from ontodisambig.pipeline import disambiguate

    source = Path(arguments.file)
    if source.is_dir():
        source = min(source.glob("ontology.*"), default=source / "ontology.owl")
    gold_file = arguments.gold or source.with_name("gold.tsv")
    output = guarded_output(arguments, source, gold_file, *arguments.pins)
    gold = read_gold(gold_file)
    result = disambiguate(source, **sense_options(arguments))
    warn(result.warnings)
    if missing := [row.iri for row in gold if row.iri not in result]:
        cause = f"{len(missing)} of {len(gold)} rows name no concept of {source}, as {missing[0]!r}"
        if len(missing) == len(gold):
            raise FileError(gold_file, f"{cause}; check that the two files belong together")
        warn([f"{gold_file}: {cause}; they count as wrong"])

    judgements = list(judge(result, gold))
    rows: list[tuple[Cell, ...]]
    if arguments.errors:
        rows = [("iri", "group", "answer", "confidence", "expected")]
        for row, sense, confidence, _ in (each for each in judgements if not each.is_right):
            expected = "|".join(sorted(each.name if each else "none" for each in row.senses))
            rows.append((row.iri, row.group, sense.name if sense else None, confidence, expected))
    else:
        rows = [("group", "rows", "answered", "right", "accuracy")]
        groups = sorted({row.group for row in gold})
        for group in dict.fromkeys([*groups, *["all"] * (len(groups) > 1)]):
            counts = score([each for each in judgements if group in (each.row.group, "all")])
            rows.append((group, *counts, round(counts.accuracy, 6)))
    emit_rows(rows, arguments, output)
    return 0


def _register_similarity(kinds: Commands) -> None:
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
    parser.set_defaults(run=_run_similarity, parser=parser)


def _run_similarity(arguments: argparse.Namespace) -> int:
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

    rows: list[tuple[str | float | None, ...]] = [_SIMILARITY_HEADER]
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
