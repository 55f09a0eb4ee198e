"""`ontodisambig evaluate senses`: accuracy against a gold table."""

import argparse
from pathlib import Path

from ontodisambig.cli.console import Commands, guarded_output, warn
from ontodisambig.cli.options import ENTITIES, add_sense_options, sense_options
from ontodisambig.cli.rows import add_row_options, emit_rows
from ontodisambig.errors import FileError
from ontodisambig.formats.columns import Cell


def register(kinds: Commands) -> None:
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
    parser.set_defaults(run=run, entities=ENTITIES, include_imports=True)


def run(arguments: argparse.Namespace) -> int:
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
