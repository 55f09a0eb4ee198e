"""Writes any mappings as SSSOM/TSV, in the specification's canonical form."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ontodisambig.ontology.model import Ontology
from ontodisambig.ontology.vocabulary import SKOS, SSSOM, STANDARD_PREFIXES
from ontodisambig.outputs.prefixes import Prefixes
from ontodisambig.tables import tsv_line

SEMAPV = "https://w3id.org/semapv/vocab/"

_BUILT_IN = STANDARD_PREFIXES | {
    "linkml": "https://w3id.org/linkml/",
    "semapv": SEMAPV,
    "skos": SKOS,
    "sssom": SSSOM,
}
# The mappings are about someone else's ontology, so their licence is not ours to choose.
_LICENSE = SSSOM + "license/unspecified"
_REQUIRED = ("subject_id", "predicate_id", "object_id", "mapping_justification")
_IRI_COLUMNS = (*_REQUIRED, "subject_source", "object_source")
_PLAIN_YAML = re.compile(r"[A-Za-z][\w./#:~%=&?+-]*[\w/#]", re.ASCII)
_YAML_KEYWORDS = frozenset("no yes on off true false null".split())


class Row(NamedTuple):
    """One mapping, with the columns in the schema's order. Ids and sources are whole IRIs."""

    subject_id: str
    subject_label: str
    predicate_id: str
    predicate_modifier: str
    object_id: str
    object_label: str
    mapping_justification: str
    subject_type: str = ""
    """Such as `owl class` or `owl object property`."""
    subject_source: str = ""
    object_type: str = ""
    object_source: str = ""
    confidence: float | None = None
    match_string: str = ""
    comment: str = ""


def sssom_table(
    rows: Iterable[Row],
    mapping_set_id: str,
    *,
    description: str = "",
    prefixes: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """Yield the metadata, the header and the sorted rows. Empty columns are left out.

    Args:
        rows: the mappings.
        mapping_set_id: an IRI for the table itself.
        description: what the table holds.
        prefixes: namespaces that must have a certain prefix. The others are given one.
    """
    columns = dict(zip(Row._fields, zip(*rows, strict=True), strict=False))
    columns = {
        name: cells
        for name, cells in (columns or dict.fromkeys(_REQUIRED, ())).items()
        if name in _REQUIRED or any(cell not in ("", None) for cell in cells)
    }
    with_iris = [name for name in _IRI_COLUMNS if name in columns]
    iris = {iri for name in with_iris for iri in columns[name] if iri}
    names = Prefixes(iris, {**(prefixes or {}), **_BUILT_IN})
    curies = {iri: names.curie(iri) for iri in iris} | {"": ""}
    for name in with_iris:
        columns[name] = tuple(map(curies.__getitem__, columns[name]))
    if "confidence" in columns:
        columns["confidence"] = tuple(
            None if each is None else f"{round(each, 3):g}" for each in columns["confidence"]
        )

    declared = {prefix: iri for prefix, iri in names.used.items() if prefix not in _BUILT_IN}
    if declared:
        yield "#curie_map:\n"
        yield from (f"#  {_yaml(prefix)}: {_yaml(iri)}\n" for prefix, iri in declared.items())
    metadata = {
        "mapping_set_id": mapping_set_id,
        "mapping_set_description": description,
        "license": _LICENSE,
        "mapping_tool": "ontodisambig",
    }
    yield from (f"#{key}: {_yaml(value)}\n" for key, value in metadata.items() if value)
    yield tsv_line(columns)
    yield from sorted(map(tsv_line, zip(*columns.values(), strict=True)))


def _yaml(text: str) -> str:
    is_plain = _PLAIN_YAML.fullmatch(text) and text.lower() not in _YAML_KEYWORDS
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())


def subject_type(ontology: Ontology, kind: str, iri: str) -> str | None:
    """Return SSSOM's name for the type of a concept, or None if the ontology lacks it."""
    if kind == "class" and iri in ontology.classes:
        return "skos concept" if ontology.classes[iri].is_skos_concept else "owl class"
    if kind == "property" and iri in ontology.properties:
        return "owl data property" if ontology.properties[iri].is_data else "owl object property"
    return "owl named individual" if kind == "individual" and iri in ontology.individuals else None
