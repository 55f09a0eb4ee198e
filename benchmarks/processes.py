"""Time and peak memory of whole processes (POSIX only)."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

ENOUGH_SECONDS = 4
MOST_RUNS = 5


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.{2 if self.seconds < 10 else 1}f} s, {self.megabytes:.0f} MB"


class Runner:
    """Runs Python with compiled bytecode, as installed packages have.

    A child's peak memory starts from its parent's, so the caller must stay small.
    """

    def __init__(self, scratch):
        self.scratch = scratch
        self._environment = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
            "NLTK_DATA": str(scratch / "nltk_data"),
        }

    def once(self, *words):
        start = time.perf_counter()
        with (self.scratch / "log").open("w+") as log:
            command = [sys.executable, *map(str, words)]
            child = subprocess.Popen(
                command, env=self._environment, stdout=subprocess.DEVNULL, stderr=log
            )
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode:
                log.seek(0)
                sys.exit(f"{' '.join(command)} failed:\n{log.read()}")
        unit = 2**20 if sys.platform == "darwin" else 2**10
        return Cost(time.perf_counter() - start, usage.ru_maxrss / unit)

    def best(self, *words):
        """Return the fastest of up to five runs; a long one is run only twice or once."""
        costs = [self.once(*words)]
        while len(costs) < MOST_RUNS and (
            sum(cost.seconds for cost in costs) < ENOUGH_SECONDS
            or (len(costs) == 1 and costs[0].seconds < 2 * ENOUGH_SECONDS)
        ):
            costs.append(self.once(*words))
        return min(costs)

    def command(self, *words):
        return self.best("-m", "ontodisambig", *words)

    def python(self, code):
        return self.best("-c", f"from ontodisambig import {code.partition('(')[0]}; {code}")
