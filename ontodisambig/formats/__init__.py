"""The formats of `senses`. A writer takes a result and yields pieces of text."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ontodisambig.results import Result

# The ending is used for files in a folder.
FORMATS = {
    "table": ".txt",
    "json": ".json",
    "tsv": ".tsv",
    "sssom": ".sssom.tsv",
    "ontolex": ".ontolex.ttl",
}
ENDINGS = {ending: name for name, ending in FORMATS.items()} | {".ttl": "ontolex"}
# Each is imported when it is chosen, so that `--help` need not wait for the library.
_WRITERS = {
    "table": ("tables", "write_table"),
    "json": ("json", "write"),
    "tsv": ("tables", "write_tsv"),
    "sssom": ("sssom", "write"),
    "ontolex": ("ontolex", "write"),
}


def writer(name: str) -> Callable[["Result"], Iterable[str]]:
    """Return a format's writer."""
    module, function = _WRITERS[name]
    write: Callable[[Result], Iterable[str]] = getattr(
        import_module(f"{__name__}.{module}"), function
    )
    return write
