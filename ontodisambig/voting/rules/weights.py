"""Every rule, with its weight in each method. `python -m benchmarks.fit` writes the numbers.

A vote adds its strength times its rule's weight to a sense's log-odds. A method does not run a
rule that has no weight in its column. Weights marked "set" are judgements, kept in
`benchmarks/fitting.py`, because the labelled data hardly ever triggers those rules.
"""

from ontodisambig.voting.rules import (
    coincidences,
    compounds,
    equivalence,
    hierarchy,
    namesakes,
    priors,
    relations,
    surroundings,
)
from ontodisambig.voting.rules.base import Rule

# fmt: off
WEIGHTS: tuple[tuple[Rule, float | None, float | None], ...] = (
    # rule                                          paper    vote
    (priors.later_sense,                            -1.02,   None),
    (priors.tagged_often,                            None,   0.43),
    (priors.first_lemma,                             None,   1.08),
    (priors.well_connected,                          None,   0.66),
    (priors.general_gloss,                           None,  -1.38),
    (priors.slang,                                   None,  -2.50),  # set
    (priors.proper_name,                             None,  -1.50),  # set
    (priors.not_a_noun,                             -2.00,  -2.00),  # set
    (priors.inflected_form,                          None,  -1.00),  # set
    (priors.head_of_entry,                         -30.00, -30.00),  # set
    (hierarchy.superclass_is_hypernym,               0.72,   0.15),
    (hierarchy.subclass_is_hyponym,                  1.15,   0.52),
    (hierarchy.ancestor_is_hypernym,                 0.94,   0.29),
    (hierarchy.hypernym_stands_elsewhere,            None,  -0.31),
    (hierarchy.close_to_parent,                      None,   0.15),
    (hierarchy.same_realm_as_parent,                 None,   0.18),
    (hierarchy.gloss_like_parent,                    None,   0.30),
    (hierarchy.gloss_like_parent_modifier,           None,   1.19),
    (hierarchy.gloss_like_children,                  None,   1.12),
    (hierarchy.person_under_person,                  None,   2.00),  # set
    (equivalence.equivalent_shares_synset,           4.00,   4.00),  # set
    (equivalence.equivalent_is_unambiguous,         12.00,  12.00),  # set
    (equivalence.synonym_shares_synset,              None,   2.00),  # set
    (equivalence.taken_by_another_class,             None,  -1.19),
    (coincidences.property_signature,                1.04,   None),
    (coincidences.transitive_property,               1.00,   None),  # set
    (coincidences.restriction,                       0.75,   None),  # set
    (coincidences.union,                             0.75,   None),  # set
    (coincidences.complement,                        0.75,   None),  # set
    (coincidences.individual,                        1.50,   None),  # set
    (coincidences.neighbour_coincidence,             0.69,   None),
    (coincidences.unambiguous_coincidence,           0.15,   None),
    (coincidences.sibling_coincidence,               2.11,   None),
    (coincidences.distant_coincidence,               2.14,   None),
    (surroundings.gloss_like_definition,             None,   0.50),
    (surroundings.definition_repeats_gloss,          None,   7.00),  # set
    (surroundings.gloss_like_definitions_above,      None,   0.98),
    (surroundings.gloss_like_siblings,               None,   1.32),
    (surroundings.close_to_siblings,                 None,   0.44),
    (surroundings.same_category_as_siblings,         None,   0.65),
    (surroundings.gloss_like_domain,                 None,   2.38),
    (surroundings.same_category_as_domain,           None,   0.45),
    (relations.gloss_like_related,                   None,   1.13),
    (relations.close_to_range,                       None,   1.50),  # set
    (relations.individual_is_instance,               None,   3.00),  # set
    (compounds.gloss_like_rest_of_name,              None,   1.82),
    (compounds.same_category_as_rest_of_name,        None,   0.66),
    (compounds.idiom_contradicts_parent,             None,  40.00),  # set
    (namesakes.same_word_in_parent,                  None,   5.00),  # set
    (namesakes.same_word_as_class,                   None,   3.00),  # set
    (namesakes.same_name_in_other_ontology,          None,   0.50),  # set
)

# The log-odds that a winner holds, by the signs in voting/confidence.py.
CONFIDENCE: dict[str, tuple[float, ...]] = {
    "vote": (2.94, -6.35, -1.52, -0.07),
    "paper": (3.0, -5.13, -0.67, -0.16),
    "first-sense": (1.61, -7.95, 1.61, -0.27),
}
# fmt: on
