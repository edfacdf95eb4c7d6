"""Reading the standard input: the lines of ``play``, and the records of ``review -``."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

from solver.base.text import Message
from solver.errors import InputError
from solver.play.encodings import decode, lines_of
from solver.play.files import MAX_BYTES, RecordFile


def typed_lines(prompt: Callable[[], str]) -> Iterator[str]:
    with suppress(ImportError):  # Windows has no readline, and edits lines itself.
        import readline  # noqa: F401
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        while True:
            yield input(prompt())
    except (EOFError, KeyboardInterrupt):
        print()


def piped_file() -> RecordFile:
    if sys.stdin is None:
        raise InputError("no_input")
    try:
        return RecordFile.of(Path("<stdin>"), sys.stdin.buffer.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError("no_input") from error


def piped_lines(notice: Callable[[Message], None]) -> Iterator[str | InputError]:
    """Yield each line as it comes, in any encoding that a record may have, or why it is lost."""
    stream, warned = cast(io.BufferedIOBase, sys.stdin.buffer), False
    try:
        for number, line in enumerate(lines_of(iter(partial(stream.read1, 1 << 16), b"")), 1):
            try:
                if line is None:
                    raise InputError("line_long")
                text, is_assumed = decode(line)
            except InputError as error:
                yield error
                continue
            if is_assumed and not warned:
                warned = True
                notice(Message("play.assumed_line", line=str(number)))
            yield text
    except OSError as error:
        raise InputError("no_input") from error
