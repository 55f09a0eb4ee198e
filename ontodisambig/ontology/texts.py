"""Labels, synonyms and definitions, without what `annotate` added to them."""

from collections.abc import Iterable
from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.limits import MAX_NAME_LENGTH
from ontodisambig.ontology.model import Addition, Text
from ontodisambig.ontology.statements import Statements, Value

Texts = dict[str, tuple[Text, ...]]

_TEXT_PREDICATES = (
    *(*v.LABELS, *v.EXACT_SYNONYMS, *v.RELATED_SYNONYMS),
    *(*v.DEFINITIONS, *v.COMMENTS),
)
# A predicate below several of these has the role of the first.
_ROLES = (
    *(v.HIDDEN_LABELS, v.PREFERRED_LABELS, v.EXACT_SYNONYMS, v.RELATED_SYNONYMS),
    *(v.DEFINITIONS, v.TITLES, (v.LABEL,)),
)


class EntityTexts(NamedTuple):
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


def read_texts(statements: Statements, additions: set[Addition]) -> EntityTexts:
    """Collect the texts. White space is collapsed, because writers indent it differently."""
    holders = {value for _, value in statements.links(*_TEXT_PREDICATES)}
    added = {each[:3] for each in additions}
    held: dict[str, list[Value]] = {}
    for subject, value in statements.pairs(*v.WORDINGS) if holders else ():
        if subject in holders and not isinstance(value, str):
            held.setdefault(subject, []).append(value)

    def collect(predicates: Iterable[str], longest: float = float("inf")) -> Texts:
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

    _, preferred, exact, related, definitions, titles, (label, *other_labels) = _with_subproperties(
        statements
    )
    labels = _in_turn(collect(preferred), collect([label]), collect(other_labels))
    return EntityTexts(
        labels=collect(titles) | labels,
        exact_synonyms=collect(exact, MAX_NAME_LENGTH),
        related_synonyms=collect(related, MAX_NAME_LENGTH),
        definitions=collect(v.COMMENTS) | collect(definitions),
        holders=holders,
    )


def _with_subproperties(statements: Statements) -> list[list[str]]:
    """Return the predicates of each of `_ROLES`. One that we know keeps its own role."""
    below: dict[str, list[str]] = {}
    for child, parent in statements.links(v.SUBPROPERTY_OF):
        below.setdefault(parent, []).append(child)
    roles = [list(known) for known in _ROLES]
    taken = set(v.READ).union(*roles)
    for predicates in roles:
        for predicate in predicates:
            new = set(below.get(predicate, ())) - taken
            taken |= new
            predicates += new
    return roles


def _in_turn(*ranks: Texts) -> Texts:
    """Join each subject's texts, with those of an earlier rank first."""
    joined: Texts = {}
    for texts in ranks:
        shared = {
            subject: tuple(dict.fromkeys(joined[subject] + texts[subject]))
            for subject in joined.keys() & texts.keys()
        }
        joined |= texts
        joined |= shared
    return joined
