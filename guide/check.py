"""Checks the form of the guide, or of the files given as arguments."""

import sys
from pathlib import Path

from ontodisambig import Error, load_wordnet
from ontodisambig.wordnet.compiler.guide import read_guide


def main() -> None:
    """Print the faults and exit with status 1, or print the size."""
    try:
        lines = read_guide(load_wordnet(), [Path(name) for name in sys.argv[1:]] or None)
    except Error as error:
        sys.exit(str(error))
    print(f"{len({line.entry for line in lines})} words, {len(lines)} lines")


if __name__ == "__main__":
    main()
