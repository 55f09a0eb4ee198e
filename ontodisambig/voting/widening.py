"""Makes a pinned sense a candidate, even if the name would not lead to it."""

from ontodisambig.names import Name, Word
from ontodisambig.names.concepts import Concept
from ontodisambig.wordnet import Sense, WordNet


def has_sense(word: Word | None, sense: Sense, wordnet: WordNet) -> bool:
    """Tell whether the sense is among the word's candidates."""
    return word is not None and sense.synset in wordnet.sense_synset[list(word.senses)]


def with_main_sense(concept: Concept, sense: Sense, relation: str, wordnet: WordNet) -> Name:
    """Return the concept's name with the sense as one of the whole (`exact`) or of its head."""
    name = concept.name._replace(reason=None)
    unknown = Word(name.text or concept.title)
    if relation == "exact":
        return name._replace(whole=_with_sense(name.whole or unknown, sense, wordnet))
    if whole := name.whole:
        # The whole name would keep a sense that it shares with its head.
        others = tuple(n for n in whole.senses if wordnet.sense_synset[n] != sense.synset)
        name = name._replace(whole=whole._replace(senses=others) if others else None)
    if name.head is None:
        return name._replace(words=(_with_sense(unknown, sense, wordnet), *name.words), head=0)
    return with_word_sense(name, name.head, sense, wordnet)


def with_word_sense(name: Name, position: int, sense: Sense, wordnet: WordNet) -> Name:
    """Return the name with the sense as one of the word at `position`."""
    words = list(name.words)
    words[position] = _with_sense(words[position], sense, wordnet)
    return name._replace(words=tuple(words))


def with_qualifiers(name: Name, texts: set[str]) -> Name:
    """Return the name with these modifiers as qualifiers, which the whole does not absorb."""
    inner = range(len(name.words) - name.qualifiers)
    moved = [at for at in inner if at != name.head and name.words[at].text in texts]
    order = [*(at for at in inner if at not in moved), *moved, *range(len(inner), len(name.words))]
    return name._replace(
        words=tuple(name.words[at] for at in order),
        head=None if name.head is None else order.index(name.head),
        qualifiers=name.qualifiers + len(moved),
    )


def _with_sense(word: Word, sense: Sense, wordnet: WordNet) -> Word:
    if has_sense(word, sense, wordnet):
        return word
    entry = int(wordnet.sense_entry[sense.number])
    lemma = word.lemma if word.senses else wordnet.lexicon.spelling_of(entry)
    return word._replace(senses=(*word.senses, sense.number), lemma=lemma)
