"""What a run of `annotate` did. It loads no library, so that `--help` can show the default."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ontodisambig.results import Decision, Result

MIN_CONFIDENCE = 0.92


class Disagreement(NamedTuple):
    """A concept that the file already links to other synsets than the one now chosen."""

    decision: "Decision"
    linked: tuple[str, ...]
    """Their names."""


@dataclass
class AnnotationReport:
    """Each concept counts once, in one of the fields from `links` to `disagreements`."""

    result: "Result"
    output: str
    min_confidence: float
    links: int = 0
    already_linked: int = 0
    held_back: int = 0
    without_sense: int = 0
    disagreements: list[Disagreement] = field(default_factory=list)
    synonyms: int = 0
    remarks: list[str] = field(default_factory=list)
    is_left_alone: bool = False
    """True when earlier links were kept because their imports are gone. Nothing is counted then."""

    def summary(self) -> str:
        """Return a line of counts, then a line for each remark and disagreement."""
        if self.is_left_alone:
            return (
                f"{self.output}: left as it was, since its links used imports that are now missing"
            )
        counts = (
            (self.synonyms, "synonyms added"),
            (self.already_linked, "already linked"),
            (len(self.disagreements), "already linked to another sense"),
            (self.held_back, f"held back below confidence {self.min_confidence:g}"),
            (self.without_sense, "with no sense"),
            (len(self.result.ontology.obsolete), "obsolete left out"),
        )
        parts = [f"{self.links} of {len(self.result)} concepts linked to WordNet"]
        parts += [f"{count} {what}" for count, what in counts if count]
        lines = [f"{self.output}: {', '.join(parts)}", *self.remarks]
        for decision, linked in self.disagreements:
            chooser = "a pin" if decision.pinned else "the vote"
            now = decision.sense.name if decision.sense else "no sense"
            lines.append(
                f"{decision.title} is linked to {', '.join(linked)}, but {chooser} now gives "
                f"{now}; the link is not ours to replace, so delete it if it is wrong"
            )
        return "\n".join(lines)
