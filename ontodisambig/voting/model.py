"""The three methods. They are one engine, and differ only in what `model.json` says of them."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ontodisambig.voting.rules import RULES
from ontodisambig.voting.rules.base import Rule
from ontodisambig.voting.rules.priors import usual_in_names

MODEL_FILE = Path(__file__).with_name("model.json")


class Weighting(NamedTuple):
    """A vote of strength s adds `weight * log(1 + scale * s)`, or with no scale `weight * s`."""

    weight: float
    scale: float = 0.0
    at_least: float = 0.0
    """A judgement: the fitter keeps the weight this far from 0, since labels seldom test it."""


@dataclass(frozen=True)
class Method:
    """A choice of rules with their weights, and how they vote."""

    name: str
    rules: Mapping[Rule, Weighting]
    scales: Mapping[str, float]
    """The other numbers that rules and confidences use."""
    confidence: Mapping[str, float]
    """The weight of each sign in `confidence.py`."""
    rounds: int
    """At most how often a word is voted on by its neighbours."""
    key_concepts_first: bool
    weighs_readings: bool
    """If not, a name has grammar's reading, and a word that has senses gets one."""

    @property
    def uses_guide(self) -> bool:
        """Whether it consults the sense guide."""
        return usual_in_names in self.rules


def read_section(name: str, path: Path = MODEL_FILE) -> dict[str, Any]:
    """Return one top-level section of the parameter file."""
    section: dict[str, Any] = json.loads(path.read_bytes())[name]
    return section


def write_section(name: str, section: Mapping[str, Any], path: Path = MODEL_FILE) -> None:
    """Replace one section of the parameter file, keeping each rule's numbers on one line."""
    text = json.dumps(json.loads(path.read_bytes()) | {name: section}, indent=2)
    text = re.sub(r'\{\s+"weight"[^{}]*\}', lambda found: json.dumps(json.loads(found[0])), text)
    path.write_text(text + "\n", encoding="utf-8")


def read_methods(path: Path = MODEL_FILE) -> dict[str, Method]:
    """Return the methods of a parameter file by name."""

    def method(name: str, rules: Mapping[str, Any], **fields: Any) -> Method:
        return Method(
            name, {RULES[key]: Weighting(**each) for key, each in rules.items()}, **fields
        )

    return {name: method(name, **fields) for name, fields in read_section("methods", path).items()}


def write_methods(methods: Iterable[Method], path: Path = MODEL_FILE) -> None:
    """Put these methods in the place of a parameter file's."""

    def fields(method: Method) -> dict[str, Any]:
        rules = {
            rule.name: {
                key: value for key, value in each._asdict().items() if value or key == "weight"
            }
            for rule, each in method.rules.items()
        }
        return {k: v for k, v in vars(method).items() if k not in ("name", "rules")} | {
            "rules": rules
        }

    write_section("methods", {method.name: fields(method) for method in methods}, path)


METHODS = read_methods()
