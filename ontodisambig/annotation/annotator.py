"""The steps of `annotate`: take out our earlier lines, decide, and put the new lines in."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from ontodisambig.annotation.choosing import choose_notes
from ontodisambig.annotation.defaults import MIN_CONFIDENCE
from ontodisambig.annotation.marks import Basis, may_hold_marks, without_marked_lines
from ontodisambig.annotation.notes import CONFIDENCE, Note
from ontodisambig.annotation.report import AnnotationReport
from ontodisambig.annotation.writers import WRITERS, with_notes
from ontodisambig.annotation.writers.base import NoPlaceError
from ontodisambig.errors import FileError
from ontodisambig.files import PathLike, atomic_writer, refuse_overwriting
from ontodisambig.ontology import Ontology
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.documents import Document, Syntax, open_document
from ontodisambig.ontology.loading import load_document
from ontodisambig.pins import PinSource, pin_files
from ontodisambig.pipeline import disambiguate

_COMPRESSIONS = {".gz": "gzip", ".xz": "lzma", ".bz2": "bz2"}


def annotate(
    source: PathLike,
    output: PathLike | None = None,
    *,
    in_place: bool = False,
    module: bool = False,
    min_confidence: float = MIN_CONFIDENCE,
    synonyms: bool = False,
    method: str = "vote",
    entities: str | Iterable[str] = ("classes",),
    pins: PinSource | None = None,
    reason: bool = False,
    on_phase: Callable[[str], None] = lambda phase: None,
) -> AnnotationReport:
    """Write a copy of an ontology file in which each concept is linked to its WordNet sense.

    Args:
        source: the ontology file.
        output: where to write. Required unless `in_place` is set.
        in_place: replace `source`.
        module: write the annotations alone, as an ontology that imports `source`.
        min_confidence: hold back the senses below this confidence.
        synonyms: add the other lemmas of whole-name senses as alternative labels.

    The other arguments are those of `disambiguate`.
    """
    if in_place == (output is not None) or (in_place and module):
        raise ValueError("give either an output or in_place; a module needs an output")
    if not 0 <= min_confidence <= 1:
        raise ValueError("min_confidence must be between 0 and 1")
    target = Path(source if output is None else output)
    if output is not None:
        refuse_overwriting(output, source, *pin_files(pins))

    on_phase("reading")
    original = open_document(source)
    document, earlier = (original, None) if module else _without_earlier_lines(original)
    ontology = load_document(document, reason=reason)
    result = disambiguate(ontology, method=method, entities=entities, pins=pins, on_phase=on_phase)
    report = AnnotationReport(result, str(target), min_confidence)
    compression = document.compression if in_place else _COMPRESSIONS.get(target.suffix.lower())

    kinds = sorted({decision.kind for decision in result})
    options = (result.method, kinds, float(min_confidence), synonyms, reason, bool(pins))
    # A copy that was moved away from its imports must not lose the links made with them.
    if (
        earlier
        and earlier.imports_found > ontology.imports_found
        and earlier == Basis.of(document.decode()[0], options, earlier.imports_found)
        and not pins
    ):
        report.is_left_alone = True
        _write(target, [original.data], compression)
        return report
    del original

    notes = choose_notes(report, synonyms=synonyms)
    if module:
        syntax, encoding = _module_syntax(target, document.syntax), "utf-8"
        imported = ontology.iri or document.base
        text = WRITERS[syntax].module(f"{imported.rstrip('#/')}-senses", imported)
    else:
        syntax, (text, encoding) = document.syntax, document.decode()
        notes = _relative_to_file(notes, document, text)
    pieces: Iterable[str]
    pieces = with_notes(text, syntax, _declarations(notes, ontology, syntax, module), notes)
    try:
        if ontology.imports_found and not module:
            whole = "".join(pieces)
            pieces = [Basis.of(whole, options, ontology.imports_found).stamp(whole)]
        # An IRI can be outside the file's encoding only if Turtle escaped it, in this same way.
        chunks = (piece.encode(encoding, "backslashreplace") for piece in pieces)
        _write(target, chunks, compression)
    except NoPlaceError:
        cause = "has no list of statements to add to; save it from Protégé first, or use --module"
        raise FileError(source, cause) from None
    return report


def _without_earlier_lines(document: Document) -> tuple[Document, Basis | None]:
    if not may_hold_marks(document.data):
        return document, None
    text, encoding = document.decode()
    data = without_marked_lines(text).encode(encoding)
    return replace(document, data=data), Basis.recorded_in(text)


def _module_syntax(target: Path, default: Syntax) -> Syntax:
    name = target.with_suffix("") if target.suffix.lower() in _COMPRESSIONS else target
    by_ending = {writer.ending: syntax for syntax, writer in WRITERS.items()}
    return by_ending.get(name.suffix.lower(), default)


def _relative_to_file(notes: list[Note], document: Document, text: str) -> list[Note]:
    """Keep IRIs relative where the file has them so, or its copy would link to the original."""
    base = document.base
    folder = base[: base.rindex("/") + 1]
    if not any(note.subject.startswith(folder) for note in notes) or folder in text:
        return notes
    # OWL/XML joins its base to a relative IRI as a string.
    ending = "" if document.syntax is Syntax.OWL_XML else "(?=#)"
    prefix = re.compile(rf"^(?:{re.escape(base)}{ending}|{re.escape(folder)})")
    return [note._replace(subject=prefix.sub("", note.subject)) for note in notes]


def _declarations(notes: list[Note], ontology: Ontology, syntax: Syntax, module: bool) -> list[str]:
    """Return the annotation properties that the output has to declare."""
    used = {note.property for note in notes}
    used.update(key for note in notes for key, _ in note.remarks)
    if not module and (kept := {each.property for each in ontology.additions if each.is_signed}):
        # Lines that someone has edited stay, and rely on the declarations that we took out.
        used.update(kept, (v.COMMENT, CONFIDENCE, v.MAPPING_TOOL))
    if syntax is Syntax.MANCHESTER:
        # Protégé knows a property only by the very spelling that declares it, even a built-in one.
        return sorted(used)
    declared = frozenset() if module else ontology.annotation_properties
    return sorted(iri for iri in used - declared if not iri.startswith(v.RDFS))


def _write(target: Path, chunks: Iterable[bytes], compression: str | None) -> None:
    with atomic_writer(target) as stream:
        if compression is None:
            stream.writelines(chunks)
        else:
            # gzip would record the time, and a second run must give the same bytes.
            options = {"compresslevel": 6, "mtime": 0} if compression == "gzip" else {}
            stream.write(import_module(compression).compress(b"".join(chunks), **options))
