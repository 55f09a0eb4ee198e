"""What all commands print: results to stdout or a file, everything else to stderr."""

import argparse
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from ontodisambig.errors import Error
from ontodisambig.files import PathLike, atomic_writer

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


def emit(chunks: Iterable[str], output: PathLike | None) -> None:
    """Write a result as UTF-8 to a file, whole or not at all, or else to stdout."""
    encoded = (chunk.encode("utf-8", "replace") for chunk in chunks)
    if output is None:
        sys.stdout.buffer.writelines(encoded)
        sys.stdout.buffer.flush()
    else:
        with atomic_writer(output) as stream:
            stream.writelines(encoded)


def format_for(output: PathLike | None, endings: Mapping[str, str], default: str) -> str:
    """Return the format that the longest matching file ending stands for."""
    name = Path(output).name.lower() if output else ""
    matching = [ending for ending in endings if name.endswith(ending)]
    return endings[max(matching, key=len)] if matching else default
