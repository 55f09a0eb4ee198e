"""The `ontodisambig` command: arguments in, one library call, output and exit status out.

Each command module has `register(commands)`, and imports the library only when it runs, so
that `--help` answers at once.
"""

import argparse
import os
from collections.abc import Sequence
from importlib import import_module

from ontodisambig import __version__
from ontodisambig.cli.console import report_error
from ontodisambig.errors import Error

_COMMANDS = (
    *("senses", "explain", "annotate", "review", "lookup"),
    *("match", "similarity", "corpus", "evaluate"),
)
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def build_parser() -> argparse.ArgumentParser:
    """Return the parser for all commands."""
    parser = argparse.ArgumentParser(
        prog="ontodisambig",
        description="Tells which WordNet sense each concept of an OWL ontology means, and why.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in _COMMANDS:
        import_module(f"{__name__}.{name}").register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. Exit status: 0 done, 1 bad input, 2 wrong usage."""
    # No step gains from BLAS threads, and starting them slows the import of NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = build_parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except Error as error:
        report_error(error)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
