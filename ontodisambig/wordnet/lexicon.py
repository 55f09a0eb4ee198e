"""From written words to WordNet's entries and word senses: spelling, morphology and stems."""

from ontodisambig._util.lazy import lazy
from ontodisambig.wordnet.schema import POS_LETTERS, spelling_key
from ontodisambig.wordnet.store import Dictionary, Store

# Morphy's rules of detachment, as (ending, replacement).
_ENDINGS = {
    "n": (
        *(("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z")),
        *(("ches", "ch"), ("shes", "sh"), ("men", "man"), ("ies", "y")),
    ),
    "v": (
        *(("s", ""), ("ies", "y"), ("es", "e"), ("es", "")),
        *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    ),
    "a": (("er", ""), ("est", ""), ("er", "e"), ("est", "e")),
    "r": (),
}
_RULES = [(ending, new, pos) for pos, rules in _ENDINGS.items() for ending, new in rules]
_BY_LAST_LETTER = {
    ending[-1]: [rule for rule in _RULES if rule[0][-1] == ending[-1]] for ending, _, _ in _RULES
}


class Lexicon:
    """An entry is a lower-case lemma in one part of speech; its word senses are in sense order."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.spellings = store.dictionary("spellings")
        self.endings = store.dictionary("endings")
        """The spelling keys of the last one or two words of every noun and adjective."""
        self._first_entry = store.array("spelling_first_entry").data
        self.entry_text = store.strings("entry_text")
        self.entry_pos = store.array("entry_pos")
        self.entry_senses = store.ragged("entry_senses")
        self._pos_view = self.entry_pos.data
        self._irregular = store.dictionary("irregular_forms")
        self._irregular_bases = store.strings("irregular_bases")

    def entries_like(self, text: str) -> range:
        """Return the entries, of any part of speech, that differ only in spacing or case."""
        spelling = self.spellings.find(text.lower() if text.isalpha() else spelling_key(text))
        if spelling < 0:
            return range(0)
        return range(self._first_entry[spelling], self._first_entry[spelling + 1])

    def pos_of(self, entry: int) -> str:
        """Return the entry's part of speech: one of `n v a r`."""
        return POS_LETTERS[self._pos_view[entry]]

    def entry(self, lemma: str, pos: str) -> int:
        """Return the entry spelled exactly so, apart from case and `_` for a space, or -1."""
        wanted = lemma.lower().replace("_", " ")
        for entry in self.entries_like(wanted):
            if self.pos_of(entry) == pos and self.entry_text[entry] == wanted:
                return entry
        return -1

    def inflections(self, word: str) -> list[tuple[str, str]]:
        """Return what a lower-case word could inflect, existing or not, as (pos, base form)."""
        regular = [
            (pos, word.removesuffix(ending) + replacement)
            for ending, replacement, pos in _BY_LAST_LETTER.get(word[-1:], ())
            if word.endswith(ending)
        ]
        if word not in self._irregular_forms:
            return regular
        listed = {pos: at for pos in _ENDINGS if (at := self._irregular.find(f"{pos} {word}")) >= 0}
        return [
            *((pos, b) for pos, at in listed.items() for b in self._irregular_bases[at].split("|")),
            *(each for each in regular if each[0] not in listed),
        ]

    @lazy
    def _irregular_forms(self) -> set[str]:
        return {key[2:] for key in self._irregular}

    def possible_bases(self, word: str, pos: str) -> list[str]:
        """The same in one part of speech."""
        return [base for of_pos, base in self.inflections(word) if of_pos == pos]

    def base_forms(self, word: str, pos: str) -> list[str]:
        """Return the word and the words it inflects, as far as WordNet lists them.

        `stamina` gives itself and `stamen`; `geese` gives `goose`.
        """
        word = word.lower().replace("_", " ")
        forms = dict.fromkeys([word, *self.possible_bases(word, pos)])
        return [form for form in forms if self.entry(form, pos) >= 0]

    def find_form(self, words: Dictionary, word: str) -> int:
        """Return the place in `words` of a lower-case word or else of its base form, or -1."""
        number = words.find(word)
        if number < 0:
            inflections = self.inflections(word)
            bases = (base for wanted in "nva" for pos, base in inflections if pos == wanted)
            number = next((found for found in map(words.find, bases) if found >= 0), -1)
        return number

    @lazy
    def stems(self) -> "Stems":
        """The Lancaster stems of all words in WordNet's lemmas and glosses."""
        return Stems(self._store)


class Stems:
    """Stems by table, since importing NLTK's stemmer takes longer than a whole run."""

    def __init__(self, store: Store) -> None:
        self.words = store.dictionary("words")
        self.of_word = store.array("word_stem")
        self.text = store.strings("stems")
