"""WordNet as a taxonomy: words, senses and YAGO classes lead to synsets.

YAGO's classes are WordNet 3.0 noun synsets, and carry the offset in their IRIs.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ontodisambig._util.arrays import Ints, Ragged
from ontodisambig._util.hierarchy import Taxonomy
from ontodisambig._util.lazy import lazy
from ontodisambig._util.text import without_accents
from ontodisambig.errors import MeasureError, UnknownWordError
from ontodisambig.measures.concepts import Information, NamedTaxonomy, NodeChoices
from ontodisambig.wordnet import Sense, WordNet, load_wordnet
from ontodisambig.wordnet.schema import HYPERNYMS, NOUN, VERB, VERSION

CORPORA = ("brown-min1", "brown", "brown-add1", "semcor", "semcor-add1")
_REMEMBERED_TERMS = 1 << 18

YAGO = "http://yago-knowledge.org/resource/"
DBPEDIA_YAGO = "http://dbpedia.org/class/yago/"
_CLASS = re.compile(
    r"<?(?:https?://(?:yago-knowledge\.org/resource|dbpedia\.org/class/yago)/|yago:|wordnet_)"
    r"\S*?1(\d{8})>?"
)


class _Hypernyms(Taxonomy):
    """WordNet is shallow, so its ancestors and depths are compiled."""

    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self.depths = wordnet.store.array("depths")

    @lazy
    def parents(self) -> Ragged:
        size = len(self._wordnet)
        return Ragged.from_pairs(*self._wordnet.related(np.arange(size), HYPERNYMS), size)

    def ancestors(self, nodes: Ints) -> tuple[Ints, Ints, Ints]:
        table = self._wordnet.ancestors
        owners, positions = table.locate(nodes)
        return owners, table.values[positions], self._wordnet.ancestor_steps[positions]


class WordNetConcepts(NamedTaxonomy):
    """WordNet's synsets, with information content from the corpus `ic`.

    Two words are compared as nouns if both can be nouns, else as verbs. `pos`, one of
    `n v a r`, keeps words to that part of speech.

    >>> WordNetConcepts().subsumer("dog.n.01", "cat.n.01")
    'carnivore.n.01'

    Raises:
        MeasureError: there is no such corpus or part of speech.
    """

    default_measure = "blend"

    def __init__(
        self, ic: str | None = None, pos: str | None = None, wordnet: WordNet | None = None
    ) -> None:
        if ic not in (None, *CORPORA):
            raise MeasureError(f"WordNet has no counts {ic!r}; choose one of {', '.join(CORPORA)}")
        if pos not in (None, *"nvar"):
            raise MeasureError(f"{pos!r} is not a part of speech; choose one of n, v, a, r")
        self.wordnet = load_wordnet() if wordnet is None else wordnet
        super().__init__(_Hypernyms(self.wordnet))
        self._corpus = ic or CORPORA[0]
        self.parts = pos or "nvar"
        self._hierarchies = [part for part in "nv" if part in self.parts]
        self._senses_in = lru_cache(_REMEMBERED_TERMS)(self._look_up)
        self.synsets_in = lru_cache(_REMEMBERED_TERMS)(self._synsets_in)

    def senses(self, term: str) -> list[Sense]:
        """Return the senses of a word, or the one that an identifier or YAGO class names."""
        if senses := [sense for part in self.parts for sense in self._senses_in(term, part)]:
            return senses
        if not term.strip():
            raise UnknownWordError("a word is missing")
        if any(self._senses_in(term, part) for part in "nvar"):
            raise UnknownWordError(f"{term!r} has no sense with the part of speech {self.parts}")
        raise UnknownWordError(f"WordNet {VERSION} has no word or sense {term!r}")

    def is_identifier(self, term: str) -> bool:
        """Tell whether a term names one sense, and is no word."""
        return not self.wordnet.senses(term) and bool(self._identified(term.strip()))

    def usage(self, term: str, part: str) -> float:
        """Return how common a term is in one part of speech, relative to its commonest."""
        uses = {p: sum(1 + sense.count for sense in self._senses_in(term, p)) for p in self.parts}
        return uses[part] / max(uses.values())

    def nodes(self, term: str) -> Sequence[int]:
        """Return the synsets of `senses`."""
        return [sense.synset for sense in self.senses(term)]

    def name(self, node: int) -> str:
        """Return a synset's name: `paper.n.05`."""
        return self.wordnet.synset(node).name

    def candidates(self, first: str, second: str) -> NodeChoices:
        """Return both terms' nouns, or else their verbs, or else all their synsets."""
        for part in self._hierarchies:
            if (a := self.synsets_in(first, part)) and (b := self.synsets_in(second, part)):
                return NodeChoices(a, b)
        return NodeChoices(self.nodes(first), self.nodes(second), in_hierarchy=False)

    def heights(self, nodes: Ints) -> Ints:
        """Return the greatest depth of nouns or of verbs, which get a root above their own."""
        depths, pos = self.taxonomy.depths, self.wordnet.pos
        nouns, verbs = depths[pos == NOUN].max(), depths[pos == VERB].max() + 1
        return np.where(pos[nodes] == NOUN, int(nouns), int(verbs))

    def _default_information(self) -> Information:
        counts = self.wordnet.corpus_counts(self._corpus.removesuffix("-min1")).astype(np.float64)
        pos, is_root = self.wordnet.pos, self.taxonomy.depths == 0
        totals = np.bincount(pos[is_root], weights=counts[is_root]).astype(np.float64)[pos]
        if self._corpus.endswith("-min1"):
            counts[totals > 0] = np.maximum(counts[totals > 0], 1)
        return Information.of(counts, totals)

    def _synsets_in(self, term: str, part: str) -> list[int]:
        return [sense.synset for sense in self._senses_in(term, part)]

    def _look_up(self, term: str, part: str) -> list[Sense]:
        if senses := self.wordnet.senses(term, part):
            return senses
        if self.wordnet.senses(term):
            return []
        return [sense for sense in self._not_as_listed(term.strip()) if sense.pos == part]

    def _identified(self, term: str) -> list[Sense]:
        wordnet = self.wordnet
        try:
            return [sense_of_yago(term, wordnet) if is_yago_class(term) else wordnet.sense(term)]
        except UnknownWordError:
            return []

    def _not_as_listed(self, term: str) -> list[Sense]:
        """Read a term as an identifier, or as a word with other spacing or accents."""
        if senses := self._identified(term):
            return senses
        wordnet = self.wordnet
        word = without_accents(" ".join(term.split())).replace("\u2019", "'")
        lexicon = wordnet.lexicon
        entries = lexicon.entries_like(word)
        listed = (wordnet.word_sense(n) for entry in entries for n in lexicon.entry_senses[entry])
        return wordnet.senses(word) or list(dict.fromkeys(listed))


def is_yago_class(text: str) -> bool:
    """Tell whether text is the IRI of a YAGO class that stands for a synset."""
    return _CLASS.fullmatch(text) is not None


def sense_of_yago(iri: str, wordnet: WordNet | None = None) -> Sense:
    """Return the synset of a YAGO class, in YAGO's own spelling or DBpedia's.

    >>> sense_of_yago("http://dbpedia.org/class/yago/Actor109765278")
    Sense('actor.n.01')

    Raises:
        UnknownWordError: the IRI stands for no synset.
    """
    if (match := _CLASS.fullmatch(iri)) is None:
        example = f"{DBPEDIA_YAGO}Actor109765278"
        raise UnknownWordError(f"{iri!r} is not a YAGO class from WordNet, such as {example}")
    return (load_wordnet() if wordnet is None else wordnet).sense(f"{match[1]}-n")


def yago_iri(sense: Sense) -> str:
    """Return YAGO's IRI of a noun synset. Any other raises `UnknownWordError`.

    >>> yago_iri(load_wordnet().sense("actor.n.01"))
    'http://yago-knowledge.org/resource/wordnet_actor_109765278'
    """
    return f"{YAGO}wordnet_{sense.lemmas[0].replace(' ', '_')}_{_number(sense)}"


def dbpedia_yago_iri(sense: Sense) -> str:
    """Return DBpedia's IRI of a noun synset. Any other raises `UnknownWordError`.

    >>> dbpedia_yago_iri(load_wordnet().sense("actor.n.01"))
    'http://dbpedia.org/class/yago/Actor109765278'
    """
    name = "".join(word[0].upper() + word[1:] for word in sense.lemmas[0].split())
    return f"{DBPEDIA_YAGO}{name}{_number(sense)}"


def _number(sense: Sense) -> str:
    if sense.pos != "n":
        raise UnknownWordError(f"{sense.name} is not a noun, so YAGO has no class for it")
    return "1" + sense.id.removesuffix("-n")
