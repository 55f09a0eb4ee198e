"""`ontodisambig lookup`: a word's senses, or what an identifier stands for."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ontodisambig.cli.console import Commands, emit
from ontodisambig.errors import UnknownWordError

if TYPE_CHECKING:
    from ontodisambig.wordnet import Sense

_MOST_HYPONYMS = 12


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "lookup",
        help="list a word's WordNet senses, or explain one sense",
        description="Lists a word's senses with ids, glosses and hypernyms, or explains one sense.",
    )
    parser.add_argument(
        "words", nargs="+", metavar="WORD", help="a word or phrase, or an id, name, key or ILI"
    )
    parser.add_argument("--pos", choices=tuple("nvar"), help="only this part of speech")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Print the senses."""
    from ontodisambig.wordnet import load_wordnet, lookup

    text, wordnet = " ".join(arguments.words), load_wordnet()
    try:
        lines = list(_explained(wordnet.sense(text)))
    except UnknownWordError:
        senses = lookup(text, arguments.pos, wordnet=wordnet)
        lines = [line for sense in senses for line in ("", *_described(sense))][1:]
    emit([f"{line}\n" for line in lines], None)
    return 0


def _described(sense: "Sense") -> Iterator[str]:
    yield f"{sense.id}  {sense.name}  ({', '.join(sense.lemmas)})"
    yield f"  {sense.gloss}"
    for relation, wording in (("hypernym", "a kind of"), ("instance_hypernym", "an instance of")):
        for parent in sense.related(relation):
            path = " > ".join(each.lemma for each in (parent, *parent.hypernym_path()))
            yield f"  {wording}: {path}"


def _explained(sense: "Sense") -> Iterator[str]:
    from ontodisambig.wordnet.schema import HYPONYMS

    yield from _described(sense)
    if below := sense.related(*HYPONYMS):
        more = f" and {len(below) - _MOST_HYPONYMS} more" if below[_MOST_HYPONYMS:] else ""
        yield f"  below it: {', '.join(each.name for each in below[:_MOST_HYPONYMS])}{more}"
    yield f"  key {sense.key}, ILI {sense.ili}, category {sense.lexfile}"
