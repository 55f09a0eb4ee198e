"""Labels, synonyms and definitions, without what `annotate` added to them."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.limits import MAX_NAME_LENGTH
from ontodisambig.ontology.model import Addition, Text
from ontodisambig.ontology.statements import Statements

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
    """Collect the texts of all subjects."""
    holders = {value for _, value in statements.links(*_TEXT_PREDICATES)}
    added = {each[:3] for each in additions}
    held: dict[str, list[tuple[str, str]]] = {}
    for subject, text, language, _ in statements.literals(*v.WORDINGS) if holders else ():
        if subject in holders:
            held.setdefault(subject, []).append((text, language))

    def literals(predicate: str) -> Iterator[tuple[str, str, str, str]]:
        indirect = (
            (subject, text, language, "")
            for subject, holder in statements.links(predicate)
            for text, language in held.get(holder, ())
        )
        found = chain(statements.literals(predicate), indirect)
        return (
            (row for row in found if (row[0], predicate, row[1]) not in added) if added else found
        )

    def collect(predicates: Iterable[str], longest: int = sys.maxsize) -> Texts:
        return _by_subject(chain.from_iterable(map(literals, predicates)), longest)

    _, preferred, exact, related, definitions, titles, (label, *other_labels) = _with_subproperties(
        statements
    )
    exact_synonyms = collect(exact, MAX_NAME_LENGTH)
    labels = _in_turn(map(collect, (preferred, [label], other_labels)), exact_synonyms)
    return EntityTexts(
        labels=collect(titles) | labels,
        exact_synonyms=exact_synonyms,
        related_synonyms=collect(related, MAX_NAME_LENGTH),
        definitions=collect(v.COMMENTS) | collect(definitions),
        holders=holders,
    )


def _by_subject(literals: Iterable[tuple[str, str, str, str]], longest: int) -> Texts:
    """Group and sort texts. White space is collapsed, because writers indent it differently."""
    found: Texts = {}
    several: dict[str, set[Text]] = {}
    # This loop sees every text, and `Text(...)` would call a Python function for each.
    new, lowered = tuple.__new__, cache(str.lower)
    for subject, written, language, _ in literals:
        is_tidy = written.isprintable() and "  " not in written
        value = written.strip() if is_tidy else " ".join(written.split())
        if value and len(written) <= longest:
            text = new(Text, (value, language and lowered(language)))
            if subject not in found:
                found[subject] = (text,)
            elif subject in several:
                several[subject].add(text)
            else:
                several[subject] = {text, *found[subject]}
    for subject, texts in several.items():
        found[subject] = tuple(sorted(texts))
    return found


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


def _in_turn(ranks: Iterable[Texts], synonyms: Texts) -> Texts:
    """Join each subject's labels, with those of an earlier rank first.

    Names are chosen by their tag too. So an English label becomes one of the `synonyms` if only
    its tag could put it before an earlier one, as `en` would before `en-GB` or none.
    """
    joined: Texts = {}
    for labels in ranks:
        earlier = {subject: joined[subject] for subject in joined.keys() & labels.keys()}
        joined |= labels
        for subject, first in earlier.items():
            tags = {text.language for text in first if _may_be_english(text)}
            later = [text for text in labels[subject] if text not in first]
            rivals = {
                text
                for text in later
                if tags and text.language not in {"", *tags} and _may_be_english(text)
            }
            joined[subject] = (*first, *(text for text in later if text not in rivals))
            if rivals:
                synonyms[subject] = tuple(sorted(rivals.union(synonyms.get(subject, ()))))
    return joined


def _may_be_english(text: Text) -> bool:
    return text.language.partition("-")[0] in ("", "en", "eng")
