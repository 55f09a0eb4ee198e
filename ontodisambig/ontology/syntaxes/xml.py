"""The one way into XML, where encodings, entities and their limits are settled."""

import re
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeAlias, cast

from lxml import etree

from ontodisambig.errors import OntologyError
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Syntax
from ontodisambig.ontology.limits import MAX_XML_NESTING, too_deep

Element: TypeAlias = etree._Element

XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
RDF_ROOT = f"{{{v.RDF}}}RDF"

_BATCH_BYTES = 1 << 18
_CHILDREN = etree.XPath("*")
_LATE_DECLARATION = re.compile(rb"(?:\xef\xbb\xbf)?(\s++)(<\?xml[^>]*>)")


def root_of(path: Path, data: bytes) -> Element:
    """Return the root element, having read little more than its start tag."""
    return next(_growing_root(path, data, 1 << 11, None))


def parse(path: Path, data: bytes) -> Element:
    """Return the whole tree."""
    *_, root = _growing_root(path, data, _BATCH_BYTES, root_of(path, data).tag)
    return root


def batches(path: Path, data: bytes, wanted: etree.XPath = _CHILDREN) -> Iterator[Element]:
    """Yield copies of the root that share out its `wanted` children, so that memory stays small."""
    template = empty_copy(root_of(path, data))

    def batch(root: Element, unfinished: Element | None) -> Element:
        copied = deepcopy(template)
        copied.extend(
            [each for each in cast(list[Element], wanted(root)) if each is not unfinished]
        )
        return copied

    for root in _growing_root(path, data, _BATCH_BYTES, template.tag):
        if len(root) > 1:
            # The parser may still be inside the last child.
            yield batch(root, root[-1])
            del root[:-1]
    yield batch(root, None)


def empty_copy(element: Element) -> Element:
    """Return an element with the same name, attributes and namespaces, and no children."""
    # Making a new one would reject the loose namespace IRIs that parsing accepts.
    copied = deepcopy(element)
    for child in list(copied):
        copied.remove(child)
    return copied


def line_of(element: Element) -> int | None:
    """Return the line of the file on which an element's start tag ends."""
    return cast(int | None, element.sourceline)


def syntax_of_xml(path: Path, data: bytes) -> Syntax:
    """Tell RDF/XML from OWL/XML by the root element."""
    root = root_of(path, data)
    has_rdf_attribute = any(str(name).startswith(f"{{{v.RDF}}}") for name in root.attrib)
    if root.tag == RDF_ROOT or has_rdf_attribute:
        return Syntax.RDF_XML
    if root.tag in (f"{{{v.OWL}}}Ontology", "{http://www.w3.org/2006/12/owl2-xml#}Ontology"):
        return Syntax.OWL_XML
    name = root.tag.rpartition("}")[2]
    cause = f"is XML but not an ontology (its root is <{name}>); save it as RDF/XML or OWL/XML"
    raise OntologyError(path, cause, line_of(root))


def _growing_root(path: Path, data: bytes, step: int, tag: str | None) -> Iterator[Element]:
    """Yield the root again each time that `step` more bytes have been parsed into it."""
    if late := _LATE_DECLARATION.match(data):
        data = late[2] + late[1] + data[late.end() :]
    parser = etree.XMLPullParser(
        events=("start",),
        tag=tag,
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        huge_tree=True,
        recover=True,
        remove_comments=True,
        remove_pis=True,
        remove_blank_text=True,
    )
    root: Element | None = None
    try:
        for start in range(0, len(data), step):
            parser.feed(data[start : start + step])
            _raise_first_fault(path, parser)
            for _, element in parser.read_events():
                root = cast(Element, element) if root is None else root
            if root is not None:
                yield root
        root = parser.close()
        _raise_first_fault(path, parser)
        yield root
    except etree.XMLSyntaxError as error:
        raise OntologyError(path, _explain(error.msg), error.lineno) from error


def _raise_first_fault(path: Path, parser: Any) -> None:
    """The parser recovers only so that a namespace may hold a space or an accent, as in Protégé."""
    for entry in parser.feed_error_log:
        is_error = entry.level_name != "WARNING" or entry.type_name == "WAR_UNDECLARED_ENTITY"
        if is_error and entry.type_name != "WAR_NS_URI":
            raise OntologyError(path, _explain(entry.message), entry.line)


def _explain(message: str) -> str:
    if "amplification" in message or "entity nesting" in message or "reference loop" in message:
        return "its entities expand past the limit of 5 times the file's size; write them out"
    if "Excessive depth" in message:
        return too_deep(MAX_XML_NESTING)
    cause = " ".join(re.sub(r", line \d+, column \d+$", "", message).split())
    if re.match(r"Entity .* not defined", cause):
        return f"bad XML: {cause}; declare it in the file, as external entities are never read"
    return f"bad XML: {cause}; correct it, or export the ontology again"
