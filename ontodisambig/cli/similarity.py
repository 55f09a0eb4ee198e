"""`ontodisambig similarity`: how alike two words, senses or classes are."""

import argparse
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from ontodisambig.cli.console import Commands, guarded_output, note, warn
from ontodisambig.cli.measure_options import (
    MEASURE_HELP,
    add_source_options,
    input_files,
    open_scorer,
)
from ontodisambig.cli.rows import add_row_options, emit_rows, wants_tsv

if TYPE_CHECKING:
    from ontodisambig.measures import Scores

_HEADER = ("word1", "word2", "similarity")
_MOST_WARNINGS = 20


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "similarity",
        help="score how alike two words, senses or classes are",
        description="Scores how alike two words, senses, YAGO classes or ontology classes are.",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="two words, senses or classes")
    parser.add_argument("--pairs", metavar="FILE", help="a table with the columns word1 and word2")
    parser.add_argument("--measure", metavar="NAME", help=MEASURE_HELP)
    add_row_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run, parser=parser)


def run(arguments: argparse.Namespace) -> int:
    """Score the pair or pairs."""
    if len(arguments.words) != (2 if arguments.pairs is None else 0):
        arguments.parser.error('give two words (quote a phrase: "hot dog"), or else --pairs FILE')
    from ontodisambig.measures import Similarity
    from ontodisambig.measures.inputs import read_pairs

    output = guarded_output(arguments, arguments.pairs, *input_files(arguments))
    pairs = [tuple(arguments.words)] if arguments.words else read_pairs(arguments.pairs)
    scorer = open_scorer(arguments, arguments.measure)
    scores = scorer.scores(pairs, arguments.measure)
    if arguments.words and scores.problems:
        raise scores.problems[0]

    if wants_tsv(arguments):
        emit_rows([_HEADER, *_rows(scores, 6, {})], arguments, output)
    else:
        closest = scorer.closest(pairs, arguments.measure) if isinstance(scorer, Similarity) else {}
        header = (*_HEADER, "concept1", "concept2") if closest else _HEADER
        emit_rows([header, *_rows(scores, 3, closest)], arguments, output)
    if not arguments.words:
        warn_of_problems(scores, arguments.pairs)
        note(
            f"{len(pairs) - len(scores.problems)} of {len(pairs)} pairs scored by {scores.measure}"
        )
    return 0


def warn_of_problems(scores: "Scores", source: str) -> None:
    """Say why pairs have no score."""
    reasons = list(dict.fromkeys(map(str, scores.problems.values())))
    warn(f"{source}: {reason}" for reason in reasons[:_MOST_WARNINGS])
    if len(reasons) > _MOST_WARNINGS:
        warn([f"{source}: and {len(reasons) - _MOST_WARNINGS} more like these"])


def _rows(
    scores: "Scores", digits: int, closest: Mapping[int, tuple[str, str]]
) -> Iterator[tuple[str | float | None, ...]]:
    for number, (pair, value) in enumerate(zip(scores.pairs, scores.values.tolist(), strict=True)):
        score = None if number in scores.problems else round(value, digits)
        yield *pair, score, *closest.get(number, ())
