"""Finds what a file says about WordNet: links in their usual spellings, and what we added."""

import re
from collections.abc import Iterator

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Addition
from ontodisambig.ontology.statements import Statements, Term

_Triple = tuple[str, str, str]

_WORDNET_IRI = re.compile(
    r"https?://(?:[\w-]+\.)*(?:"
    r"globalwordnet\.(?:org|github\.io)/c?ili/|wordnet-rdf\.princeton\.edu/(?!ontology)"
    r"|en-word\.net/\w+/|w3\.org/2006/03/wn/wn\d+/instances/|purl\.org/vocabularies/princeton/"
    r"|lemon-model\.net/lexica/pwn/|purl\.obolibrary\.org/obo/(?i:c?ili)_i)."
)
_INVERSES = {
    v.CLOSE_MATCH: v.CLOSE_MATCH,
    v.EXACT_MATCH: v.EXACT_MATCH,
    v.SAME_AS: v.SAME_AS,
    v.NARROW_MATCH: v.BROAD_MATCH,
    v.IS_CONCEPT_OF: v.ONTOLEX_CONCEPT,
}


def find_additions(statements: Statements) -> set[Addition]:
    """Return every link to a wordnet, every note on a sense, and the synonyms that we signed."""
    signed = _signed(statements)
    triples = {*_links(statements), *(each for each in signed if each[1] in v.EXACT_SYNONYMS)}
    triples.update(
        (subject, predicate, value[0])
        for predicate in v.NOTES
        for subject, value in statements.pairs(predicate)
        if value[0].startswith(v.NOTE_START)
    )
    return {Addition(*each, each in signed, *signed.get(each, ())) for each in triples}


def _links(statements: Statements) -> Iterator[_Triple]:
    is_synset = _WORDNET_IRI.match
    for predicate in v.LINKS:
        for subject, value in statements.pairs(predicate):
            if is_synset(target := _text(value)):
                yield subject, predicate, target
    for predicate, inverse in _INVERSES.items():
        yield from ((o, inverse, s) for s, o in statements.links(predicate) if is_synset(s))
    # A lexicon's word sense joins a concept to a synset without naming either as the other's.
    if synsets := statements.objects(v.LEXICALIZED_SENSE_OF):
        for word_sense, concept in statements.links(v.ONTOLEX_REFERENCE):
            for target in filter(is_synset, synsets.get(word_sense, ())):
                yield concept, v.ONTOLEX_CONCEPT, target


def _signed(statements: Statements) -> dict[_Triple, tuple[str, str]]:
    """Return the comment and the confidence on each statement that `annotate` wrote."""
    axioms = {s for s, o in statements.pairs(*v.SIGNATURES) if o[0].startswith(v.SIGNATURE)}
    if not axioms:
        return {}

    def values(*predicates: str) -> dict[str, str]:
        found: dict[str, list[str]] = {}
        for axiom, value in statements.pairs(*predicates):
            if axiom in axioms:
                found.setdefault(axiom, []).append(_text(value))
        return {axiom: "\n".join(sorted(set(texts))) for axiom, texts in found.items()}

    sources, predicates = values(v.ANNOTATED_SOURCE), values(v.ANNOTATED_PROPERTY)
    comments, confidences = values(v.COMMENT), values(*v.CONFIDENCES)
    return {
        (sources[axiom], predicates[axiom], target): (
            comments.get(axiom, ""),
            confidences.get(axiom, ""),
        )
        for axiom, target in values(v.ANNOTATED_TARGET).items()
        if axiom in sources and axiom in predicates
    }


def _text(term: Term) -> str:
    return term if isinstance(term, str) else term[0]
