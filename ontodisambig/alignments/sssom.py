"""Alignments as SSSOM. The rows that a curator gave are written back as they came."""

from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import quote

from ontodisambig.alignments.model import Mapping, MappingSet, read_confidence
from ontodisambig.alignments.relations import (
    HAS_INSTANCE,
    INVERSES,
    PREDICATES,
    predicate_for,
    relation_named,
)
from ontodisambig.errors import FileError
from ontodisambig.sssom.table import (
    LITERAL,
    NO_TERM,
    SEMAPV,
    SssomRow,
    SssomTable,
    confidence_cell,
    sssom_table,
)

_OTHER_END = {"subject": "object", "object": "subject"}
_TOOL = {"mapping_tool": "ontodisambig"}


def from_sssom(table: SssomTable, name: str) -> MappingSet:
    """Return a table's mappings and denials. Raises `FileError` for a row that cannot be used."""
    mappings, denials, rows = [], [], {}
    for line, row in table.rows.items():
        _check(row, name, line)
        confidence = read_confidence(row.get("confidence", ""), name, line)
        rows[line] = {**row, "confidence": f"{confidence:.15g}"} if "confidence" in row else row
        cell = _cell(row)._replace(confidence=confidence, reason=row.get("comment", ""))
        if _is_asserted(row):
            mappings.append(cell)
        # Not together with NoTermFound has no defined meaning.
        elif not _has_literal(row) and ("predicate_modifier" in row) != (NO_TERM in cell[:2]):
            denials.append(cell)
    return MappingSet(
        tuple(mappings), name=name, denials=tuple(denials), table=table._replace(rows=rows)
    )


def _check(row: SssomRow, name: str, line: int) -> None:
    ends = [f"{end}_id" for end in _OTHER_END if row.get(f"{end}_type", "").lower() != LITERAL]
    for column in ("predicate_id", *ends):
        if column not in row:
            raise FileError(name, f"the row has no {column}; fill it in or remove the row", line)
    for column in ends:
        prefix, _, rest = row[column].partition(":")
        if not rest.startswith("/") and prefix not in ("urn", "tag", "mailto"):
            cause = f"{row[column]!r} is not an IRI, and curie_map has no prefix for it"
            raise FileError(name, f"{cause}; add the prefix", line)


def _cell(row: SssomRow) -> Mapping:
    ends = row.get("subject_id", ""), row.get("object_id", "")
    return Mapping(*ends, relation_named(row["predicate_id"]))


def _has_literal(row: SssomRow) -> bool:
    return any(row.get(f"{end}_type", "").lower() == LITERAL for end in _OTHER_END)


def _is_asserted(row: SssomRow) -> bool:
    return not ("predicate_modifier" in row or NO_TERM in _cell(row)[:2] or _has_literal(row))


def unasserted_rows(alignment: MappingSet) -> list[SssomRow]:
    """Return the given rows that are no mapping: `Not`, `NoTermFound` and literals."""
    rows = alignment.table.rows.values() if alignment.table else ()
    return [row for row in rows if not _is_asserted(row)]


def as_sssom(alignment: MappingSet) -> Iterator[str]:
    """Yield an SSSOM table."""
    table = alignment.table or SssomTable({}, {}, None)
    given: defaultdict[tuple[str, str, str], list[SssomRow]] = defaultdict(list)
    for row in filter(_is_asserted, table.rows.values()):
        given[_statement(_cell(row))].append(row)
    written = set()
    rows = unasserted_rows(alignment)
    for each in alignment:
        statement = _statement(each)
        if statement not in given:
            # The header must not name us as the maker of a curator's rows.
            rows.append({**_row(each), **_TOOL} if table.rows else _row(each))
        elif statement not in written:
            written.add(statement)
            rows += (_fitted(row, each) for row in given[statement])
    ends = (quote(iri or "ontology", safe="") for iri in (alignment.source, alignment.target))
    metadata = {
        "mapping_set_id": "urn:ontodisambig:alignment:" + ":".join(ends),
        **({} if table.rows else _TOOL),
        "extension_definitions": table.extensions,
    }
    return sssom_table(rows, metadata, table.prefixes)


def _statement(mapping: Mapping) -> tuple[str, str, str]:
    """Return what a mapping says, the same whichever way round it is written."""
    return min(mapping[:3], mapping.reversed()[:3])


def _row(mapping: Mapping) -> SssomRow:
    each = mapping.reversed() if mapping.relation == HAS_INSTANCE else mapping
    matching = "UnspecifiedMatching" if each.is_given else "CompositeMatching"
    return {
        "subject_id": each.source,
        "subject_label": each.source_title,
        "predicate_id": predicate_for(each.relation),
        "object_id": each.target,
        "object_label": each.target_title,
        "mapping_justification": SEMAPV + matching,
        "confidence": confidence_cell(each.confidence),
        "comment": each.reason,
    }


def _fitted(row: SssomRow, mapping: Mapping) -> SssomRow:
    """Turn a given row to run as the mapping does, if its predicate allows, and label its ends."""
    if row["subject_id"] != mapping.source:
        row = _turned(row)
    titles = {mapping.source: mapping.source_title, mapping.target: mapping.target_title}
    labels = {f"{end}_label": titles[row[f"{end}_id"]] for end in _OTHER_END}
    return {**labels, "mapping_justification": SEMAPV + "UnspecifiedMatching", **row}


def _turned(row: SssomRow) -> SssomRow:
    predicate, relation = row["predicate_id"], relation_named(row["predicate_id"])
    turned = {}
    for column, cell in row.items():
        end, _, rest = column.partition("_")
        turned[f"{_OTHER_END[end]}_{rest}" if end in _OTHER_END else column] = cell
    if "mapping_cardinality" in row:
        turned["mapping_cardinality"] = row["mapping_cardinality"][::-1]
    if INVERSES[relation] == relation:
        return turned
    if predicate == PREDICATES.get(relation) and INVERSES[relation] in PREDICATES:
        return turned | {"predicate_id": PREDICATES[INVERSES[relation]], "predicate_label": ""}
    return row
