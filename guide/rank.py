"""Prints the likeliest words that the guide lacks, each with its senses."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import log1p
from pathlib import Path

from ontodisambig import Error, Sense, disambiguate, load_wordnet
from ontodisambig._util.text import STOP_WORDS, content_words
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.compiler.guide import read_guide
from ontodisambig.wordnet.schema import HYPERNYMS, HYPONYMS

LISTS = {"ambiguous": "n", "single": "n", "verbs": "v", "adjectives": "a"}


def uses_in_glosses(wordnet: WordNet, pos: str) -> Counter[str]:
    """Count lemmas of one or two words in the definitions."""
    written: Counter[str] = Counter()
    for synset in range(len(wordnet)):
        words = content_words(wordnet.synset(synset).definition)
        written.update([*words, *map(" ".join, pairwise(words))])
    uses: Counter[str] = Counter()
    for text, count in written.items():
        for lemma in wordnet.lexicon.base_forms(text, pos)[-1:]:
            uses[lemma] += count
    return uses


def uses_in_compounds(wordnet: WordNet, pos: str) -> Counter[str]:
    """Count the nouns that end WordNet's compounds, or the adjectives that begin them."""
    lexicon = wordnet.lexicon
    entries = (each for each in range(len(lexicon.entry_text)) if lexicon.pos_of(each) == "n")
    compounds = (lexicon.entry_text[entry].split() for entry in entries)
    return Counter(words[-(pos == "n")] for words in compounds if len(words) > 1 and pos != "v")


def uses_in_names(files: Iterable[Path], pos: str) -> Counter[str]:
    """Count each ontology's use of a word, with diminishing returns within one ontology."""
    uses: Counter[str] = Counter()
    for path in files:
        try:
            kind = "properties" if pos == "v" else "classes"
            result = disambiguate(path, method="first-sense", entities=kind)
        except Error as error:
            print(error, file=sys.stderr)
            continue
        words = (word for concept in result for word in concept.words if word.head or pos != "n")
        lemmas = Counter(w.sense.lemma.lower() for w in words if w.sense and w.sense.pos == pos)
        uses.update({lemma: 1 + log1p(count) / 2 for lemma, count in lemmas.items()})
    return uses


def ranked_words(wordnet: WordNet, wanted: str, files: Iterable[Path]) -> list[str]:
    """Return the words of one list that the guide lacks, likeliest first."""
    pos, lexicon = LISTS[wanted], wordnet.lexicon
    glosses, compounds = uses_in_glosses(wordnet, pos), uses_in_compounds(wordnet, pos)
    names, known = uses_in_names(files, pos), {line.entry for line in read_guide(wordnet)}
    scores = {}
    for entry in range(len(lexicon.entry_text)):
        word = lexicon.entry_text[entry]
        if lexicon.pos_of(entry) != pos or entry in known or word in STOP_WORDS or len(word) < 2:
            continue
        senses = wordnet.lemma_senses(word, pos)
        if (len(senses) == 1) != (wanted == "single"):
            continue
        # A gloss that says "large" or "American" seldom means the noun.
        tagged = sum(sense.count for sense in wordnet.senses(word))
        in_this_pos = (sum(sense.count for sense in senses) + 1) / (tagged + 1)
        is_proper = all(sense.lemma != word for sense in senses)
        has_kinds = any(sense.related(*HYPONYMS) for sense in senses)
        score = log1p(glosses[word] * in_this_pos) + log1p(compounds[word]) + has_kinds / 2
        scores[word] = score * (0.4 if is_proper else 1) + 2 * log1p(names[word])
    return sorted(scores, key=lambda word: (-scores[word], word))


def sheet(word: str, senses: list[Sense]) -> Iterator[str]:
    """Yield all that a word's lines are written from."""
    yield f"# {word}"
    for sense in senses:
        others = [lemma for lemma in sense.lemmas if lemma != word][:3]
        above = [each.lemma for each in sense.related(*HYPERNYMS)][:1]
        notes = "".join([*(f" ={lemma}" for lemma in others), *(f" <{lemma}" for lemma in above)])
        yield f"{sense.name}{notes}: {sense.definition if sense.pos == 'n' else sense.gloss}"


def main() -> None:
    """Print one sheet."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", choices=LISTS)
    parser.add_argument("count", type=int)
    parser.add_argument("--names", type=Path, help="a folder of ontologies whose names count")
    options, wordnet = parser.parse_args(), load_wordnet()
    files = sorted(options.names.iterdir()) if options.names else []
    for word in ranked_words(wordnet, options.list, files)[: options.count]:
        print(*sheet(word, wordnet.lemma_senses(word, LISTS[options.list])), sep="\n")


if __name__ == "__main__":
    main()
