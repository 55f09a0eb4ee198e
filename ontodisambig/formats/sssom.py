"""The senses as SSSOM mappings to the Interlingual Index. Pins are its manually curated rows."""

from collections.abc import Iterator
from functools import cache

from ontodisambig.formats.iris import derived_iri
from ontodisambig.ontology.model import Ontology
from ontodisambig.ontology.vocabulary import SKOS
from ontodisambig.results import Result
from ontodisambig.results.links import CILI, PREDICATES, sense_iri
from ontodisambig.results.outcome import WITHOUT_TERM
from ontodisambig.sssom.table import (
    LITERAL,
    NO_TERM,
    SEMAPV,
    SssomRow,
    confidence_cell,
    sssom_table,
)
from ontodisambig.wordnet import Sense
from ontodisambig.wordnet.schema import VERSION

_ABOUT_A_WORD = SKOS + "relatedMatch"
_LEXICAL, _COMPOSITE = SEMAPV + "LexicalMatching", SEMAPV + "CompositeMatching"
_MANUAL = SEMAPV + "ManualMappingCuration"
_SOURCE = CILI.rstrip("/")


def write(result: Result) -> Iterator[str]:
    """Yield the table: a row for each decided concept, and one for each pin."""
    metadata = {
        "mapping_set_id": derived_iri(result.ontology, "wordnet.sssom.tsv"),
        "mapping_set_description": f"WordNet {VERSION} senses, by the method {result.method}",
        "mapping_tool": "ontodisambig",
    }
    prefixes = {"cili": CILI, "gwn": _SOURCE.removesuffix("cili")}
    return sssom_table((*_decided_rows(result), *_pinned_rows(result)), metadata, prefixes)


def _decided_rows(result: Result) -> Iterator[SssomRow]:
    wordnet = result.wordnet

    @cache
    def justification(word: str, pos: str) -> str:
        return _COMPOSITE if len(wordnet.senses(word, pos)) > 1 else _LEXICAL

    for each in result:
        sense, head = each.sense, each.head
        # An id or a foreign name may well have a sense, so it gets no row that says otherwise.
        if each.pinned or (sense is None and each.reason not in WITHOUT_TERM):
            continue
        yield {
            "subject_id": each.iri,
            "subject_label": each.title,
            "subject_type": _subject_type(result.ontology, each.kind, each.iri),
            "predicate_id": PREDICATES[each.relation or "exact"],
            **_object(sense),
            "mapping_justification": (
                justification(head.text, sense.pos) if head and sense else _LEXICAL
            ),
            "confidence": confidence_cell(each.confidence),
        }


def _pinned_rows(result: Result) -> Iterator[SssomRow]:
    wordnet = result.wordnet
    titles = {each.iri: each.title for each in result} if result.pins else {}
    for pin in result.pins:
        row = {
            "predicate_id": PREDICATES[pin.relation or "exact"],
            "predicate_modifier": "Not" if pin.reject else "",
            "mapping_justification": _MANUAL,
            "confidence": "1",
        }
        if pin.is_general:
            row |= {"subject_label": pin.word, "subject_type": LITERAL}
        elif type_name := _subject_type(result.ontology, pin.kind, pin.concept):
            label = titles.get(pin.concept, "")
            row |= {"subject_id": pin.concept, "subject_label": label, "subject_type": type_name}
            if pin.word:
                row |= {"predicate_id": _ABOUT_A_WORD, "match_string": pin.word}
        else:
            continue
        yield row | _object(None if pin.is_none else wordnet.sense(pin.sense))


def _object(sense: Sense | None) -> dict[str, str]:
    iri, label = (sense_iri(sense), sense.lemma) if sense else (NO_TERM, "")
    return {"object_id": iri, "object_label": label, "object_source": _SOURCE}


def _subject_type(ontology: Ontology, kind: str, iri: str) -> str:
    """Return SSSOM's name for the type of a concept, or nothing if the ontology lacks it."""
    if kind == "class" and iri in ontology.classes:
        return "skos concept" if ontology.classes[iri].is_skos_concept else "owl class"
    if kind == "property" and iri in ontology.properties:
        return "owl data property" if ontology.properties[iri].is_data else "owl object property"
    return "owl named individual" if kind == "individual" and iri in ontology.individuals else ""
