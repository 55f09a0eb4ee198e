"""The formats of `senses`, and the file endings that stand for them.

Writers are loaded by name on first use, so a result can be written without importing any of them.
"""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from ontodisambig._util.files import PathLike

# The ending is used for files in a folder.
FORMATS = {
    "table": ".txt",
    "json": ".json",
    "tsv": ".tsv",
    "sssom": ".sssom.tsv",
    "ontolex": ".ontolex.ttl",
}
ENDINGS = {ending: name for name, ending in FORMATS.items()} | {".ttl": "ontolex"}
_WRITERS = {
    "table": ("tables", "write_table"),
    "json": ("json", "write"),
    "tsv": ("tables", "write_tsv"),
    "sssom": ("sssom", "write"),
    "ontolex": ("ontolex", "write"),
}


def writer(name: str) -> Callable[[Any], Iterable[str]]:
    """Return the function that turns a `Result` into a format, or raise `ValueError`."""
    if name not in FORMATS:
        raise ValueError(f"unknown format {name!r}; choose from {', '.join(FORMATS)}")
    module, function = _WRITERS[name]
    write: Callable[[Any], Iterable[str]] = getattr(
        import_module(f"{__package__}.formats.{module}"), function
    )
    return write


def format_for(output: PathLike | None, endings: Mapping[str, str], default: str) -> str:
    """Return the format that the longest matching file ending stands for."""
    name = Path(output).name.lower() if output else ""
    matching = [ending for ending in endings if name.endswith(ending)]
    return endings[max(matching, key=len)] if matching else default
