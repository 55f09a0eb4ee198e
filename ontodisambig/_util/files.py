"""Reading users' text files, and writing results whole and without loss."""

import codecs
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from ontodisambig.errors import FileError, OverwriteError

PathLike = str | os.PathLike[str]

_RECEIPT = "user.ontodisambig.receipt"
_MOST_LINKS = 40


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-windows-1252", _as_windows_1252)


def decode(data: bytes) -> str:
    r"""Return the text of UTF-8 or marked UTF-16. A byte that is neither is Windows-1252.

    >>> decode(b"caf\xc3\xa9"), decode(b"caf\xe9"), decode("café".encode("utf-16"))
    ('café', 'café', 'café')
    """
    import webencodings

    return webencodings.decode(data, "utf-8", errors="as-windows-1252")[0]


def read_text(path: PathLike) -> str:
    """Return a file's text, as `decode` reads it. Raises `FileError` if it has none."""
    try:
        text = decode(Path(path).read_bytes())
    except OSError as error:
        raise FileError(path, f"cannot be read ({error.strerror}); check the path") from error
    if "\0" in text:
        raise FileError(path, "is not a text file; save it as UTF-8 text")
    return text


class Inputs:
    """The files that a run reads, known under any of their names."""

    def __init__(self, paths: Iterable[PathLike | None]) -> None:
        self._identities = {_identity(each) for each in paths if each} - {None}

    def __contains__(self, path: PathLike) -> bool:
        return _identity(path) in self._identities


def _identity(path: PathLike) -> tuple[int, int] | None:
    with suppress(OSError):
        status = Path(path).stat()
        return status.st_dev, status.st_ino
    return None


class Output:
    """A file to write, and the one guard against losing what it holds.

    Make it before the work starts. It raises `OverwriteError` if the file is one of `inputs`
    or, without `force`, is read-only. What the file holds is judged as late as possible, by
    `writer`, so that a save made during the run counts too.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     notes = Path(folder, "notes.txt")
    ...     _ = notes.write_text("mine")
    ...     Output(notes).write(["a result"])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    ontodisambig.errors.OverwriteError: ...
    """

    def __init__(
        self,
        path: PathLike,
        inputs: Inputs | Iterable[PathLike | None] = (),
        *,
        force: bool = False,
    ) -> None:
        self.path = path
        self._force = force
        self._digest_as_read: str | None = None
        with _reporting(path):
            if not Path(path).is_file():
                return
            if path in (inputs if isinstance(inputs, Inputs) else Inputs(inputs)):
                cause = "is also an input, which not even --force replaces"
                raise OverwriteError(path, f"{cause}; give the output another name")
            self._refuse_read_only()

    @classmethod
    def of(cls, target: "PathLike | Output", *, force: bool = False) -> "Output":
        """Guard a path, or return the guard that a caller has made already."""
        return target if isinstance(target, Output) else cls(target, force=force)

    @classmethod
    def in_place(cls, path: PathLike, *, force: bool = False) -> Self:
        """Guard a file that is about to be read and rewritten. Call it before reading."""
        output = cls(path, force=force)
        with _reporting(path):
            output._digest_as_read = _digest(Path(path)) if Path(path).is_file() else ""
        return output

    def write(self, chunks: Iterable[str], kind: str = "result") -> None:
        """Write text as UTF-8, by `writer`."""
        with self.writer(kind) as stream:
            stream.writelines(chunk.encode("utf-8", "replace") for chunk in chunks)

    @contextmanager
    def writer(
        self, kind: str = "result", loses_nothing: Callable[[Path], bool] = lambda path: False
    ) -> Iterator[BinaryIO]:
        """Yield a stream whose bytes replace the file if the block finishes and nothing is lost.

        Without `force`, a file is replaced only if it is empty, has the new bytes already, is
        unchanged since we wrote it as the same `kind` of output, or passes `loses_nothing`.
        One that is rewritten `in_place` must be as it was read, even with `force`.

        Raises:
            OverwriteError: the file was kept as it is.
            FileError: it cannot be written.
        """

        def approve(draft: Path, target: Path) -> None:
            if self._digest_as_read is not None:
                # It gets no receipt: the file is still its owner's, and the only copy.
                if target.exists() and _digest(target) != self._digest_as_read:
                    cause = "was saved during the run, and is kept as saved; run the command again"
                    raise OverwriteError(self.path, cause)
                return
            receipt = _digest(draft, kind)
            if target.exists() and not self._force:
                self._refuse_read_only()
                held = _digest(target, kind)
                is_ours = held == receipt or _has_receipt(target, held)
                if not (is_ours or target.stat().st_size == 0 or loses_nothing(target)):
                    raise OverwriteError(
                        self.path,
                        "was edited, or is not an earlier output of this kind, so it is kept; "
                        "give the output another name, or replace it with --force",
                    )
            _give_receipt(draft, receipt)

        with atomic_writer(self.path, approve) as stream:
            yield stream

    def _refuse_read_only(self) -> None:
        if self._force or _descriptor(Path(self.path)) is not None:
            return
        # The system lets an administrator write any file, so the mode is asked as well.
        if not (os.access(self.path, os.W_OK) and Path(self.path).stat().st_mode & 0o222):
            cause = "is read-only; make it writable, or replace it with --force"
            raise OverwriteError(self.path, cause)


def _digest(path: Path, kind: str = "") -> str:
    import hashlib

    with path.open("rb") as stream:
        return hashlib.file_digest(stream, lambda: hashlib.sha256(ascii(kind).encode())).hexdigest()


def _give_receipt(path: Path, digest: str) -> None:
    """Remember that we wrote these bytes. A TSV has no room for a checksum, so it goes outside."""
    try:
        os.setxattr(path, _RECEIPT, digest.encode())
    except (AttributeError, OSError):
        # Python has extended attributes on Linux alone, and not every file system has them.
        with suppress(OSError):
            _receipts().mkdir(parents=True, exist_ok=True)
            (_receipts() / digest).touch()


def _has_receipt(path: Path, digest: str) -> bool:
    with suppress(AttributeError, OSError):
        return os.getxattr(path, _RECEIPT) == digest.encode()
    return os.access(_receipts() / digest, os.F_OK)


def _receipts() -> Path:
    from platformdirs import user_state_path

    return user_state_path("ontodisambig", appauthor=False) / "receipts"


@contextmanager
def atomic_writer(
    path: PathLike, approve: Callable[[Path, Path], None] = lambda draft, target: None
) -> Iterator[BinaryIO]:
    """Yield a stream whose bytes replace `path` only if the block and `approve` finish.

    This guards nothing, so a path that a user named goes through `Output`. Raises `FileError`.
    """
    with _reporting(path):
        number = _descriptor(Path(path))
        if number is not None or (Path(path).exists() and not Path(path).is_file()):
            # Opening /dev/stdout anew would empty the file that the shell appends to. A pipe or a
            # device cannot be replaced, and a folder fails here with its cause.
            with open(path if number is None else os.dup(number), "wb") as stream:  # noqa: PTH123
                yield stream
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb", buffering=1 << 20) as stream:
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode) | stat.S_IWUSR)
                yield stream
            approve(draft, target)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _descriptor(path: Path) -> int | None:
    """Return the number of the open file that a path such as /dev/stdout stands for."""
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


@contextmanager
def _reporting(path: PathLike) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(path, f"cannot be written ({error.strerror}); check the path") from error
