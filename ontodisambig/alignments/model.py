"""Mappings between two ontologies."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ontodisambig.files import Output, PathLike

EQUIVALENT, NARROWER, BROADER = "=", "<", ">"
"""The relations of the Alignment format. With `<` the source is narrower than the target."""


class Mapping(NamedTuple):
    """One cell of an alignment. `source` and `target` are IRIs."""

    source: str
    target: str
    relation: str = EQUIVALENT
    confidence: float = 1.0
    reason: str = ""
    kind: str = ""
    """`class`, `object property` or `data property`; empty when it is not known."""
    source_title: str = ""
    target_title: str = ""
    is_given: bool = False
    """True for a mapping that was passed in to be extended."""

    def reversed(self) -> "Mapping":
        """Return the same statement, read from target to source."""
        return self._replace(
            source=self.target,
            target=self.source,
            relation={NARROWER: BROADER, BROADER: NARROWER}.get(self.relation, self.relation),
            source_title=self.target_title,
            target_title=self.source_title,
        )


@dataclass(frozen=True)
class Alignment:
    """Iterate over it for the mappings. `source` and `target` are the ontologies' IRIs."""

    mappings: tuple[Mapping, ...]
    source: str | None = None
    target: str | None = None
    warnings: tuple[str, ...] = ()
    name: str = field(default="the alignment", compare=False)
    """The file's name, for messages."""

    def __iter__(self) -> Iterator[Mapping]:
        return iter(self.mappings)

    def __len__(self) -> int:
        return len(self.mappings)

    def write(self, path: PathLike, *, force: bool = False) -> None:
        """Save as SSSOM if the name ends in `.tsv`, and otherwise in the Alignment format.

        Without `force`, raises `OverwriteError` rather than lose what the file holds.
        """
        from ontodisambig.alignments.writers import WRITERS

        write = WRITERS["sssom" if os.fspath(path).lower().endswith(".tsv") else "alignment"]
        Output(path, force=force).write(write(self))

    def summary(self) -> str:
        """Count the mappings by kind."""
        kinds = Counter(each.kind for each in self if each.kind)
        text = f"{len(self)} mapping{'s' * (len(self) != 1)}"
        counts = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
        return f"{text} ({counts})" if counts else text
