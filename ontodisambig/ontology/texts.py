"""Labels, synonyms and definitions, without what `annotate` added to them."""

from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.limits import MAX_NAME_LENGTH
from ontodisambig.ontology.model import Addition, Text
from ontodisambig.ontology.statements import Statements, Value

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


def read_wording(statements: Statements, additions: set[Addition]) -> Wording:
    """Collect the texts. White space is collapsed, because writers indent it differently."""
    holders = {
        value
        for _, value in statements.pairs(
            *v.LABELS, *v.EXACT_SYNONYMS, *v.RELATED_SYNONYMS, *v.DEFINITIONS, *v.COMMENTS
        )
        if isinstance(value, str)
    }
    added = {each[:3] for each in additions}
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
                    if len(text) > longest or (added and (subject, predicate, text) in added):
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
