"""The decisions that an ontology carries: how `annotate` words them, and the pins that they are."""

import re
from dataclasses import replace
from typing import NamedTuple

from ontodisambig.errors import NotFoundError
from ontodisambig.ontology import Ontology
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Addition
from ontodisambig.pins.model import NO_SENSE, Pin
from ontodisambig.wordnet import Sense, WordNet

_BROADER = "broader: "
_PINNED = " [pinned]"
_PINNED_BY_WORD = " [pinned for the word]"
_DESCRIBED_ID = re.compile(r", WordNet 3\.0 (\d{8}-[a-z])\): ")
_NOTE = re.compile(rf"{v.NOTE_START}(?: of '(.+)')?: *(not +)?(a kind of +)?(\S+)")
_ILI = re.compile(r"(?i:ili)[/_](i\d+)(?:\.html|/)?$")
_OFFSET = re.compile(r"/p?wn30/\d?(\d{8}-[nvars])/?$")
_SYNSET_NAME = re.compile(r"/wn30/synset-(.+)-(?:(noun|verb|adjective)(?:satellite)?|adverb)-(\d+)")
_MOST_NAMED = 3


class Recorded(NamedTuple):
    """The pins in a file, and a warning for each statement that could not become one."""

    pins: list[Pin]
    warnings: list[str]


def link_comment(sense: Sense, relation: str, pin: Pin | None = None) -> str:
    """Return what Protégé shows under a link, since an ILI alone tells a reader nothing."""
    # The relation is said in words too, because rdfs:seeAlso does not tell the two apart.
    lead = "" if relation == "exact" else _BROADER
    tail = "" if pin is None else _PINNED_BY_WORD if pin.by_word else _PINNED
    return f"{lead}{sense.lemma} ({sense.key}, WordNet 3.0 {sense.id}): {sense.definition}{tail}"


def is_comment_on(sense: Sense, link: Addition) -> bool:
    """Tell whether a link's comment is word for word one that we write for the sense."""
    plain = link.comment.removeprefix(_BROADER).removesuffix(_PINNED).removesuffix(_PINNED_BY_WORD)
    return plain == link_comment(sense, "exact")


def note_text(pin: Pin, wordnet: WordNet) -> str:
    """Return the note for a pin that no link records, such as `none` or a rejection."""
    about = f" of '{pin.word}'" if pin.word else ""
    sense = NO_SENSE if pin.is_none else wordnet.sense(pin.sense).name
    tail = _PINNED_BY_WORD if pin.by_word else ""
    lead = "not " if pin.reject else "a kind of " * (pin.relation == "broader")
    return f"{v.NOTE_START}{about}: {lead}{sense}{tail}"


def is_note(addition: Addition) -> bool:
    """Tell a note on a sense from a link or a synonym."""
    return addition.property in v.NOTES and addition.value.startswith(v.NOTE_START)


def is_link(addition: Addition) -> bool:
    """Tell a link to a wordnet from a note or a synonym."""
    return addition.property in v.LINKS and not is_note(addition)


def linked_sense(link: Addition, wordnet: WordNet) -> Sense | None:
    """Return the synset that a link points to, or None if it is not one of WordNet 3.0."""
    if found := _ILI.search(link.value) or _OFFSET.search(link.value):
        return _sense(found[1], wordnet)
    if found := _SYNSET_NAME.search(link.value):
        return _sense(f"{found[1]}.{(found[2] or 'r')[0]}.{found[3]}", wordnet)
    return None


def pin_of(addition: Addition, wordnet: WordNet) -> Pin | None:
    """Return the decision that a statement is. The vote's own links and synonyms are none."""
    if is_note(addition):
        found = _NOTE.match(addition.value)
        word, negation, kind_of, name = found.groups("") if found else ("",) * 4
        if not _sense(name, wordnet) and (negation or name.lower() != NO_SENSE):
            return None
        is_main = not (word or negation or name.lower() == NO_SENSE)
        relation = ("broader" if kind_of else "exact") if is_main else ""
        pin = Pin(addition.subject, name, word, bool(negation), relation, in_ontology=True)
        return replace(pin, by_word=addition.value.endswith(_PINNED_BY_WORD))
    if not is_link(addition) or (sense := linked_sense(addition, wordnet)) is None:
        return None
    described = _DESCRIBED_ID.search(addition.comment)
    said = "broader" if addition.comment.startswith(_BROADER) else "exact"
    relation = "broader" if addition.property == v.BROAD_MATCH else "exact"
    if addition.property == v.SEE_ALSO:
        relation = said if addition.is_signed else ""
    # Protégé keeps the remarks on a link whose target or property a person changes.
    is_as_written = (
        addition.is_signed
        and described is not None
        and (described[1], said) == (sense.id, relation)
        and addition.property in v.OUR_LINKS
    )
    if is_as_written and addition.probability != 1:
        return None
    by_word = is_as_written and addition.comment.endswith(_PINNED_BY_WORD)
    return Pin(addition.subject, sense.id, relation=relation, in_ontology=True, by_word=by_word)


def recorded_pins(ontology: Ontology, wordnet: WordNet) -> Recorded:
    """Return the decisions on an ontology's concepts, with the firmest kind of link first."""
    pins, warnings, unreadable = [], [], []
    concepts = (ontology.classes, ontology.properties, ontology.individuals)
    for each in sorted(ontology.additions, key=firmness):
        pin, iri = pin_of(each, wordnet), each.subject
        if not any(iri in known for known in concepts):
            if pin and each.is_signed and iri not in ontology.obsolete:
                warnings.append(f"{ontology.source}: a decision is about <{iri}>, which has gone")
        elif pin:
            pins.append(replace(pin, source=ontology.source))
        elif is_note(each):
            warnings.append(
                f"{ontology.source}: the note {each.value!r} on <{iri}> is ignored; "
                "end it with none, a sense such as paper.n.05, or not and a sense"
            )
        elif is_link(each) and not linked_sense(each, wordnet):
            unreadable.append(f"<{iri}> to <{each.value}>")
    if unreadable:
        more = len(unreadable) - _MOST_NAMED
        warnings.append(
            f"{ontology.source}: links that name no synset of WordNet 3.0 are left alone, and are "
            f"no pins: {', '.join(unreadable[:_MOST_NAMED])}{f' and {more} more' * (more > 0)}"
        )
    return Recorded(pins, warnings)


def firmness(addition: Addition) -> tuple[int, int]:
    """Order a concept's statements so that the one that decides is first.

    We write a note to override someone's statement, and no link beside theirs. So our notes come
    first, and our links last.
    """
    if is_link(addition):
        return 2 + addition.is_signed, v.LINKS.index(addition.property)
    return not addition.is_signed, 0


def _sense(identifier: str, wordnet: WordNet) -> Sense | None:
    try:
        return wordnet.sense(identifier)
    except NotFoundError:
        return None
