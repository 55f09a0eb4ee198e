"""Fits every method to all labelled sets, and writes `ontodisambig/voting/model.json`.

python -m benchmarks.fit DATA [METHOD...]
"""

import argparse
from pathlib import Path

from benchmarks.labelled_sets import all_sets
from ontodisambig.voting.fitting import fit
from ontodisambig.voting.model import METHODS, write_methods


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds real/ and senses/")
    parser.add_argument("methods", nargs="*", default=list(METHODS))
    arguments = parser.parse_args()
    examples = [each.example for each in all_sets(arguments.data)]
    fitted = {name: fit(METHODS[name], examples) for name in arguments.methods}
    write_methods((METHODS | fitted).values())


if __name__ == "__main__":
    main()
