"""The text that a run adds to, and which of its statements on WordNet the run may replace."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from ontodisambig.annotation.choosing import choose_notes, entity_type
from ontodisambig.annotation.marks import may_hold_marks, without_marked_lines
from ontodisambig.annotation.notes import Note, note_of
from ontodisambig.annotation.report import AnnotationReport
from ontodisambig.errors import NotFoundError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.additions import find_additions
from ontodisambig.ontology.documents import Document
from ontodisambig.ontology.model import Addition
from ontodisambig.ontology.syntaxes import read_statements
from ontodisambig.pins.recorded import (
    is_comment_on,
    is_link,
    is_note,
    linked_sense,
    note_text,
    pin_of,
)
from ontodisambig.results import Result
from ontodisambig.wordnet import Sense, WordNet

_SIGN_OF_DECISION = re.compile(rf'[">]1\.00["<]|{v.NOTE_START}')

_KEY = re.compile(r" \((\S+%\S+), WordNet 3\.0 ")


def unmarked(document: Document) -> Document:
    """Return the document without the lines that an earlier run added and nobody has touched."""
    if not may_hold_marks(document.data):
        return document
    text, encoding = document.decode()
    return replace(document, data=without_marked_lines(text).encode(encoding))


def decisions_in(document: Document, wordnet: WordNet) -> set[Addition]:
    """Return the statements by which an earlier run recorded a person's decisions."""
    # Most files have none, and are spared a second reading.
    if not may_hold_marks(document.data) or not _SIGN_OF_DECISION.search(document.decode()[0]):
        return set()
    additions = find_additions(read_statements(document))
    return {each for each in additions if each.is_signed and pin_of(each, wordnet)}


class Draft:
    """A document without its marked lines, and the statements on WordNet that it still holds."""

    def __init__(self, document: Document, held: Mapping[Addition, str]) -> None:
        """`held` gives each statement's subject as the document has it."""
        self.document = document
        self.held = dict(held)

    def update(
        self, report: AnnotationReport, others: Iterable[Addition], *, synonyms: bool
    ) -> tuple[list[Note], AnnotationReport]:
        """Take out our statements that no longer hold. Return the notes to add, and the counts.

        `others` are the statements in other files, which stay whatever they say.
        """
        # A mark that is left belongs to a line that someone has typed in.
        is_typed_in = may_hold_marks(self.document.data)
        compared = slice(4 if is_typed_in else None)
        free, others = self._replaceable(report.result, is_typed_in=is_typed_in), set(others)
        while True:
            counts = replace(report, disagreements=[], remarks=[*report.remarks])
            notes = choose_notes(counts, others | (self.held.keys() - free), synonyms=synonyms)
            if not free:
                return notes, counts
            wanted = {content(note)[compared] for note in notes}
            outdated = {each for each in free if content(each)[compared] not in wanted}
            if self._retract(outdated):
                break
            free -= outdated
        present = {content(each)[compared]: each for each in free - outdated}
        for each in present.values():
            counts.already_linked += is_link(each)
            counts.links -= is_link(each)
            counts.synonyms -= each.property in v.EXACT_SYNONYMS
        return [note for note in notes if content(note)[compared] not in present], counts

    def _replaceable(self, result: Result, *, is_typed_in: bool) -> set[Addition]:
        """Return our own statements, less the decisions that would lose by being written anew."""
        if not any(each.is_signed for each in self.held):
            return set()
        wordnet, decided = result.wordnet, {each.iri for each in result}
        holding = {(pin.concept, pin.sense) for pin in result.pins if pin.in_ontology}

        def stays(each: Addition) -> bool:
            if (pin := pin_of(each, wordnet)) is None:
                return False
            if each.subject not in decided:
                return True
            is_respelled = each.property not in v.OUR_LINKS or not each.value.startswith(v.CILI)
            is_kept = is_link(each) and (is_typed_in or is_respelled)
            return is_kept and (pin.concept, pin.sense) in holding

        return {each for each in _unedited(self.held, wordnet) if not stays(each)}

    def _retract(self, outdated: set[Addition]) -> bool:
        """Take the statements out, and tell whether all of them could be."""
        if not outdated:
            return True
        from ontodisambig.annotation.retraction import retract

        triples = {each: (self.held[each], each.property, each.value) for each in outdated}
        self.document, staying = retract(self.document, set(triples.values()))
        for each, triple in triples.items():
            if triple not in staying:
                del self.held[each]
        return not staying


def undecided_notes(result: Result, decisions: set[Addition]) -> list[Note]:
    """Return anew the recorded decisions on concepts that this run leaves out, or that are gone."""
    decided = {each.iri for each in result} if decisions else ()
    return [
        note_of(each, entity_type(result.ontology, each.subject))
        for each in sorted(decisions)
        if each.subject not in decided
    ]


def _unedited(additions: Collection[Addition], wordnet: WordNet) -> set[Addition]:
    """Return the signed statements whose wording is still ours. A link may have a new target."""
    signed = [each for each in additions if each.is_signed]
    found, lemmas = set(), defaultdict[str, set[str]](set)
    for each in additions:
        if not each.is_signed and is_link(each) and (sense := linked_sense(each, wordnet)):
            lemmas[each.subject].update(sense.lemmas)
    for each in signed:
        if is_link(each) and (sense := _described(each, wordnet)):
            lemmas[each.subject].update(sense.lemmas)
            found.update([each] * bool(is_comment_on(sense, each) and linked_sense(each, wordnet)))
        elif is_note(each) and (pin := pin_of(each, wordnet)) and not each.comment:
            found.update([each] * (each.value == note_text(pin, wordnet)))
    synonyms = (each for each in signed if each.property in v.EXACT_SYNONYMS and not each.comment)
    return found | {each for each in synonyms if each.value in lemmas[each.subject]}


def content(statement: Addition | Note) -> tuple[str, str, str, str, float | None]:
    """Return what is the same in a note and in the statement that it becomes, in any syntax."""
    if isinstance(statement, Note):
        remarks = {key: value[0] for key, value in statement.remarks}
        value = statement.value if isinstance(statement.value, str) else statement.value[0]
        comment, confidence = remarks.get(v.COMMENT, ""), remarks.get(v.CONFIDENCE, "")
        statement = Addition(
            statement.subject, statement.property, value, True, comment, confidence
        )
    subject, predicate, value, _, comment, _ = statement
    predicate = v.EXACT_SYNONYM if predicate in v.EXACT_SYNONYMS else predicate
    return subject, predicate, value, comment, statement.probability


def _described(link: Addition, wordnet: WordNet) -> Sense | None:
    """Return the sense that a link's comment is about."""
    try:
        return wordnet.sense(key[1]) if (key := _KEY.search(link.comment)) else None
    except NotFoundError:
        return None
