"""One meaning of one word."""

import re
from dataclasses import dataclass, field

import numpy as np

from ontodisambig.wordnet.schema import HYPERNYMS, POS_LETTERS
from ontodisambig.wordnet.tables import Tables

_EXAMPLES = re.compile(r'[;:]?\s*"[^"]*(?:"|$)')


def definition_of(gloss: str) -> str:
    """Return a gloss without its quoted examples."""
    return " ".join(_EXAMPLES.sub(" ", gloss).split()).strip("; ")


@dataclass(frozen=True, slots=True, repr=False)
class Sense:
    """A synset, seen through one of its lemmas. Senses of the same synset are equal."""

    synset: int
    number: int = field(compare=False)
    """The word sense's number in the index."""
    _tables: Tables = field(compare=False)

    def __repr__(self) -> str:
        return f"Sense({self.name!r})"

    @classmethod
    def of_synset(cls, tables: Tables, synset: int) -> "Sense":
        """Return a synset under its first lemma."""
        return cls(int(synset), int(tables.first_sense[synset]), tables)

    @property
    def pos(self) -> str:
        """One of `n v a r`; satellite adjectives count as `a`."""
        return POS_LETTERS[self._tables.pos[self.synset]]

    @property
    def id(self) -> str:
        """Princeton's offset and the part of speech: `06269956-n`."""
        return f"{self._tables.offset[self.synset]:08d}-{self.pos}"

    @property
    def name(self) -> str:
        """The synset's first lemma, part of speech and sense number: `paper.n.05`."""
        first = int(self._tables.first_sense[self.synset])
        lemma = self._tables.sense_lemma[first].lower().replace(" ", "_")
        return f"{lemma}.{self.pos}.{self._tables.sense_number[first]:02d}"

    @property
    def ili(self) -> str:
        """The id in the Interlingual Index: `i69456`."""
        return f"i{self.synset + 1}"

    @property
    def key(self) -> str:
        """The sense key of the lemma: `paper%1:10:02::`."""
        return f"{self.lemma.lower().replace(' ', '_')}%{self._tables.sense_key_tail[self.number]}"

    @property
    def lemma(self) -> str:
        """The word through which this sense was reached, with spaces and WordNet's capitals."""
        return self._tables.sense_lemma[self.number]

    @property
    def lemmas(self) -> tuple[str, ...]:
        """All words of the synset."""
        first, end = self._tables.first_sense[self.synset : self.synset + 2]
        return tuple(self._tables.sense_lemma[number] for number in range(first, end))

    @property
    def gloss(self) -> str:
        """The definition with its examples."""
        return self._tables.gloss[self.synset]

    @property
    def definition(self) -> str:
        """The gloss without its examples."""
        return definition_of(self.gloss)

    @property
    def lexfile(self) -> str:
        """The lexicographer file, WordNet's coarse category: `noun.food`."""
        return self._tables.lexfile_names[int(self._tables.lexfile[self.synset])]

    @property
    def count(self) -> int:
        """How often the lemma was tagged with this sense in SemCor."""
        return int(self._tables.sense_count[self.number])

    def related(self, *relations: str) -> tuple["Sense", ...]:
        """Return the synsets one step away, along relations named in `schema.RELATIONS`."""
        _, targets = self._tables.related(np.array([self.synset]), relations)
        return tuple(self.of_synset(self._tables, each) for each in dict.fromkeys(targets.tolist()))

    def hypernym_path(self) -> tuple["Sense", ...]:
        """Return the chain of first hypernyms, from the nearest to the root."""
        path = [self]
        while (above := path[-1].related(*HYPERNYMS)) and above[0] not in path:
            path.append(above[0])
        return tuple(path[1:])
