"""`ontodisambig annotate`: the senses, written into the ontology."""

import argparse

from ontodisambig.annotation.report import MIN_CONFIDENCE
from ontodisambig.cli.console import Commands, add_force_option, note, warn
from ontodisambig.cli.options import add_sense_options, sense_options
from ontodisambig.cli.progress import progress


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "annotate",
        help="write the senses into the ontology, for Protégé",
        description="Links each class to its WordNet sense, in the file's own syntax. "
        "Your text stays as it is; only lines are added.",
    )
    parser.add_argument("file", metavar="FILE", help="the ontology")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("-o", "--output", metavar="OUT", help="write the annotated copy here")
    where.add_argument("--in-place", action="store_true", help="replace FILE")
    parser.add_argument(
        "--module",
        action="store_true",
        help="write the annotations alone, as an ontology that imports FILE",
    )
    parser.add_argument(
        "--min-confidence",
        type=_probability,
        default=MIN_CONFIDENCE,
        metavar="X",
        help="hold back senses below this confidence (default: %(default)s)",
    )
    parser.add_argument(
        "--synonyms",
        action="store_true",
        help="add the other lemmas of whole-name senses as alternative labels",
    )
    add_force_option(parser)
    add_sense_options(parser)
    parser.set_defaults(run=run, parser=parser)


def _probability(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1")


def run(arguments: argparse.Namespace) -> int:
    """Annotate one file."""
    if arguments.module and arguments.in_place:
        arguments.parser.error("--module writes a new ontology, so it needs -o and not --in-place")
    from ontodisambig.annotation import annotate
    from ontodisambig.pipeline import PHASES

    with progress(PHASES + 1) as advance:
        report = annotate(
            arguments.file,
            arguments.output,
            in_place=arguments.in_place,
            module=arguments.module,
            min_confidence=arguments.min_confidence,
            synonyms=arguments.synonyms,
            force=arguments.force,
            on_phase=advance,
            **sense_options(arguments),
        )
    warn(report.result.warnings)
    note(report.summary())
    return 0
