"""Reads pins from a table, from SSSOM, or from Python values."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping

from ontodisambig.errors import TableError
from ontodisambig.files import PathLike, read_text
from ontodisambig.pins.model import NO_SENSE, Pin
from ontodisambig.tables import Row, parse_table

PinSource = PathLike | Mapping[str, str | None] | Iterable[Pin]

_ACTIONS = {"": False, "fix": False, "reject": True}
_SSSOM_COLUMNS = ("subject_id", "predicate_id", "object_id", "mapping_justification")
# An indented `prefix: IRI` line of the YAML header; a spreadsheet may quote it and pad it.
_PREFIX_LINE = re.compile(r"""^"?#\s{2,}["']*([\w.-]+)["']*:\s+(\S+?)[\t,; ]*$""", re.MULTILINE)
_SAME_OR_BROADER = {"exactmatch": False, "closematch": False, "broadmatch": True}


def read_pins(source: PinSource | None) -> list[Pin]:
    """Return the pins of a file, of a mapping from concept to sense, or of a list of pins."""
    if source is None:
        return []
    if isinstance(source, Mapping):
        return [Pin(concept, sense or NO_SENSE) for concept, sense in source.items()]
    if not isinstance(source, str | os.PathLike):
        return list(source)
    text, name = read_text(source), os.fspath(source)
    if (rows := parse_table(text, _SSSOM_COLUMNS, name)) is not None:
        return list(_sssom_pins(rows, _prefixes(text), name))
    if (rows := parse_table(text, ("concept", "sense"), name)) is not None:
        return [_table_pin(row, name) for row in rows]
    raise TableError(name, "has no header row; add one with the columns concept and sense")


def _table_pin(row: Row, source: str) -> Pin:
    cells, action = row.cells, row.cells.get("action", "").lower()
    if action not in _ACTIONS:
        raise TableError(source, f"unknown action {action!r}; write fix or reject", row.line)
    if not cells["concept"] or not cells["sense"]:
        cause = f"a pin needs a concept and a sense; write {NO_SENSE} if no sense fits"
        raise TableError(source, cause, row.line)
    word, is_broader = cells.get("word", ""), cells.get("relation", "").lower() == "broader"
    return Pin(
        cells["concept"], cells["sense"], word, _ACTIONS[action], is_broader, source, row.line
    )


def _prefixes(text: str) -> dict[str, str]:
    lines = _PREFIX_LINE.findall(text.replace("\r\n", "\n").replace("\r", "\n"))
    return {prefix: iri.strip("\"'") for prefix, iri in lines}


def _sssom_pins(rows: Iterable[Row], prefixes: Mapping[str, str], source: str) -> Iterator[Pin]:
    def expanded(curie: str) -> str:
        prefix, _, rest = curie.partition(":")
        return prefixes[prefix] + rest if prefix in prefixes else curie

    for line, cells in rows:
        if not cells["mappingjustification"].lower().endswith("manualmappingcuration"):
            continue
        predicate = re.split("[:#]", cells["predicateid"])[-1].lower()
        if predicate not in _SAME_OR_BROADER:
            cause = (
                f"{cells['predicateid']} cannot be a pin; use skos:closeMatch or skos:broadMatch"
            )
            raise TableError(source, cause, line)
        is_none = cells["objectid"].lower().endswith("notermfound")
        sense = NO_SENSE if is_none else expanded(cells["objectid"])
        is_rejected = cells.get("predicatemodifier", "").lower() == "not"
        concept = expanded(cells["subjectid"])
        yield Pin(concept, sense, "", is_rejected, _SAME_OR_BROADER[predicate], source, line)
