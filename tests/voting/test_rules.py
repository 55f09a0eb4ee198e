"""Every example in a rule's docstring holds in the product, under the shipped weights."""

import inspect
import re
from urllib.parse import quote

import pytest

from ontodisambig import disambiguate, prepare, vote
from ontodisambig.pipeline import ENTITIES, Prepared
from ontodisambig.voting.election import cast_fixed_votes
from ontodisambig.voting.model import METHODS
from ontodisambig.voting.rules import RULES
from tests.sketches import sketch

EXAMPLE = re.compile(
    r"Example: (?P<given>.+)\. Then (?:`(?P<word>[^`]+)` in )?`(?P<concept>[^`]+)` is "
    r"(?P<sense>none|\S+\.\d\d)\."
)
AXIOMS = {
    "equivalent to": "{0} owl:equivalentClass {1} .",
    "an instance of": "{0} a owl:NamedIndividual, {1} .",
    "defined as": "{0} rdfs:comment {text} .",
    "also called": "{0} skos:altLabel {text} .",
    "from": "{0} a owl:ObjectProperty ; rdfs:domain {1} ; rdfs:range {2} .",
    "part of": "{0} rdfs:subClassOf [ owl:onProperty :partOf ; owl:someValuesFrom {1} ] ."
    " :partOf a owl:TransitiveProperty .",
    "that eats": "{0} rdfs:subClassOf [ owl:onProperty :eats ; owl:someValuesFrom {1} ] .",
    "the union of": "{0} owl:unionOf ({1} {2}) .",
    "the complement of": "{0} owl:complementOf {1} .",
}
EXAMPLES = {
    name: found
    for name, rule in RULES.items()
    if (found := EXAMPLE.search(" ".join(inspect.getdoc(rule.cast).split())))
}


def iri(name):
    return f"https://example.org/test#{quote(name)}"


def ontology_of(given):
    """Read clauses such as "`A` and `B` under `C`; `A` pinned to a.n.01"."""
    classes, axioms, pins = [], [], {}
    for clause in given.split("; "):
        names = re.findall("`(.+?)`", clause)
        verb = next((verb for verb in AXIOMS if f"` {verb} " in clause), None)
        classes += names[verb in ("from", "an instance of") :]
        if verb:
            text = clause[clause.find('"') :]
            axioms.append(AXIOMS[verb].format(*(f"<{iri(each)}>" for each in names), text=text))
        elif " pinned to " in clause:
            pins[iri(names[0])] = clause.rpartition(" ")[2]
        levels = [re.findall("`(.+?)`", level) for level in clause.split(" under ")]
        for lower, (upper, *_) in zip(levels, levels[1:], strict=False):  # noqa: RUF007
            axioms += [f"<{iri(each)}> rdfs:subClassOf <{iri(upper)}> ." for each in lower]
    return sketch(" ".join(map(quote, classes)), "\n".join(axioms)), pins


def voters(prepared, pins, concept):
    """Return the rules that voted on any word of a concept."""
    evidence, method = prepared.evidence, prepared.fixed_votes.method
    prepared = Prepared(evidence, cast_fixed_votes(evidence, method, keeps_priors=True))
    election = vote(prepared, pins).outcome.election
    concepts = election.evidence.concepts.listed
    number = next(at for at, each in enumerate(concepts) if each.entity.iri == iri(concept))
    is_own = election.candidates.slots.concept[election.candidates.slot] == number
    ledger, rows = election.ledger, is_own.nonzero()[0]
    return {rule.name for rule in ledger.rules if ledger.strengths(rule, rows).any()}


def method_with(name):
    return next(method for method in METHODS.values() if RULES[name] in method.rules)


def test_every_rule_is_used_and_says_why():
    assert {rule for method in METHODS.values() for rule in method.rules} == set(RULES.values())
    assert [name for name, rule in RULES.items() if "Why: " not in rule.cast.__doc__] == []


def test_every_example_can_be_read():
    assert set(EXAMPLES) == {n for n, rule in RULES.items() if "Example:" in rule.cast.__doc__}


@pytest.mark.parametrize("name", EXAMPLES)
def test_example_is_true_and_the_rule_votes_in_it(name):
    given, word, concept, sense = EXAMPLES[name].groups()
    ontology, pins = ontology_of(given)
    prepared = prepare(ontology, method=method_with(name))
    answer = vote(prepared, pins, entities=ENTITIES)[iri(concept)]
    answer = next(each for each in answer.words if each.text == word) if word else answer
    assert (answer.sense.name if answer.sense else "none") == sense
    assert name in voters(prepared, pins, concept)


@pytest.mark.parametrize("method", METHODS)
def test_only_priors_vote_on_a_lone_word(method):
    spoken = voters(prepare(sketch("Crane"), method=method), {}, "Crane")
    assert {RULES[name].basis for name in spoken} == {"prior"}


def test_a_definition_in_another_language_is_no_evidence():
    ontology = sketch("Crane", ':Crane rdfs:comment "Hebt heavy loads."@de .')
    assert [each.rule for each in disambiguate(ontology)["Crane"].votes] == ["priors"]


def test_same_name_in_other_ontology_shares_evidence():
    def bare_crane(other):
        return vote(prepare(sketch("Crane"), sketch(other)))["Crane"]

    assert bare_crane("Stork<WadingBird").sense.name == "crane.n.04"
    assert bare_crane("Crane<WadingBird").sense.name == "crane.n.05"
