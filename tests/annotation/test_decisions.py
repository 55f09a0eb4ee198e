"""What a person decided or wrote survives the next run, and the next save by another tool."""

import re
import shutil
from pathlib import Path

import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st

from ontodisambig import Pin, disambiguate
from ontodisambig.annotation import annotate
from ontodisambig.annotation.draft import content
from ontodisambig.errors import OverwriteError
from ontodisambig.ontology import load
from ontodisambig.ontology.documents import Syntax
from tests.sketches import turtle

SAMPLES = Path(__file__).parents[1] / "ontology/samples"
ROOMS = Path(__file__).parents[1] / "samples/linked_rooms.ttl"
ENDINGS = ["rdf", "ttl", "nt", "jsonld", "owx", "ofn", "omn", "obo"]
LAYOUTS = ["turtle", "longturtle", "xml", "pretty-xml", "nt", "json-ld", "compact json-ld"]
EVERYTHING = {"min_confidence": 0, "synonyms": True}
HEADER = "<https://example.org/test> a owl:Ontology ."
CLASSES = "Chair RustyChair<Chair Bed Aardvark DemoPaper"
PINS = [
    Pin("Chair", "electric_chair.n.01"),
    Pin("Aardvark", "none"),
    Pin("Bed", "bed.n.01", reject=True),
    Pin("DemoPaper", "demonstration.n.05", "demo"),
]
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore:NTSerializer")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "test.owl").write_text(turtle(CLASSES, HEADER))
    return path


def rewrite(path, *pins, **options):
    return annotate(path, in_place=True, pins=pins, **(EVERYTHING | options))


def resave(path, layout):
    """Lay the file out anew and drop its comments, as an editor does."""
    start = path.read_text("utf-8").lstrip()[:2]
    syntax = {"<?": "xml", "[\n": "json-ld", "{\n": "json-ld"}.get(start, "turtle")
    graph = rdflib.Graph().parse(path, format=syntax)
    options = {"auto_compact": True} if layout.startswith("compact") else {}
    path.write_text(graph.serialize(format=layout.split()[-1], **options), "utf-8")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def said(path):
    return {content(each) for each in load(path).additions}


def links(path, name):
    found = (each for each in load(path).additions if re.search(f"[#/]{name}$", each.subject))
    return [each.value.rpartition("/")[2] for each in found if "ili/" in each.value]


def assert_pins_hold(path):
    result = disambiguate(path)
    assert (result["Chair"].sense.name, result["Chair"].pinned) == ("electric_chair.n.01", True)
    assert (result["Aardvark"].sense, result["Aardvark"].pinned) == (None, True)
    assert result["Bed"].sense.name != "bed.n.01"
    demo = result["DemoPaper"].words[0]
    assert (demo.sense.name, demo.pinned) == ("demonstration.n.05", True)
    assert (len(result.pins), result.warnings) == (len(PINS), ())


def test_every_kind_of_pin_is_recorded(file):
    rewrite(file, *PINS)
    first = file.read_bytes()
    assert_pins_hold(file)
    rewrite(file)
    assert file.read_bytes() == first
    assert links(file, "Aardvark") == []


@pytest.mark.parametrize("ending", ENDINGS)
def test_pins_are_recorded_and_replaced_in_each_syntax(tmp_path, ending):
    shutil.copy(SAMPLES / f"yard.{ending}", path := tmp_path / f"yard.{ending}")
    one, other, *_ = (each.iri for each in disambiguate(path))
    rewrite(path, Pin(one, "dog.n.01"), Pin(other, "none"))
    rewrite(path)
    result = disambiguate(path)
    assert (result[one].sense.name, result[other].sense) == ("dog.n.01", None)
    # Without their marks the lines are found by what they say.
    path.write_text(path.read_text("utf-8").replace("ontodisambig:", "x"), "utf-8")
    rewrite(path, *(pins := [Pin(one, "none"), Pin(other, "cat.n.01")]))
    annotate(SAMPLES / path.name, tmp_path / "fresh", pins=pins, **EVERYTHING)
    assert said(path) == said(tmp_path / "fresh")
    assert load(path) == load(SAMPLES / path.name)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_after_a_resave_our_statements_are_replaced_as_before(file, tmp_path, layout):
    annotate(file, fresh := tmp_path / "fresh.ttl", pins=PINS, **EVERYTHING)
    rewrite(file, Pin("Chair", "chair.n.01"), Pin("Bed", "none"), Pin("Aardvark", "aardvark.n.01"))
    resave(file, layout)
    report = rewrite(file, *PINS, Pin("Bed", "bed.n.02"))
    annotate(fresh, in_place=True, pins={"Bed": "bed.n.02"}, **EVERYTHING)
    assert (said(file), report.disagreements) == (said(fresh), [])
    assert load(file) == load(fresh)


@pytest.mark.parametrize("syntax", [each for each in Syntax if each is not Syntax.TERMS])
def test_the_loop_through_owl_api(file, tmp_path, owl_api, syntax):
    def save(source):
        saved = tmp_path / "saved.owl"
        assert owl_api.ask("save", source, saved, syntax.name) == "saved"
        return saved.replace(tmp_path / "mine.owl")

    rewrite(file, Pin("Chair", "chair.n.01"), Pin("Aardvark", "aardvark.n.01"))
    before = (path := save(file)).read_bytes()
    rewrite(path)
    assert path.read_bytes() == before
    assert rewrite(path, *PINS).disagreements == []
    assert_pins_hold(save(path))
    edit(path, "RustyChair", "OldChair")
    edit(path, "Aardvark", "Anteater")
    rewrite(path, Pin("Bed", "bed.n.02"))
    result = disambiguate(save(path))
    assert (result["Anteater"].sense, result["Anteater"].pinned) == (None, True)
    assert [links(path, each.title) for each in result] == [
        [each.sense.ili] if each.sense else [] for each in result
    ]


@pytest.mark.parametrize("layout", ["turtle", "nt", None])
def test_a_renamed_class_keeps_its_decision_and_the_votes_link_stays_the_votes(file, layout):
    if layout == "nt":
        resave(file, layout)
    rewrite(file, *PINS)
    if layout == "turtle":
        resave(file, layout)
    edit(file, "Chair", "Stool")
    result = rewrite(file).result
    assert (result["Stool"].sense.name, result["Stool"].pinned) == ("electric_chair.n.01", True)
    assert not disambiguate(file)["RustyStool"].pinned
    assert len(links(file, "RustyStool")) == len(links(file, "Stool")) == 1


def test_a_decision_outlasts_its_concept_and_a_run_on_other_kinds(file):
    rewrite(file, *PINS)
    rewrite(file, entities="properties")
    declaration = "<https://example.org/test#Aardvark> a owl:Class ."
    edit(file, declaration, "# later")
    (warning,) = rewrite(file).result.warnings
    assert "#Aardvark>, which has gone" in warning
    edit(file, "# later", declaration)
    assert_pins_hold(file)


def test_a_link_corrected_in_an_editor_is_a_pin(file, wordnet):
    rewrite(file)
    resave(file, "xml")
    edit(file, f'{links(file, "Bed")[0]}"', f'{wordnet.sense("bed.n.03").ili}"')
    rewrite(file)
    assert disambiguate(file)["Bed"].sense.name == "bed.n.03"
    assert "a depression forming the ground under a body of water [pinned]" in file.read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("nocturnal burrowing", "Checked: nocturnal burrowing"),
        ('rdfs:comment "aardvark', '<urn:by> "Checked" ; rdfs:comment "aardvark'),
    ],
)
def test_a_link_with_someones_remark_stays_and_the_pin_is_noted(file, old, new):
    rewrite(file)
    resave(file, "turtle")
    edit(file, old, new)
    assert not disambiguate(file)["Aardvark"].pinned
    report = rewrite(file, Pin("Aardvark", "dog.n.01"))
    assert "Aardvark is linked to aardvark.n.01, but a pin now gives dog.n.01" in report.summary()
    assert "Checked" in file.read_text()
    assert disambiguate(file)["Aardvark"].sense.name == "dog.n.01"


def test_an_edited_synonym_stays(file):
    rewrite(file)
    resave(file, "turtle")
    edit(file, '"ant bear"', '"antbear (old)"')
    rewrite(file, synonyms=False)
    assert [each[2] for each in said(file) if "Synonym" in each[1]] == ["antbear (old)"]


def test_someone_elses_link_gets_no_second_one_and_is_never_removed(tmp_path):
    shutil.copy(ROOMS, path := tmp_path / "rooms.ttl")
    edit(path, "wn30/10468962", "wn31/110488547")
    before = path.read_text()
    report = rewrite(path, Pin("Bed", "bed.n.03"), synonyms=False)
    assert (report.links, report.already_linked, len(report.disagreements)) == (1, 3, 1)
    assert path.read_text().startswith(before)
    assert (links(path, "Chair"), links(path, "Bed")) == ([], ["i50636"])
    assert disambiguate(path)["Bed"].sense.name == "bed.n.03"


def test_a_recorded_word_pin_yields_to_a_new_one_but_a_concepts_own_does_not(file):
    rewrite(file, Pin("*", "chair.n.01", "chair"), Pin("Chair", "professorship.n.01"))
    result = rewrite(file, Pin("*", "electric_chair.n.01", "chair")).result
    assert result["Chair"].sense.name == "professorship.n.01"
    assert disambiguate(file)["RustyChair"].sense.name == "electric_chair.n.01"


def test_the_vote_is_never_recorded_as_a_decision(file):
    rewrite(file, method="first-sense")
    assert disambiguate(file).pins == ()


def test_an_edited_output_is_kept_unless_forced(file, tmp_path):
    annotate(file, output := tmp_path / "out.ttl")
    edit(file, HEADER, f"{HEADER} :Tug a owl:Class .")
    annotate(file, output)
    edit(output, HEADER, f"{HEADER} # mine")
    with pytest.raises(OverwriteError, match="--force"):
        annotate(file, output)
    annotate(output, in_place=True)
    with pytest.raises(OverwriteError, match="--force"):
        annotate(file, output)
    assert "# mine" in output.read_text()
    annotate(file, output, force=True)
    assert "# mine" not in output.read_text()


def test_an_unchanged_output_from_elsewhere_is_replaced_and_its_decisions_kept(file, tmp_path):
    annotate(file, first := tmp_path / "first.ttl", pins=PINS)
    (output := tmp_path / "out.ttl").write_bytes(first.read_bytes())
    with pytest.raises(OverwriteError):
        annotate(file, output, pins=PINS[:1])
    assert "earlier output are kept" in annotate(file, output, **EVERYTHING).summary()
    assert_pins_hold(output)
    annotate(file, output, pins=PINS[:1])
    assert len(disambiguate(output).pins) == 1


def test_an_import_is_never_the_output(file, tmp_path):
    annotate(file, base := tmp_path / "base.ttl")
    (main := tmp_path / "main.ttl").write_text(turtle("Tug", "<urn:m> owl:imports <base.ttl> ."))
    with pytest.raises(OverwriteError, match="also an input"):
        annotate(main, base, force=True)


def test_a_save_during_the_run_and_a_read_only_file_are_kept(file):
    def save(phase):
        if phase == "deciding":
            edit(file, HEADER, f"{HEADER} # mine")

    with pytest.raises(OverwriteError, match="saved during the run"):
        rewrite(file, on_phase=save)
    file.chmod(0o444)
    with pytest.raises(OverwriteError, match="read-only"):
        rewrite(file)
    assert file.read_text() == turtle(CLASSES, f"{HEADER} # mine")


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_module_keeps_its_pins_and_a_corrected_link(file, tmp_path, wordnet, ending):
    module = tmp_path / f"senses.{ending}"
    annotate(file, module, module=True, pins=PINS, **EVERYTHING)
    first = module.read_bytes()
    annotate(file, module, module=True, **EVERYTHING)
    assert module.read_bytes() == first
    edit(module, links(module, "Bed")[0], plot := wordnet.sense("seam.n.03").ili)
    annotate(file, module, module=True, **EVERYTHING)
    assert (links(module, "Bed"), links(module, "Aardvark")) == ([plot], [])
    assert disambiguate(module, include_imports=True)["Bed"].pinned


def test_synonyms_do_not_damage_a_thesaurus(tmp_path):
    more = """skos:Concept a owl:Class . rdfs:Resource a owl:Class .
        skos:related a owl:ObjectProperty .
        :c1 a skos:Concept ; skos:prefLabel "car"@en ; skos:hiddenLabel "auto"@en .
        :c2 a skos:Concept ; skos:prefLabel "Machines"@en .
        :c3 a skos:Concept ; skos:prefLabel "coach"@en ; skos:altLabel "motor car"@en ."""
    (path := tmp_path / "terms.ttl").write_text(turtle("", more))
    result = rewrite(path, Pin("c1", "car.n.01"), entities="classes,properties").result
    assert [each.iri[-2:] for each in result] == ["c1", "c2", "c3"]
    added = [each[2] for each in said(path) if each[0].endswith("c1") and "Synonym" in each[1]]
    assert added == ["automobile"]


CHOICES = {
    "Chair": ["chair.n.01", "professorship.n.01", "none"],
    "Bed": ["bed.n.02", "bed.n.03", "none"],
    "Aardvark": ["aardvark.n.01", "dog.n.01", "none"],
}
_CHOICE = st.sampled_from([(name, sense) for name, senses in CHOICES.items() for sense in senses])
_STEP = st.one_of(
    st.tuples(st.just("annotate"), st.sampled_from([0, 0.8, 1]), st.booleans()),
    st.tuples(st.just("pin"), _CHOICE),
    st.tuples(st.just("correct"), _CHOICE),
    st.tuples(st.just("label"), st.sampled_from([*CHOICES])),
    st.tuples(st.just("rename"), st.sampled_from([*CHOICES])),
    st.tuples(st.just("resave"), st.sampled_from(LAYOUTS)),
)


@settings(max_examples=40)
@given(st.lists(_STEP, min_size=4, max_size=12))
def test_no_sequence_of_steps_loses_a_decision_or_an_edit(tmp_path_factory, wordnet, steps):
    path = tmp_path_factory.mktemp("steps") / "test.owl"
    texts = "".join(f':{name} rdfs:comment "on_{name.lower()}" .' for name in CHOICES)
    path.write_text(turtle(" ".join(CHOICES), HEADER + texts))
    names, comments = {name: name for name in CHOICES}, {n: f"on_{n.lower()}" for n in CHOICES}
    decided = {}
    for step in [*steps, ("annotate", 0, False)]:
        match step:
            case "annotate", least, synonyms:
                assert not rewrite(path, min_confidence=least, synonyms=synonyms).disagreements
            case "pin", (name, sense):
                assert not rewrite(path, Pin(names[name], sense)).disagreements
                decided[name] = sense
            case "correct", (name, sense) if sense != "none":
                old, new = links(path, names[name]), wordnet.sense(sense).ili
                # Turning a link back to what its remarks describe undoes the correction.
                is_undoing = wordnet.sense(sense).id in path.read_text("utf-8")
                if old and not is_undoing:
                    edit(path, old[0], new)
                    decided[name] = sense
            case "label", name:
                edit(path, comments[name], comments[name] + "_more")
                comments[name] += "_more"
            case "rename", name:
                edit(path, names[name], names[name] + "2")
                names[name] += "2"
            case "resave", layout:
                resave(path, layout)
        result = disambiguate(path)
        for name, now in names.items():
            found = result[f"https://example.org/test#{now}"]
            assert found.pinned == (name in decided)
            assert (
                not found.pinned or (found.sense.name if found.sense else "none") == decided[name]
            )
            assert len(links(path, now)) <= (decided.get(name) != "none")
            assert result.ontology.classes[found.iri].definitions[0].value == comments[name]
