"""The command as a process of its own: `ontodisambig` and `python -m ontodisambig`."""

import gc
import sys

from ontodisambig.cli import main


def run() -> None:
    """Run the command and exit."""
    # The process ends with the command, so freeing its millions of objects would only take time.
    gc.disable()
    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    run()
