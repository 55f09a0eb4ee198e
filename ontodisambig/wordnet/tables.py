"""The index's tables, for steps that work on whole arrays.

A synset is a number from 0 to 117,658. A word sense is one lemma in one synset; a synset's word
senses are consecutive numbers, in the order of its lemmas.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count

import numpy as np

from ontodisambig._util.arrays import Floats, Ints, Mask, Ragged, spans
from ontodisambig._util.lazy import lazy
from ontodisambig._util.sparse import SparseVectors
from ontodisambig._util.text import content_words
from ontodisambig.wordnet.lexicon import Lexicon
from ontodisambig.wordnet.schema import RELATIONS
from ontodisambig.wordnet.store import Store, Strings
from ontodisambig.wordnet.vectors import Guide, Vectors


class Tables:
    """Columns by synset and by word sense, and the links between synsets."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.lexicon = Lexicon(store)
        self.lexfile_names = store.strings("lexfile_names")

        self.offset: Ints = store.array("offset")
        self.pos: Ints = store.array("pos")
        self.lexfile: Ints = store.array("lexfile")
        self.gloss = store.strings("gloss")
        self.first_sense: Ints = store.array("first_sense")
        self.pointers = store.ragged("pointers")
        self.pointer_relation: Ints = store.array("pointer_relation")

        self.sense_synset: Ints = store.array("sense_synset")
        self.sense_entry: Ints = store.array("sense_entry")
        self.sense_lemma = store.strings("sense_lemma")
        self.sense_capitalised: Mask = store.array("sense_capitalised")
        self.sense_key_tail = store.strings("sense_key_tail")
        self.sense_number: Ints = store.array("sense_number")
        self.sense_count: Ints = store.array("sense_count")

    def __len__(self) -> int:
        return len(self.offset)

    def related(self, synsets: Ints, relations: Sequence[str]) -> tuple[Ints, Ints]:
        """Follow relations one step, returning each source's place in `synsets` and the target."""
        wanted = np.array([relation in relations for relation in RELATIONS])
        owners, positions = self.pointers.locate(synsets)
        keep = wanted[self.pointer_relation[positions]]
        return owners[keep], self.pointers.values[positions[keep]]

    def word_senses(self, synsets: Ints) -> tuple[Ints, Ints]:
        """Return, for each lemma of `synsets`, its synset's place there and its word sense."""
        first = self.first_sense[synsets]
        return spans(first, self.first_sense[synsets + 1] - first)

    @lazy
    def ancestors(self) -> Ragged:
        """Each synset and all its hypernyms and instance hypernyms, nearest first."""
        return self.store.ragged("ancestors")

    @lazy
    def ancestor_steps(self) -> Ints:
        """The fewest steps up to each of `ancestors.values`."""
        return self.store.array("ancestor_steps")

    @lazy
    def category(self) -> Ints:
        """`lexfile`, with the top synsets moved to the files that they head."""
        return self.store.array("category")

    @lazy
    def division(self) -> Ints:
        """The synset that names each one's top division, such as person or event, or -1."""
        return self.store.array("division")

    @lazy
    def gloss_vectors(self) -> SparseVectors:
        """Unit-length TF-IDF vectors of each synset's words and gloss and its neighbours'."""
        return SparseVectors(
            self.store.ragged("gloss_vectors"), self.store.array("gloss_vector_weights")
        )

    @lazy
    def plain_gloss_vectors(self) -> SparseVectors:
        """The same for each synset's own definition alone."""
        return SparseVectors(
            self.store.ragged("plain_gloss_vectors"), self.store.array("plain_gloss_vector_weights")
        )

    @lazy
    def terms(self) -> Strings:
        """The word that stands for each term of `gloss_vectors`."""
        return self.store.strings("terms")

    @lazy
    def vectors(self) -> Vectors:
        """The dense vectors of terms, synsets and the guide's lines."""
        return Vectors(self.store)

    @lazy
    def guide(self) -> Guide:
        """What each word means in the names of concepts."""
        return Guide(self.store)

    def text_terms(self, texts: Iterable[str]) -> Ragged:
        """Return the terms of each text's content words, in order, as far as they have any."""
        words, term_of = self.store.dictionary("term_words"), self.store.array("word_term").data

        @cache
        def term(word: str) -> int:
            number = self.lexicon.find_form(words, word)
            return term_of[number] if number >= 0 else -1

        # Texts repeat their pieces, so each distinct piece is read once.
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        pieces = Ragged.from_rows([[*map(numbers.__getitem__, text.split())] for text in texts])
        of_piece = Ragged.from_rows([[*map(term, content_words(piece))] for piece in numbers])
        places, terms = of_piece.take(pieces.values)
        rows = pieces.pairs()[0][places]
        return Ragged.from_sorted(rows[terms >= 0], terms[terms >= 0], len(pieces))

    @lazy
    def term_rarity(self) -> Floats:
        """Each term's inverse document frequency over the glosses."""
        return self.store.array("term_rarity")

    @lazy
    def entry_stem(self) -> Ints:
        """The Lancaster stem of each entry."""
        return self.store.array("entry_stem")

    @lazy
    def gloss_stems(self) -> Ragged:
        """The Lancaster stems of each gloss's content words, in order."""
        return self.store.ragged("gloss_stems")

    def corpus_counts(self, name: str) -> Floats:
        """Return how often each synset or a descendant occurs in a corpus.

        The names are `brown`, `semcor`, and `brown-add1` and `semcor-add1` with add-one smoothing.
        """
        return self.store.array(f"counts-{name}")
