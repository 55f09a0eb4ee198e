"""`ontodisambig review`: a page for checking the senses."""

import argparse

from ontodisambig.cli.console import Commands, add_force_option, note, warn
from ontodisambig.cli.options import add_sense_options, sense_options
from ontodisambig.cli.progress import progress


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "review",
        help="write a page for checking and correcting the senses",
        description="Writes one HTML page that works offline. It lists the doubtful senses first, "
        "and saves your choices as a pins file.",
    )
    parser.add_argument("file", metavar="FILE", help="an ontology")
    parser.add_argument(
        "-o", "--output", metavar="PAGE.html", required=True, help="write the page here"
    )
    add_force_option(parser)
    add_sense_options(parser)
    parser.add_argument(
        "--include-imports", action="store_true", help="also review imported concepts"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Write the page."""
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
    return 0
