"""Fits the weights and rewrites the tables in `ontodisambig/voting/rules/weights.py`.

python -m benchmarks.fit DATA
"""

import argparse
from pathlib import Path

from benchmarks.fitting import SET, TrainingSet, fit, fit_confidence
from benchmarks.labelled_sets import PUBLIC, data_sets, own_sets
from ontodisambig.voting.methods import METHODS
from ontodisambig.voting.rules import weights


def tables(methods) -> str:
    """Return the source of both tables."""
    lines = ["WEIGHTS: tuple[tuple[Rule, float | None, float | None], ...] = ("]
    lines.append(f"    # {'rule':<44}{'paper':>7}{'vote':>8}")
    for rule, _, _ in weights.WEIGHTS:
        name = f"{rule.family}.{rule.name},"
        found = (methods[method].weights.get(rule) for method in ("paper", "vote"))
        paper, vote = ("None" if weight is None else f"{weight + 0:.2f}" for weight in found)
        lines.append(f"    ({name:<45}{paper:>7},{vote:>7}),{'  # set' if rule in SET else ''}")
    lines += [")", "", "# The log-odds that a winner holds, by the signs in voting/confidence.py."]
    lines.append("CONFIDENCE: dict[str, tuple[float, ...]] = {")
    lines += [f'    "{name}": {method.confidence},' for name, method in methods.items()]
    return "\n".join([*lines, "}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds senses/")
    sets = [TrainingSet(each) for each in data_sets(parser.parse_args().data, PUBLIC) + own_sets()]
    methods = {name: fit(METHODS[name], sets) for name in ("vote", "paper")}
    methods["first-sense"] = fit_confidence(METHODS["first-sense"], sets)
    path = Path(weights.__file__)
    head = path.read_text().partition("# fmt: off")[0]
    path.write_text(f"{head}# fmt: off\n{tables(methods)}\n# fmt: on\n")
    print(tables(methods))


if __name__ == "__main__":
    main()
