"""Writes docs/rules.md from the rules' docstrings and weights: `python docs/make_rules.py`."""

import inspect
import re
from itertools import groupby
from pathlib import Path

from ontodisambig.voting.rules.weights import WEIGHTS

INTRODUCTION = """\
# Rule reference

Made from the rules' docstrings by `python docs/make_rules.py`. A vote adds its strength times
its rule's weight to a sense's log-odds. Strengths differ in range, so weights do not rank the
rules; [accuracy](accuracy.md) shows what each adds. Disjointness and pins are constraints, not
weighted rules: see [the method](method.md).
"""


def page():
    parts = [INTRODUCTION]
    for module, rows in groupby(WEIGHTS, key=lambda row: inspect.getmodule(row[0].cast)):
        parts.append(f"## {module.__name__.rpartition('.')[2].title()}\n\n{module.__doc__}\n")
        for rule, paper, vote in rows:
            weights = {"paper": paper, "vote": vote}
            listed = ", ".join(f"{m} {w:+.2f}" for m, w in weights.items() if w is not None)
            text = re.sub(r"(?<!\n)\n(?=Example:|Source:)", " ", inspect.getdoc(rule.cast))
            parts.append(f"### `{rule.name}`\n\n{text}\n\nWeight: {listed}. Says: *{rule.says}*.\n")
    return "\n".join(parts)


if __name__ == "__main__":
    Path(__file__).with_name("rules.md").write_text(page(), encoding="utf-8")
