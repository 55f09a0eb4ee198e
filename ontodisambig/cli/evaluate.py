"""`ontodisambig evaluate`: scores against reference answers."""

from ontodisambig.cli import evaluate_alignment, evaluate_senses, evaluate_similarity
from ontodisambig.cli.console import Commands


def register(commands: Commands) -> None:
    """Add the command and its kinds."""
    parser = commands.add_parser(
        "evaluate",
        help="score senses, an alignment or a measure against reference answers",
        description="Scores senses, an alignment or a measure against reference answers.",
    )
    kinds = parser.add_subparsers(title="what to score", metavar="KIND", required=True)
    for kind in (evaluate_senses, evaluate_alignment, evaluate_similarity):
        kind.register(kinds)
