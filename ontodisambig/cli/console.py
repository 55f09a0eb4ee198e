"""What all commands print: results to stdout or a file, everything else to stderr."""

import argparse
import os
import re
import sys
from collections.abc import Iterable
from typing import TypeAlias

from ontodisambig._util.files import Output, PathLike
from ontodisambig.errors import Error, FileError

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def note(message: str) -> None:
    """Print to stderr. Messages quote users' text, which must not drive the terminal."""
    print(_CONTROL_CHARACTERS.sub(" ", message), file=sys.stderr)


def warn(messages: Iterable[str]) -> None:
    """Print each warning to stderr."""
    for message in messages:
        note(f"warning: {message}")


def report_error(error: Error) -> None:
    """Print an error to stderr."""
    note(f"error: {error}")


def add_force_option(parser: argparse.ArgumentParser) -> None:
    """Add `--force`, for a command that has `-o`."""
    parser.add_argument(
        "--force", action="store_true", help="replace the output even if that loses what it holds"
    )


def guarded_output(arguments: argparse.Namespace, *inputs: PathLike | None) -> Output | None:
    """Return the file that `-o` names, or None for stdout."""
    return Output(arguments.output, inputs, force=arguments.force) if arguments.output else None


def emit(chunks: Iterable[str], output: Output | None) -> None:
    """Write a result as UTF-8 to a file, whole or not at all, or else to stdout."""
    if output is not None:
        output.write(chunks)
        return
    if sys.stdout is None:
        raise FileError("stdout", "is closed; name a file with -o")
    try:
        sys.stdout.buffer.writelines(chunk.encode("utf-8", "replace") for chunk in chunks)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python flushes stdout again at exit, which would fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        cause = f"cannot be written ({error.strerror}); send the output elsewhere"
        raise FileError("stdout", cause) from error
