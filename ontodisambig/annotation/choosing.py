"""Chooses which decisions enter the ontology, and with which properties."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from ontodisambig._util.lazy import lazy
from ontodisambig.annotation.notes import Note, link_remarks
from ontodisambig.annotation.report import AnnotationReport, Disagreement
from ontodisambig.names import local_name
from ontodisambig.ontology import Entity, Ontology
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Addition
from ontodisambig.pins import Pin
from ontodisambig.pins.recorded import (
    firmness,
    is_link,
    link_comment,
    linked_sense,
    note_text,
    pin_of,
)
from ontodisambig.results import Decision
from ontodisambig.wordnet import Sense

_SKOS_IMPORTS = ("www.w3.org/2004/02/skos/core", "www.w3.org/TR/skos-reference/", "/skos-xl")
# A confidence of 1 records a person's decision, so the vote's is never rounded up to it.
_SUREST_VOTE = 0.99


def choose_notes(
    report: AnnotationReport, standing: Collection[Addition], *, synonyms: bool
) -> list[Note]:
    """Return what to write beside the statements that stay, and count each concept."""
    chooser, notes, seen = _Chooser(report, standing), list[Note](), set()
    for decision in report.result:
        # An annotation cannot say which role of a punned IRI it is about, so the first one wins.
        if decision.iri not in seen:
            seen.add(decision.iri)
            notes += chooser.notes(decision, synonyms=synonyms)
    return notes


def entity_type(ontology: Ontology, iri: str, kind: str = "") -> str:
    """Return what OWL takes a concept for."""
    if kind in ("", "class") and iri in ontology.classes:
        return "Individual" if ontology.classes[iri].is_skos_concept else "Class"
    if kind in ("", "property") and iri in ontology.properties:
        return "DataProperty" if ontology.properties[iri].is_data else "ObjectProperty"
    return "Individual" if iri in ontology.individuals else "Class"


class _Chooser:
    def __init__(self, report: AnnotationReport, standing: Collection[Addition]) -> None:
        self._report = report
        self._ontology = ontology = report.result.ontology
        self._wordnet = report.result.wordnet
        self._linking = _link_properties(ontology, report.remarks)
        self._naming = v.EXACT_SYNONYM if v.ALT_LABEL in ontology.properties else v.ALT_LABEL
        self._noting = v.SEE_ALSO if v.EDITORIAL_NOTE in ontology.properties else v.EDITORIAL_NOTE
        self._standing: dict[str, list[Addition]] = {}
        for each in sorted(sorted(standing), key=firmness):
            self._standing.setdefault(each.subject, []).append(each)
        self._pins: dict[tuple[str, str], list[Pin]] = {}
        for pin in report.result.pins:
            # A recorded pin on a word that has left the name has no kind, and is kept too.
            if pin.kind or pin.in_ontology:
                self._pins.setdefault((pin.concept, pin.kind), []).append(pin)

    def notes(self, decision: Decision, *, synonyms: bool) -> Iterator[Note]:
        iri, sense = decision.iri, decision.sense
        about = iri, entity_type(self._ontology, iri, decision.kind)
        standing = self._standing.get(iri, [])
        pins = self._pins.get((iri, decision.kind), []) + self._pins.get((iri, ""), [])
        fixed = next((pin for pin in pins if not pin.word and not pin.reject), None)
        is_sure = (decision.confidence or 0) >= self._report.min_confidence
        links = {each: linked_sense(each, self._wordnet) for each in filter(is_link, standing)}
        is_linking = self._counted_as_link(decision, links, is_sure=is_sure)
        if is_linking and sense and decision.relation:
            confidence = 1 if fixed else min(decision.confidence or 0, _SUREST_VOTE)
            remarks = link_remarks(link_comment(sense, decision.relation, fixed), confidence)
            yield Note(*about, self._linking[decision.relation], v.CILI + sense.ili, remarks)
        if pins:
            for text in self._unrecorded(pins, standing, is_linking=is_linking):
                yield Note(*about, self._noting, (text, "en", ""))
        is_agreed = not links or sense in links.values()
        if synonyms and sense and is_sure and is_agreed and decision.relation == "exact":
            for lemma in self._new_lemmas(sense, decision, standing):
                self._report.synonyms += 1
                yield Note(*about, self._naming, (lemma, "en", ""))

    def _counted_as_link(
        self, decision: Decision, links: dict[Addition, Sense | None], *, is_sure: bool
    ) -> bool:
        """Count the concept in the report, and tell whether it gets a link."""
        report, linked = self._report, set(filter(None, links.values()))
        if linked and decision.sense not in linked:
            names = tuple(sorted(each.name for each in linked))
            report.disagreements.append(Disagreement(decision, names))
        elif linked or (links and not decision.pinned):
            report.already_linked += 1
        elif decision.sense is None:
            report.without_sense += 1
        elif not is_sure:
            report.held_back += 1
        else:
            report.links += 1
            return True
        return False

    def _unrecorded(
        self, pins: list[Pin], standing: list[Addition], *, is_linking: bool
    ) -> list[str]:
        """Return a note for each pin that the next run would not find in the file without one."""
        recorded = [pin for each in standing if (pin := pin_of(each, self._wordnet))]
        texts = set()
        for pin in pins:
            rivals = [each for each in recorded if each.word == pin.word]
            deciding = [each for each in rivals if not each.reject][:1]
            if any(self._agree(pin, each) for each in (rivals if pin.reject else deciding)):
                continue
            if not is_linking or pin.word or pin.reject or rivals:
                texts.add(note_text(pin, self._wordnet))
        return sorted(texts)

    def _agree(self, pin: Pin, recorded: Pin) -> bool:
        said = (
            (None if each.is_none else self._wordnet.sense(each.sense), each.reject)
            for each in (pin, recorded)
        )
        return len(set(said)) == 1 and recorded.relation in ("", pin.relation)

    def _new_lemmas(
        self, sense: Sense, decision: Decision, standing: list[Addition]
    ) -> Iterator[str]:
        entity = self._entities[decision.kind][decision.iri]
        texts = (*entity.labels, *entity.exact_synonyms, *entity.related_synonyms)
        own = (decision.title, sense.lemma, *_english(texts), *(each.value for each in standing))
        known = set(map(_letters, own))
        for lemma in sense.lemmas:
            key = _letters(lemma)
            # In a thesaurus a term leads to one concept, and is often given in the plural.
            forms = (key, f"{key}s", f"{key}es", f"{key.removesuffix('y')}ies")
            owners = {iri for form in forms for iri in self._owners.get(form, ())}
            if key not in known and owners <= {decision.iri}:
                known.add(key)
                yield lemma

    @property
    def _entities(self) -> dict[str, Mapping[str, Entity]]:
        ontology = self._ontology
        return {
            "class": ontology.classes,
            "property": ontology.properties,
            "individual": ontology.individuals,
        }

    @lazy
    def _owners(self) -> dict[str, set[str]]:
        """The concepts that each term is a name of. A hidden label is nobody's to show."""
        owners = defaultdict(set)
        for entities in self._entities.values():
            for iri, entity in entities.items():
                labels = _english(entity.labels) or [local_name(iri)]
                for text in (*labels, *_english(entity.exact_synonyms)):
                    owners[_letters(text)].add(iri)
        for text in self._ontology.hidden_labels:
            owners[_letters(text)].add("")
        return owners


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


def _english(texts: Collection[tuple[str, str]]) -> list[str]:
    return [text for text, language in texts if language.partition("-")[0] in ("", "en")]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower()
