"""The rules, which turn evidence into votes. `voting/model.json` says which a method uses."""

from ontodisambig.voting.rules import (
    coincidences,
    context,
    equivalence,
    hierarchy,
    namesakes,
    no_sense,
    priors,
    readings,
)
from ontodisambig.voting.rules.base import Rule

_FAMILIES = (priors, readings, no_sense, context, hierarchy, equivalence, namesakes, coincidences)

RULES: dict[str, Rule] = {
    each.name: each
    for family in _FAMILIES
    for each in vars(family).values()
    if isinstance(each, Rule)
}
