"""The senses as SSSOM mappings to the Interlingual Index. Pins are its manually curated rows."""

from collections.abc import Iterator
from functools import cache

from ontodisambig.names.model import NOT_IN_WORDNET
from ontodisambig.ontology.vocabulary import SKOS, SSSOM
from ontodisambig.outputs.iris import derived_iri
from ontodisambig.outputs.sssom_table import SEMAPV, Row, sssom_table, subject_type
from ontodisambig.pins.model import NO_SENSE
from ontodisambig.results import Result
from ontodisambig.results.links import CILI, PREDICATES, sense_iri
from ontodisambig.wordnet import Sense, load_wordnet
from ontodisambig.wordnet.schema import VERSION

_NO_TERM = SSSOM + "NoTermFound"
_ABOUT_A_WORD = SKOS + "relatedMatch"
_LEXICAL, _COMPOSITE = SEMAPV + "LexicalMatching", SEMAPV + "CompositeMatching"
_MANUAL = SEMAPV + "ManualMappingCuration"
_SOURCE = CILI.rstrip("/")


def write(result: Result) -> Iterator[str]:
    """Yield the table: a row for each decided concept, and one for each pin."""
    return sssom_table(
        (*_decided_rows(result), *_pinned_rows(result)),
        derived_iri(result.ontology, "wordnet.sssom.tsv"),
        description=f"WordNet {VERSION} senses, by the method {result.method}",
        prefixes={"cili": CILI, "gwn": _SOURCE.removesuffix("cili")},
    )


def _decided_rows(result: Result) -> Iterator[Row]:
    wordnet = load_wordnet()

    @cache
    def justification(word: str, pos: str) -> str:
        return _COMPOSITE if len(wordnet.senses(word, pos)) > 1 else _LEXICAL

    for each in result:
        sense, head = each.sense, each.head
        # An id or a foreign name may well have a sense, so it gets no row that says otherwise.
        if each.pinned or (sense is None and each.reason != NOT_IN_WORDNET):
            continue
        yield Row(
            each.iri,
            each.title,
            PREDICATES[each.relation or "exact"],
            "",
            *_object(sense),
            justification(head.text, sense.pos) if head and sense else _LEXICAL,
            subject_type(result.ontology, each.kind, each.iri) or "",
            object_source=_SOURCE,
            confidence=each.confidence,
        )


def _pinned_rows(result: Result) -> Iterator[Row]:
    wordnet = load_wordnet()
    titles = {each.iri: each.title for each in result} if result.pins else {}
    for pin in result.pins:
        if type_name := subject_type(result.ontology, pin.kind, pin.concept):
            is_none = pin.sense.strip().lower() == NO_SENSE
            yield Row(
                pin.concept,
                titles.get(pin.concept, ""),
                _ABOUT_A_WORD if pin.word else PREDICATES[pin.relation or "exact"],
                "Not" if pin.reject else "",
                *_object(None if is_none else wordnet.sense(pin.sense)),
                _MANUAL,
                type_name,
                object_source=_SOURCE,
                confidence=1.0,
                match_string=pin.word,
            )


def _object(sense: Sense | None) -> tuple[str, str]:
    return (sense_iri(sense), sense.lemma) if sense else (_NO_TERM, "")
