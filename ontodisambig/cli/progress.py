"""A progress bar on stderr, shown only on a terminal and only when the work takes a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_DELAY = 1.0
_FORMAT = "{desc} {bar:30} {n_fmt}/{total_fmt} [{elapsed}]"


@contextmanager
def progress(steps: int) -> Iterator[Callable[[str], None]]:
    """Yield a function to call with the name of each step as it starts."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from threading import Event, Thread

    from tqdm import tqdm

    with tqdm(
        total=steps, initial=-1, delay=_DELAY, leave=False, miniters=0, bar_format=_FORMAT
    ) as bar:
        is_done = Event()

        def keep_time() -> None:
            # One step, such as loading, can take most of the run.
            while not is_done.wait(_DELAY / 2):
                bar.update(0)

        def advance(name: str) -> None:
            bar.set_description_str(f"{name[:24]:24}", refresh=False)
            bar.update(int(bar.n < steps))

        clock = Thread(target=keep_time, daemon=True)
        clock.start()
        try:
            yield advance
        finally:
            is_done.set()
            clock.join()
