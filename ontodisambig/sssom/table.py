"""Reads and writes SSSOM/TSV files, whatever their mappings are about."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ontodisambig._util.files import read_text
from ontodisambig._util.tables import Header, column_key, find_header, rows_below, tsv_line
from ontodisambig.errors import TableError
from ontodisambig.ontology.vocabulary import SKOS, SSSOM, STANDARD_PREFIXES
from ontodisambig.sssom.prefixes import Prefixes

SEMAPV = "https://w3id.org/semapv/vocab/"
NO_TERM = SSSOM + "NoTermFound"
LITERAL = "rdfs literal"

SssomRow: TypeAlias = Mapping[str, str]
"""One mapping's cells by column name. References are whole IRIs."""

_BUILT_IN = STANDARD_PREFIXES | {
    "linkml": "https://w3id.org/linkml/",
    "semapv": SEMAPV,
    "skos": SKOS,
    "sssom": SSSOM,
}
# The mappings are about someone else's ontology, so their licence is not ours to choose.
_LICENSE = SSSOM + "license/unspecified"
_REQUIRED = ("subject_id", "predicate_id", "object_id", "mapping_justification")
# In the schema's order.
_COLUMNS = """
    record_id subject_id subject_label subject_category predicate_id predicate_label
    predicate_modifier object_id object_label object_category mapping_justification author_id
    author_label reviewer_id reviewer_label creator_id creator_label license subject_type
    subject_source subject_source_version object_type object_source object_source_version
    predicate_type mapping_provider mapping_source mapping_cardinality mapping_tool mapping_tool_id
    mapping_tool_version mapping_date publication_date confidence curation_rule curation_rule_text
    subject_match_field object_match_field match_string subject_preprocessing object_preprocessing
    similarity_score similarity_measure see_also issue_tracker_item other comment""".split()
_COLUMN_OF = {column_key(name): name for name in _COLUMNS}
_REFERENCES = frozenset(
    (*_REQUIRED, "record_id", "subject_source", "object_source", "mapping_source")
) | {"mapping_tool_id", "issue_tracker_item"}
_REFERENCE_LISTS = frozenset(
    """author_id reviewer_id creator_id curation_rule subject_match_field object_match_field
    subject_preprocessing object_preprocessing""".split()
)
# What the header says of these holds for every row, unless the table has such a column.
_INHERITED = """
    creator_id creator_label license mapping_date mapping_provider mapping_tool mapping_tool_id
    mapping_tool_version subject_type subject_source subject_source_version subject_match_field
    subject_preprocessing object_type object_source object_source_version object_match_field
    object_preprocessing predicate_type""".split()
_CURIE_MAP = re.compile(r"^( *)curie_map:.*\n(?:\1 .*\n|\n)*", re.MULTILINE)


class SssomTable(NamedTuple):
    """A file's rows by line number, with empty cells left out, and its header."""

    rows: dict[int, SssomRow]
    prefixes: dict[str, str]
    extensions: Any
    """The `extension_definitions`, which describe columns that the standard lacks."""


def parse_sssom(text: str, source: str) -> SssomTable | None:
    r"""Return the table in the text of the file `source`, or None if it is not SSSOM.

    A reference with an unknown prefix stays as written. Raises `TableError` for a bad row or
    header.

    >>> text = "#curie_map: {a: 'urn:a:'}\nsubject_id\tpredicate_id\tobject_id\na:X\towl:sameAs\t"
    >>> parse_sssom(text, "given.sssom.tsv").rows
    {3: {'subject_id': 'urn:a:X', 'predicate_id': 'http://www.w3.org/2002/07/owl#sameAs'}}
    """
    header = _header_of(text, source)
    if header is None:
        return None
    metadata = _embedded_metadata(text, header, source)
    if "curie_map" not in metadata:
        metadata = _external_metadata(Path(source)) | metadata
    declared = metadata.get("curie_map") or {}
    if not isinstance(declared, dict) or not all(isinstance(v, str) for v in declared.values()):
        raise TableError(source, "curie_map is no list of prefixes; write each as `prefix: IRI`")
    prefixes = _BUILT_IN | declared

    def expanded(curie: str) -> str:
        prefix, colon, rest = curie.strip().partition(":")
        is_known = colon and prefix in prefixes and not rest.startswith("//")
        return prefixes[prefix] + rest if is_known else curie.strip()

    names = {column_key(each): _COLUMN_OF.get(column_key(each), each) for each in header.headings}
    inherited = {
        name: _as_cell(metadata[name])
        for name in _INHERITED
        if metadata.get(name, _LICENSE) != _LICENSE and column_key(name) not in names
    }
    rows: dict[int, SssomRow] = {}
    for line, cells in rows_below(header, text, source):
        row = inherited | {names[key]: cell for key, cell in cells.items() if key and cell}
        for name in row.keys() & (_REFERENCES | _REFERENCE_LISTS):
            row[name] = "|".join(map(expanded, _references(name, row[name])))
        if modifier := row.get("predicate_modifier"):
            if modifier.lower() != "not":
                cause = f"unknown modifier {modifier!r}; write Not or nothing"
                raise TableError(source, cause, line)
            row["predicate_modifier"] = "Not"
        rows[line] = row
    return SssomTable(rows, declared, metadata.get("extension_definitions"))


def _header_of(text: str, source: str) -> Header | None:
    if "predicate" in text.lower():
        # A table of literals needs no column of ids.
        for ends in product(("subject_id", "subject_label"), ("object_id", "object_label")):
            if header := find_header(text, ("predicate_id", *ends), source):
                return header
    return None


def _embedded_metadata(text: str, header: Header, source: str) -> dict[str, Any]:
    lines = []
    for line in islice(io.StringIO(text, newline=None), header.line - 1):
        # A spreadsheet pads each line to the table's width, and may quote it.
        line = line.strip().rstrip(header.separator)
        if line.startswith('"#'):
            with suppress(csv.Error):
                line = next(csv.reader([line], delimiter=header.separator))[0]
        lines.append(line[1:] + "\n" if line.startswith("#") else "\n")
    block = "".join(lines)
    with suppress(TableError):
        return _load_yaml(block, source)
    # People put remarks among these lines, and only the prefixes are needed to read the rows.
    found = _CURIE_MAP.search(block)
    if found is None:
        return {}
    return _load_yaml("\n" * block.count("\n", 0, found.start()) + found[0], source)


def _external_metadata(table: Path) -> dict[str, Any]:
    for path in (table.with_name(table.stem + ending) for ending in (".yml", ".yaml")):
        if path.is_file():
            return _load_yaml(read_text(path), path)
    return {}


def _load_yaml(text: str, source: object) -> dict[str, Any]:
    import yaml

    try:
        # This loader keeps every value as text: the prefix NO is not a boolean.
        loaded = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"the metadata is not YAML ({getattr(error, 'problem', error)}); correct it"
        raise TableError(source, cause, mark and mark.line + 1) from error
    return loaded if isinstance(loaded, dict) else {}


def _as_cell(value: object) -> str:
    values = value if isinstance(value, list) else [value]
    return "|".join(each for each in values if isinstance(each, str))


def _references(column: str, cell: str) -> list[str]:
    return cell.split("|") if column in _REFERENCE_LISTS else [cell]


def confidence_cell(confidence: float | None) -> str:
    """Return a confidence in the canonical form.

    >>> confidence_cell(0.93456), confidence_cell(1.0), confidence_cell(None)
    ('0.935', '1', '')
    """
    return "" if confidence is None else f"{round(confidence, 3):g}"


def sssom_table(
    rows: Iterable[SssomRow], metadata: Mapping[str, Any], prefixes: Mapping[str, str]
) -> Iterator[str]:
    """Yield the file in the specification's canonical form. Empty columns are left out.

    Args:
        rows: the mappings.
        metadata: the header, which needs a `mapping_set_id`. Empty values are left out.
        prefixes: namespaces that must have a certain prefix. The others are given one.
    """
    import yaml

    rows = list(rows)
    filled = {name for row in rows for name, cell in row.items() if cell}.union(_REQUIRED)
    order = [name for name in _COLUMNS if name in filled] + sorted(filled.difference(_COLUMNS))
    columns = {name: [row.get(name, "") for row in rows] for name in order}
    references = {
        name: {cell: _references(name, cell) for cell in set(columns[name])}
        for name in filled & (_REFERENCES | _REFERENCE_LISTS)
    }
    lists = (each for cells in references.values() for each in cells.values())
    iris = {iri for each in lists for iri in each if ":" in iri}
    names = Prefixes(iris, {**prefixes, **_BUILT_IN})
    for name, cells in references.items():
        short = {
            cell: "|".join(names.curie(iri) if iri in iris else iri for iri in each)
            for cell, each in cells.items()
        }
        columns[name] = [short[cell] for cell in columns[name]]

    # An extension may use any of the prefixes.
    used = {**prefixes, **names.used} if metadata.get("extension_definitions") else names.used
    declared = {prefix: used[prefix] for prefix in sorted(used) if prefix not in _BUILT_IN}
    of_the_set = {key: value for key, value in metadata.items() if key.startswith("mapping_set")}
    header = {"curie_map": declared, **of_the_set, "license": _LICENSE, **metadata}
    stated = {key: value for key, value in header.items() if value}
    block = yaml.safe_dump(stated, sort_keys=False, width=sys.maxsize)
    yield from ("#" + line for line in block.splitlines(keepends=True))
    yield tsv_line(columns)
    yield from sorted(map(tsv_line, zip(*columns.values(), strict=True)))
