"""Lets `python -m ontodisambig` stand in for the command."""

import sys

from ontodisambig.cli import main

if __name__ == "__main__":
    sys.exit(main())
