"""Labels, synonyms and definitions, without what `annotate` added to them."""

from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.limits import MAX_NAME_LENGTH
from ontodisambig.ontology.model import Addition, Text
from ontodisambig.ontology.statements import Statements, Term, Value

Texts = dict[str, tuple[Text, ...]]


class Wording(NamedTuple):
    """The texts of every subject."""

    labels: Texts
    exact_synonyms: Texts
    related_synonyms: Texts
    definitions: Texts
    holders: set[str]
    """Resources that only carry a text for something else."""

    def of(
        self, iri: str
    ) -> tuple[tuple[Text, ...], tuple[Text, ...], tuple[Text, ...], tuple[Text, ...]]:
        """Return one subject's texts, in the order of `Entity`'s fields."""
        return (
            self.labels.get(iri, ()),
            self.exact_synonyms.get(iri, ()),
            self.related_synonyms.get(iri, ()),
            self.definitions.get(iri, ()),
        )


def find_additions(statements: Statements) -> set[Addition]:
    """Return every link to a synset, and the synonyms that `annotate` signed."""
    axioms = {s for s, o in statements.pairs(*v.SIGNATURES) if o[0].startswith(v.SIGNATURE)}
    signed = set()
    if axioms:
        sources = dict(statements.links(v.ANNOTATED_SOURCE))
        predicates = dict(statements.links(v.ANNOTATED_PROPERTY))
        for axiom, value in statements.pairs(v.ANNOTATED_TARGET):
            if axiom in axioms and axiom in sources and axiom in predicates:
                signed.add((sources[axiom], predicates[axiom], _text(value)))
    links = {
        (subject, predicate, _text(value))
        for predicate in v.LINKS
        for subject, value in statements.pairs(predicate)
        if _text(value).startswith(v.ILI_BASES)
    }
    synonyms = {triple for triple in signed if triple[1] in v.EXACT_SYNONYMS}
    return {Addition(*triple, triple in signed) for triple in links | synonyms}


def _text(term: Term) -> str:
    return term if isinstance(term, str) else term[0]


def read_wording(statements: Statements, additions: set[Addition]) -> Wording:
    """Collect the texts. White space is collapsed, because writers indent it differently."""
    holders = {
        value
        for _, value in statements.pairs(
            *v.LABELS, *v.EXACT_SYNONYMS, *v.RELATED_SYNONYMS, *v.DEFINITIONS, *v.COMMENTS
        )
        if isinstance(value, str)
    }
    held: dict[str, list[Value]] = {}
    for subject, value in statements.pairs(*v.WORDINGS) if holders else ():
        if subject in holders and not isinstance(value, str):
            held.setdefault(subject, []).append(value)

    def collect(predicates: tuple[str, ...], longest: float = float("inf")) -> Texts:
        found: dict[str, list[Text]] = {}
        for predicate in predicates:
            for subject, value in statements.pairs(predicate):
                for text, language, _ in (
                    held.get(value, ()) if isinstance(value, str) else (value,)
                ):
                    if len(text) > longest or (
                        additions and (subject, predicate, text, True) in additions
                    ):
                        continue
                    if text := " ".join(text.split()):
                        found.setdefault(subject, []).append(Text(text, language.lower()))
        return {
            subject: tuple(sorted(set(texts)) if len(texts) > 1 else texts)
            for subject, texts in found.items()
        }

    return Wording(
        labels=collect(v.TITLES) | collect(v.LABELS),
        exact_synonyms=collect(v.EXACT_SYNONYMS, MAX_NAME_LENGTH),
        related_synonyms=collect(v.RELATED_SYNONYMS, MAX_NAME_LENGTH),
        definitions=collect(v.COMMENTS) | collect(v.DEFINITIONS),
        holders=holders,
    )
