"""Writes the tables that restate Princeton's files."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import numpy as np
from nltk.stem import LancasterStemmer

from ontodisambig._util.arrays import Ragged
from ontodisambig._util.text import content_words
from ontodisambig.wordnet.compiler import sources as parse
from ontodisambig.wordnet.compiler.sources import Address, SynsetRecord
from ontodisambig.wordnet.schema import POS_LETTERS, RELATIONS, spelling_key
from ontodisambig.wordnet.store import Store


def write_core(sources: Mapping[str, str], store: Store) -> None:
    """Write synsets, word senses, entries, morphology, stems and corpus counts."""
    synsets = list(parse.parse_synsets(sources))
    numbers = {synset.address: number for number, synset in enumerate(synsets)}
    _write_synsets(synsets, numbers, store)
    entries = _write_senses(synsets, numbers, sources, store)
    _write_stems(synsets, entries, store)
    _write_counts(numbers, sources, store)
    irregular = parse.parse_irregular_forms(sources)
    store.put_dictionary("irregular_forms", list(irregular))
    store.put_strings("irregular_bases", ["|".join(bases) for bases in irregular.values()])
    store.put_strings("lexfile_names", sources["lexnames"].split()[1::3])


def _write_synsets(
    synsets: Sequence[SynsetRecord], numbers: Mapping[Address, int], store: Store
) -> None:
    store.put_array("pos", [POS_LETTERS.index(each.address[0]) for each in synsets], np.uint8)
    store.put_array("offset", [each.address[1] for each in synsets], np.int32)
    store.put_array("lexfile", [each.lexfile for each in synsets], np.uint8)
    store.put_strings("gloss", [each.gloss for each in synsets])
    pointers = [dict.fromkeys(each.pointers) for each in synsets]
    store.put_ragged("pointers", Ragged.from_rows([numbers[to] for _, to in p] for p in pointers))
    relations = [RELATIONS.index(relation) for row in pointers for relation, _ in row]
    store.put_array("pointer_relation", relations, np.uint8)


def _write_senses(
    synsets: Sequence[SynsetRecord],
    numbers: Mapping[Address, int],
    sources: Mapping[str, str],
    store: Store,
) -> list[str]:
    """Write word senses and entries, and return each entry's lemma."""
    senses = [(lemma, each.address) for each in synsets for lemma in each.lemmas]
    known = parse.parse_senses(sources)
    records = [known[lemma.lower(), address] for lemma, address in senses]
    store.put_array("first_sense", np.cumsum([0, *(len(s.lemmas) for s in synsets)]), np.int32)
    store.put_array("sense_synset", [numbers[address] for _, address in senses], np.int32)
    store.put_strings("sense_lemma", [lemma for lemma, _ in senses])
    store.put_array("sense_capitalised", [lemma != lemma.lower() for lemma, _ in senses], bool)
    store.put_strings("sense_key_tail", [record.key_tail for record in records])
    store.put_array("sense_count", [record.tag_count for record in records], np.uint16)

    # A synset may hold two lemmas that differ only in case; the entry leads to the lower-case one.
    sense_of = {(lemma.lower(), address): at for at, (lemma, address) in enumerate(senses)}
    sense_of |= {sense: at for at, sense in enumerate(senses) if sense in sense_of}
    entries = sorted(parse.parse_entries(sources), key=lambda entry: spelling_key(entry[0]))
    store.put_strings("entry_text", [lemma for lemma, _, _ in entries])
    store.put_array("entry_pos", [POS_LETTERS.index(pos) for _, pos, _ in entries], np.uint8)
    rows = ([sense_of[lemma, address] for address in listed] for lemma, _, listed in entries)
    store.put_ragged("entry_senses", Ragged.from_rows(rows))
    places = {
        (lemma, address): (entry, rank)
        for entry, (lemma, _, listed) in enumerate(entries)
        for rank, address in enumerate(listed, 1)
    }
    sense_entry, sense_number = zip(*(places[a.lower(), b] for a, b in senses), strict=True)
    store.put_array("sense_entry", sense_entry, np.int32)
    store.put_array("sense_number", sense_number, np.uint8)

    runs = {key: len(list(run)) for key, run in groupby(spelling_key(e[0]) for e in entries)}
    store.put_dictionary("spellings", list(runs))
    store.put_dictionary("endings", _endings(e for e, pos, _ in entries if pos in "na"))
    store.put_array("spelling_first_entry", np.cumsum([0, *runs.values()]), np.int32)
    return [lemma for lemma, _, _ in entries]


def _endings(lemmas: Iterable[str]) -> list[str]:
    endings = set()
    for lemma in lemmas:
        for spelling in {lemma, lemma.replace("'s ", " ")}:
            words = re.split("[ -]", spelling)
            endings |= {spelling_key(words[-1]), spelling_key("".join(words[-2:]))}
    return sorted(endings)


def _write_stems(synsets: Sequence[SynsetRecord], entries: list[str], store: Store) -> None:
    glosses = [content_words(each.gloss) for each in synsets]
    lemma_words = content_words(" ".join(lemma for each in synsets for lemma in each.lemmas))
    words = sorted({word for gloss in glosses for word in gloss}.union(lemma_words))
    stemmer = LancasterStemmer()
    stems: dict[str, int] = {}
    stem_of = {word: stems.setdefault(stemmer.stem(word), len(stems)) for word in words}
    store.put_dictionary("words", words)
    store.put_array("word_stem", list(stem_of.values()), np.int32)
    # A lemma of several words is its own stem.
    entry_stems = [stem_of[e] if e in stem_of else stems.setdefault(e, len(stems)) for e in entries]
    store.put_array("entry_stem", entry_stems, np.int32)
    store.put_strings("stems", list(stems))
    store.put_ragged("gloss_stems", Ragged.from_rows([stem_of[w] for w in g] for g in glosses))


def _write_counts(numbers: Mapping[Address, int], sources: Mapping[str, str], store: Store) -> None:
    for name in ("brown", "brown-add1", "semcor", "semcor-add1"):
        counts = np.zeros(len(numbers), dtype=np.float32)
        for address, count in parse.parse_counts(sources[f"ic-{name}.dat"]):
            counts[numbers[address]] = count
        store.put_array(f"counts-{name}", counts)
