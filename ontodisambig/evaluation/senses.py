"""Scores senses against a table of acceptable ones."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ontodisambig._util.files import PathLike
from ontodisambig._util.tables import read_table
from ontodisambig.errors import NotFoundError, TableError
from ontodisambig.pins.model import NO_SENSE
from ontodisambig.results import Decision, Result, WordDecision
from ontodisambig.wordnet import Sense, WordNet, load_wordnet


class GoldRow(NamedTuple):
    """The acceptable senses of a concept, or of one `word` of its name."""

    iri: str
    senses: frozenset[Sense | None]
    """None is among them if it is right to give no sense."""
    group: str
    word: str


class Judgement(NamedTuple):
    """The answer to one row."""

    row: GoldRow
    sense: Sense | None
    confidence: float
    is_found: bool = True
    """False if the result lacks the row's concept or word."""

    @property
    def is_right(self) -> bool:
        """Whether the answer is one of the acceptable senses."""
        return self.is_found and self.sense in self.row.senses


class SenseCounts(NamedTuple):
    """Counts over some rows."""

    rows: int
    answered: int
    right: int

    @property
    def accuracy(self) -> float:
        """The share of all rows that are right."""
        return self.right / self.rows if self.rows else 0.0


def listed_senses(cell: str, wordnet: WordNet) -> frozenset[Sense | None]:
    """Return the senses in a cell such as `chair.n.01|none`."""
    names = (name.strip() for name in cell.split("|"))
    return frozenset(None if name.lower() == NO_SENSE else wordnet.sense(name) for name in names)


def read_gold(path: PathLike, wordnet: WordNet | None = None) -> list[GoldRow]:
    """Read a table with the columns `iri` and `synsets`, and optionally `group` and `word`."""
    wordnet = load_wordnet() if wordnet is None else wordnet
    rows = []
    for line, cells in read_table(path, ("iri", "synsets")):
        try:
            senses = listed_senses(cells["synsets"], wordnet)
        except NotFoundError as error:
            raise TableError(path, str(error), line) from error
        group, word = cells.get("group", "").lower() or "all", cells.get("word", "").lower()
        rows.append(GoldRow(cells["iri"], senses, group, word))
    if not rows:
        raise TableError(path, "has no rows below its header; add the concepts to score")
    return rows


def judge(result: Result, gold: Iterable[GoldRow]) -> Iterator[Judgement]:
    """Pair each row with the result's answer."""
    for row in gold:
        answer: Decision | WordDecision | None = None
        if row.iri in result:
            decision = result[row.iri]
            words = (word for word in decision.words if word.text == row.word)
            answer = next(words, None) if row.word else decision
        sense, confidence = (answer.sense, answer.confidence) if answer else (None, None)
        yield Judgement(row, sense, confidence or 0.0, answer is not None)


def score(judgements: Sequence[Judgement]) -> SenseCounts:
    """Count the rows, the answers and the right answers."""
    answered = sum(each.sense is not None for each in judgements)
    return SenseCounts(len(judgements), answered, sum(each.is_right for each in judgements))
