"""The trained SVM as plain data: applying it needs no machine-learning library."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from ontodisambig._util.files import Output, PathLike, read_text
from ontodisambig.errors import FileError
from ontodisambig.measures.web.evidence import COOCCURRENCE, PairEvidence

GLOSS_MODEL = Path(__file__).with_name("glosses.svm.json")
_FORMAT = "ontodisambig-svm"
_VERSION = 1


def features(evidence: PairEvidence, patterns: Sequence[str]) -> list[float]:
    """Return ln(1 + count) of each pattern, then the co-occurrence scores, each at most 1."""
    scores = dict(evidence.cooccurrence)
    scores["webpmi"] /= math.log2(max(evidence.total, 2))
    return [*(math.log1p(evidence.patterns[each]) for each in patterns), *scores.values()]


@dataclass(frozen=True, slots=True)
class SvmModel:
    """A linear SVM's weights, with Platt's sigmoid from its margin to a probability."""

    threshold: int
    bias: float
    platt_slope: float
    platt_intercept: float
    cooccurrence_weights: dict[str, float]
    pattern_weights: dict[str, float]

    def probability(self, evidence: PairEvidence) -> float:
        """Return the probability that the two words are synonyms."""
        weights = list(self.pattern_weights.values())
        weights += [self.cooccurrence_weights[name] for name in COOCCURRENCE]
        values = features(evidence, list(self.pattern_weights))
        margin = self.bias + sum(w * value for w, value in zip(weights, values, strict=True))
        return (1 + math.tanh((self.platt_slope * margin + self.platt_intercept) / 2)) / 2

    def save(self, path: PathLike | Output, *, force: bool = False) -> None:
        """Write JSON. Without `force`, raises `OverwriteError` rather than lose a file."""
        text = json.dumps({"format": _FORMAT, "version": _VERSION, **asdict(self)}, indent=1)
        Output.of(path, force=force).write([text, "\n"], "SVM model")

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        try:
            data = json.loads(read_text(path))
            if data["format"] != _FORMAT:
                raise ValueError(data["format"])
            if data["version"] > _VERSION:
                raise FileError(path, "was written by a later release; upgrade ontodisambig")
            return cls(
                int(data["threshold"]),
                _finite(data["bias"]),
                _finite(data["platt_slope"]),
                _finite(data["platt_intercept"]),
                {name: _finite(data["cooccurrence_weights"][name]) for name in COOCCURRENCE},
                {name: _finite(weight) for name, weight in data["pattern_weights"].items()},
            )
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            cause = "is not an SVM model; make one with `ontodisambig corpus train`"
            raise FileError(path, cause) from error


def _finite(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError(value)
    return float(value)
