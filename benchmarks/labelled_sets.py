"""The ontologies with reference senses, and how much each row counts in a fit."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ontodisambig._util.tables import read_table
from ontodisambig.evaluation.senses import GoldRow, Judgement, judge, listed_senses, read_gold
from ontodisambig.names import name_concepts
from ontodisambig.names.model import KINDS
from ontodisambig.ontology import Ontology, load
from ontodisambig.results import Result
from ontodisambig.results.outcome import Outcome
from ontodisambig.voting.candidates import NO_SENSE
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.fitting import Example, LabelledSlot
from ontodisambig.voting.model import Method
from ontodisambig.voting.pins import resolve_pins
from ontodisambig.wordnet import load_wordnet

FIRST_PUBLIC = ("sumo", "things", "trips", "envo")
MORE_PUBLIC = ("audioset", "freebase", "iptc", "linkedgeodata", "matterport", "qudt", "wikidata")
SMALL = ("cmt", "ekaw", "pizza")
OWN_FOLDER = Path(__file__).with_name("labelled")

SAMPLE_GROUPS = ("ambiguous", "single", "none", "head")
"""The groups of the real ontologies' random samples."""
FURTHER_GROUPS = ("class", "property", "individual", "modifier")
"""The groups of our further labels on them, in `labelled/real.tsv`."""

# Real ontologies are what users bring, so a row of their samples counts most.
IMPORTANCE = {"real": 1.0, "further": 0.7, "small": 0.7, "own": 0.45, "public": 0.3}
# A public set counts less for each row beyond about this many ambiguous ones.
FULL_SIZE = 300
PUBLIC_NOISE = 0.1


@dataclass
class LabelledSet:
    """An ontology and its rows. `family` is `real`, `public`, `small` or `own`."""

    name: str
    family: str
    path: Path
    gold_file: Path

    @cached_property
    def ontology(self) -> Ontology:
        return load(self.path)

    @cached_property
    def gold(self) -> list[GoldRow]:
        rows = read_gold(self.gold_file)
        if (confirmed := self.gold_file.with_name("confirmed.tsv")).exists():
            rows += [row._replace(group="confirmed") for row in read_gold(confirmed)]
        return rows + list(self._further_rows())

    def _further_rows(self) -> Iterator[GoldRow]:
        if self.family != "real":
            return
        iris = (*self.ontology.classes, *self.ontology.properties, *self.ontology.individuals)
        by_digest = {hashlib.sha256(iri.encode()).hexdigest()[:12]: iri for iri in iris}
        for _, cells in read_table(OWN_FOLDER / "real.tsv", ("set", "digest")):
            if cells["set"] == self.name and (iri := by_digest.get(cells["digest"])):
                senses = listed_senses(cells["synsets"], load_wordnet())
                yield GoldRow(iri, senses, cells["group"], cells["word"])

    @cached_property
    def example(self) -> Example:
        evidence = Evidence(name_concepts([self.ontology], load_wordnet()), load_wordnet())
        return Example(evidence, list(self._labels(evidence)))

    def _labels(self, evidence: Evidence) -> Iterator[LabelledSlot]:
        listed, is_public = evidence.concepts.listed, self.family == "public"
        numbers = {each.entity.iri: at for at, each in reversed(list(enumerate(listed)))}
        ambiguous = sum(row.group == "ambiguous" for row in self.gold)
        for row in self.gold:
            if row.group == "outside" or row.iri not in numbers:
                continue
            slots = evidence.candidates.slots.of_concept[numbers[row.iri]]
            words = ["", *(word.text for word in listed[numbers[row.iri]].name.modifiers)]
            importance = IMPORTANCE["further" if row.group in FURTHER_GROUPS else self.family]
            if is_public:
                importance *= min(1, FULL_SIZE / ambiguous) ** 0.5 / (1 + (row.group == "single"))
            if row.word in words:
                yield LabelledSlot(
                    slots[words.index(row.word)],
                    {sense.synset if sense else NO_SENSE for sense in row.senses},
                    importance,
                    PUBLIC_NOISE if is_public and row.group != "confirmed" else 0.01,
                    calibrates=self.family == "real",
                )

    def judged(self, method: Method) -> list[Judgement]:
        """Vote, and judge the decisions that a user would get."""
        evidence = self.example.evidence
        outcome = Outcome(
            self.example.elect(method), resolve_pins([], evidence.concepts, evidence.wordnet)
        )
        return list(judge(Result(outcome, KINDS, include_imports=True), self.gold))


def _in_folder(folder: Path, family: str) -> LabelledSet:
    return LabelledSet(folder.name, family, min(folder.glob("ontology.*")), folder / "gold.tsv")


def own_sets() -> list[LabelledSet]:
    """Return the project's own sets."""
    return [_in_folder(folder, "own") for folder in sorted(OWN_FOLDER.iterdir()) if folder.is_dir()]


def all_sets(data: Path) -> list[LabelledSet]:
    """Return the sets of the data folder, and the project's own."""
    real = [
        LabelledSet(
            cells["set"], "real", data / cells["ontology"], data / f"real/{cells['set']}.tsv"
        )
        for _, cells in read_table(data / "real/SETS.tsv", ("set", "ontology"))
    ]
    public = [_in_folder(data / "senses" / name, "public") for name in FIRST_PUBLIC + MORE_PUBLIC]
    small = [_in_folder(data / "senses" / name, "small") for name in SMALL]
    return real + public + small + own_sets()
