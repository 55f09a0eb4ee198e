"""The ontologies with reference senses, and how they are grouped."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ontodisambig.evaluation.senses import GoldRow, Judgement, judge, read_gold
from ontodisambig.ontology import Ontology, load
from ontodisambig.pipeline import hold_election, results_of
from ontodisambig.voting.candidates import KINDS
from ontodisambig.voting.methods import Method

PUBLIC = ("sumo", "things", "trips", "envo")
MODEL_LABELLED = ("cmt", "ekaw", "pizza")
OWN_FOLDER = Path(__file__).with_name("labelled")


@dataclass
class LabelledSet:
    """A folder with `ontology.*` and `gold.tsv`."""

    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def ontology(self) -> Ontology:
        return load(min(self.folder.glob("ontology.*")))

    @cached_property
    def gold(self) -> list[GoldRow]:
        return read_gold(self.folder / "gold.tsv")

    def judged(self, method: Method) -> list[Judgement]:
        """Run the method as a user would and judge every row."""
        (result,) = results_of(*hold_election([self.ontology], method), KINDS)
        return list(judge(result, self.gold))


def data_sets(data: Path, names: tuple[str, ...]) -> list[LabelledSet]:
    """Return the named sets of the data folder."""
    return [LabelledSet(data / "senses" / name) for name in names]


def own_sets() -> list[LabelledSet]:
    """Return the project's own sets."""
    return [LabelledSet(folder) for folder in sorted(OWN_FOLDER.iterdir()) if folder.is_dir()]
