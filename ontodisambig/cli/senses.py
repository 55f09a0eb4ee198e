"""`ontodisambig senses`: the sense of every concept."""

import argparse
from pathlib import Path

from ontodisambig.cli.console import (
    Commands,
    add_force_option,
    emit,
    guarded_output,
    note,
)
from ontodisambig.cli.options import add_sense_options, decide_senses
from ontodisambig.format_catalog import ENDINGS, FORMATS, format_for, writer


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "senses",
        help="give every class its WordNet sense",
        description="Gives every class its WordNet sense, or the reason why it has none.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="ontologies, or folders of them")
    parser.add_argument("--format", choices=FORMATS, help="default: by the name of -o, else table")
    parser.add_argument(
        "-o", "--output", metavar="PATH", help="write here; a folder when there are several inputs"
    )
    add_force_option(parser)
    add_sense_options(parser)
    parser.add_argument(
        "--include-imports", action="store_true", help="also report imported concepts"
    )
    parser.add_argument(
        "--jobs", type=_positive, metavar="N", help="files to work on at once (default: all cores)"
    )
    parser.set_defaults(run=run, parser=parser)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    """Write the senses of one file, or of each of several."""
    source, *others = arguments.files
    if others or Path(source).is_dir() or (arguments.output and Path(arguments.output).is_dir()):
        from ontodisambig.cli.batch import run_batch

        return run_batch(arguments)
    output = guarded_output(arguments, source, *arguments.pins)
    write = writer(arguments.format or format_for(arguments.output, ENDINGS, "table"))
    result = decide_senses(source, arguments)
    emit(write(result), output)
    note(result.summary())
    return 0
