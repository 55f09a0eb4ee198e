"""Tells which WordNet sense each concept of an OWL ontology means."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ontodisambig.errors import Error

if TYPE_CHECKING:
    from ontodisambig.annotation import annotate
    from ontodisambig.matching import match
    from ontodisambig.measures import similarities, similarity
    from ontodisambig.pins import Pin
    from ontodisambig.pipeline import disambiguate, prepare, vote
    from ontodisambig.results import Decision, Result
    from ontodisambig.review import review
    from ontodisambig.wordnet import Sense, load_wordnet, lookup

__version__ = "0.2.0"

# Imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "Decision": "results",
    "Pin": "pins",
    "Result": "results",
    "Sense": "wordnet",
    "annotate": "annotation",
    "disambiguate": "pipeline",
    "load_wordnet": "wordnet",
    "lookup": "wordnet",
    "match": "matching",
    "prepare": "pipeline",
    "similarities": "measures",
    "similarity": "measures",
    "vote": "pipeline",
}

__all__ = [
    "Decision",
    "Error",
    "Pin",
    "Result",
    "Sense",
    "annotate",
    "disambiguate",
    "load_wordnet",
    "lookup",
    "match",
    "prepare",
    "review",
    "similarities",
    "similarity",
    "vote",
]


def __getattr__(name: str) -> Any:
    if name == "review":  # a module that can be called
        return import_module(f"{__name__}.review")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
