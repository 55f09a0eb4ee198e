"""Reads pins from a table, from SSSOM, or from Python values."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping

from ontodisambig.curies import declared_prefixes
from ontodisambig.errors import TableError
from ontodisambig.files import PathLike, read_text
from ontodisambig.pins.model import FORMAT, NO_SENSE, Pin
from ontodisambig.tables import Row, parse_table
from ontodisambig.wordnet import Sense

PinSource = PathLike | Mapping[str, str | Sense | None] | Iterable[Pin | PathLike]

_ACTIONS = {"": False, "fix": False, "reject": True}
_SSSOM_COLUMNS = ("subject_id", "predicate_id", "object_id", "mapping_justification")
_RELATIONS = {"exactmatch": "exact", "closematch": "exact", "broadmatch": "broader"}
_KINDS = {"class": "class", "concept": "class", "property": "property", "individual": "individual"}


def read_pins(source: PinSource | None) -> list[Pin]:
    """Return the pins of a file, a mapping from concept to sense, or a list of pins and files."""
    if source is None:
        return []
    if isinstance(source, Mapping):
        return [
            Pin(concept, sense.key if isinstance(sense, Sense) else sense or NO_SENSE)
            for concept, sense in source.items()
        ]
    if not isinstance(source, str | os.PathLike):
        return [pin for x in source for pin in ([x] if isinstance(x, Pin) else read_pins(x))]
    text, name = read_text(source), os.fspath(source)
    if (rows := parse_table(text, _SSSOM_COLUMNS, name)) is not None:
        return list(_sssom_pins(rows, declared_prefixes(text), name))
    if (rows := parse_table(text, ("concept", "sense"), name)) is not None:
        return [_table_pin(row, name) for row in rows]
    raise TableError(name, "has no header row; add one with the columns concept and sense")


def pin_files(source: PinSource | None) -> list[PathLike]:
    """Return the files among some pins, which no output may replace."""
    listed = source if isinstance(source, list | tuple) else [source]
    return [each for each in listed if isinstance(each, str | os.PathLike)]


def _table_pin(row: Row, source: str) -> Pin:
    line, cells = row
    version, action, relation, kind = (
        cells.get(column, "").lower() for column in ("pinsformat", "action", "relation", "kind")
    )
    # A spreadsheet or pandas may have made a decimal of the number.
    if not re.fullmatch(rf"({FORMAT}([.,]0*)?)?", version):
        cause = f"this release reads pins format {FORMAT}, not {version!r}; upgrade ontodisambig"
        raise TableError(source, cause, line)
    if action not in _ACTIONS:
        raise TableError(source, f"unknown action {action!r}; write fix or reject", line)
    concept, sense, word = cells["concept"], cells["sense"], cells.get("word", "")
    return Pin(concept, sense, word, _ACTIONS[action], relation, kind, source, line)


def _sssom_pins(rows: Iterable[Row], prefixes: Mapping[str, str], source: str) -> Iterator[Pin]:
    def expanded(curie: str) -> str:
        prefix, _, rest = curie.partition(":")
        return prefixes[prefix] + rest if prefix in prefixes else curie

    for line, cells in rows:
        if not cells["mappingjustification"].lower().endswith("manualmappingcuration"):
            continue
        predicate = re.split("[:#]", cells["predicateid"])[-1].lower()
        word = cells.get("matchstring", "") if predicate == "relatedmatch" else ""
        if not word and predicate not in _RELATIONS:
            cause = (
                f"{cells['predicateid']} cannot be a pin; use skos:closeMatch or skos:broadMatch"
            )
            raise TableError(source, cause, line)
        modifier = cells.get("predicatemodifier", "")
        if modifier.lower() not in ("", "not"):
            raise TableError(source, f"unknown modifier {modifier!r}; write Not or nothing", line)
        is_none = cells["objectid"].lower().endswith("notermfound")
        yield Pin(
            expanded(cells["subjectid"]),
            NO_SENSE if is_none else expanded(cells["objectid"]),
            word,
            bool(modifier),
            _RELATIONS.get(predicate, ""),
            _KINDS.get(cells.get("subjecttype", "").lower().rpartition(" ")[2], ""),
            source,
            line,
        )
