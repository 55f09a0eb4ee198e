"""The steps of `review`: decide, gather what the page shows, and write it."""

import os
from collections.abc import Callable, Iterable

from ontodisambig._util.collector import collector_paused
from ontodisambig._util.files import Output, PathLike
from ontodisambig.ontology import Source, load
from ontodisambig.pins import PinSource, pin_files, read_pins
from ontodisambig.pipeline import hold_election, kinds_named, method_named, results_of
from ontodisambig.results import Result
from ontodisambig.results.decider import Decider
from ontodisambig.review.content import page_content
from ontodisambig.review.page import page


@collector_paused()
def review(
    source: Source,
    output: PathLike,
    *,
    method: str = "vote",
    entities: str | Iterable[str] = ("classes",),
    pins: PinSource | None = None,
    include_imports: bool = False,
    reason: bool = False,
    force: bool = False,
    on_phase: Callable[[str], None] = lambda phase: None,
) -> Result:
    """Write the review page of an ontology to `output`, and return the decisions on it.

    Raises `OverwriteError` if that would lose what `output` holds, unless `force` is set.
    The other arguments are those of `disambiguate`.
    """
    paths = (each for each in (source, *pin_files(pins)) if isinstance(each, str | os.PathLike))
    target = Output(output, paths, force=force)
    kinds, chosen, given = kinds_named(entities), method_named(method), read_pins(pins)
    on_phase("loading")
    election, resolved = hold_election([load(source, reason=reason)], chosen, given, on_phase)
    on_phase("deciding")
    (result,) = results_of(election, resolved, kinds, include_imports=include_imports)
    on_phase("writing the page")
    content = page_content(result, election, Decider(election, resolved.verdicts))
    target.write(page(content))
    return result
