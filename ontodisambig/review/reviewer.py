"""The steps of `review`: decide, gather what the page shows, and write it."""

import os
from collections.abc import Iterable

from ontodisambig._util.files import Output, PathLike
from ontodisambig._util.garbage import garbage_collection_paused
from ontodisambig.ontology import Source
from ontodisambig.pins import PinSource, pin_files, read_pins
from ontodisambig.pipeline import OnPhase, elect, kinds_named, prepare, silently
from ontodisambig.results import Result
from ontodisambig.review.content import Listing, answers, ballots, outline
from ontodisambig.review.page import page


@garbage_collection_paused()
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
    on_phase: OnPhase = silently,
) -> Result:
    """Write the review page of an ontology to `output`, and return the decisions on it.

    Raises `OverwriteError` if that would lose what `output` holds, unless `force` is set.
    The other arguments are those of `disambiguate`.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     review("ontologies/furniture.ttl", f"{folder}/review.html")["Chair"].sense.name
    'chair.n.01'
    """
    paths = (each for each in (source, *pin_files(pins)) if isinstance(each, str | os.PathLike))
    target = Output(output, paths, force=force)
    kinds, given = kinds_named(entities), read_pins(pins)
    prepared = prepare(source, method=method, reason=reason, on_phase=on_phase)
    result = Result(elect(prepared, given, on_phase), kinds, include_imports=include_imports)
    on_phase("writing the page")
    listing = Listing(result)
    content = outline(result, listing) | {
        "answers": answers(result, listing),
        "ballots": ballots(result, listing, range(len(result))),
    }
    target.write(page(content))
    return result
