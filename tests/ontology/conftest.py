import socket
from pathlib import Path

import pytest

from ontodisambig.ontology import load

PREFIXES = """@prefix : <http://example.org/yard#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix oio: <http://www.geneontology.org/formats/oboInOwl#> .
"""
RDF_ROOT = (
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"'
    ' xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"'
    ' xmlns:owl="http://www.w3.org/2002/07/owl#" xml:base="http://example.org/yard">'
)


@pytest.fixture(scope="session")
def samples():
    """One small ontology, saved by OWL API in each syntax, and an untidy OBO file."""
    return Path(__file__).parent / "samples"


@pytest.fixture
def save(tmp_path):
    def save(content, name="input.owl"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def turtle(save):
    """Loads Turtle statements."""
    return lambda body, **options: load(save(PREFIXES + body), **options)


@pytest.fixture
def rdf_xml():
    """Wraps RDF/XML nodes in a root element. They start on line 2."""
    return lambda body, prolog="": f"{prolog}{RDF_ROOT}\n{body}\n</rdf:RDF>\n"


@pytest.fixture
def server():
    """The address of a local server. The test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            listener.accept()
