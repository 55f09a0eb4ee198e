"""Reads and checks the sense guide's tables. `guide/README.md` describes them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ontodisambig.errors import WordNetError
from ontodisambig.wordnet import WordNet

GUIDE_FOLDER = Path(__file__).parents[3] / "guide"
NO_SENSE = -1

_LINE = re.compile(r"([^\t]+)\t([^\t]+\.([nva])(?:\.\d+)?)\t(\d+)\t([a-z0-9' -]+)")
_CUES = range(6, 31)


class GuideLine(NamedTuple):
    """What the guide says of one word sense, or of the meanings that an entry lacks."""

    entry: int
    sense: int
    """The word sense's number, or `NO_SENSE`."""
    share: int
    cues: tuple[str, ...]
    place: str


def read_guide(wordnet: WordNet, files: Iterable[Path] | None = None) -> list[GuideLine]:
    """Return the lines of these files, or of the whole guide.

    Raises:
        WordNetError: listing every line that is out of form.
    """
    lines, faults = [], []
    for path in sorted(GUIDE_FOLDER.glob("*.tsv")) if files is None else files:
        for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            place = f"{path.name}, line {number}"
            try:
                lines.append(_parse(text, place, wordnet))
            except ValueError as error:
                faults.append(f"{place}: {error}")
    faults += _entry_faults(lines, wordnet)
    if faults:
        raise WordNetError("\n".join(faults))
    return lines


def _parse(text: str, place: str, wordnet: WordNet) -> GuideLine:
    if not (fields := _LINE.fullmatch(text)):
        raise ValueError("expected word, sense, share and lower-case cues, between tabs")
    word, name, pos, share, cues = fields.groups()
    senses = {sense.name: sense.number for sense in wordnet.lemma_senses(word, pos)}
    if not senses:
        raise ValueError(f"WordNet has no entry {word!r} in this part of speech")
    sense = NO_SENSE if name == f"none.{pos}" else senses.get(name)
    if sense is None:
        raise ValueError(f"{name} is not a sense of {word!r}, which has {', '.join(senses)}")
    if len(cues.split()) not in _CUES:
        raise ValueError(f"{name} of {word!r} needs {_CUES[0]} to {_CUES[-1]} cues")
    return GuideLine(
        wordnet.lexicon.entry(word, pos), sense, int(share), tuple(cues.split()), place
    )


def _entry_faults(lines: list[GuideLine], wordnet: WordNet) -> Iterator[str]:
    seen = set()
    for entry, run in groupby(lines, key=lambda line: line.entry):
        own = list(run)
        where = f"{own[0].place}: {wordnet.lexicon.entry_text[entry]!r}"
        if entry in seen:
            yield f"{where} has lines elsewhere too"
        if len({line.sense for line in own}) < len(own):
            yield f"{where} has a sense twice"
        if (total := sum(line.share for line in own)) != 100:
            yield f"{where} has shares that add up to {total}, not 100"
        seen.add(entry)
