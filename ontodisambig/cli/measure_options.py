"""The options that choose a measure and what it draws on, for every command that scores pairs."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from ontodisambig.errors import Error, FileError

if TYPE_CHECKING:
    from ontodisambig.measures import Measure, Similarity
    from ontodisambig.measures.pairs import Scorer
    from ontodisambig.measures.web.search import Search

MEASURE_HELP = (
    "blend (the default for words), wpath (the default for classes), path, lch, wup, li, res, "
    "lin, jcn, lesk, gloss, related, vector, kinship, combined; on a corpus: webjaccard, "
    "webdice, weboverlap, webpmi, svm; a sum such as 0.4*wup+0.6*gloss; or FILE.py:FUNCTION"
)
_TAXONOMY_OPTIONS = ("ontology", "ic", "pos", "counts", "instances")
_SEARCH_OPTIONS = ("corpus", "wiki", "model", "threshold")


def add_source_options(parser: argparse.ArgumentParser) -> None:
    """Add the options for the taxonomy, its information content and the corpus."""
    group = parser.add_argument_group("measures on a taxonomy")
    subject = group.add_mutually_exclusive_group()
    subject.add_argument("--ontology", metavar="FILE", help="compare this ontology's classes")
    subject.add_argument(
        "--pos", choices=list("nvar"), help="part of speech (default: nouns, or else verbs)"
    )
    counts = group.add_mutually_exclusive_group()
    counts.add_argument(
        "--ic",
        metavar="NAME",
        help="information content: brown-min1 (default), brown, brown-add1, semcor, semcor-add1; "
        "with --ontology: instances-add1 (default), instances",
    )
    counts.add_argument("--counts", metavar="FILE", help="take it from a table of concept, count")
    counts.add_argument("--instances", metavar="FILE", help="take it from an RDF file's instances")
    search = add_search_options(parser)
    search.add_argument("--model", metavar="FILE", help="the SVM that `corpus train` wrote")


def add_search_options(parser: argparse.ArgumentParser) -> "argparse._ArgumentGroup":
    """Add the options that choose a corpus or a wiki."""
    group = parser.add_argument_group("measures on a corpus (default: WordNet's glosses)")
    where = group.add_mutually_exclusive_group()
    where.add_argument("--corpus", metavar="PATH", help="a folder of text, or its saved index")
    where.add_argument("--wiki", metavar="URL", help="search a MediaWiki, at its api.php")
    group.add_argument("--contact", default="", help="your address, sent to the wiki's operators")
    group.add_argument("--cache", metavar="FOLDER", help="where to keep the wiki's answers")
    group.add_argument(
        "--threshold",
        type=int,
        metavar="N",
        help="a joint count of N or less scores 0 (default: 0, or 5 for a wiki)",
    )
    return group


def input_files(arguments: argparse.Namespace) -> list[str | None]:
    """Return the files that the source options name."""
    return [getattr(arguments, n) for n in ("ontology", "counts", "instances", "corpus", "model")]


def open_search(arguments: argparse.Namespace) -> "Search | None":
    """Return the corpus or wiki that the options name."""
    if arguments.wiki is not None:
        from ontodisambig.measures.web.mediawiki import MediaWiki

        return MediaWiki(arguments.wiki, arguments.cache, arguments.contact)
    if arguments.corpus is not None:
        from ontodisambig.measures.web.corpus import Corpus

        return Corpus.open(arguments.corpus)
    return None


def open_scorer(arguments: argparse.Namespace, measure: str | None) -> "Scorer":
    """Return what scores pairs by `measure`, on the sources that the options name."""
    from ontodisambig.measures.web.evidence import WEB_MEASURES

    if not _given(arguments, _SEARCH_OPTIONS) and (measure or "").lower() not in WEB_MEASURES:
        return open_similarity(arguments, measure)
    _refuse(arguments, _TAXONOMY_OPTIONS, "a corpus")
    from ontodisambig.measures.web.model import SvmModel
    from ontodisambig.measures.web.scorer import WebSimilarity

    model = None if arguments.model is None else SvmModel.load(arguments.model)
    return WebSimilarity(open_search(arguments), model, arguments.threshold)


def open_similarity(arguments: argparse.Namespace, measure: str | None = None) -> "Similarity":
    """Like `open_scorer`, for the measures on a taxonomy."""
    from ontodisambig.measures import Similarity
    from ontodisambig.measures.scorer import concepts_of

    _refuse(arguments, _SEARCH_OPTIONS, "a taxonomy")
    own = [_own_measure(measure)] if measure and ".py:" in measure else []
    concepts = concepts_of(arguments.ontology, arguments.ic, arguments.pos)
    if arguments.counts is not None:
        from ontodisambig.measures.inputs import read_counts

        counts = read_counts(arguments.counts)
        try:
            concepts = concepts.with_counts(counts)
        except Error as error:
            raise FileError(arguments.counts, str(error)) from error
    if arguments.instances is not None:
        from ontodisambig.ontology import load

        concepts = concepts.with_instances(load(arguments.instances))
    return Similarity(concepts, own)


def _given(arguments: argparse.Namespace, options: tuple[str, ...]) -> list[str]:
    return [option for option in options if getattr(arguments, option) is not None]


def _refuse(arguments: argparse.Namespace, options: tuple[str, ...], kind: str) -> None:
    if given := _given(arguments, options):
        arguments.parser.error(f"--{given[0]} does not apply to the measures on {kind}")


def _own_measure(text: str) -> "Measure":
    """Run a user's file, and return its function under the name `FILE.py:FUNCTION`."""
    import runpy

    from ontodisambig.measures import Measure

    path, _, name = text.rpartition(":")
    if not Path(path).is_file():
        raise FileError(path, "cannot be read; check the path")
    function = runpy.run_path(path).get(name)
    if not callable(function):
        raise FileError(path, f"has no function {name!r}; write FILE.py:FUNCTION")
    return Measure(text, function)
