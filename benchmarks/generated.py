"""An ontology of any size, in any syntax, with names and definitions drawn from WordNet.

python -m benchmarks.generated CLASSES OUTPUT.{rdf,owx,ttl,ofn,omn,obo,jsonld,nt} [SEED]
"""

import json
import random
import sys
from pathlib import Path

from ontodisambig._util.text import content_words
from ontodisambig.wordnet import load_wordnet

BASE = "https://example.org/generated"
OWL = "http://www.w3.org/2002/07/owl#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"

# For each syntax: the start, one class, and the end.
TEMPLATES = {
    "rdf": (
        f'<rdf:RDF xmlns:rdf="{RDF}" xmlns:rdfs="{RDFS}" xmlns:owl="{OWL}">\n'
        f'<owl:Ontology rdf:about="{BASE}"/>\n',
        '<owl:Class rdf:about="{iri}"><rdfs:label>{label}</rdfs:label>'
        "<rdfs:comment>{text}</rdfs:comment>"
        '<rdfs:subClassOf rdf:resource="{parent}"/></owl:Class>\n',
        "</rdf:RDF>\n",
    ),
    "owx": (
        f'<Ontology xmlns="{OWL}" ontologyIRI="{BASE}">\n<Prefix name="rdfs" IRI="{RDFS}"/>\n',
        '<Declaration><Class IRI="{iri}"/></Declaration>\n'
        '<SubClassOf><Class IRI="{iri}"/><Class IRI="{parent}"/></SubClassOf>\n'
        + "".join(
            f'<AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:{key}"/>'
            f"<IRI>{{iri}}</IRI><Literal>{value}</Literal></AnnotationAssertion>\n"
            for key, value in (("label", "{label}"), ("comment", "{text}"))
        ),
        "</Ontology>\n",
    ),
    "ttl": (
        f"@prefix owl: <{OWL}> .\n@prefix rdfs: <{RDFS}> .\n<{BASE}> a owl:Ontology .\n",
        '<{iri}> a owl:Class ; rdfs:label "{label}" ; rdfs:comment "{text}" ;\n'
        "    rdfs:subClassOf <{parent}> .\n",
        "",
    ),
    "ofn": (
        f"Prefix(rdfs:=<{RDFS}>)\nOntology(<{BASE}>\n",
        "Declaration(Class(<{iri}>))\nSubClassOf(<{iri}> <{parent}>)\n"
        'AnnotationAssertion(rdfs:label <{iri}> "{label}")\n'
        'AnnotationAssertion(rdfs:comment <{iri}> "{text}")\n',
        ")\n",
    ),
    "omn": (
        f"Prefix: rdfs: <{RDFS}>\nOntology: <{BASE}>\n",
        'Class: <{iri}>\n  Annotations: rdfs:label "{label}", rdfs:comment "{text}"\n'
        "  SubClassOf: <{parent}>\n",
        "",
    ),
    "obo": (
        "format-version: 1.2\nontology: generated\n",
        '\n[Term]\nid: {iri}\nname: {label}\ndef: "{text}" []\nis_a: {parent}\n',
        "",
    ),
    "jsonld": (
        f'{{"@context": {json.dumps({"owl": OWL, "rdfs": RDFS})},\n'
        f'"@graph": [{{"@id": "{BASE}", "@type": "owl:Ontology"}}',
        ',\n{{"@id": "{iri}", "@type": "owl:Class", "rdfs:label": "{label}", '
        '"rdfs:comment": "{text}", "rdfs:subClassOf": {{"@id": "{parent}"}}}}',
        "]}\n",
    ),
    "nt": (
        f"<{BASE}> <{RDF}type> <{OWL}Ontology> .\n",
        f'<{{iri}}> <{RDF}type> <{OWL}Class> .\n<{{iri}}> <{RDFS}label> "{{label}}" .\n'
        f'<{{iri}}> <{RDFS}comment> "{{text}}" .\n<{{iri}}> <{RDFS}subClassOf> <{{parent}}> .\n',
        "",
    ),
}


def classes(count, seed):
    """Yield a random tree. Half the names are a modifier before the head of the parent's name."""
    wordnet, draw = load_wordnet(), random.Random(seed)
    glosses = [content_words(wordnet.gloss[n]) or ["thing"] for n in range(0, len(wordnet), 3)]
    heads = []
    for number in range(count):
        parent = draw.randrange(number // 3, number) // 2 if number else None
        words = [draw.choice(draw.choice(glosses)) for _ in range(draw.randint(1, 3))]
        if parent is not None and draw.random() < 0.5:
            words.append(heads[parent])
        heads.append(words[-1])
        yield {
            "iri": f"{BASE}/{seed}#C{number:07}",
            "parent": f"{OWL}Thing" if parent is None else f"{BASE}/{seed}#C{parent:07}",
            "label": " ".join(words),
            "text": " ".join(draw.choice(glosses)),
        }


def write(count, path, seed=0):
    start, template, end = TEMPLATES[path.suffix[1:]]
    with path.open("w", encoding="utf-8") as stream:
        stream.write(start)
        stream.writelines(template.format(**each) for each in classes(count, seed))
        stream.write(end)


if __name__ == "__main__":
    write(int(sys.argv[1]), Path(sys.argv[2]), *map(int, sys.argv[3:]))
