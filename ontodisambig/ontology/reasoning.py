"""Asks HermiT, which comes with owlready2, for the hierarchy that the axioms imply.

HermiT gets our statements and not the user's files, so it has no import to fetch.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from ontodisambig.errors import Error, OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.model import Ontology
from ontodisambig.ontology.statements import BLANK, Statements, Term

_LOGICAL = (v.RDF, v.RDFS, v.OWL, v.XSD)
_WITHHELD = {v.IMPORTS, v.VERSION_IRI, v.LABEL, v.COMMENT, v.SEE_ALSO, v.RDFS + "isDefinedBy"}
_NOT_LOGICAL_TYPES = (v.ONTOLOGY, v.OWL + "Axiom", v.OWL + "Annotation", v.RDF + "Property")
_RULES = "http://www.w3.org/2003/11/swrl"
_CONCLUSION = re.compile(r"^(\w+)\( ((?:<[^>]+>\s*)+)\)", re.MULTILINE)
_PREDICATES = {
    "SubClassOf": v.SUBCLASS_OF,
    "SubObjectPropertyOf": v.SUBPROPERTY_OF,
    "SubDataPropertyOf": v.SUBPROPERTY_OF,
    "Type": v.TYPE,
}
_ALIAS = "urn:alias:e"
_SECONDS, _SECONDS_VARIABLE = "600", "ONTODISAMBIG_REASON_SECONDS"


class _Aliases(dict[str, str]):
    """Plain names for IRIs and blank nodes, since HermiT's parser is stricter than ours."""

    def __missing__(self, node: str) -> str:
        if node.startswith(_LOGICAL) and re.fullmatch(r"[\w:/#.-]+", node, re.ASCII):
            return f"<{node}>"
        self[node] = f"_:b{len(self)}" if node.startswith(BLANK) else f"<{_ALIAS}{len(self)}>"
        return self[node]

    def term(self, term: Term) -> str:
        if isinstance(term, str):
            return self[term]
        text, language, datatype = term
        suffix = f"@{language}" if language else f"^^{self[datatype]}" if datatype else ""
        return json.dumps(text, ensure_ascii=False) + suffix

    def restore(self, text: str) -> str:
        """Put the IRIs back into something that HermiT printed."""
        iris = {alias[1:-1]: iri for iri, alias in self.items()}
        return re.sub(rf"{_ALIAS}\d+", lambda found: iris.get(found[0], found[0]), text)


def infer(asserted: Ontology, documents: Sequence[Statements]) -> Statements:
    """Return the direct superclasses, equivalents, superproperties and types that follow."""
    aliases = _Aliases()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "ontology.nt")
        command = [*_hermit(), path.as_uri()]
        with path.open("w", encoding="utf-8", errors="replace") as stream:
            for subject, predicate, value in _axioms(asserted, documents):
                stream.write(f"{aliases[subject]} {aliases[predicate]} {aliases.term(value)} .\n")
        run = _run(command, asserted.source)
    if "InconsistentOntology" in run.stderr or "Inconsistent ontology" in run.stderr:
        cause = "is inconsistent, so nothing can be inferred; repair it, or leave out --reason"
        raise OntologyError(asserted.source, cause)
    if run.returncode or "It all went pear-shaped" in run.stderr:
        lines = [line for line in run.stderr.splitlines() if line and not line[0].isspace()]
        complaint = re.sub(r'^Exception in thread "main" \S+: ', "", " ".join(lines[:2]))
        cause = (
            f"HermiT cannot reason over it ({aliases.restore(complaint)[:300]}); leave out --reason"
        )
        raise OntologyError(asserted.source, cause)
    return _conclusions(aliases.restore(run.stdout), asserted.source)


def _run(command: list[str], source: str) -> subprocess.CompletedProcess[str]:
    seconds = os.environ.get(_SECONDS_VARIABLE) or _SECONDS
    if not re.fullmatch("[1-9][0-9]{0,5}", seconds):
        raise Error(f"{_SECONDS_VARIABLE} is {seconds!r}; set it to a number from 1 to 999999")
    try:
        return subprocess.run(
            command, capture_output=True, errors="replace", timeout=int(seconds), check=False
        )
    except subprocess.TimeoutExpired:
        cause = f"HermiT did not finish in {seconds} s; leave out --reason"
        raise OntologyError(source, f"{cause}, or set {_SECONDS_VARIABLE} higher") from None


def _hermit() -> list[str]:
    try:
        import owlready2
    except ImportError as error:
        raise Error("reasoning needs owlready2; install ontodisambig[owlready2]") from error
    java = shutil.which(owlready2.JAVA_EXE)
    if java is None:
        raise Error("reasoning needs Java, which was not found; install it and put it on the PATH")
    home = Path(owlready2.__file__).with_name("hermit")
    return [
        *(java, "-Xss64m", "-XX:MaxRAMPercentage=60"),
        *("-cp", f"{home}{os.pathsep}{home / 'HermiT.jar'}"),
        *("org.semanticweb.HermiT.cli.CommandLine", "-c", "-O", "-D", "-I"),
        "--ignoreUnsupportedDatatypes",
    ]


def _axioms(asserted: Ontology, documents: Sequence[Statements]) -> Iterator[tuple[str, str, Term]]:
    """Yield a declaration for every entity, then the logical statements, without SWRL rules."""
    for iri in asserted.classes:
        yield iri, v.TYPE, v.OWL + "Class"
    for iri, link in asserted.properties.items():
        yield iri, v.TYPE, v.OWL + ("DatatypeProperty" if link.is_data else "ObjectProperty")
    for document in documents:
        rules = {s for s, kind in document.links(v.TYPE) if kind.startswith(_RULES)}
        for subject, predicate, value in document:
            if (
                (predicate.startswith(_LOGICAL) or predicate in asserted.properties)
                and predicate not in _WITHHELD
                and not predicate.startswith(v.OWL + "annotated")
                and subject not in rules
                and value not in _NOT_LOGICAL_TYPES
            ):
                yield subject, predicate, value


def _conclusions(output: str, source: str) -> Statements:
    inferred = Statements(source)
    conclusions = [
        (name, re.findall("<([^>]+)>", rest)) for name, rest in _CONCLUSION.findall(output)
    ]
    # HermiT names one member of each set of equivalents, and not always the same one.
    equals = {iri: iris for name, iris in conclusions if name.startswith("Equiv") for iri in iris}
    # An unsatisfiable class is below and equal to far too much to say anything about its name.
    empty = set(equals.get(v.NOTHING, ()))
    for name, (first, *others) in conclusions:
        if name == "EquivalentClasses" and first not in empty:
            for other in others:
                inferred.add(first, v.EQUIVALENT_CLASS, other)
        elif name in _PREDICATES and first not in empty:
            for below, above in product(*(equals.get(iri, [iri]) for iri in (first, others[0]))):
                inferred.add(below, _PREDICATES[name], above)
    if named := sorted(empty - {v.NOTHING}):
        listed = ", ".join(named[:3]) + (f" and {len(named) - 3} more" if named[3:] else "")
        inferred.warnings.append(f"{source}: unsatisfiable, so left as asserted: {listed}")
    return inferred
