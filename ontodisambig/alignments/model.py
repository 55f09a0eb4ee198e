"""Mappings between two ontologies."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ontodisambig.alignments.relations import CLOSE, DISJOINT, EQUIVALENT, INVERSES
from ontodisambig.errors import FileError
from ontodisambig.sssom.table import NO_TERM, SssomTable


class Mapping(NamedTuple):
    """One cell of an alignment. `source` and `target` are IRIs."""

    source: str
    target: str
    relation: str = EQUIVALENT
    confidence: float = 1.0
    reason: str = ""
    kind: str = ""
    """`class`, `object property`, `data property` or `individual`; empty when it is not known."""
    source_title: str = ""
    target_title: str = ""
    is_given: bool = False
    """True for a mapping that was passed in to be extended."""

    def reversed(self) -> "Mapping":
        """Return the same statement, read from target to source if its relation has an inverse."""
        if self.relation not in INVERSES:
            return self
        return self._replace(
            source=self.target,
            target=self.source,
            relation=INVERSES[self.relation],
            source_title=self.target_title,
            target_title=self.source_title,
        )


@dataclass(frozen=True)
class MappingSet:
    """Mappings between the ontologies with the IRIs `source` and `target`."""

    mappings: tuple[Mapping, ...]
    source: str | None = None
    target: str | None = None
    warnings: tuple[str, ...] = ()
    name: str = field(default="the alignment", compare=False)
    """The file's name, for messages."""
    denials: tuple[Mapping, ...] = ()
    """What a curator ruled out. An end that is `sssom:NoTermFound` stands for every concept."""
    table: SssomTable | None = field(default=None, compare=False, repr=False)
    """The SSSOM that was given, whose rows are written back as they came."""

    def __iter__(self) -> Iterator[Mapping]:
        return iter(self.mappings)

    def __len__(self) -> int:
        return len(self.mappings)

    def ruled_out(self) -> Callable[[str, str, str], bool]:
        """Return a test of whether the denials rule out a source, target and relation."""
        denied = {cell[:3] for each in self.denials for cell in (each, each.reversed())}
        # What is disjoint, or not even close, is not equivalent.
        denied |= {(*each[:2], EQUIVALENT) for each in denied if each[2] == CLOSE}
        denied |= {(*each[:2], EQUIVALENT) for each in self if each.relation == DISJOINT}
        return lambda source, target, relation: any(
            (*ends, relation) in denied
            for ends in ((source, target), (source, NO_TERM), (NO_TERM, target))
        )

    def summary(self) -> str:
        """Count the mappings by kind."""
        kinds = Counter(each.kind for each in self if each.kind)
        text = f"{len(self)} mapping{'s' * (len(self) != 1)}"
        counts = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
        return f"{text} ({counts})" if counts else text


def read_confidence(text: str, source: str, line: int | None) -> float:
    """Return the confidence in a cell, or 1 for an empty one. Raises `FileError` for other text.

    >>> read_confidence("0,9", "given.tsv", 2)
    0.9
    """
    try:
        value = float(text.strip().replace(",", ".") or 1)
    except ValueError:
        value = -1
    # Some matchers' scores pass 1.
    if not 0 <= value < float("inf"):
        cause = f"{text.strip()!r} is no confidence; write a number from 0 to 1"
        raise FileError(source, cause, line)
    return min(value, 1.0)
