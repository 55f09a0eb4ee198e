"""Lets a process that is told to stop remove its drafts and stop its children first."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_STOPPING = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


class _Stopped(BaseException):
    pass


@contextmanager
def cleaning_up_when_stopped() -> Iterator[None]:
    """Unwind the block on SIGTERM or SIGHUP, and then end the process by that signal."""
    # Under nohup a signal is ignored, and must stay so.
    heard = [each for each in _STOPPING if signal.getsignal(each) != signal.SIG_IGN]
    received: list[int] = []

    def stop(number: int, frame: object) -> None:
        # A second signal must not cut the cleaning short.
        if not received:
            received.append(number)
            raise _Stopped

    try:
        for each in heard:
            signal.signal(each, stop)
        yield
    finally:
        stop_at_once()
        if received:
            signal.raise_signal(received[0])


def stop_at_once() -> None:
    """Give the signals their usual effect again."""
    for each in _STOPPING:
        if signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, signal.SIG_DFL)
