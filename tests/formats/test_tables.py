import csv

import pytest

from ontodisambig import disambiguate
from ontodisambig.formats import sssom
from ontodisambig.formats.tables import write_tsv
from ontodisambig.ontology.model import Ontology, OntologyClass, Text


@pytest.mark.parametrize("write", [write_tsv, sssom.write])
@pytest.mark.parametrize("text", ["=1+1", "+dog", "-dog", "@dog", '=HYPERLINK("x")\tdog'])
def test_no_cell_is_a_formula(write, text):
    # An IRI that is no IRI reaches the plain table as it stands; a label reaches SSSOM.
    iri = text if write is write_tsv else "http://example.org/Dog"
    ontology = Ontology(None, {iri: OntologyClass(iri, (Text(text, "en"),))}, {}, {})
    lines = write(disambiguate(ontology, pins={iri: "dog.n.01"}))
    cells = [cell for row in csv.reader(lines, delimiter="\t") for cell in row]
    assert "'" + " ".join(text.split()) in [" ".join(cell.split()) for cell in cells]
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]
