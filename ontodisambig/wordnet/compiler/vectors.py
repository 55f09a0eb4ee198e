"""Writes the dense vectors and the sense guide.

The vectors are the main directions of a matrix of texts by terms. The texts are WordNet's
extended glosses and the guide's lines, so no outside model is needed.
"""

from collections.abc import Sequence

import numpy as np
from scipy import linalg, sparse

from ontodisambig._util.arrays import Floats, Ragged
from ontodisambig._util.dense import unit_rows
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.compiler.gloss_vectors import Glosses
from ontodisambig.wordnet.compiler.guide import NO_SENSE, GuideLine
from ontodisambig.wordnet.store import Store
from ontodisambig.wordnet.vectors import NO_LINE, STEPS_PER_UNIT

_DIMENSIONS, _SPARE_DIMENSIONS, _ITERATIONS = 128, 32, 3
# A line says more about the words of names than a gloss does.
_LINE_WEIGHT = 2.5
_NEIGHBOUR_WEIGHT = 0.5
# Without this, the commonest terms would take most dimensions for themselves.
_DAMPING_OF_COMMON_TERMS = 0.25


def write_guide(wordnet: WordNet, lines: Sequence[GuideLine], store: Store) -> None:
    """Write the lines, after an empty one for `NO_LINE`."""
    of_sense = np.full(len(wordnet.sense_synset), NO_LINE)
    of_no_sense = np.full(len(wordnet.lexicon.entry_text), NO_LINE)
    for number, line in enumerate(lines, NO_LINE + 1):
        if line.sense == NO_SENSE:
            of_no_sense[line.entry] = number
        else:
            of_sense[line.sense] = number
    store.put_array("guide_line_of_sense", of_sense, np.int32)
    store.put_array("guide_line_of_no_sense", of_no_sense, np.int32)
    entries = [line.entry for line in lines]
    store.put_array("guide_has_entry", np.bincount(entries, minlength=len(of_no_sense)), bool)
    store.put_array("guide_share", [0, *(line.share for line in lines)], np.uint8)
    cues = wordnet.text_terms(["", *(" ".join(line.cues) for line in lines)])
    store.put_ragged("guide_cues", cues, np.uint16)


def write_vectors(
    wordnet: WordNet, glosses: Glosses, lines: Sequence[GuideLine], store: Store
) -> None:
    """Write a vector for each term, each synset and each line."""
    rarity = sparse.diags_array(wordnet.term_rarity)
    cues = _matrix(wordnet.guide.cues, len(wordnet.terms))
    words = ["", *(wordnet.lexicon.entry_text[line.entry] for line in lines)]
    headwords = _matrix(wordnet.text_terms(words), len(wordnet.terms))
    senses = np.array([NO_SENSE, *(line.sense for line in lines)])
    sensed = np.flatnonzero(senses != NO_SENSE)
    of_synset = sparse.csr_array(
        (np.ones(len(sensed)), (wordnet.sense_synset[senses[sensed]], sensed)),
        shape=(len(wordnet), len(words)),
    )
    cued = of_synset @ cues
    texts = sparse.vstack(
        [
            _unit((glosses.extended + cued).log1p() @ rarity),
            _LINE_WEIGHT * _unit((cues + headwords) @ rarity),
        ]
    )
    texts = texts @ sparse.diags_array(
        (1e-3 + (texts * texts).sum(axis=0)) ** -_DAMPING_OF_COMMON_TERMS
    )
    terms = unit_rows(_main_directions(sparse.csr_array(texts, dtype=np.float32)))
    # What all texts have in common would make any two look alike.
    use = texts.sum(axis=0)
    terms = unit_rows(terms - (use @ terms / use.sum()).astype(np.float32))
    own = unit_rows((glosses.own + cued).log1p() @ rarity @ terms)
    synsets = unit_rows(own + _NEIGHBOUR_WEIGHT * unit_rows(glosses.neighbours @ own))
    of_lines = unit_rows(unit_rows(cues @ rarity @ terms) + of_synset.T @ synsets)
    for name, vectors in (("term_vectors", terms), ("portraits", np.vstack([synsets, of_lines]))):
        store.put_array(name, np.rint(vectors * STEPS_PER_UNIT).clip(-127, 127), np.int8)


def _matrix(rows: Ragged, width: int) -> sparse.csr_array:
    ones = np.ones(len(rows.values), dtype=np.float32)
    return sparse.csr_array((ones, rows.pairs()), shape=(len(rows), width))


def _unit(rows: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(((rows * rows).sum(axis=1) + 1e-12) ** -0.5) @ rows


def _main_directions(texts: sparse.csr_array) -> Floats:
    """Return each term's place, by a seeded randomised SVD (Halko, Martinsson and Tropp 2011)."""
    # RandomState's numbers are the same in every NumPy release.
    basis = np.random.RandomState(0).standard_normal(
        (texts.shape[1], _DIMENSIONS + _SPARE_DIMENSIONS)
    )
    basis, transposed = basis.astype(np.float32), sparse.csr_array(texts.T)
    for _ in range(_ITERATIONS):
        basis, _ = linalg.qr(transposed @ (texts @ basis), mode="economic")
    projected = texts @ basis
    squares, turn = linalg.eigh((projected.T @ projected).astype(np.float64))
    kept = slice(None, -_DIMENSIONS - 1, -1)
    places: Floats = basis @ (turn[:, kept] * squares[kept] ** 0.25).astype(np.float32)
    return places
