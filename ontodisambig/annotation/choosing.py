"""Chooses which decisions enter the ontology, and with which properties."""

import re
from collections.abc import Iterator

from ontodisambig.annotation.notes import Note, link_remarks
from ontodisambig.annotation.report import AnnotationReport, Disagreement
from ontodisambig.errors import UnknownWordError
from ontodisambig.ontology import Entity, Ontology
from ontodisambig.ontology import vocabulary as v
from ontodisambig.results import Decision
from ontodisambig.wordnet import Sense, load_wordnet

_ALT_LABEL = v.SKOS + "altLabel"
_EXACT_SYNONYM = v.OBO_IN_OWL + "hasExactSynonym"
_SKOS_IMPORTS = ("www.w3.org/2004/02/skos/core", "www.w3.org/TR/skos-reference/", "/skos-xl")


def choose_notes(report: AnnotationReport, *, synonyms: bool) -> list[Note]:
    """Return the notes to write, and count each concept in the report."""
    ontology = report.result.ontology
    linking = _link_properties(ontology, report.remarks)
    naming = _EXACT_SYNONYM if _ALT_LABEL in ontology.properties else _ALT_LABEL
    linked: dict[str, set[str]] = {}
    named: dict[str, set[str]] = {}
    for subject, predicate, value, *_ in ontology.additions:
        if predicate in v.LINKS:
            linked.setdefault(subject, set()).add(value.rpartition("/")[2])
        else:
            named.setdefault(subject, set()).add(value)

    notes: list[Note] = []
    seen = set()
    for decision in report.result:
        iri, sense = decision.iri, decision.sense
        # An annotation cannot say which role of a punned IRI it is about, so the first one wins.
        if iri in seen:
            continue
        seen.add(iri)
        if iri in linked and not (sense and sense.ili in linked[iri]):
            others = tuple(map(_name_of, sorted(linked[iri])))
            report.disagreements.append(Disagreement(decision, others))
            continue
        if sense is None or decision.relation is None or decision.confidence is None:
            report.without_sense += 1
            continue
        entity, entity_type = _entity(ontology, decision)
        is_sure = decision.confidence >= report.min_confidence
        if iri in linked:
            report.already_linked += 1
        elif is_sure:
            remarks = link_remarks(_described(sense, decision.relation), decision.confidence)
            target = v.CILI + sense.ili
            notes.append(Note(iri, entity_type, linking[decision.relation], target, remarks))
            report.links += 1
        else:
            report.held_back += 1
        if synonyms and is_sure and decision.relation == "exact":
            for lemma in _new_lemmas(sense, decision, entity, named.get(iri, set())):
                notes.append(Note(iri, entity_type, naming, (lemma, "en", "")))
    report.synonyms = len(notes) - report.links
    return notes


def _link_properties(ontology: Ontology, remarks: list[str]) -> dict[str, str]:
    """Return the property for each relation. OWL 2 DL lets an IRI be one kind of property only."""
    imports_skos = any(part in iri for iri in ontology.imports for part in _SKOS_IMPORTS)
    chosen = {"exact": v.CLOSE_MATCH, "broader": v.BROAD_MATCH}
    for relation, iri in chosen.items():
        if imports_skos or iri in ontology.properties:
            chosen[relation] = v.SEE_ALSO
    if v.SEE_ALSO in chosen.values():
        remarks.append("links use rdfs:seeAlso where the SKOS property is an object property here")
    return chosen


def _entity(ontology: Ontology, decision: Decision) -> tuple[Entity, str]:
    if decision.kind == "class":
        found = ontology.classes[decision.iri]
        return found, "Individual" if found.is_skos_concept else "Class"
    if decision.kind == "individual":
        return ontology.individuals[decision.iri], "Individual"
    link = ontology.properties[decision.iri]
    return link, "DataProperty" if link.is_data else "ObjectProperty"


def _described(sense: Sense, relation: str) -> str:
    # Said in words too, because rdfs:seeAlso does not tell the two relations apart.
    lead = "" if relation == "exact" else "broader: "
    return f"{lead}{sense.lemma} ({sense.key}, WordNet 3.0 {sense.id}): {sense.definition}"


def _new_lemmas(sense: Sense, decision: Decision, entity: Entity, added: set[str]) -> Iterator[str]:
    texts = (*entity.labels, *entity.exact_synonyms, *entity.related_synonyms)
    english = (text for text, language in texts if language.partition("-")[0] in ("", "en"))
    known = set(map(_letters, (decision.title, sense.lemma, *english, *added)))
    for lemma in sense.lemmas:
        if _letters(lemma) not in known:
            known.add(_letters(lemma))
            yield lemma


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower()


def _name_of(ili: str) -> str:
    try:
        return load_wordnet().sense(ili).name
    except UnknownWordError:
        return ili
