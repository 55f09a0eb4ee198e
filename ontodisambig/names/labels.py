"""Chooses the text that names an entity, and refuses ids and other languages."""

import re
from collections.abc import Iterable

from ontodisambig.names.model import NO_ENGLISH_NAME, OPAQUE_ID
from ontodisambig.names.tokens import Tokeniser, local_name, tokenise
from ontodisambig.names.vocabulary import Vocabulary
from ontodisambig.ontology.model import Entity, Ontology, Text
from ontodisambig.wordnet.schema import spelling_key

_DIGIT = re.compile(r"\d")
_SERIAL = (
    r"[A-Za-z]*[\W_]*(?!(?:19|20)\d\d$)\d{3,}[\W\d_]*"  # GO_0008150, concept123; not Expo2010
    r"|[A-Z]+[\W_]*\d{4,}"
    r"|.*[0-9a-f]{8}[-_]?[0-9a-f]{4}[-_]?[0-9a-f]{4}.*"  # UUIDs
)
_FOREIGN_FUNCTION_WORDS = frozenset(
    "au aux da de del della der des di du el en et fur het la le les los pour und van von".split()
)
# Cognates make up to half of a French or German ontology's words look English.
_LEAST_ENGLISH_SHARE = 0.55
_FEWEST_FOREIGN_WORDS = 3
_LEAST_GENERAL_SHARE = 0.8
_ACCENTED = "\u00b4"
# Letters that are common in the languages of western Europe, and rare in English and in brands.
_FOREIGN_SPELLING = (
    r"[^a-z]|sch|[aeou]h[lmnr]|[lnrt]z|ei[cfnst]|eu[grx]|eau|ij|aa|uu|ae|oi[rst]|ill[eao]|gli|cch"
    r"|(?:ung|[^e]en|cion|zione|dad|dor|[ae]ria|[ae]ur|[ae]iro|ero|[ae]d[ao]|ett[aeo]|que)$"
)
_MOST_FOREIGN_SPELLINGS = 0.2
_SAMPLE = 300


def is_english(text: Text) -> bool:
    """Tell whether a literal is tagged as any variety of English."""
    return text.language.partition("-")[0] in ("en", "eng")


def english_texts(texts: Iterable[Text]) -> list[str]:
    """Return the English texts, then the untagged ones.

    >>> english_texts([Text("tug"), Text("Boot", "de"), Text("boat", "en-gb")])
    ['boat', 'tug']
    """
    english, regional, untagged = [], [], []
    for text in texts:
        if not text.language:
            untagged.append(text.value)
        elif text.language == "en":
            english.append(text.value)
        elif is_english(text):
            regional.append(text.value)
    return english + regional + untagged


class LabelChooser:
    """Untagged text has no stated language, so it is judged with the rest of its ontology."""

    def __init__(self, ontology: Ontology, vocabulary: Vocabulary, tokeniser: Tokeniser) -> None:
        self._vocabulary, self._split = vocabulary, tokeniser.split
        # Individuals are often proper names, which say little about the language.
        entities = [*ontology.classes.values(), *ontology.properties.values()]
        untagged = [entity for entity in entities if not any(map(is_english, entity.labels))]
        sample = untagged[:: len(untagged) // _SAMPLE + 1]
        general = {iri for each in ontology.classes.values() for iri in each.parents}
        general.update(ontology.properties)
        labels = [(text, e.iri in general) for e in sample for text in english_texts(e.labels)]
        unlabelled = [entity for entity in sample if not english_texts(entity.labels)]
        iris = [(local_name(entity.iri), entity.iri in general) for entity in unlabelled]
        self._untagged_is_english = self._is_english_set(labels)
        self._iris_are_english = self._is_english_set(iris)
        copies = [_iri_copies_label(entity) for entity in unlabelled if entity.labels]
        # Where most IRIs translate the labels, one that equals its label is a shared word.
        self._iris_are_translations = sum(copies) * 2 < len(copies)

    def choose(self, entity: Entity) -> tuple[str, None] | tuple[None, str]:
        """Return the entity's English name, or else the reason why it has none."""
        is_foreign = False
        for label in english_texts(entity.labels):
            if self._is_opaque(label, is_label=True):
                continue
            if any(map(is_english, entity.labels)) or (
                self._untagged_is_english and not self._looks_foreign(label)
            ):
                return label, None
            is_foreign = True
        name = local_name(entity.iri)
        if entity.labels:
            is_foreign |= any(label.language and not is_english(label) for label in entity.labels)
        if self._is_opaque(name, is_label=False):
            return None, NO_ENGLISH_NAME if is_foreign else OPAQUE_ID
        is_copy = is_foreign and not self._iris_are_translations and _iri_copies_label(entity)
        if is_copy or not self._iris_are_english or self._looks_foreign(name):
            return None, NO_ENGLISH_NAME
        return name, None

    def _is_opaque(self, text: str, *, is_label: bool) -> bool:
        if is_label and (" " in text.strip() or text.replace("_", "").isalpha()):
            return False
        has_digit = _DIGIT.search(text) is not None
        tokens = self._split(text)
        if len("".join(tokens)) < 2 or (has_digit and re.fullmatch(_SERIAL, text)):
            return True
        if not has_digit and (len(tokens) < 4 or sum([len(token) < 3 for token in tokens]) < 4):
            return False
        phrase = tuple(map(str.lower, tokens))
        may_be_entry = len(phrase) == 1 or self._vocabulary.may_be_entry(phrase)
        if may_be_entry and self._vocabulary.word(phrase, "n").senses:
            return sum(map(str.isalpha, text)) < 2
        in_words = sum(len(t) for t in tokens if len(t) > 2 and self._is_word(t))
        return in_words * 2 < sum(map(len, tokens))

    def _is_word(self, token: str) -> bool:
        is_long_word = len(token) > 5 and token[1:].islower()
        return token.isalpha() and (is_long_word or self._vocabulary.is_known(token.lower()))

    def _looks_foreign(self, text: str) -> bool:
        if text.isascii():
            words = text.replace("_", " ").split()
            inner = words[1:-1] if len(words) > 1 else self._split(text)[1:-1]
            if not inner or _FOREIGN_FUNCTION_WORDS.isdisjoint(map(str.lower, inner)):
                return False
        tokens = [token.lower() for token in self._split(text) if token.isalpha()]
        if tokens and not any(token.isascii() for token in tokens):
            return True
        if _FOREIGN_FUNCTION_WORDS.isdisjoint(tokens[1:-1]):
            return False
        words = [token for token in tokens if token not in _FOREIGN_FUNCTION_WORDS]
        known = sum(map(self._vocabulary.is_known, words))
        return known * 2 <= len(words) and not self._vocabulary.may_be_entry(tuple(tokens))

    def _is_english_set(self, names: list[tuple[str, bool]]) -> bool:
        """Judge names, each with whether it is that of a property or of a class with children."""
        words = self._words(text for text, _ in names)
        most_foreign = len(words) * (1 - _LEAST_ENGLISH_SHARE)
        foreign = [word for word in words if not self._vocabulary.is_known(word)]
        if len(foreign) > most_foreign:
            split = self._vocabulary.split_run_together
            foreign = [word for word in foreign if not split(word, frozenset())]
        if len(foreign) <= most_foreign or len(set(foreign)) < _FEWEST_FOREIGN_WORDS:
            return True
        # Leaves are often products, drugs or species, which belong to no language.
        general = self._words(text for text, is_general in names if is_general)
        known = sum(map(self._vocabulary.is_known, general))
        telling = sum(re.search(_FOREIGN_SPELLING, word) is not None for word in foreign)
        is_spelled_foreign = telling > len(foreign) * _MOST_FOREIGN_SPELLINGS
        return known > len(general) * _LEAST_GENERAL_SHARE and not is_spelled_foreign

    def _words(self, texts: Iterable[str]) -> list[str]:
        """Return the words of some names. Those of a name with accents keep a mark of it."""
        return [
            token.lower() if text.isascii() else f"{token.lower()}{_ACCENTED}"
            for text in texts
            if not self._is_opaque(text, is_label=False)
            for token in self._split(text)
            if len(token) > 2 and token.isalpha() and not token.isupper()
        ]


def _iri_copies_label(entity: Entity) -> bool:
    name = spelling_key("".join(tokenise(local_name(entity.iri))))
    return any(spelling_key("".join(tokenise(label.value))) == name for label in entity.labels)
