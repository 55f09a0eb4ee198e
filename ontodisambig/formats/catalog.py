"""The formats of `senses`, and the file endings that stand for them."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ontodisambig.results import Result

# Each is a module here with a function `write`. The ending is used for files in a folder.
FORMATS = {
    "table": ".txt",
    "json": ".json",
    "tsv": ".tsv",
    "sssom": ".sssom.tsv",
    "ontolex": ".ontolex.ttl",
}
ENDINGS = {ending: name for name, ending in FORMATS.items()} | {".ttl": "ontolex"}


def writer(name: str) -> Callable[["Result"], Iterable[str]]:
    """Return a format's writer."""
    write: Callable[[Result], Iterable[str]] = import_module(f"{__package__}.{name}").write
    return write
