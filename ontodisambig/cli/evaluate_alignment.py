"""`ontodisambig evaluate alignment`: precision, recall and F1 against a reference."""

import argparse
from typing import TYPE_CHECKING

from ontodisambig.cli.console import Commands, guarded_output, warn
from ontodisambig.cli.rows import add_row_options, emit_rows
from ontodisambig.errors import FileError
from ontodisambig.formats.columns import Cell

if TYPE_CHECKING:
    from ontodisambig.alignments import Alignment


def register(kinds: Commands) -> None:
    """Add `alignment` under `evaluate`."""
    parser = kinds.add_parser(
        "alignment",
        help="score an alignment against a reference",
        usage="%(prog)s ALIGNMENT REFERENCE [--source FILE --target FILE] [options]\n"
        "       %(prog)s SOURCE TARGET REFERENCE [options]",
        description="Gives precision, recall and F1 over the = cells. "
        "Given two ontologies in place of an alignment, it matches them first.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="an alignment, or two ontologies")
    parser.add_argument("reference", metavar="REFERENCE", help="the right alignment")
    parser.add_argument("--source", metavar="FILE", help="an ontology to check the IRIs against")
    parser.add_argument("--target", metavar="FILE", help="the other ontology")
    parser.add_argument(
        "--errors", action="store_true", help="list the wrong and missed cells instead"
    )
    add_row_options(parser)
    parser.set_defaults(run=run, parser=parser)


def run(arguments: argparse.Namespace) -> int:
    """Print the scores, or a row for each error."""
    from ontodisambig.evaluation.alignment import differences

    ontologies = [*arguments.files[: 2 * (len(arguments.files) > 1)]]
    ontologies += filter(None, (arguments.source, arguments.target))
    if len(arguments.files) > 2 or len(ontologies) not in (0, 2):
        arguments.parser.error("give an alignment or two ontologies, then the reference")
    output = guarded_output(arguments, *arguments.files, *ontologies, arguments.reference)
    compared = differences(*_alignments(arguments, ontologies))
    score = compared.score
    if not score.expected:
        raise FileError(arguments.reference, "has no = cell to score against; check the file")

    rows: list[tuple[Cell, ...]]
    if arguments.errors:
        rows = [("error", "source", "target", "reason")]
        for error, cells in (("wrong", compared.wrong), ("missed", compared.missed)):
            rows += [(error, each.source, each.target, each.reason or None) for each in cells]
    else:
        ratios = (round(each, 6) for each in (score.precision, score.recall, score.f1))
        rows = [("found", "expected", "right", "precision", "recall", "f1"), (*score, *ratios)]
    emit_rows(rows, arguments, output)
    return 0


def _alignments(arguments: argparse.Namespace, files: list[str]) -> tuple["Alignment", "Alignment"]:
    """Return the alignment and the reference, with a warning of any IRIs that cannot be right."""
    from ontodisambig.alignments.reader import fit_to, read_alignment
    from ontodisambig.evaluation.alignment import foreign_namespaces
    from ontodisambig.ontology import load

    reference = read_alignment(arguments.reference)
    ontologies = [load(each) for each in files]
    if len(arguments.files) == 1:
        found = read_alignment(arguments.files[0])
    else:
        from ontodisambig.matching import match

        found = match(ontologies[0], ontologies[1])
    if ontologies:
        found, reference = (fit_to(each, *ontologies) for each in (found, reference))
    elif foreign := foreign_namespaces(found, reference):
        warn(
            [
                f"{reference.name} names IRIs in <{foreign[0]}>, which {found.name} never uses, "
                "so they may be in neither ontology; add --source and --target to check"
            ]
        )
    warn(found.warnings + reference.warnings)
    return found, reference
