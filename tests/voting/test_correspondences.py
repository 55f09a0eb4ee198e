import numpy as np

from ontodisambig._util.arrays import Ragged
from ontodisambig.names.concepts import name_concepts
from ontodisambig.voting.correspondences import ROLES, Mentions, find_correspondences
from ontodisambig.voting.evidence import Evidence
from ontodisambig.voting.structure import find_key_concepts
from tests.sketches import sketch


def correspondences(wordnet, chains):
    """Return the child's correspondences with its parent, as (sense, role, sense, role)."""
    evidence = Evidence(name_concepts([sketch(chains)], wordnet), wordnet)
    candidates = evidence.candidates
    names = np.array([wordnet.synset(max(synset, 0)).name for synset in candidates.synset])
    rows = np.flatnonzero(~candidates.is_none)
    senses = Ragged.from_sorted(candidates.slot[rows], rows, len(candidates.slots))
    links = (evidence.links.parents, senses, senses, Mentions(candidates, wordnet))
    return {
        (names[own], ROLES[role], names[other], ROLES[other_role])
        for found in find_correspondences(*links)
        for own, role, other, other_role, _ in zip(*found, strict=True)
    }


def test_each_of_the_eight_roles_can_coincide(wordnet):
    expected = {
        "Tugboat<Boat": ("tugboat.n.01", "hypernym", "boat.n.01", "word"),
        "Boat<Tugboat": ("boat.n.01", "hyponym", "tugboat.n.01", "word"),
        "Car<Automobile": ("car.n.01", "synonym", "car.n.01", "word"),
        "Victory<Defeat": ("victory.n.01", "antonym", "defeat.n.01", "word"),
        "Hand<Finger": ("hand.n.01", "meronym", "finger.n.01", "word"),
        "Finger<Hand": ("finger.n.01", "holonym", "hand.n.01", "word"),
        "Crane<Marsh": ("crane.n.05", "gloss term", "marsh.n.01", "word"),
        "Crane<Stork": ("crane.n.05", "hypernym", "stork.n.01", "hypernym"),
    }
    for chains, correspondence in expected.items():
        assert correspondence in correspondences(wordnet, chains)


def test_word_against_word_says_nothing(wordnet):
    # The two words differ, but Lancaster gives them one stem.
    roles = {(own, other) for _, own, _, other in correspondences(wordnet, "Organ<Organism")}
    assert roles
    assert ("word", "word") not in roles


def test_key_concepts_are_the_classes_that_others_hang_on(wordnet):
    leaves = " ".join(f"{leaf}<Person" for leaf in ("Author", "Chair", "Clerk", "Judge"))
    more = ":p a owl:ObjectProperty ; rdfs:range :Person . :ann a :Person ."
    concepts = name_concepts([sketch(f"{leaves} Poem Song Tale", more)], wordnet)
    is_key = find_key_concepts(concepts, Evidence(concepts, wordnet).structure)
    assert [concepts.listed[number].title for number in np.flatnonzero(is_key)] == ["Person"]
