"""What the pins demand of the candidates. No weight can outvote it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ontodisambig._util.arrays import Ints, Mask
from ontodisambig.voting.candidates import NO_SENSE, Candidates
from ontodisambig.voting.pins import Target, Verdict


class Constraints(NamedTuple):
    """The candidates under some pins."""

    candidates: Candidates
    """A pinned sense that a word lacks takes the row of its "no sense", so no row moves."""
    is_rejected: Mask
    heir: Ints
    """The pinned candidate that gets this one's probability, or -1."""


def constrain(candidates: Candidates, verdicts: Mapping[Target, Verdict]) -> Constraints:
    """Apply each verdict. One on a concept overrides one on the word that heads it."""
    size = len(candidates)
    is_rejected, heir = np.zeros(size, dtype=bool), np.full(size, -1, dtype=np.int32)
    if not verdicts:
        return Constraints(candidates, is_rejected, heir)
    sense, synset = candidates.sense.copy(), candidates.synset.copy()
    is_whole = candidates.is_whole.copy()
    for (concept, word), verdict in sorted(verdicts.items(), key=lambda item: not item[0][1]):
        for rows in _rows_of(concept, word, candidates):
            synsets = candidates.synset[rows].tolist()
            if verdict.rejected:
                rejected = {each.synset for each in verdict.rejected}
                is_rejected[rows] |= [each in rejected for each in synsets]
                heir[rows] = np.where(is_rejected[heir[rows]], -1, heir[rows])
            if verdict.fixed:
                meant = verdict.sense.synset if verdict.sense else NO_SENSE
                is_exact = verdict.fixed.relation == "exact"
                row = rows.start + _place(meant, is_exact, synsets, candidates.is_whole[rows])
                if verdict.sense and meant not in synsets:
                    sense[row], synset[row] = verdict.sense.number, meant
                elif not verdict.sense:
                    sense[row] = synset[row] = NO_SENSE
                if verdict.fixed.relation:
                    is_whole[row] = is_exact
                heir[rows], is_rejected[rows] = row, False
    changed = replace(candidates, sense=sense, synset=synset, is_whole=is_whole, is_none=synset < 0)
    return Constraints(changed, is_rejected, heir)


def _rows_of(concept: int, word: str, candidates: Candidates) -> Iterator[slice]:
    """Yield the concept's main slot, or else each reading and modifier that is this word."""
    bounds, first_row = candidates.of_slot.bounds, candidates.of_reading.bounds
    readings = candidates.readings
    if not word:
        yield slice(bounds.item(concept), bounds.item(concept + 1))
        return
    for slot in candidates.slots.of_concept[concept]:
        first, last = (candidates.reading.item(row) for row in (bounds[slot], bounds[slot + 1] - 1))
        for reading in range(first, last + 1):
            if readings.words[readings.word[reading]].text == word:
                yield slice(first_row.item(reading), first_row.item(reading + 1))


def _place(meant: int, is_exact: bool, synsets: list[int], is_whole: Mask) -> int:
    """Return the candidate that has the sense, or else a "no sense" that can stand for it."""
    if meant in synsets:
        return synsets.index(meant)
    spare = [at for at, synset in enumerate(synsets) if synset == NO_SENSE]
    return next((at for at in spare if is_whole[at] == is_exact), spare[0])
