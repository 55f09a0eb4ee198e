"""The examples in docstrings run in a folder of their own, which has the example ontologies."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def folder_for_examples(request):
    if isinstance(request.node, pytest.DoctestItem):
        folder = request.getfixturevalue("tmp_path")
        shutil.copytree(Path(__file__).parent / "ontologies", folder / "ontologies")
        request.getfixturevalue("monkeypatch").chdir(folder)
