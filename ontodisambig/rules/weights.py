"""Every rule, with its weight in each method. `python -m benchmarks.fit` writes the numbers.

A vote adds its strength times its rule's weight to a sense's log-odds. A method does not run a
rule that has no weight in its column.
"""

from ontodisambig.rules import (
    coincidences,
    compounds,
    equivalence,
    hierarchy,
    namesakes,
    priors,
    relations,
    surroundings,
)
from ontodisambig.rules.base import Rule

# fmt: off
WEIGHTS: tuple[tuple[Rule, float | None, float | None], ...] = (
    # rule                                       paper    vote
    (priors.later_sense,                         -1.00,   None),
    (priors.tagged_often,                         None,   0.80),
    (priors.first_lemma,                          None,   1.30),
    (priors.well_connected,                       None,   0.50),
    (priors.proper_name,                          None,  -1.00),
    (priors.not_a_noun,                          -2.00,  -2.00),
    (priors.inflected_form,                       None,  -0.50),
    (priors.head_of_entry,                      -30.00,  -9.00),
    (hierarchy.superclass_is_hypernym,            1.00,   0.50),
    (hierarchy.subclass_is_hyponym,               1.00,   0.50),
    (hierarchy.ancestor_is_hypernym,              1.00,   0.50),
    (hierarchy.close_to_parent,                   None,   0.50),
    (hierarchy.same_realm_as_parent,              None,   0.50),
    (hierarchy.same_category_as_ancestors,        None,   0.50),
    (hierarchy.gloss_like_parent,                 None,   0.50),
    (hierarchy.gloss_like_parent_modifier,        None,   0.50),
    (hierarchy.gloss_like_children,               None,   0.50),
    (hierarchy.gloss_names_parent,                None,   0.50),
    (equivalence.equivalent_shares_synset,        3.00,   3.00),
    (equivalence.equivalent_is_unambiguous,       6.00,   6.00),
    (equivalence.synonym_shares_synset,           None,   2.00),
    (equivalence.taken_by_another_class,          None,  -1.40),
    (coincidences.property_signature,             0.50,   None),
    (coincidences.transitive_property,            1.00,   None),
    (coincidences.restriction,                    0.50,   None),
    (coincidences.union,                          0.50,   None),
    (coincidences.complement,                     0.50,   None),
    (coincidences.individual,                     1.50,   None),
    (coincidences.neighbour_coincidence,          0.50,   None),
    (coincidences.unambiguous_coincidence,        0.50,   None),
    (coincidences.sibling_coincidence,            0.50,   None),
    (coincidences.distant_coincidence,            0.50,   None),
    (surroundings.gloss_like_definition,          None,   1.00),
    (surroundings.gloss_like_siblings,            None,   0.80),
    (surroundings.close_to_siblings,              None,   0.50),
    (surroundings.same_category_as_siblings,      None,   0.50),
    (surroundings.gloss_like_domain,              None,   0.80),
    (surroundings.same_category_as_domain,        None,   0.50),
    (relations.gloss_like_related,                None,   0.50),
    (relations.close_to_range,                    None,   1.00),
    (relations.individual_is_instance,            None,   2.00),
    (relations.individual_has_proper_name,        None,   1.00),
    (compounds.gloss_like_rest_of_name,           None,   0.70),
    (compounds.same_category_as_rest_of_name,     None,   0.30),
    (compounds.idiom_contradicts_parent,          None,   8.00),
    (namesakes.same_word_in_parent,               None,   5.00),
    (namesakes.same_word_as_class,                None,   2.00),
    (namesakes.same_word_elsewhere,               None,   0.50),
    (namesakes.same_name_in_other_ontology,       None,   0.50),
)

CONFIDENCE: dict[str, tuple[float, ...]] = {
    # method   base, support, clash, doubt
    "first-sense": (1.00, 0.00, 0.00, 0.00),
    "paper": (2.00, 0.00, 0.00, 0.00),
    "vote": (2.00, 0.00, 0.00, 0.00),
}
# fmt: on
