"""The pairs of concepts that are scored, with the signals that no other mapping can change."""

from collections.abc import Callable
from typing import get_args

import numpy as np

from ontodisambig import pipeline
from ontodisambig._util.arrays import (
    Floats,
    Ints,
    Mask,
    best_of_each,
    distinct,
    or_else,
    pair_keys,
    sum_of_each,
    unpacked,
)
from ontodisambig.alignments import Mapping
from ontodisambig.matching.bridges import Bridges
from ontodisambig.matching.comparison import Bar, Comparer, Signals
from ontodisambig.matching.labels import Grade, Labels
from ontodisambig.matching.meanings import Meanings, Senses
from ontodisambig.matching.search import find_label_pairs
from ontodisambig.matching.sides import CLASS, INDIVIDUAL, SORTS, Pair, Sides
from ontodisambig.matching.surroundings import Anchors, find_families
from ontodisambig.matching.values import Values
from ontodisambig.ontology import Source
from ontodisambig.pins import PinSource, read_pins

_BATCH = 20_000
_LEAST_LIKENESS = 0.25
# Among labels that are equally alike, the surer one speaks for the concept.
_PER_GRADE = 0.02


class Ontologies:
    """Two ontologies, loaded and disambiguated in one vote."""

    def __init__(
        self,
        source: Source,
        target: Source,
        *,
        senses: Senses = "vote",
        pins: PinSource | None = None,
        include_imports: bool = False,
        reason: bool = False,
        on_phase: Callable[[str], None] | None = None,
    ) -> None:
        if senses not in get_args(Senses):
            raise ValueError(
                f"unknown senses {senses!r}; choose from {', '.join(get_args(Senses))}"
            )
        given, announce = read_pins(pins), on_phase or pipeline.silently
        method = "vote" if senses == "vote" else "first-sense"
        prepared = pipeline.prepare(source, target, method=method, reason=reason, on_phase=announce)
        outcome = pipeline.elect(prepared, given, announce)
        announce("matching")
        self.sides = Sides(prepared.evidence, include_imports)
        self.meanings = Meanings(outcome.election, senses)
        self.source, self.target = self.sides.ontologies
        warnings = (*self.source.warnings, *self.target.warnings, *outcome.pins.warnings)
        self.warnings = tuple(dict.fromkeys(warnings))

    def locate(self, mapping: Mapping) -> Pair | None:
        """Return a mapping's concepts, if they are of these ontologies."""
        mine, theirs = self.sides.find(0, mapping.source), self.sides.find(1, mapping.target)
        return None if mine is None or theirs is None else (mine, theirs)

    def mapping(self, pair: Pair, relation: str, confidence: float, reason: str) -> Mapping:
        """Return the mapping between two concepts."""
        sides, (mine, theirs) = self.sides, pair
        iris, titles = (
            (sides.iri(mine), sides.iri(theirs)),
            (sides.title(mine), sides.title(theirs)),
        )
        return Mapping(*iris, relation, confidence, reason, SORTS[sides.sort[mine]], *titles)


class Proposals:
    """One row for each pair of concepts whose names, values or subclasses are alike."""

    def __init__(self, ontologies: Ontologies) -> None:
        self.ontologies = ontologies
        self.sides = sides = ontologies.sides
        self.meanings = meanings = ontologies.meanings
        self.labels = labels = Labels(sides, meanings.wordnet)
        self.bridges = Bridges(sides, labels, meanings)
        self.comparer = Comparer(sides, labels, self.bridges, meanings)
        self.values = Values(sides)
        named, label_pairs, signals = self._by_name()
        is_equal = signals["same words"] > 0
        families = find_families(sides, Anchors(sides, *unpacked(named), is_equal * 1.0))
        by_value = pair_keys(*np.array(self.values.pairs, dtype=np.int64).reshape(-1, 2).T)
        others = np.setdiff1d(np.concatenate([families, by_value]), named)
        self.keys = np.concatenate([named, others])
        self.first, self.second = first, second = unpacked(self.keys)
        self.label_pairs: Ints = np.pad(label_pairs, ((0, 0), (0, len(others))), constant_values=-1)
        """The two labels that are most alike, or -1."""
        self.signals: Signals = {
            name: np.pad(column, (0, len(others))) for name, column in signals.items()
        }
        self.name: Ints = or_else(pair_keys(labels.letters, labels.particle), -1)[labels.main]
        self.name = distinct(np.where(self.name < 0, -np.arange(len(sides)) - 1, self.name))[1]
        """The same number for concepts with the same name."""
        self.signals["same children"] = np.isin(self.keys, families) * (
            1 - self.signals["likeness"]
        )
        self.signals |= self.values.signals(first, second) | self._by_meaning()

    def __len__(self) -> int:
        return len(self.keys)

    def _by_name(self) -> tuple[Ints, Ints, Signals]:
        labels, comparer = self.labels, self.comparer
        both = np.array(find_label_pairs(self.sides, labels, self.bridges))
        batches, barred, scoped = [], [], []
        for start in range(0, max(both.shape[1], 1), _BATCH):
            first, second = both[:, start : start + _BATCH]
            covered = comparer.cover(first, second)
            found, bars = (
                comparer.signals(first, second, covered),
                comparer.bars(first, second, covered),
            )
            batches.append({name: column.astype(np.float32) for name, column in found.items()})
            barred.append(np.logical_or.reduce(list(bars.values())))
            scoped.append(bars[Bar.SCOPE] & found["same words"].astype(bool))
        signals = {name: np.concatenate([each[name] for each in batches]) for name in batches[0]}
        keys, pair = distinct(pair_keys(*labels.concept[both]))
        is_barred = np.concatenate(barred) | (signals["likeness in context"] < _LEAST_LIKENESS)
        is_equal = (signals["same words"] > 0) & ~is_barred
        is_scoped = sum_of_each(pair, np.concatenate(scoped), len(keys)) > 0
        is_barred |= is_scoped[pair] & ~is_equal
        merit: Floats = signals["likeness"] + signals["likeness in context"] + signals["same name"]
        merit = merit - _PER_GRADE * labels.grade[both].sum(axis=0)
        best = best_of_each(pair, np.where(is_barred, -1, merit), len(keys))
        best = best[~is_barred[best] & ~self._are_classes_too(keys)]
        chosen: Signals = {name: column[best] for name, column in signals.items()}
        return keys[pair[best]], both[:, best], chosen

    def _are_classes_too(self, keys: Ints) -> Mask:
        """Mark the pairs of individuals that are both classes too, and are matched as those."""
        sides = self.sides
        is_punned = np.zeros(len(sides), dtype=bool)
        for each in np.flatnonzero(sides.sort == INDIVIDUAL).tolist():
            twin = sides.concepts.decided_as(each)
            is_punned[each] = twin != each and sides.is_matchable[twin]
        first, second = unpacked(keys)
        both: Mask = is_punned[first] & is_punned[second]
        return both

    def _by_meaning(self) -> Signals:
        sides, labels, first, second = self.sides, self.labels, self.first, self.second
        is_equal, sort = self.signals["same words"] > 0, sides.sort[first]
        lengths = or_else(np.diff(labels.terms.bounds), 1)[self.label_pairs].min(axis=0)
        grades = or_else(labels.grade, Grade.NAME)[self.label_pairs]
        doubt = self.meanings.doubt(first, second) * (sort == CLASS)
        self.is_namesake = is_equal & (grades <= Grade.SYNONYM).all(axis=0)
        self.is_namesake &= self.signals["other direction"] + self.signals["inverted"] == 0
        """The pairs with a name or exact synonym in common."""
        return {
            "proposed": np.ones(len(first)),
            "property": (sort != CLASS) & (sort != INDIVIDUAL) & ~is_equal,
            "equal and long": is_equal & (lengths > 1),
            "same sense": self.meanings.same_sense(first, second) * ~is_equal,
            # Long names are seldom homonyms.
            "homonyms": doubt * is_equal / lengths**2,
            "senses differ": doubt * ~is_equal,
        }
