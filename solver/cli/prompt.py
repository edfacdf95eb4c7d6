"""Where the lines of ``play`` come from."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import cast

from solver.errors import InputError
from solver.play.encodings import lines_of


def typed_lines(prompt: Callable[[], str]) -> Iterator[str | None]:
    with suppress(ImportError):  # Windows has no readline, and edits lines itself.
        import readline  # noqa: F401
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        while True:
            yield input(prompt())
    except (EOFError, KeyboardInterrupt):
        print()


def piped_lines() -> Iterator[str | None]:
    """Each line as soon as it comes, in any encoding that a record may have."""
    stream = cast(io.BufferedIOBase, sys.stdin.buffer)
    try:
        yield from lines_of(iter(partial(stream.read1, 1 << 16), b""))
    except OSError as error:
        raise InputError("no_input") from error
