"""`senses` over several files, on all cores. One bad file does not stop the others."""

import argparse
import gc
import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from ontodisambig._util.files import Inputs, Output
from ontodisambig._util.text import printable
from ontodisambig.cli.console import emit, note, report_error, warn
from ontodisambig.cli.options import sense_options
from ontodisambig.cli.progress import progress
from ontodisambig.cli.signals import cleaning_up_when_stopped, stop_at_once
from ontodisambig.errors import Error, FileError, OverwriteError
from ontodisambig.format_catalog import FORMATS, writer
from ontodisambig.ontology.imports import SHARED_SURROUNDINGS, Surroundings
from ontodisambig.ontology.opening import is_input
from ontodisambig.pins import read_pins
from ontodisambig.pipeline import disambiguate

_JOINABLE_FORMATS = ("table", "json", "tsv")
_MOST_WORKERS_ON_WINDOWS = 61
_SECONDS_TO_CLEAN_UP = 5


class _Report(NamedTuple):
    text: str
    warnings: Sequence[str]
    summary: str


def run_batch(arguments: argparse.Namespace) -> int:
    """Write each file's senses into the output folder, or all of them to stdout."""
    name = arguments.format or "table"
    if not arguments.output and name not in _JOINABLE_FORMATS:
        arguments.parser.error(f"--format {name} needs -o FOLDER when there are several inputs")
    sources = list(
        dict.fromkeys(path for given in arguments.files for path in _ontologies(Path(given)))
    )
    options = sense_options(arguments) | {"pins": read_pins(arguments.pins)}
    targets = _targets(sources, arguments.output, FORMATS[name]) if arguments.output else {}
    inputs = Inputs((*sources, *arguments.pins))

    jobs = _worker_count(arguments.jobs, len(sources))
    written = 0
    with _outcomes(sources, options, name, jobs) as outcomes, progress(len(sources)) as advance:
        for source, outcome in zip(sources, outcomes, strict=True):
            advance(source.name)
            if isinstance(outcome, Error):
                report_error(outcome)
                continue
            warn(outcome.warnings)
            if not targets:
                emit([_joined(outcome.text, name, source, not written)], None)
            else:
                try:
                    Output(targets[source], inputs, force=arguments.force).write([outcome.text])
                except OverwriteError as error:
                    report_error(error)
                    continue
            note(outcome.summary)
            written += 1
    if name == "json" and not targets:
        emit(["]\n" if written else "[]\n"], None)
    return int(written < len(sources))


def _worker_count(asked: int | None, files: int) -> int:
    count = min(asked or os.cpu_count() or 1, files)
    return min(count, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else count


def _ontologies(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        each
        for each in sorted(path.iterdir())
        if each.is_file() and is_input(each) and not each.name.endswith(FORMATS["ontolex"])
    ]
    if not found:
        raise FileError(
            path, "holds no ontology files (.owl, .ttl, .obo ...); name them one by one"
        )
    return found


def _targets(sources: Sequence[Path], folder: str, ending: str) -> dict[Path, Path]:
    """Name each output after its input, keeping apart inputs that have the same stem."""
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(folder, f"cannot be the output folder ({error.strerror})") from error
    stems = Counter(source.stem.lower() for source in sources)
    targets, taken = {}, set()
    for source in sources:
        base = name = source.stem if stems[source.stem.lower()] == 1 else source.name
        copies = 1
        while name.lower() in taken:
            copies += 1
            name = f"{base}-{copies}"
        taken.add(name.lower())
        targets[source] = Path(folder, name + ending)
    return targets


def _joined(text: str, name: str, source: Path, is_first: bool) -> str:
    """Make the outputs one JSON array, one TSV table, or tables under their file names."""
    if name == "json":
        return ("[" if is_first else ",") + text
    if name == "tsv":
        return text if is_first else text.partition("\n")[2]
    return ("" if is_first else "\n") + f"{printable(str(source))}\n{text}"


def _work(source: Path, options: dict[str, Any], name: str) -> _Report | Error:
    gc.collect(0)  # The command runs without the collector, and the last file's work must go.
    try:
        result = disambiguate(source, **options)
        return _Report("".join(writer(name)(result)), result.warnings, result.summary())
    except Error as error:
        return error


def _start_worker() -> None:
    # Only the parent hears Ctrl-C, and it then stops the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    stop_at_once()
    SHARED_SURROUNDINGS.set(Surroundings())
    Thread(target=_stop_with_parent, daemon=True).start()


def _stop_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers, which would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _work_in_worker(source: Path, options: dict[str, Any], name: str) -> _Report | Error:
    # With --reason, a worker has a temporary folder and a Java process.
    with cleaning_up_when_stopped():
        return _work(source, options, name)


@contextmanager
def _outcomes(
    sources: Sequence[Path], options: dict[str, Any], name: str, jobs: int
) -> Iterator[Iterable[_Report | Error]]:
    if jobs == 1:
        context = copy_context()
        context.run(SHARED_SURROUNDINGS.set, Surroundings())
        yield (context.run(_work, source, options, name) for source in sources)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield pool.map(partial(_work_in_worker, options=options, name=name), sources)
    except BrokenExecutor as error:
        raise Error("a worker was stopped, perhaps for lack of memory; try --jobs 1") from error
    finally:
        workers = multiprocessing.active_children()
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_SECONDS_TO_CLEAN_UP)
