"""A review in progress: it saves decisions, and votes again whenever one of its files changes."""

import gc
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ontodisambig._util.files import PathLike
from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.annotation import annotate
from ontodisambig.errors import Error
from ontodisambig.pins import Pin, read_pins
from ontodisambig.pipeline import OnPhase, Prepared, prepare, silently, vote
from ontodisambig.results import Result
from ontodisambig.review.content import Content, Listing, answers
from ontodisambig.review.pins_file import Address, PinsFiles, beside

_SECONDS_BETWEEN_LOOKS = 0.3

_Stamps = list[tuple[int, int, int] | None]


@dataclass(frozen=True)
class State:
    """The outcome of one vote. Requests read one of these while the next is being made."""

    prepared: Prepared
    result: Result
    listing: Listing
    answers: Content
    edition: int
    """Counts the times that the ontology was read."""
    saves: int
    """How many of the page's saves the vote has seen."""
    version: int = 0
    problem: str = ""
    """Why this is not the vote on the files as they are now."""


class LiveReview:
    """`save` and `annotate` may be called from any thread, while one thread runs `keep_current`."""

    def __init__(
        self,
        source: PathLike,
        pins: Sequence[PathLike] = (),
        *,
        method: str = "vote",
        entities: str | Iterable[str] = ("classes",),
        include_imports: bool = False,
        reason: bool = False,
        force: bool = False,
        on_phase: OnPhase = silently,
    ) -> None:
        self.source, self.pins = source, PinsFiles(source, pins)
        self._method, self._reason, self._force = method, reason, force
        self._entities = entities if isinstance(entities, str) else tuple(entities)
        self._include_imports = include_imports
        self._saving, self._annotating = threading.Lock(), threading.Lock()
        self._published, self._wake = threading.Condition(), threading.Event()
        self._saves, self._is_stopped = 0, False
        self._ontology_files: Sequence[PathLike] = (source,)
        self._annotated: _Stamps = []
        self._load_problem = ""
        self._load(on_phase)
        self.state = self._vote(None, on_phase)

    def save(self, edits: Mapping[Address, Sequence[Pin]]) -> int:
        """Write some decisions to the pins file, and return the number of this save."""
        evidence = self.state.prepared.evidence
        with self._saving:
            self.pins.replace(edits, evidence.concepts, evidence.wordnet)
            self._saves += 1
            self._wake.set()
            return self._saves

    def annotate(self) -> str:
        """Write the annotated copy beside the ontology, and return the summary of that."""
        stem = beside(self.source, "").name
        output = Path(self.source).with_name(
            Path(self.source).name.replace(stem, f"{stem}.annotated", 1)
        )
        with self._annotating:
            # Our own last copy holds nothing to keep, and would bring back the pins cleared since.
            is_ours = self._annotated == _stamps([output])
            report = annotate(
                self.source,
                output,
                pins=self.pins.existing(),
                method=self._method,
                entities=self._entities,
                reason=self._reason,
                force=self._force or is_ours,
            )
            self._annotated = _stamps([output])
        return report.summary()

    def state_after(self, version: int, seconds: float) -> State | None:
        """Wait for a state other than this version, but no longer than `seconds`."""
        with self._published:
            self._published.wait_for(
                lambda: self._is_stopped or self.state.version != version, seconds
            )
        return self.state if self.state.version != version else None

    def keep_current(self) -> None:
        """Refresh after each save, and whenever a file has changed, until `stop` is called."""
        while not self._is_stopped:
            self._wake.wait(_SECONDS_BETWEEN_LOOKS)
            self._wake.clear()
            if self.refresh():
                # A vote's arrays hang on a few cycles, too few for Python to come looking.
                gc.collect()

    def stop(self) -> None:
        """Let `keep_current` and `state_after` return."""
        self._is_stopped = True
        self._wake.set()
        with self._published:
            self._published.notify_all()

    def refresh(self) -> bool:
        """Read and vote again if a file has changed, and tell whether one had."""
        is_edited = self._ontology_stamps != _stamps(self._ontology_files)
        if not (is_edited or self._seen != (self._saves, _stamps(self.pins.paths))):
            return False
        if is_edited:
            try:
                self._load(silently)
                self._load_problem = ""
            except Error as error:
                self._load_problem = str(error)
        try:
            state = replace(self._vote(self.state, silently), problem=self._load_problem)
        except Error as error:
            state = replace(self.state, problem=str(error))
        with self._published:
            self.state = replace(state, version=self.state.version + 1)
            self._published.notify_all()
        return True

    def _load(self, on_phase: OnPhase) -> None:
        # Stamped before it is read, so that a save during the reading is noticed.
        self._ontology_stamps = stamps = _stamps(self._ontology_files)
        before = dict(zip(map(str, self._ontology_files), stamps, strict=True))
        self._prepared = prepare(
            self.source, method=self._method, reason=self._reason, on_phase=on_phase
        )
        files = self._prepared.evidence.concepts.parts[0].ontology.files
        self._ontology_files = paths = list(dict.fromkeys([str(self.source), *files]))
        self._ontology_stamps = list(map(before.get, paths, _stamps(paths)))

    @garbage_collection_paused()
    def _vote(self, last: State | None, on_phase: OnPhase) -> State:
        with self._saving:
            saves, _ = self._seen = self._saves, _stamps(self.pins.paths)
            pins = read_pins(self.pins.existing())
        result = vote(
            self._prepared,
            pins,
            entities=self._entities,
            include_imports=self._include_imports,
            on_phase=on_phase,
        )
        if last and last.prepared is self._prepared:
            listing, edition = last.listing, last.edition
        else:
            listing, edition = Listing(result), last.edition + 1 if last else 0
        return State(self._prepared, result, listing, answers(result, listing), edition, saves)


def _stamps(paths: Iterable[PathLike]) -> _Stamps:
    def stamp(path: PathLike) -> tuple[int, int, int] | None:
        try:
            status = Path(path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    return [stamp(path) for path in paths]
