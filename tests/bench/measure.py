"""Timing that a noisy machine disturbs as little as it can."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

SIXBYSIX = Path(sys.executable).with_name("6x6")


class Row(NamedTuple):
    what: str
    measured: float
    unit: str
    target: float
    at_most: bool
    detail: str = ""

    @property
    def met(self):
        return self.measured <= self.target if self.at_most else self.measured >= self.target


def seconds(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def in_turn(one, other, rounds):
    """The median times of two jobs, which alternate so that both meet the same noise."""
    one(), other()
    pairs = [(seconds(one), seconds(other)) for _ in range(rounds)]
    return tuple(map(median, zip(*pairs, strict=True)))


def command(*words):
    return lambda: subprocess.run(words, check=True, capture_output=True)


def against_imports(line, imports, target, *more, what=None):
    """A whole 6x6 process against a Python that only imports these modules."""
    baseline = command(sys.executable, "-c", f"import {imports}")
    own, base = in_turn(command(SIXBYSIX, *line.split(), *more), baseline, 61)
    detail = f"{own * 1e3:.0f} ms against {base * 1e3:.0f} ms for `import {imports}`"
    return Row(what or f"`{line}`", own / base, "×", target, True, detail)


def megabytes(*words):
    """The peak memory of a process. A small one starts it, since a child inherits its peak."""
    starter = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", starter, *map(os.fspath, words)]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def query(what, points):
    """The time and the memory of one `chances`."""
    line = f"chances {points}"
    yield against_imports(line, "click, numpy", 1.5, what=f"`chances`, {what}")
    yield Row(f"`chances`, {what}, memory", megabytes(SIXBYSIX, *line.split()), "MB", 60, True)
