"""What holds for every name."""

from hypothesis import given
from hypothesis import strategies as st

from ontodisambig import disambiguate
from ontodisambig.names import Form
from ontodisambig.names.vocabulary import Vocabulary
from ontodisambig.ontology import Individual, Ontology, Property, Text
from ontodisambig.pipeline import ENTITIES
from ontodisambig.wordnet import load_wordnet
from tests.names.helpers import IRI, labelled, name_of

WORDNET = load_wordnet()
ENTRIES = WORDNET.lexicon.entry_text
entries = st.integers(0, len(ENTRIES) - 1)
nouns = st.sampled_from("engine wheel invoice river lawyer kitchen violin tunnel".split())
pieces = st.sampled_from(
    """of to by and or not non a the has is , ; & / - ( ) 2 3.1 1/2 L. PC ID II x red hot dog
    blood cell sold running like major lamina propria xqzvk writes power-to-gas \u03b1""".split()
)


@given(st.lists(pieces, min_size=1, max_size=7), st.sampled_from([" ", "_", "-"]), pieces)
def test_any_order_of_words_gives_each_kind_a_sense_or_a_reason(words, separator, parent):
    text = separator.join(words)
    labels = (Text(text, "en"),)
    properties = {f"{IRI}p": Property(f"{IRI}p", labels=labels)}
    individuals = {f"{IRI}i": Individual(f"{IRI}i", labels=labels, types=(f"{IRI}1",))}
    ontology = Ontology(None, labelled(text, parent).classes, properties, individuals)
    for decision in disambiguate(ontology, entities=ENTITIES):
        assert (decision.sense is None) == (decision.reason is not None)
        assert sum(word.head for word in decision.words) == (decision.name is not None)


@given(st.lists(nouns, min_size=1, max_size=4))
def test_naming_style_does_not_change_the_usual_reading(words):
    styles = (" ".join(words), "_".join(words), "-".join(words), "".join(map(str.title, words)))
    assert len({name_of(text).readings[0] for text in styles}) == 1


@given(nouns, nouns, st.integers(0, 99), st.integers(0, 99), st.sampled_from("./"))
def test_version_or_fraction_changes_no_head(modifier, noun, first, second, sign):
    for text in (f"{modifier} {noun} {first}{sign}{second}", f"{first}{sign}{second} {noun}"):
        assert name_of(text).readings[0].head.text == noun


@given(nouns, nouns)
def test_inverted_label_has_the_head_of_the_plain_one(modifier, noun):
    inverted, plain = name_of(f"{noun}, {modifier}"), name_of(f"{modifier} {noun}")
    assert inverted.readings[0].head == plain.readings[0].head


@given(nouns, nouns)
def test_negation_and_alternatives_offer_no_sense_of_the_last_noun(other, noun):
    for text in {f"non-{noun}", f"{other} or {noun}"} - {f"{noun} or {noun}"}:
        assert [reading.head.senses for reading in name_of(text).readings] == [()]


@given(entries.filter(lambda e: " " in ENTRIES[e] and ENTRIES[e].replace(" ", "").isalpha()))
def test_every_entry_of_several_words_is_found(entry):
    reading = name_of(ENTRIES[entry]).readings[0]
    assert reading.form == Form.ENTRY
    assert reading.head.senses


@given(entries.filter(lambda entry: ENTRIES[entry].isalpha()))
def test_a_word_has_all_the_senses_of_its_entry(entry):
    word = Vocabulary(WORDNET).word((ENTRIES[entry],), WORDNET.lexicon.pos_of(entry))
    assert set(WORDNET.lexicon.entry_senses[entry]) <= set(word.senses)
