"""Reads pins from a table, from SSSOM, or from Python values."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ontodisambig._util.files import PathLike, read_text
from ontodisambig._util.tables import Row, parse_table
from ontodisambig.errors import TableError
from ontodisambig.pins.model import ANY_CONCEPT, FORMAT, NO_SENSE, Pin
from ontodisambig.sssom.table import LITERAL, SssomTable, parse_sssom
from ontodisambig.wordnet import Sense

PinSource = PathLike | Mapping[str, str | Sense | None] | Iterable[Pin | PathLike]

_OLD_OBO_IRI = re.compile(r"^(http://purl\.obolibrary\.org/obo/[^/#]+)_#")
_ACTIONS = {"": False, "fix": False, "reject": True}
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
    if (table := parse_sssom(text, name)) is not None:
        return [_migrated(pin) for pin in _sssom_pins(table, name)]
    if (rows := parse_table(text, ("concept", "sense"), name)) is not None:
        return [_migrated(_table_pin(row, name)) for row in rows]
    raise TableError(name, "has no header row; add one with the columns concept and sense")


def pin_files(source: PinSource | None) -> list[PathLike]:
    """Return the files among some pins, which no output may replace."""
    listed = source if isinstance(source, list | tuple) else [source]
    return [each for each in listed if isinstance(each, str | os.PathLike)]


def _migrated(pin: Pin) -> Pin:
    """Release 0.1.0 gave an OBO id with an underscore another IRI than OWL API does."""
    return replace(pin, concept=_OLD_OBO_IRI.sub(r"\1#_", pin.concept))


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


def _sssom_pins(table: SssomTable, source: str) -> Iterator[Pin]:
    if table.rows and not any("mapping_justification" in row for row in table.rows.values()):
        cause = "has no mapping_justification; write semapv:ManualMappingCuration for each pin"
        raise TableError(source, cause)
    for line, row in table.rows.items():
        if not row.get("mapping_justification", "").lower().endswith("manualmappingcuration"):
            continue
        predicate = re.split("[:#]", row.get("predicate_id", ""))[-1]
        subject_type, sense = row.get("subject_type", "").lower(), row.get("object_id", "")
        concept, relation = row.get("subject_id", ""), _RELATIONS.get(predicate.lower(), "")
        word = row.get("match_string", "") if predicate.lower() == "relatedmatch" else ""
        if not word and not relation:
            cause = f"{predicate!r} cannot be a pin; use skos:closeMatch or skos:broadMatch"
            raise TableError(source, cause, line)
        if subject_type == LITERAL:
            concept, word, relation = ANY_CONCEPT, row.get("subject_label", ""), ""
        yield Pin(
            concept,
            NO_SENSE if sense.lower().endswith("notermfound") else sense,
            word,
            "predicate_modifier" in row,
            relation,
            _KINDS.get(subject_type.rpartition(" ")[2], ""),
            source,
            line,
        )
