"""Compiling with numba, through a cache that is never stale and that mends itself."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakSet

import numpy as np
from numba import config, njit, typeof
from numba.core import event

from solver.base.progress import Progress
from solver.base.text import Message

THREADS: int = config.NUMBA_NUM_THREADS
SOURCES = tuple(Path(__file__).parents[2] / name for name in ("rules", "turn", "win"))
"""The folders whose functions and constants may be compiled in."""

_told: WeakSet[Progress] = WeakSet()


def compiled(function: Callable[..., Any], example: tuple[Any, ...], progress: Progress) -> Any:
    """Compile a jitable function for arguments like these. Several threads may run it at once."""

    class Announce(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if progress not in _told:
                _told.add(progress)
                progress.notice(Message("game.compiling"))

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announce()):
        kernel = _compile(function, (typeof(example),))

    def run(*arguments: Any) -> Any:
        # To numba a strided array is another type, which it would have to compile for again.
        return kernel(
            tuple(np.ascontiguousarray(a) if isinstance(a, np.ndarray) else a for a in arguments)
        )

    return run


@cache
def _compile(function: Callable[..., Any], signature: object) -> Any:
    # numba watches only the file of the function that it is given, but it keys its cache on that
    # function's closure too. So the closure holds a digest of all that the code is made from.
    sources = digest()

    def entry(arguments: Any) -> Any:
        _ = sources
        return function(*arguments)

    entry.__qualname__ = function.__name__  # which names its files in the cache
    # The cache may be unwritable, full or damaged, in many ways. It only saves time.
    for damaged in (False, True):
        with suppress(Exception):
            kernel = njit(nogil=True, cache=True, error_model="numpy")(entry)
            if damaged:
                kernel.recompile()  # which empties the cache's index
            kernel.compile(signature)
            kernel.disable_compile()  # which would use the cache outside this guard
            return kernel
    return njit(signature, nogil=True, error_model="numpy")(entry)


@cache
def digest(folders: tuple[Path, ...] = SOURCES) -> str:
    """Sum up the source of these folders, so that any change to it compiles the solver again."""
    paths = sorted(path for folder in folders for path in folder.rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()
