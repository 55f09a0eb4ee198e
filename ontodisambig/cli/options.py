"""The options of every command that decides senses."""

import argparse
from typing import TYPE_CHECKING, Any

from ontodisambig.cli.console import warn
from ontodisambig.cli.progress import progress

if TYPE_CHECKING:
    from ontodisambig.results import Result

ENTITIES = ("classes", "properties", "individuals")


def add_pins_option(parser: argparse.ArgumentParser) -> None:
    """Add `--pins`, whose value is a list of files."""
    parser.add_argument(
        "--pins",
        action="append",
        default=[],
        metavar="FILE",
        help="corrections to respect: a table or SSSOM; give it again to merge several",
    )


def add_sense_options(parser: argparse.ArgumentParser, *, entities: bool = True) -> None:
    """Add `--pins`, `--method` and `--reason`, and with `entities` the choice of concepts."""
    add_pins_option(parser)
    parser.add_argument(
        "--method",
        choices=("vote", "paper", "first-sense"),
        default="vote",
        help="the full vote (default), the rules of Lera et al. alone, or the baseline",
    )
    parser.add_argument(
        "--reason",
        action="store_true",
        help="add the hierarchy that HermiT infers (needs the owlready2 extra and Java)",
    )
    if entities:
        parser.add_argument(
            "--entities",
            type=entity_list,
            default=("classes",),
            metavar="KINDS",
            help=f"any of {','.join(ENTITIES)} (default: classes)",
        )


def sense_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the parsed options as keyword arguments of `disambiguate`."""
    names = ("pins", "method", "reason", "entities", "include_imports")
    return {name: getattr(arguments, name) for name in names if name in arguments}


def decide_senses(source: str, arguments: argparse.Namespace) -> "Result":
    """Disambiguate one file with the parsed options, showing progress and warnings."""
    from ontodisambig.pipeline import PHASES, disambiguate

    with progress(PHASES) as advance:
        result = disambiguate(source, on_phase=advance, **sense_options(arguments))
    warn(result.warnings)
    return result


def entity_list(text: str) -> tuple[str, ...]:
    """Parse the value of `--entities`."""
    names = tuple(name.strip().lower() for name in text.split(","))
    if unknown := [name for name in names if name not in ENTITIES]:
        raise argparse.ArgumentTypeError(f"unknown kind {unknown[0]!r}; use {','.join(ENTITIES)}")
    return names
