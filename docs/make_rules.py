"""Writes docs/rules.md from the rules' docstrings and weights: `python docs/make_rules.py`."""

import inspect
import re
from itertools import groupby
from pathlib import Path

from ontodisambig.voting.model import METHODS
from ontodisambig.voting.rules import RULES

INTRODUCTION = """\
# Rule reference

Made from the rules' docstrings by `python docs/make_rules.py`. The tests run every example, under
the shipped weights. A vote adds its strength times its rule's weight to a candidate's log-odds.
Strengths differ in range, so weights do not rank the rules; [accuracy](accuracy.md) shows what each
family adds. A weight marked *set* rests on its lower bound, which is a judgement. Disjointness and
pins are constraints, not weighted rules: see [the method](method.md).
"""


def weights(rule):
    for name, method in METHODS.items():
        if weighting := method.rules.get(rule):
            is_set = abs(weighting.weight) == weighting.at_least
            yield f"{name} {weighting.weight:+.2f}" + " (set)" * is_set


def page():
    parts = [INTRODUCTION]
    for module, rules in groupby(RULES.values(), key=lambda rule: inspect.getmodule(rule.cast)):
        title = module.__name__.rpartition(".")[2].replace("_", " ").capitalize()
        parts.append(f"## {title}\n\n{module.__doc__.strip()}\n")
        for rule in rules:
            text = re.sub(r"(?<!\n)\n(?=Example:|Source:)", "\n\n", inspect.getdoc(rule.cast))
            parts.append(f"### `{rule.name}`\n\n{text}\n\nWeight: {', '.join(weights(rule))}.\n")
    return "\n".join(parts)


if __name__ == "__main__":
    Path(__file__).with_name("rules.md").write_text(page(), encoding="utf-8")
