"""The command as a process of its own: `ontodisambig` and `python -m ontodisambig`."""

import gc
import sys

from ontodisambig.cli import main
from ontodisambig.cli.signals import cleaning_up_when_stopped


def run() -> None:
    """Run the command and exit."""
    # The process ends with the command, so freeing its millions of objects would only take time.
    gc.disable()
    with cleaning_up_when_stopped():
        status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    run()
