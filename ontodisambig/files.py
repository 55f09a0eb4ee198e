"""Reading users' text files, and writing results whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ontodisambig.errors import FileError

PathLike = str | os.PathLike[str]


def read_text(path: PathLike) -> str:
    """Return a file's text, in any encoding that spreadsheets and editors save."""
    from charset_normalizer import from_bytes

    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise FileError(path, f"cannot be read ({error.strerror}); check the path") from error
    text = from_bytes(data, threshold=1.0, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise FileError(path, "is not a text file; save it as UTF-8 text")
    return str(text)


@contextmanager
def atomic_writer(path: PathLike) -> Iterator[BinaryIO]:
    """Yield a stream whose bytes replace `path` only if the block finishes."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device cannot be replaced, and a folder fails here with its cause.
            with Path(path).open("wb") as stream:
                yield stream
            return
        target = Path(path).resolve()
        draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb", buffering=1 << 20) as stream:
                if target.exists():
                    shutil.copymode(target, draft)
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(path, f"cannot be written ({error.strerror}); check the path") from error


def refuse_overwriting(output: PathLike, *inputs: PathLike | None) -> None:
    """Raise if writing `output` would destroy one of the inputs."""
    if Path(output).is_file():
        for source in inputs:
            if source is not None and Path(source).is_file() and Path(output).samefile(source):
                raise FileError(output, "is also an input; give the output another name")
