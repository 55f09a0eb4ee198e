"""`ontodisambig evaluate alignment`: precision, recall and F1 against a reference."""

import argparse
from typing import TYPE_CHECKING

from ontodisambig.cli.console import Commands, guarded_output, note, warn
from ontodisambig.cli.rows import add_row_options, emit_rows
from ontodisambig.errors import FileError
from ontodisambig.formats.columns import Cell

if TYPE_CHECKING:
    from ontodisambig.alignments import Alignment, Mapping
    from ontodisambig.ontology import Ontology


def register(kinds: Commands) -> None:
    """Add `alignment` under `evaluate`."""
    parser = kinds.add_parser(
        "alignment",
        help="score an alignment against a reference",
        usage="%(prog)s ALIGNMENT REFERENCE [--source FILE --target FILE] [options]\n"
        "       %(prog)s SOURCE TARGET REFERENCE [options]",
        description="Gives precision, recall and F1 over the = cells. "
        "Given two ontologies in place of an alignment, it matches them first.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="an alignment, or two ontologies")
    parser.add_argument("reference", metavar="REFERENCE", help="the right alignment")
    parser.add_argument("--source", metavar="FILE", help="an ontology to check the IRIs against")
    parser.add_argument("--target", metavar="FILE", help="the other ontology")
    parser.add_argument(
        "--errors", action="store_true", help="list the wrong and missed cells instead"
    )
    parser.add_argument(
        "--partial",
        action="store_true",
        help="the reference is incomplete: ignore a cell if it names neither end",
    )
    add_row_options(parser)
    parser.set_defaults(run=run, parser=parser)


def run(arguments: argparse.Namespace) -> int:
    """Print the scores, or a row for each error."""
    from ontodisambig.evaluation.alignment import differences, of_the_kinds_in
    from ontodisambig.ontology import load

    ontologies = [*arguments.files[: 2 * (len(arguments.files) > 1)]]
    ontologies += filter(None, (arguments.source, arguments.target))
    if len(arguments.files) > 2 or len(ontologies) not in (0, 2):
        arguments.parser.error("give an alignment or two ontologies, then the reference")
    output = guarded_output(arguments, *arguments.files, *ontologies, arguments.reference)
    loaded = [load(each) for each in ontologies]
    found, reference = _alignments(arguments, loaded)
    judged = of_the_kinds_in(reference, found, loaded)
    if left_out := len(found) - len(judged):
        note(f"left out {left_out} mappings of kinds that the reference does not have")
    compared = differences(judged, reference, partial=arguments.partial)
    score = compared.score
    if not score.expected:
        raise FileError(arguments.reference, "has no = cell to score against; check the file")

    rows: list[tuple[Cell, ...]]
    if arguments.errors:
        rows = [("error", "source", "source_label", "target", "target_label", "reason")]
        labels = _labels(loaded, [*found, *reference])
        for error, cells in (("wrong", compared.wrong), ("missed", compared.missed)):
            rows += [
                (error, a, labels.get(a), b, labels.get(b), reason or None)
                for a, b, _, _, reason, *_ in cells
            ]
    else:
        ratios = (round(each, 6) for each in (score.precision, score.recall, score.f1))
        rows = [("found", "expected", "right", "precision", "recall", "f1"), (*score, *ratios)]
    emit_rows(rows, arguments, output)
    return 0


def _labels(ontologies: list["Ontology"], cells: list["Mapping"]) -> dict[str, str]:
    """Return each IRI's label in the ontologies or the alignments, or else its local name."""
    from ontodisambig.names import local_name
    from ontodisambig.names.labels import english_texts

    labels = {iri: local_name(iri) for cell in cells for iri in cell[:2]}
    for cell in cells:
        titles = (cell.source, cell.source_title), (cell.target, cell.target_title)
        labels |= {iri: title for iri, title in titles if title}
    for each in ontologies:
        for entity in (
            *each.individuals.values(),
            *each.properties.values(),
            *each.classes.values(),
        ):
            if entity.labels:
                labels[entity.iri] = (english_texts(entity.labels) or entity.labels[0])[0]
    return labels


def _alignments(
    arguments: argparse.Namespace, ontologies: list["Ontology"]
) -> tuple["Alignment", "Alignment"]:
    """Return the alignment and the reference, with a warning of any IRIs that cannot be right."""
    from ontodisambig.alignments.reader import fit_to, read_alignment
    from ontodisambig.evaluation.alignment import foreign_namespaces

    reference = read_alignment(arguments.reference)
    if len(arguments.files) == 1:
        found = read_alignment(arguments.files[0])
    else:
        from ontodisambig.matching import match

        found = match(ontologies[0], ontologies[1])
    if ontologies:
        found, reference = (fit_to(each, *ontologies) for each in (found, reference))
    elif foreign := foreign_namespaces(found, reference):
        warn(
            [
                f"{reference.name} names IRIs in <{foreign[0]}>, which {found.name} never uses, "
                "so they may be in neither ontology; add --source and --target to check"
            ]
        )
    warn(found.warnings + reference.warnings)
    return found, reference
