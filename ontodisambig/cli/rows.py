"""Small results as aligned columns or as TSV."""

import argparse
from collections.abc import Sequence

from ontodisambig._util.files import Output
from ontodisambig._util.tables import tsv_line
from ontodisambig.cli.console import add_force_option, emit
from ontodisambig.format_catalog import format_for
from ontodisambig.formats.columns import Cell, aligned


def add_row_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `emit_rows` reads."""
    parser.add_argument("--format", choices=("table", "tsv"), help="default: table")
    parser.add_argument("-o", "--output", metavar="PATH", help="write here instead of to stdout")
    add_force_option(parser)


def wants_tsv(arguments: argparse.Namespace) -> bool:
    """Tell whether the option or the output's name asks for TSV."""
    return (arguments.format or format_for(arguments.output, {".tsv": "tsv"}, "table")) == "tsv"


def emit_rows(
    rows: Sequence[Sequence[Cell]], arguments: argparse.Namespace, output: Output | None
) -> None:
    """Write the rows in the format asked for."""
    emit(map(tsv_line, rows) if wants_tsv(arguments) else aligned(rows), output)
