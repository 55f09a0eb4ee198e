"""How to write a concept's IRI, so that Protégé takes it for the one in the user's text."""

import re
from collections.abc import Iterable

from ontodisambig.ontology import Ontology
from ontodisambig.ontology.documents import Document, Syntax
from ontodisambig.ontology.syntaxes import xml

_QUOTED_NAME = re.compile(r"\b(?:Class|Property|Individual):\s+'((?:[^'\\\n]|\\.)++)'")
_RELATIVE_IRI = re.compile(r"""\bIRI\s*=\s*["']([^"':]*)["']""")


def spellings(document: Document, ontology: Ontology, *, is_module: bool) -> dict[str, str]:
    """Return the IRIs that have to be written otherwise than we know them."""
    iris = {*ontology.classes, *ontology.properties, *ontology.individuals}
    if document.syntax is Syntax.MANCHESTER:
        return _quoted(iris, set(_QUOTED_NAME.findall(document.text())))
    found = _relative_to_file(iris, document)
    if document.syntax is Syntax.OWL_XML and ontology.iri:
        found |= _without_base(iris, document, ontology.iri)
    if not is_module:
        return found
    # Java writes one slash after `file:`.
    base = document.base.replace("file:///", "file:/", 1)
    folder = base[: base.rindex("/") + 1]
    is_joined = document.syntax is Syntax.OWL_XML
    return {
        iri: (base if is_joined or relative.startswith("#") else folder) + relative
        for iri, relative in found.items()
    }


def module_prefix(syntax: Syntax, spelled: dict[str, str]) -> str:
    """Return the line that a Manchester module needs first if it has quoted names."""
    homes = sorted(iri.partition("'")[0] for iri in spelled.values() if iri.endswith("'"))
    return f"Prefix: : <{homes[0]}>\n" if homes and syntax is Syntax.MANCHESTER else ""


def _quoted(iris: Iterable[str], names: set[str]) -> dict[str, str]:
    """OWL API takes the quotes around a name for a part of the IRI."""
    parts = (re.fullmatch(r"(.*?#|.*/|)(.*)", iri, re.DOTALL) for iri in iris if names)
    return {part[0]: f"{part[1]}'{part[2]}'" for part in parts if part and part[2] in names}


def _without_base(iris: set[str], document: Document, ontology_iri: str) -> dict[str, str]:
    """With no `xml:base`, OWL API resolves against the file and we against the ontology's IRI."""
    if xml.root_of(document.path, document.data).get(xml.XML_BASE):
        return {}
    names = _RELATIVE_IRI.findall(document.decode()[0])
    full = ((ontology_iri.rstrip("#") if n[:1] == "#" else ontology_iri) + n for n in names)
    return {iri: name for iri, name in zip(full, names, strict=True) if iri in iris}


def _relative_to_file(iris: Iterable[str], document: Document) -> dict[str, str]:
    """Keep IRIs relative where the file has them so, or its copy would link to the original."""
    base = document.base
    folder = base[: base.rindex("/") + 1]
    local = [iri for iri in iris if iri.startswith(folder)]
    if not local or folder in document.decode()[0]:
        return {}
    # OWL/XML joins its base to a relative IRI as a string.
    ending = "" if document.syntax is Syntax.OWL_XML else "(?=#)"
    prefix = re.compile(rf"^(?:{re.escape(base)}{ending}|{re.escape(folder)})")
    return {iri: prefix.sub("", iri) for iri in local}
