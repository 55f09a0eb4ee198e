"""`ontodisambig review`: a page for checking the senses."""

import argparse
import gc
from contextlib import nullcontext, suppress

from ontodisambig.cli.console import Commands, add_force_option, note, warn
from ontodisambig.cli.options import add_sense_options, sense_options
from ontodisambig.cli.progress import progress

_HIGHEST_PORT = 65535


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "review",
        help="check and correct the senses in a browser",
        description="Shows the senses on a page, the most useful decisions first, and keeps your "
        "choices as a pins file.",
    )
    parser.add_argument("file", metavar="FILE", help="an ontology")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument(
        "--serve",
        action="store_true",
        help="open a live page, which saves each choice to --pins (default: NAME.pins.tsv beside "
        "FILE) and votes again",
    )
    where.add_argument(
        "-o", "--output", metavar="PAGE.html", help="write the page as one file that works offline"
    )
    parser.add_argument(
        "--port", type=_port, default=0, help="with --serve: listen here (default: any free port)"
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="with --serve: only print the page's address"
    )
    add_force_option(parser)
    add_sense_options(parser)
    parser.add_argument(
        "--include-imports", action="store_true", help="also review imported concepts"
    )
    parser.set_defaults(run=run)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to {_HIGHEST_PORT}")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    """Write the page, or serve it until interrupted."""
    (_serve if arguments.serve else _write)(arguments)
    return 0


def _write(arguments: argparse.Namespace) -> None:
    from ontodisambig.pipeline import PHASES
    from ontodisambig.review import review

    with progress(PHASES + 1) as advance:
        options = sense_options(arguments)
        result = review(
            arguments.file, arguments.output, force=arguments.force, on_phase=advance, **options
        )
    warn(result.warnings)
    note(result.summary())
    note(f"open {arguments.output} in a browser")


def _serve(arguments: argparse.Namespace) -> None:
    from ontodisambig.pipeline import PHASES
    from ontodisambig.review.live import LiveReview
    from ontodisambig.review.server import opened_in_browser, serving

    with progress(PHASES) as advance:
        options = sense_options(arguments)
        live = LiveReview(arguments.file, force=arguments.force, on_phase=advance, **options)
    warn(live.state.result.warnings)
    note(live.state.result.summary())
    # Unlike the other commands, this one runs for long enough to need its garbage collected.
    gc.enable()
    with (
        suppress(KeyboardInterrupt),
        serving(live, arguments.port) as address,
        nullcontext() if arguments.no_browser else opened_in_browser(address),
    ):
        note(f"each choice is saved to {live.pins.target}; stop with Ctrl-C")
        note(f"open {address}")
        live.keep_current()
