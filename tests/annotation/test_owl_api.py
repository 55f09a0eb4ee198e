"""OWL API finds each link on its class, in files that it reads differently from the standards."""

import json
import re
import shutil
from pathlib import Path

import pytest

from ontodisambig import disambiguate
from ontodisambig.annotation import annotate
from ontodisambig.ontology import load

SAMPLES = sorted(Path(__file__).with_name("samples").iterdir())
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)


def annotated(sample, folder, ending):
    source = Path(shutil.copy(sample, folder))
    options = {"pins": dict.fromkeys(load(source).classes, "dog.n.01"), "min_confidence": 0}
    options["entities"] = "classes,individuals"
    if ending is None:
        annotate(source, in_place=True, **options)
        return source, source
    annotate(source, module := folder / f"module.{ending}", module=True, **options)
    return source, module


@each_sample
@pytest.mark.parametrize("is_module", [False, True])
def test_owl_api_finds_the_link_on_the_class(sample, tmp_path, owl_api, is_module):
    def as_read(path):
        assert owl_api.ask("save", path, tmp_path / "read", "FUNCTIONAL") == "saved"
        return (tmp_path / "read").read_text()

    source, output = annotated(sample, tmp_path, sample.suffix[1:] if is_module else None)
    (name,) = re.findall(r"Declaration\(Class\((.*)\)\)", as_read(source))
    assert f"Match> {name} <http://globalwordnet.org/cili/i46360>" in as_read(output)
    assert json.loads(owl_api.ask("compare", output, output))["is_dl"]


@each_sample
@pytest.mark.parametrize("ending", [None, "omn", "rdf", "obo"])
def test_we_find_it_again_too(sample, tmp_path, ending):
    source, output = annotated(sample, tmp_path, ending)
    result = annotate(source, output, module=True).result if ending else disambiguate(source)
    assert [(each.sense.name, each.pinned) for each in result] == [("dog.n.01", True)]
