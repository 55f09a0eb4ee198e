import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontodisambig import match
from ontodisambig.alignments import Mapping
from ontodisambig.matching import check_alignment, explain_match
from ontodisambig.names import local_name
from ontodisambig.ontology import load

ROOT = Path(__file__).parents[2]
A, B = "https://example.org/a#", "https://example.org/b#"
BIRDS = "Crane<Bird<Animal Heron<Bird Stork<Bird"
MACHINES = "Crane<LiftingDevice<Device Hoist<LiftingDevice Winch<LiftingDevice"
PEOPLE = "Person Book Author<Person"


@pytest.fixture
def found(pair):
    def cells(source, target, **options):
        alignment = match(*pair(source, target), **options)
        return {local_name(m.source) + m.relation + local_name(m.target) for m in alignment}

    return cells


def link(name, domain=None, to=None, kind="Object"):
    ends = (f"; rdfs:{end} :{c}" for end, c in (("domain", domain), ("range", to)) if c)
    return f":{name} a owl:{kind}Property {' '.join(ends)} .\n"


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Tugboat", "tugboats"),
        ("ApexOfTheHeart", "heart_apex"),
        ("Hind-brain", "Hindbrain"),
        ("Sofa", "Couch"),
        ("Barge", "Flatboat"),
        ("SofaCushion", "CouchCushion"),
        ("Surname", "LastName"),
        ("BronchusEpithelium", "BronchialEpithelium"),
        ("Sponzorship", "Sponsorship"),
        ("Steering_Committee_Member", "SC_Member"),
    ],
)
def test_one_name_in_two_forms(found, source, target):
    assert found(source, target) == {f"{source}={target}"}


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("LeftKidney", "RightKidney"),
        ("Vertebra_1", "Vertebra_2"),
        ("Level_1_12", "Level_11_2"),
        ("Review", "Reviewer"),
        ("Raft", "Rafting"),
        ("PaperReview", "ReviewPaper"),
        ("AcademicSocialEvent", "NonAcademicSocialEvent"),
        ("AfferentDuctule", "EfferentDuctule"),
        ("Situation", "Siltation"),
        ("Scorpion Spider", "Arachnid"),
        ("X17", "X17"),
    ],
)
def test_names_that_only_look_alike(found, source, target):
    assert found(source, target) == set()


def test_senses_find_what_strings_miss(pair, found):
    assert "Sofa=Couch" not in found("Sofa", "Couch", senses="none")
    alignment = match(
        *pair("Chair<Person", "Chairman<Person"), pins={A + "Chair": "president.n.04"}
    )
    assert '"chair" and "chairman" both mean president.n.04' in alignment.mappings[0].reason


def test_a_synonym_of_another_sense_is_no_match(found):
    seats, people = "Chair<Seat<Furniture Bench<Seat Stool<Seat", "Chairman<Person"
    assert found(seats, people) == set()
    assert found(seats, people, senses="all") == {"Chair=Chairman"}


def test_senses_veto_a_homonym(found):
    assert found(BIRDS, MACHINES) == set()
    assert found(BIRDS, MACHINES, senses="none") == {"Crane=Crane"}
    assert "Crane=Crane" in found(BIRDS, "Crane<WadingBird")


@pytest.mark.parametrize(
    ("word", "one", "other"),
    [("Crane", "Bird", "Machine"), ("Mouse", "Rodent", "InputDevice"), ("Port", "Wine", "Place")],
)
def test_a_parent_is_enough_to_part_homonyms(found, word, one, other):
    assert found(f"{word}<{one}", f"{word}<{other}") == set()
    assert found(f"{word}<{one}", f"{word}<{one}") == {f"{word}={word}", f"{one}={one}"}


def test_a_word_with_no_context_is_not_doubted(found):
    assert found("Spring Seal", "Spring Seal") == {"Spring=Spring", "Seal=Seal"}


def test_a_root_above_everything_does_not_lift_the_veto(found):
    birds, machines = BIRDS + " Animal<Entity", MACHINES + " Device<Entity"
    assert found(birds, machines) == {"Entity=Entity"}


def test_namesakes_go_to_the_partner_in_their_own_branch(found):
    labels = ':X1 rdfs:label "joint" . :X2 rdfs:label "joint" .'
    cells = found(("X1<Anatomy X2<Carpentry", labels), ("X2<Anatomy X1<Carpentry", labels))
    assert {"X1=X2", "X2=X1"} <= cells


def test_synonyms_and_translations_are_names(found):
    assert found(("C1", ':C1 rdfs:label "wug"; skos:altLabel "blicket" .'), "Blicket") == {
        "C1=Blicket"
    }
    german = ':C1 rdfs:label "Schlepper"@de .'
    assert found(("C1", german), ("C2", ':C2 rdfs:label "tug"@en, "Schlepper"@de .')) == {"C1=C2"}


def test_a_word_that_the_parent_says_may_be_left_out(found):
    assert "MasseterMuscle=Masseter" in found(
        "MasseterMuscle<Muscle", "Masseter<Muscle", senses="none"
    )


def test_a_modifier_counts_only_where_it_sets_a_class_apart(found):
    shared = "Person Hotel Document "
    assert "GalaBanquet=Banquet" in found(shared + "GalaBanquet", shared + "Banquet")
    assert len(found(shared + "GalaBanquet StudentBanquet", shared + "Banquet")) == 3
    assert len(found(shared + "FormerMember", shared + "Member")) == 3


def test_a_head_may_stand_for_its_parent(pair):
    source = "Essay<Submission RejectedSubmission<Submission<Document Person Hotel"
    ontologies = pair(source, "RejectedEssay<Essay<Document Person Hotel")
    text = explain_match(*ontologies, ("RejectedSubmission", "RejectedEssay"))
    assert 'one of "submission" and "essay" is a subclass of the other' in text


def test_classes_with_the_same_subclasses(found):
    assert "Wug=Blicket" in found("Oak<Wug Elm<Wug Yew<Wug", "Oak<Blicket Elm<Blicket Yew<Blicket")
    assert "Wug=Blicket" not in found("Oak<Wug Elm Yew", "Oak<Blicket Elm<Blicket Yew<Blicket")


@pytest.mark.parametrize(
    "target", ["Blicket<Wug", ("Wug Blicket", ":Wug owl:disjointWith :Blicket .")]
)
def test_of_two_mappings_that_contradict_each_other_one_goes(found, target):
    assert len(found("Wug<Blicket", target)) == 1
    assert len(found("Wug<Blicket", "Wug Blicket")) == 2


@pytest.mark.parametrize(
    ("source", "target", "is_same"),
    [
        (link("writesBook", "Author", "Book"), link("writes", "Author", "Book"), True),
        (link("hasWriter", "Book", "Author"), link("isWrittenBy", "Book", "Author"), True),
        (link("review", "Book", "Person"), link("review", "Person", "Book"), False),
        (link("hasPart"), link("partOf"), False),
        (link("isPartOf"), link("part_of"), True),
        (link("sentTo"), link("sentBy"), False),
        (
            link("hasEmail", "Person", kind="Datatype"),
            link("email", "Person", kind="Datatype"),
            True,
        ),
        (link("title", "Person", kind="Datatype"), link("title", "Book", kind="Datatype"), False),
        (link("owner", kind="Datatype"), link("owner"), False),
    ],
)
def test_properties(found, source, target, is_same):
    assert len(found((PEOPLE, source), (PEOPLE, target))) == 3 + is_same


def test_a_property_has_the_ends_of_its_inverse(found):
    inverse = link("wug", "Book", "Person") + link("likes") + ":likes owl:inverseOf :wug ."
    assert "likes=likes" not in found((PEOPLE, inverse), (PEOPLE, link("likes", "Book", "Person")))
    assert "likes=likes" in found((PEOPLE, inverse), (PEOPLE, link("likes", "Person", "Book")))


def test_subsumptions(found):
    source, target = "Kayak SteelKayak<Kayak NonKayak Tree Elm<Tree", "Kayak Poplar Tree<Plant"
    cells = found(source, target, subsumptions=True) - found(source, target)
    assert {"SteelKayak<Kayak", "Elm<Tree", "Tree>Poplar"} <= cells
    assert not any("NonKayak" in cell for cell in cells)


def test_given_cells_stay_and_are_built_on(pair):
    ontologies = pair(
        ("Wug Kayak", link("owns", "Wug", "Kayak")),
        ("Wug Blicket Kayak", link("owns", "Blicket", "Kayak")),
    )
    cells = [Mapping(B + "Blicket", A + "Wug", confidence=0.4), Mapping(A + "Gone", B + "Wug")]
    alignment = match(*ontologies, extend=cells)
    assert [
        (local_name(m.source), local_name(m.target), m.confidence) for m in alignment if m.is_given
    ] == [
        ("Gone", "Wug", 1),
        ("Wug", "Blicket", 0.4),
    ]
    assert [m.source_title for m in alignment if not m.is_given] == ["Kayak", "owns"]
    assert "1 of 2 cells name an IRI that is in neither ontology" in alignment.warnings[0]


def test_check_flags_only_the_cell_whose_senses_disagree(pair):
    cells = [Mapping(A + name, B + name) for name in ("Crane", "Kayak")]
    (flagged,) = check_alignment(*pair(BIRDS + " Kayak", MACHINES + " Kayak"), cells)
    assert flagged.source == A + "Crane"
    assert "wading bird" in flagged.reason


def test_check_does_not_judge_compounds_by_two_different_heads(pair):
    ontologies = pair("KayakFee<Payment", "KayakFare_Table<Furniture")
    assert not check_alignment(*ontologies, [Mapping(A + "KayakFee", B + "KayakFare_Table")])


def test_an_ontology_matches_itself():
    ontology = load(ROOT / "ontologies" / "harbour.ofn")
    expected = {(iri, iri) for iri in (*ontology.classes, *ontology.properties)}
    expected |= {(iri, iri) for iri in ontology.individuals}
    assert {each[:2] for each in match(ontology, ontology)} == expected


def test_ontologies_with_nothing_to_compare(found):
    assert found(("", link("owns")), "Kayak") == set()


@pytest.mark.parametrize("option", [{"threshold": 0}, {"senses": "some"}])
def test_bad_options(found, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        found("Kayak", "Kayak", **option)


def test_the_example_runs(capsys):
    runpy.run_path(str(ROOT / "examples" / "matching.py"))
    out = capsys.readouterr().out
    assert "Organization = Organisation" in out
    assert "Chair = chair: senses disagree: president.n.04" in out


WORDS = st.sampled_from("Sofa Couch Crane Bird Paper Review Non Of Wug 2 PC Person".split())
NAMES = st.lists(WORDS, min_size=1, max_size=3).map("_".join)
CHAINS = st.lists(st.lists(NAMES, min_size=1, max_size=3).map("<".join), min_size=1, max_size=6)


@settings(max_examples=40)
@given(CHAINS, CHAINS)
def test_equivalences_are_explained_and_only_cut_by_the_threshold(pair, first, second):
    source, target = pair(" ".join(first), " ".join(second))
    alignment = match(source, target, subsumptions=True)
    assert all(0.5 <= each.confidence <= 1 and each.reason for each in alignment)
    same = [each for each in alignment if each.relation == "="]
    strict = [each for each in same if each.confidence > 0.801]
    assert [
        each for each in match(source, target, threshold=0.8) if each.confidence > 0.801
    ] == strict


def test_mapped_inverses_speak_for_two_properties(pair):
    def confidence(is_inverse):
        sketches = [
            link(name, "Author", "Book")
            + link("writtenBy", "Book", "Author")
            + f":{name} owl:inverseOf :writtenBy ." * is_inverse
            for name in ("writesLongBook", "writes")
        ]
        alignment = match(*pair(*((PEOPLE, each) for each in sketches)), threshold=0.01)
        return next(each.confidence for each in alignment if each.target_title == "writes")

    assert confidence(is_inverse=True) > confidence(is_inverse=False)
