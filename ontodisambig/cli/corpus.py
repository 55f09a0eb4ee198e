"""`ontodisambig corpus`: index a folder of text, and train the similarity SVM."""

import argparse
from functools import partial

from ontodisambig._util.files import Output
from ontodisambig.cli.console import Commands, add_force_option, note
from ontodisambig.cli.measure_options import add_search_options, open_search


def register(commands: Commands) -> None:
    """Add the command, with its steps `index` and `train`."""
    parser = commands.add_parser("corpus", help="prepare your own text for `similarity`")
    steps = parser.add_subparsers(title="steps", metavar="STEP", required=True)

    index = steps.add_parser("index", help="index the paragraphs of a folder's text files")
    index.add_argument("folder", metavar="FOLDER", help="holds .txt, .text, .md or .rst files")
    index.add_argument("-o", "--output", metavar="INDEX", required=True, help="the index to write")
    add_force_option(index)
    index.set_defaults(run=run_index)

    train = steps.add_parser("train", help="train the SVM on WordNet's synonyms in a corpus")
    train.add_argument("-o", "--output", metavar="MODEL", required=True, help="the JSON to write")
    train.add_argument(
        "--size", type=int, default=5000, metavar="N", help="synonym pairs (default: 5000)"
    )
    train.add_argument(
        "--exclude",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="tables of test pairs, whose words are kept out of training",
    )
    add_force_option(train)
    add_search_options(train)
    train.set_defaults(run=run_train)


def run_index(arguments: argparse.Namespace) -> int:
    """Index a folder."""
    from ontodisambig.measures.web.corpus import Corpus, text_files

    output = Output(arguments.output, text_files(arguments.folder), force=arguments.force)
    corpus = Corpus.of_folder(arguments.folder)
    corpus.save(output)
    note(f"indexed {corpus.size} paragraphs in {arguments.output}")
    return 0


def run_train(arguments: argparse.Namespace) -> int:
    """Train and save a model."""
    from tqdm import tqdm

    from ontodisambig.measures.inputs import read_pairs
    from ontodisambig.measures.web.corpus import Corpus
    from ontodisambig.measures.web.training import train_svm

    output = Output(arguments.output, (arguments.corpus, *arguments.exclude), force=arguments.force)
    excluded = {word for path in arguments.exclude for pair in read_pairs(path) for word in pair}
    model = train_svm(
        open_search(arguments) or Corpus.of_glosses(),
        pairs=arguments.size,
        exclude=excluded,
        threshold=arguments.threshold,
        progress=partial(tqdm, unit=" pairs", delay=2, disable=None, leave=False),
    )
    model.save(output)
    note(f"wrote a model with {len(model.pattern_weights)} patterns to {arguments.output}")
    return 0
