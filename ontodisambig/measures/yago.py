"""YAGO's classes are WordNet 3.0 noun synsets, and carry the offset in their IRIs."""

import re

from ontodisambig.errors import UnknownWordError
from ontodisambig.wordnet import Sense, WordNet, load_wordnet

YAGO = "http://yago-knowledge.org/resource/"
DBPEDIA_YAGO = "http://dbpedia.org/class/yago/"

_CLASS = re.compile(
    r"<?(?:https?://(?:yago-knowledge\.org/resource|dbpedia\.org/class/yago)/|yago:|wordnet_)"
    r"\S*?1(\d{8})>?"
)


def is_yago_class(text: str) -> bool:
    """Tell whether text is the IRI of a YAGO class that stands for a synset."""
    return _CLASS.fullmatch(text) is not None


def sense_of_yago(iri: str, wordnet: WordNet | None = None) -> Sense:
    """Return the synset of a YAGO class, in YAGO's own spelling or DBpedia's."""
    if (match := _CLASS.fullmatch(iri)) is None:
        example = f"{DBPEDIA_YAGO}Actor109765278"
        raise UnknownWordError(f"{iri!r} is not a YAGO class from WordNet, such as {example}")
    return (load_wordnet() if wordnet is None else wordnet).sense(f"{match[1]}-n")


def yago_iri(sense: Sense) -> str:
    """Return YAGO's IRI of a noun synset: `.../wordnet_actor_109765278`."""
    return f"{YAGO}wordnet_{sense.lemmas[0].replace(' ', '_')}_{_number(sense)}"


def dbpedia_yago_iri(sense: Sense) -> str:
    """Return DBpedia's IRI of a noun synset: `.../Actor109765278`."""
    name = "".join(word[0].upper() + word[1:] for word in sense.lemmas[0].split())
    return f"{DBPEDIA_YAGO}{name}{_number(sense)}"


def _number(sense: Sense) -> str:
    if sense.pos != "n":
        raise UnknownWordError(f"{sense.name} is not a noun, so YAGO has no class for it")
    return "1" + sense.id.removesuffix("-n")
