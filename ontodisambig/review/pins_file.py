"""The pins of a live review: the file that takes the decisions, and any that are only read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ontodisambig._util.files import Output, PathLike, read_text
from ontodisambig.names import Concepts
from ontodisambig.pins import Pin, read_pins
from ontodisambig.pins.writer import NewRow, edit_pins
from ontodisambig.sssom.table import parse_sssom
from ontodisambig.voting.pins import resolve_pins
from ontodisambig.wordnet import WordNet
from ontodisambig.wordnet.schema import spelling_key


class Address(NamedTuple):
    """What a pin in its standard form is about."""

    kind: str
    concept: str
    word: str

    @classmethod
    def of(cls, kind: str, concept: str, word: str) -> "Address":
        """Return the same address for all spellings of a word."""
        return cls(kind, concept.strip(), spelling_key(word))


def beside(source: PathLike, ending: str) -> Path:
    """Return the ontology's path with `ending` in the place of its own.

    >>> beside("go-1.2.owl.gz", ".pins.tsv").name
    'go-1.2.pins.tsv'
    """
    path = Path(source)
    plain = path.with_suffix("") if path.suffix.lower() in (".gz", ".xz", ".bz2") else path
    return plain.with_suffix(ending)


class PinsFiles:
    """Decisions go to the last of the files that is no SSSOM, or else beside the ontology."""

    def __init__(self, source: PathLike, given: Sequence[PathLike]) -> None:
        paths = [Path(each) for each in given]
        tables = [each for each in paths if not _is_sssom(each)]
        self.target = tables[-1] if tables else beside(source, ".pins.tsv")
        self.paths = list(dict.fromkeys([*paths, self.target]))

    def existing(self) -> list[Path]:
        """Return the files to read. The target may be missing or empty until the first decision."""
        is_started = self.target.exists() and read_text(self.target).strip()
        return [each for each in self.paths if each != self.target or is_started]

    def replace(
        self, edits: Mapping[Address, Sequence[Pin]], concepts: Concepts, wordnet: WordNet
    ) -> None:
        """Give each address these pins in the place of those that it has.

        Raises `TableError` or `FileError`, and changes nothing, if the pins would not hold together
        or cannot be saved.
        """
        # Spreading the pins on words takes long, and they can contradict only each other.
        has_words = any(pin.is_general for pins in edits.values() for pin in pins)
        output = Output.in_place(self.target)
        rest = read_pins(self.existing())
        old: defaultdict[Address, list[Pin]] = defaultdict(list)
        # Of several equal rows only the first is reported, so the search is repeated.
        while found := [pin for pin in _standard(rest, concepts, wordnet) if _at(pin) in edits]:
            for pin in found:
                old[_at(pin)].append(pin)
            taken = {(pin.source, pin.line) for pin in found}
            rest = [pin for pin in rest if (pin.source, pin.line) not in taken]
        new = [pin for pins in edits.values() for pin in pins]
        resolve_pins([p for p in rest + new if has_words or not p.is_general], concepts, wordnet)

        dropped: list[int] = []
        rows: list[NewRow] = []
        for address, pins in edits.items():
            going = [pin for pin in old[address] if pin not in pins]
            for pin in going:
                if Path(pin.source) != self.target:
                    raise pin.error(f"the review changes only {self.target}; change this pin here")
            dropped += [pin.line for pin in going if pin.line]
            lines = {pin.reject: pin.line for pin in going}
            rows += [
                NewRow(pin, *_remarks(pin, concepts, wordnet), lines.pop(pin.reject, None))
                for pin in pins
                if pin not in old[address]
            ]
        if dropped or rows:
            edit_pins(output, dropped, rows)


def _is_sssom(path: Path) -> bool:
    return path.exists() and parse_sssom(read_text(path), str(path)) is not None


def _at(pin: Pin) -> Address:
    return Address.of(pin.kind, pin.concept, pin.word)


def _standard(pins: Sequence[Pin], concepts: Concepts, wordnet: WordNet) -> list[Pin]:
    resolved = resolve_pins([pin for pin in pins if not pin.is_general], concepts, wordnet).pins
    return [pin for pin in resolved if not pin.in_ontology] + [p for p in pins if p.is_general]


def _remarks(pin: Pin, concepts: Concepts, wordnet: WordNet) -> tuple[str, str]:
    """Return the pin's `label` and `meaning`."""
    found = (each.get(pin.concept) for each in concepts.parts[0].numbers.values())
    label = next((concepts.listed[number].title for number in found if number is not None), "")
    sense = None if pin.is_none else wordnet.sense(pin.sense)
    return label, f"{sense.name}: {sense.definition}" if sense else ""
