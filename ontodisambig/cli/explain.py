"""`ontodisambig explain`: why a concept got its sense."""

import argparse

from ontodisambig.cli.console import Commands, emit
from ontodisambig.cli.options import ENTITIES, add_sense_options, decide_senses


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "explain",
        help="show one concept's candidate senses and the votes on them",
        description="Shows each candidate sense of one concept, with the votes in plain words.",
    )
    parser.add_argument("file", metavar="FILE", help="an ontology")
    parser.add_argument("concept", metavar="CONCEPT", help="an IRI, local name or label")
    parser.add_argument("--all-votes", action="store_true", help="also list the smaller votes")
    add_sense_options(parser, entities=False)
    parser.set_defaults(run=run, entities=ENTITIES, include_imports=True)


def run(arguments: argparse.Namespace) -> int:
    """Print the explanation."""
    result = decide_senses(arguments.file, arguments)
    emit([result[arguments.concept].explain(all_votes=arguments.all_votes)], None)
    return 0
