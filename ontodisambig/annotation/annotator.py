"""The steps of `annotate`: take out our earlier lines, decide, and put the new lines in."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from ontodisambig._util.files import Output, PathLike
from ontodisambig.annotation.draft import Draft, decisions_in, undecided_notes, unmarked
from ontodisambig.annotation.marks import RunStamp, may_hold_marks
from ontodisambig.annotation.notes import NoPlaceError, Note
from ontodisambig.annotation.report import MIN_CONFIDENCE, AnnotationReport
from ontodisambig.annotation.spelling import module_prefix, spellings
from ontodisambig.annotation.writers import WRITERS, with_notes
from ontodisambig.errors import FileError, OntologyError
from ontodisambig.ontology import Ontology
from ontodisambig.ontology import vocabulary as v
from ontodisambig.ontology.additions import find_additions
from ontodisambig.ontology.documents import Document, Syntax
from ontodisambig.ontology.loading import load_document
from ontodisambig.ontology.model import Addition
from ontodisambig.ontology.opening import open_document
from ontodisambig.ontology.syntaxes import read_statements
from ontodisambig.pins import PinSource, pin_files, read_pins
from ontodisambig.pipeline import OnPhase, prepare, silently, vote
from ontodisambig.wordnet import WordNet, load_wordnet

_COMPRESSIONS = {".gz": "gzip", ".xz": "lzma", ".bz2": "bz2"}
_CARRIED_OVER = "the decisions in the earlier output are kept; --force starts afresh"


def annotate(
    source: PathLike,
    output: PathLike | None = None,
    *,
    in_place: bool = False,
    module: bool = False,
    min_confidence: float = MIN_CONFIDENCE,
    synonyms: bool = False,
    force: bool = False,
    method: str = "vote",
    entities: str | Iterable[str] = ("classes",),
    pins: PinSource | None = None,
    reason: bool = False,
    on_phase: OnPhase = silently,
) -> AnnotationReport:
    """Write a copy of an ontology file in which each concept is linked to its WordNet sense.

    Args:
        source: the ontology file.
        output: where to write. Required unless `in_place` is set.
        in_place: replace `source`.
        module: write the annotations alone, as an ontology that imports `source`.
        min_confidence: hold back the senses below this confidence.
        synonyms: add the other lemmas of whole-name senses as alternative labels.
        force: replace a read-only or edited output, and keep nothing of it.

    The other arguments are those of `disambiguate`.

    Raises:
        OntologyError: `source` is not an ontology file that can be read.
        OverwriteError: writing would lose what the output holds.
        TableError: a pin is faulty.
        ValueError: the options contradict each other, or one has an unknown value.

    >>> from tempfile import TemporaryDirectory
    >>> from ontodisambig import disambiguate
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "boats.ttl")
    ...     _ = path.write_text("<urn:boats#Tug> a owl:Class .")
    ...     annotate(path, in_place=True, pins={"Tug": "tugboat.n.01"}).links
    ...     disambiguate(path)["Tug"].pinned
    1
    True
    """
    if not isinstance(source, str | os.PathLike):
        cause = "annotating adds lines to a file; pass its path, or use Result.to_rdflib()"
        raise OntologyError(f"{type(source).__name__} object", cause)
    if in_place == (output is not None) or (in_place and module):
        raise ValueError("give either an output or in_place; a module needs an output")
    if not 0 <= min_confidence <= 1:
        raise ValueError("min_confidence must be between 0 and 1")
    path, given = Path(source if output is None else output), read_pins(pins)
    if in_place:
        target = Output.in_place(path, force=force)
    else:
        target = Output(path, (source, *pin_files(pins)), force=force)

    on_phase("reading")
    original, wordnet = open_document(source), load_wordnet()
    document = original if module else unmarked(original)
    ontology = load_document(document, reason=reason)
    if not in_place:
        Output(path, ontology.files, force=force)
    spelled = spellings(document, ontology, is_module=module)
    remarks: list[str] = []
    if module:
        draft, decisions, rewriting = _module(
            path, document, ontology, spelled, wordnet, force=force
        )
        target, others = rewriting or target, ontology.additions
    else:
        draft, others = Draft(document, {each: each.subject for each in ontology.additions}), ()
        decisions = decisions_in(original, wordnet) - draft.held.keys()
        if not (in_place or force or given):
            decisions |= (carried := _carried_over(path, ontology, decisions, wordnet))
            remarks += [_CARRIED_OVER] * bool(carried)
    known = tuple(sorted({*ontology.additions, *draft.held, *decisions}))
    ontology = replace(ontology, additions=known)
    prepared = prepare(ontology, method=method, wordnet=wordnet, on_phase=on_phase)
    result = vote(prepared, given, entities=entities, on_phase=on_phase)
    report = AnnotationReport(result, str(path), min_confidence, remarks=remarks)
    compression = document.compression if in_place else _COMPRESSIONS.get(path.suffix.lower())

    def write(chunks: Iterable[bytes]) -> None:
        pinned = {pin.concept for pin in result.pins}
        kind = "module" if module else "annotated ontology"
        with target.writer(
            kind, lambda _: _adds_nothing(path, document, pinned, wordnet)
        ) as stream:
            stream.writelines(_packed(chunks, compression))

    # Format 1 has a last place among the options, which no longer tells runs apart.
    kinds = sorted({decision.kind for decision in result})
    options = (result.method, kinds, float(min_confidence), synonyms, reason, False)
    if not (module or given) and _has_lost_imports(original, ontology, options):
        report.is_left_alone = True
        write([original.data])
        return report
    del original

    notes, report = draft.update(report, others, synonyms=synonyms)
    notes += undecided_notes(result, decisions)
    if spelled:
        notes = [note._replace(subject=spelled.get(note.subject, note.subject)) for note in notes]
    syntax, (text, encoding) = draft.document.syntax, draft.document.decode()
    pieces: Iterable[str]
    pieces = with_notes(text, syntax, _declarations(notes, draft, ontology, module), notes)
    try:
        if ontology.imports_found and not module:
            whole = "".join(pieces)
            pieces = [RunStamp.of(whole, options, ontology.imports_found).stamp(whole)]
        # An IRI can be outside the file's encoding only if Turtle escaped it, in this same way.
        write(piece.encode(encoding, "backslashreplace") for piece in pieces)
    except NoPlaceError:
        cause = "has no list of statements to add to; save it from Protégé first, or use --module"
        raise FileError(source, cause) from None
    return report


def _module(
    path: Path,
    source: Document,
    ontology: Ontology,
    spelled: dict[str, str],
    wordnet: WordNet,
    *,
    force: bool,
) -> tuple[Draft, set[Addition], Output | None]:
    """Return the module to add to, its decisions, and the guard if it is an earlier one."""
    imported = ontology.iri or source.base
    iri = f"{imported.rstrip('#/')}-senses"
    known = {written: iri for iri, written in spelled.items()}

    def as_known(each: Addition) -> Addition:
        # OBO has no way to write a space but to escape it.
        return each._replace(subject=known.get(each.subject.replace("%20", " "), each.subject))

    if path.is_file() and not force:
        guard = Output.in_place(path)
        with suppress(OntologyError):
            earlier = open_document(path)
            statements = read_statements(document := unmarked(earlier))
            if iri in statements.ontology_iris():
                held = {as_known(each): each.subject for each in find_additions(statements)}
                decisions = set(map(as_known, decisions_in(earlier, wordnet))) - held.keys()
                return Draft(document, held), decisions, guard
    name = path.with_suffix("") if path.suffix.lower() in _COMPRESSIONS else path
    by_ending = {writer.ending: syntax for syntax, writer in WRITERS.items()}
    syntax = by_ending.get(name.suffix.lower(), source.syntax)
    empty = (module_prefix(syntax, spelled) + WRITERS[syntax].module(iri, imported)).encode()
    return Draft(Document(path, empty, syntax), {}), set(), None


def _carried_over(
    path: Path, ontology: Ontology, decisions: set[Addition], wordnet: WordNet
) -> set[Addition]:
    """Return the decisions in an earlier output, on concepts that the input says nothing about."""
    earlier: set[Addition] = set()
    with suppress(OntologyError):
        earlier = decisions_in(open_document(path), wordnet) if path.is_file() else earlier
    if not earlier:
        return earlier
    concepts = {*ontology.classes, *ontology.properties, *ontology.individuals}
    concepts -= {each.subject for each in (*ontology.additions, *decisions)}
    return {each for each in earlier if each.subject in concepts}


def _adds_nothing(path: Path, source: Document, pinned: set[str], wordnet: WordNet) -> bool:
    """Tell whether a file is the input with our untouched lines, and no decision that would go."""
    try:
        earlier = open_document(path)
        is_copy = may_hold_marks(earlier.data) and unmarked(earlier).data == source.data
        return is_copy and all(each.subject in pinned for each in decisions_in(earlier, wordnet))
    except OntologyError:
        return False


def _has_lost_imports(original: Document, ontology: Ontology, options: object) -> bool:
    """A copy that was moved away from its imports must not lose the links made with them."""
    if not ontology.imports or not may_hold_marks(original.data):
        return False
    text = original.decode()[0]
    earlier = RunStamp.recorded_in(text)
    return (
        earlier is not None
        and earlier.imports_found > ontology.imports_found
        and earlier == RunStamp.of(text, options, earlier.imports_found)
    )


def _declarations(notes: list[Note], draft: Draft, ontology: Ontology, module: bool) -> list[str]:
    """Return the annotation properties that the output has to declare."""
    used = {note.property for note in notes}
    used.update(key for note in notes for key, _ in note.remarks)
    if may_hold_marks(draft.document.data):
        # Lines that someone has edited stay, and rely on the declarations that we took out.
        used.update((v.COMMENT, v.CONFIDENCE, v.MAPPING_TOOL))
        used.update({each.property for each in draft.held} - ontology.properties.keys())
    if draft.document.syntax is Syntax.MANCHESTER:
        # Protégé knows a property only by the very spelling that declares it, even a built-in one.
        return sorted(used)
    declared = ontology.annotation_properties
    if module:
        types = read_statements(draft.document).links(v.TYPE)
        declared = frozenset(iri for iri, kind in types if kind == v.OWL + "AnnotationProperty")
    return sorted(iri for iri in used - declared if not iri.startswith((v.RDFS, v.OWL)))


def _packed(chunks: Iterable[bytes], compression: str | None) -> Iterable[bytes]:
    if compression is None:
        return chunks
    # gzip would record the time, and a second run must give the same bytes.
    options = {"compresslevel": 6, "mtime": 0} if compression == "gzip" else {}
    return [import_module(compression).compress(b"".join(chunks), **options)]
