"""Decisions as flat rows."""

from collections.abc import Iterable, Iterator
from functools import cache

from ontodisambig.results.decision import Decision
from ontodisambig.wordnet import Sense

COLUMNS = (
    *("iri", "kind", "name", "relation", "confidence"),
    *("sense", "sense_name", "ili", "key", "gloss", "words", "reason"),
)

Record = dict[str, str | float | None]


def records_of(decisions: Iterable[Decision]) -> Iterator[Record]:
    """Yield one record a decision. `words` lists each word with its sense: `demo=00521562-n`."""

    @cache
    def fields(number: int, sense: Sense) -> tuple[str, ...]:
        return sense.id, sense.name, sense.ili, sense.key, sense.gloss

    for each in decisions:
        words = "|".join(
            f"{word.text}={fields(word.sense.number, word.sense)[0] if word.sense else ''}"
            for word in each.words
        )
        sense = fields(each.sense.number, each.sense) if each.sense else (None,) * 5
        values = (each.iri, each.kind, each.name, each.relation, each.confidence)
        yield dict(zip(COLUMNS, (*values, *sense, words, each.reason), strict=True))
