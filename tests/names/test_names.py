import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontodisambig import disambiguate
from ontodisambig.names import local_name, tokenise
from ontodisambig.ontology import Ontology, OntologyClass, Text
from ontodisambig.pipeline import ENTITIES
from tests.sketches import sketch


def read(name, others="", more=""):
    return disambiguate(sketch(f"{name} {others}", more), entities=ENTITIES)[
        f"https://example.org/test#{name.partition('<')[0]}"
    ]


def shape(decision):
    """Return the words with their parts of speech, the head starred."""
    return " ".join(
        f"{'*' * word.head}{word.text.replace(' ', '_')}/{word.sense.pos if word.sense else '?'}"
        for word in decision.words
    )


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("CallForPapers", "Call For Papers"),
        ("XMLFile", "XML File"),
        ("listOfURLs", "list Of URLs"),
        ("Camera-ready_copy", "Camera ready copy"),
        ("Level3Cache", "Level 3 Cache"),
        ("1st author's café", "1st author's cafe"),
    ],
)
def test_tokens(text, tokens):
    assert tokenise(text) == tokens.split()


@given(st.lists(st.from_regex(r"[a-z]{2,8}", fullmatch=True), min_size=1, max_size=5))
def test_every_naming_style_gives_the_same_tokens(words):
    camel = "".join(word.title() for word in words)
    for text in (camel, "_".join(words), "-".join(words).upper(), " ".join(words)):
        assert [token.lower() for token in tokenise(text)] == words


@pytest.mark.parametrize(
    ("iri", "name"),
    [("http://e.org/a#Hot%20Dog", "Hot Dog"), ("http://e.org/a/Tug/", "Tug"), ("urn:x:Tug", "Tug")],
)
def test_local_name(iri, name):
    assert local_name(iri) == name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("CallForPapers", "*call/n papers/n"),
        ("Paper_Author", "paper/n *author/n"),
        ("SpicyHotDog", "spicy/a *hot_dog/n"),
        ("ConflictOfInterestRule", "conflict_of_interest/n *rule/n"),
        ("ItalianWine", "italian/a *wine/n"),
        ("HighlyPracticalPaper", "highly/r practical/a *paper/n"),
        ("SubmittedPaper", "submitted/v *paper/n"),
        ("RangeExceeded", "range/n *exceeded/v"),
        ("AuthorNotReviewer", "*author/n reviewer/n"),
        ("MetaReview", "*review/n"),
        ("SessionType2", "session/n *type/n"),
        ("PlanE", "*plan/n"),
        ("PhD_Student", "ph_d/n *student/n"),
        ("XqzPaper", "xqz/? *paper/n"),
        ("conferencepaper", "conference/n *paper/n"),
    ],
)
def test_compound_has_a_head(name, expected):
    decision = read(name)
    assert (decision.relation, shape(decision)) == ("broader", expected)


@pytest.mark.parametrize(
    ("name", "lemma"),
    [
        *((name, "ice cream") for name in ("IceCream", "ice-creams", "ICE_CREAM", "ice%20cream")),
        ("WorkShop", "workshop"),
        ("airbag", "air bag"),
        ("Geese", "goose"),
        ("BodiesOfWater", "body of water"),
        ("Tumour_Suppressor_Genes", "tumor suppressor gene"),
        ("VitaminB12", "vitamin B12"),
    ],
)
def test_whole_entry_however_written(name, lemma):
    decision = read(name)
    assert (decision.relation, decision.sense.lemma) == ("exact", lemma)


@pytest.mark.parametrize(
    ("chain", "sense"),
    [
        ("Bridges<Structures", "bridge.n.01"),
        ("Banks<Slopes", "bank.n.01"),
        ("Stamina<Endurance", "stamina.n.01"),
    ],
)
def test_plural_tries_every_base_form(chain, sense):
    assert read(chain).sense.name == sense


@pytest.mark.parametrize(
    ("name", "labels", "expected", "reason"),
    [
        ("R8kQz31", '"Boot"@de, "bateau"@fr, "boat"@en-GB', "boat", None),
        ("Ship", '"navire"@fr', "ship", None),
        ("Ship", '"vessel", "boat"@en', "boat", None),
        ("Ship", '"HB_0004417"', "ship", None),
        ("R5pLw09", '"Kutter"@de', None, "no English name"),
        ("Boot", '"Boot"@de', None, "no English name"),
        ("C1", '"корабль"', None, "no English name"),
        ("C1", '"bateau de pêche"', None, "no English name"),
        *(
            (name, "", None, "opaque id")
            for name in ("GO_0008150", "X17", "A", "concept123", "RBsXq9CatxYz4Lm0aTp")
        ),
        ("face1234-dead-beef-face-123456789abc", "", None, "opaque id"),
        ("Xqzvk", "", "xqzvk", "not in WordNet"),
        ("PaperXqzvk", "", "paper xqzvk", "not in WordNet"),
        ("CatLiker", "", "cat liker", "not in WordNet"),
        ("Mannose", "", "mannose", "not in WordNet"),
    ],
)
def test_which_text_names_a_class(name, labels, expected, reason):
    more = f"<https://example.org/test#{name}> rdfs:label {labels} ." if labels else ""
    decision = read(name, more=more)
    assert (decision.name, decision.reason) == (expected, reason)
    assert (decision.sense is None) == (reason is not None)


def test_false_friends_in_an_untagged_german_ontology_get_no_sense():
    result = disambiguate(sketch("Gift Boot Fahrzeug Schiff Lastwagen Gebaeude Werkzeug"))
    assert {each.reason for each in result} == {"no English name"}


def test_english_iris_are_used_when_the_labels_are_translations():
    labels = ':Pizza rdfs:label "Pizza"@pt . :Cheese rdfs:label "Queijo"@pt .'
    assert read("Pizza", "Cheese Fish", labels + ':Fish rdfs:label "Peixe"@pt .').name == "pizza"


@pytest.mark.parametrize(
    ("qualifier", "sense"), [("bird", "crane.n.05"), ("machine", "crane.n.04")]
)
def test_qualifier_in_brackets_is_context(qualifier, sense):
    decision = read("C1", more=f':C1 rdfs:label "Crane ({qualifier})" .')
    assert (decision.name, decision.relation, decision.sense.name) == ("crane", "exact", sense)


@pytest.mark.parametrize(
    ("name", "others", "more", "expected"),
    [
        ("PC_Member", "Program_Committee", "", "program committee member"),
        ("Member_PC", "Program_Committee", "", "member program committee"),
        ("SB_Member", "X", ':X rdfs:comment "The Steering Board (SB)." .', "steering board member"),
        ("PC_Member", "Program_Committee Paper_Clip", "", "pc member"),
        ("CD_Player", "Conference_Dinner", "", "cd player"),
        ("DNA_Sample", "Dark_Night_Animal", "", "dna sample"),
    ],
)
def test_abbreviation_that_the_ontology_spells_out(name, others, more, expected):
    assert read(name, others, more).name == expected


def test_exact_synonym_stands_in_for_a_name_that_is_no_entry():
    decision = read("PushingCraft", more=':PushingCraft skos:altLabel "towboat" .')
    assert (decision.relation, decision.sense.name) == ("exact", "tugboat.n.01")


def test_acronym_synonym_is_not_the_word_it_spells():
    decision = read("CargoAreaTug", more=':CargoAreaTug skos:altLabel "CAT" .')
    assert (decision.relation, decision.sense.lemma) == ("broader", "tug")


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("writtenBy", "ObjectProperty", "*written/v"),
        ("hasAuthor", "ObjectProperty", "*author/n"),
        ("isPartOf", "ObjectProperty", "*part/n"),
        ("reviews", "ObjectProperty", "*reviews/v"),
        ("submitsPaper", "ObjectProperty", "*submits/v paper/n"),
        ("takesPlaceIn", "ObjectProperty", "*takes_place/v"),
        ("publisher", "ObjectProperty", "*publisher/n"),
        ("startDate", "DatatypeProperty", "start/n *date/n"),
        ("HouseMerlot", "NamedIndividual", "house/n *merlot/n"),
    ],
)
def test_properties_and_individuals(name, kind, expected):
    result = disambiguate(sketch("X", f":{name} a owl:{kind} ."), entities=ENTITIES)
    assert shape(result[name]) == expected


@given(st.text(max_size=40))
def test_any_label_gives_a_sense_or_a_reason(text):
    iri = "https://example.org/test#C1"
    ontology = Ontology(None, {iri: OntologyClass(iri, labels=(Text(text),))}, {}, {})
    (decision,) = disambiguate(ontology)
    assert (decision.sense is None) == (decision.reason is not None)
