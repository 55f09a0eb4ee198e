"""Writes senses into an ontology, in its own syntax and without changing a line of it."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ontodisambig.annotation.annotator import annotate

__all__ = ["annotate"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` can read the defaults without loading NumPy.
    if name != "annotate":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ontodisambig.annotation.annotator import annotate

    return annotate
