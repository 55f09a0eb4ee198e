"""Chooses the text that names an entity, and refuses ids and other languages."""

import re
from collections.abc import Iterable, Sequence

from ontodisambig.names.model import NO_ENGLISH_NAME, OPAQUE_ID
from ontodisambig.names.tokens import local_name, tokenise
from ontodisambig.names.vocabulary import Vocabulary
from ontodisambig.ontology.model import Entity, Text
from ontodisambig.wordnet.schema import spelling_key

_DIGIT = re.compile(r"\d")
_SERIAL = re.compile(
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
_SAMPLE = 2000


def is_english(text: Text) -> bool:
    """Tell whether a literal is tagged as any variety of English."""
    return text.language.partition("-")[0] in ("en", "eng")


def english_texts(texts: Iterable[Text]) -> list[str]:
    """Return the English texts, then the untagged ones."""
    usable = [text for text in texts if not text.language or is_english(text)]
    if len(usable) > 1:
        usable.sort(key=lambda text: (not text.language, text.language != "en"))
    return [text.value for text in usable]


class LabelChooser:
    """Untagged text has no stated language, so it is judged with the rest of its ontology."""

    def __init__(self, vocabulary: Vocabulary, entities: Sequence[Entity]) -> None:
        self._vocabulary = vocabulary
        untagged = [entity for entity in entities if not any(map(is_english, entity.labels))]
        sample = untagged[:: len(untagged) // _SAMPLE + 1]
        labels = [label for entity in sample for label in english_texts(entity.labels)]
        unlabelled = [entity for entity in sample if not english_texts(entity.labels)]
        self._untagged_is_english = self._is_mostly_english(labels)
        self._iris_are_english = self._is_mostly_english(local_name(e.iri) for e in unlabelled)
        copies = [_iri_copies_label(entity) for entity in unlabelled if entity.labels]
        # In pizza.owl `Pizza` is also its Portuguese label, but most IRIs there are translations.
        self._iris_are_translations = sum(copies) * 2 < len(copies)

    def choose(self, entity: Entity) -> tuple[str, None] | tuple[None, str]:
        """Return the entity's English name, or else the reason why it has none."""
        is_tagged = any(map(is_english, entity.labels))
        is_foreign = False
        for label in english_texts(entity.labels):
            if self._is_opaque(label, is_label=True):
                continue
            if is_tagged or (self._untagged_is_english and not self._looks_foreign(label)):
                return label, None
            is_foreign = True
        name = local_name(entity.iri)
        is_foreign |= any(label.language and not is_english(label) for label in entity.labels)
        if self._is_opaque(name, is_label=False):
            return None, NO_ENGLISH_NAME if is_foreign else OPAQUE_ID
        is_copy = is_foreign and not self._iris_are_translations and _iri_copies_label(entity)
        if is_copy or not self._iris_are_english or self._looks_foreign(name):
            return None, NO_ENGLISH_NAME
        return name, None

    def _is_opaque(self, text: str, *, is_label: bool) -> bool:
        has_digit = _DIGIT.search(text) is not None
        if is_label and (" " in text.strip() or (not has_digit and text.isalpha())):
            return not text.strip()
        tokens = tokenise(text)
        if len("".join(tokens)) < 2 or (has_digit and _SERIAL.fullmatch(text)):
            return True
        if not has_digit and sum(len(token) < 3 for token in tokens) < 4:
            return False
        if self._vocabulary.word(tuple(token.lower() for token in tokens), "n").senses:
            return sum(map(str.isalpha, text)) < 2
        in_words = sum(len(t) for t in tokens if len(t) > 2 and self._is_word(t))
        return in_words * 2 < sum(map(len, tokens))

    def _is_word(self, token: str) -> bool:
        is_long_word = len(token) > 5 and token[1:].islower()
        return token.isalpha() and (is_long_word or self._vocabulary.is_known(token.lower()))

    def _looks_foreign(self, text: str) -> bool:
        tokens = [token.lower() for token in tokenise(text) if token.isalpha()]
        if tokens and not any(token.isascii() for token in tokens):
            return True
        if _FOREIGN_FUNCTION_WORDS.isdisjoint(tokens[1:-1]):
            return False
        words = [token for token in tokens if token not in _FOREIGN_FUNCTION_WORDS]
        known = sum(map(self._vocabulary.is_known, words))
        return known * 2 <= len(words) and not self._vocabulary.may_be_entry(tuple(tokens))

    def _is_mostly_english(self, texts: Iterable[str]) -> bool:
        vocabulary = self._vocabulary
        words = [
            (token.lower(), text.isascii())
            for text in texts
            if not self._is_opaque(text, is_label=False)
            for token in tokenise(text)
            if len(token) > 2 and token.isalpha() and not token.isupper()
        ]
        most_foreign = len(words) * (1 - _LEAST_ENGLISH_SHARE)
        unknown = [
            (word, plain) for word, plain in words if not (plain and vocabulary.is_known(word))
        ]
        if len(unknown) <= most_foreign:
            return True
        split = vocabulary.split_run_together
        foreign = [word for word, plain in unknown if not (plain and split(word, frozenset()))]
        return len(set(foreign)) < _FEWEST_FOREIGN_WORDS or len(foreign) <= most_foreign


def _iri_copies_label(entity: Entity) -> bool:
    name = spelling_key("".join(tokenise(local_name(entity.iri))))
    return any(spelling_key("".join(tokenise(label.value))) == name for label in entity.labels)
