"""`ontodisambig match`: an alignment of two ontologies."""

import argparse
import sys
from pathlib import Path

from ontodisambig._util.files import Output
from ontodisambig.cli.console import Commands, add_force_option, emit, note, warn
from ontodisambig.cli.options import add_pins_option, entity_list
from ontodisambig.cli.progress import progress
from ontodisambig.errors import FileError
from ontodisambig.format_catalog import format_for

_SUFFIXES = {"table": ".txt", "alignment": ".rdf", "sssom": ".sssom.tsv"}
_ENDINGS = {".tsv": "sssom", ".rdf": "alignment", ".xml": "alignment", ".owl": "alignment"}
_FOR_MATCHING = ("subsumptions", "entities", "threshold", "senses", "include_imports")


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "match",
        help="align the classes, properties and individuals of two ontologies",
        description="Aligns two ontologies, with a confidence and a reason for each mapping. "
        "Given file: URLs, as by MELT, it writes the result to a file and prints that file's URL.",
    )
    parser.add_argument("source", metavar="SOURCE", help="an ontology")
    parser.add_argument("target", metavar="TARGET", help="another ontology")
    parser.add_argument(
        "given", nargs="?", metavar="ALIGNMENT", help="mappings to keep and extend, or to check"
    )
    parser.add_argument(
        "--format", choices=_SUFFIXES, help="default: by the name of -o, else table"
    )
    parser.add_argument("-o", "--output", metavar="PATH", help="write here instead of to stdout")
    add_force_option(parser)
    parser.add_argument("--input", metavar="ALIGNMENT", help="the same as the third argument")
    parser.add_argument(
        "--check",
        nargs="?",
        const="",
        metavar="ALIGNMENT",
        help="only list the cells of the alignment whose senses disagree",
    )
    parser.add_argument(
        "--explain",
        nargs=2,
        metavar="CONCEPT",
        help="only say why a concept of the source and one of the target are matched or not",
    )
    parser.add_argument(
        "--entities",
        type=entity_list,
        metavar="KINDS",
        help="some of classes,properties,individuals (default: all)",
    )
    parser.add_argument(
        "--subsumptions",
        action="store_true",
        help="also give classes with no equivalent a broader class",
    )
    parser.add_argument(
        "--threshold", type=_share, metavar="X", help="the least confidence (default: 0.5)"
    )
    parser.add_argument(
        "--senses",
        choices=("vote", "first", "all", "none"),
        help="the senses that count (default: those of the vote)",
    )
    parser.add_argument(
        "--include-imports", action="store_true", help="also match imported concepts"
    )
    add_pins_option(parser)
    parser.add_argument(
        "--reason", action="store_true", help="add the hierarchies that HermiT infers"
    )
    parser.set_defaults(run=run, parser=parser)


def _share(text: str) -> float:
    try:
        if 0 < float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and at most 1")


def run(arguments: argparse.Namespace) -> int:
    """Write the alignment, or the cells that the check flags."""
    from ontodisambig.alignments.sssom import unasserted_rows
    from ontodisambig.alignments.writers import WRITERS
    from ontodisambig.matching import check_alignment, explain_match, match
    from ontodisambig.pipeline import PHASES

    options = {name: value for name in _FOR_MATCHING if (value := getattr(arguments, name))}
    inputs = list(filter(None, (arguments.given, arguments.input, arguments.check)))
    is_check = arguments.check is not None
    if len(inputs) > 1 or (is_check and not inputs):
        arguments.parser.error("give one alignment to extend or check")
    if is_check and options:
        arguments.parser.error(f"--check does not take --{next(iter(options)).replace('_', '-')}")
    if arguments.explain and (is_check or arguments.subsumptions or arguments.format):
        arguments.parser.error("--explain does not take --check, --subsumptions or --format")
    source, target, *given = map(_local_path, (arguments.source, arguments.target, *inputs))
    path = arguments.output and _local_path(arguments.output)
    read = (source, target, *given, *arguments.pins)
    output = Output(path, read, force=arguments.force) if path else None

    with progress(PHASES) as advance:
        shared = {"pins": arguments.pins, "reason": arguments.reason, "on_phase": advance}
        extend = next(iter(given), None)
        if arguments.explain:
            text = explain_match(
                source, target, arguments.explain, extend=extend, **options, **shared
            )
        elif is_check:
            alignment = check_alignment(source, target, given[0], **shared)
        else:
            alignment = match(source, target, extend=extend, **options, **shared)
    if arguments.explain:
        emit([text], output)
        return 0
    warn(alignment.warnings)

    wants_url = _is_url(arguments.source) and _is_url(arguments.target)
    name = arguments.format or format_for(path, _ENDINGS, "alignment" if wants_url else "table")
    if name != "sssom" and (rows := unasserted_rows(alignment)):
        kinds = "Not, NoTermFound or a literal"
        warn([f"{len(rows)} given rows with {kinds} can be written only by --format sssom"])
    if wants_url and not output:
        output = Output(_temporary_file(_SUFFIXES[name]))
    emit(WRITERS[name](alignment), output)
    if wants_url and output:
        emit([Path(output.path).absolute().as_uri() + "\n"], None)
    note(alignment.summary() + (" whose senses disagree" if is_check else ""))
    return 0


def _is_url(text: str) -> bool:
    return text.lower().startswith("file:")


def _local_path(text: str) -> str:
    """Return the path that a `file:` URL stands for, and anything else as it is."""
    if not _is_url(text):
        return text
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    url = urlsplit(text, allow_fragments=False)
    if url.netloc not in ("", "localhost"):
        if sys.platform == "win32":
            return url2pathname(f"//{url.netloc}{url.path}")
        raise FileError(text, "names another machine; write a local file as file:///path")
    return url2pathname(url.path)


def _temporary_file(suffix: str) -> str:
    """Return a new file for the caller to read, and so to remove."""
    from tempfile import NamedTemporaryFile

    with NamedTemporaryFile(prefix="ontodisambig-", suffix=suffix, delete=False) as stream:
        return stream.name
