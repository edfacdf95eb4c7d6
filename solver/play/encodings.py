"""Text in whatever encoding an editor or a shell chose: UTF-8, 16 or 32, or Windows-1252."""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from solver.errors import InputError

LONGEST_LINE = 1_000_000
"""No more than this many bytes of a stream are held in memory."""


class Decoded(NamedTuple):
    text: str
    is_assumed: bool
    """Whether it was read as Windows-1252. That is a guess, since bytes do not name a code page."""


def decode(data: bytes) -> Decoded:
    """Read the Unicode encoding that the first bytes show, or else Windows-1252.

    A statistical detector will not do: it takes names such as "Zoé★" in UTF-8 for Windows-1252.
    """
    if b"6x6 game" in data.lower() and re.search(rb"\0[ -~]\0", data):
        raise InputError("mixed_wide")
    try:
        return Decoded(data.decode(json.detect_encoding(data)), is_assumed=False)
    except UnicodeDecodeError:
        return Decoded(_windows_text(data), is_assumed=True)


def _windows_text(data: bytes) -> str:
    """Refuse bytes that are no letters, since the next save would lose them for good."""
    text = data.decode("cp1252", "replace")
    if "\0" in text or "\ufffd" in text:
        raise InputError("encoding")
    return text


def lines_of(chunks: Iterator[bytes]) -> Iterator[bytes | None]:
    """Yield each line of a stream, to ``decode``, once it is whole. None is one too long."""
    pending, skipping = b"", False
    for chunk in _narrowed(chunks):
        *whole, pending = (pending + chunk).split(b"\n")
        for line in whole:
            if not skipping:
                yield from (line + b"\n").splitlines()
            skipping = False
        if len(pending) > LONGEST_LINE and not skipping:
            skipping = True
            yield None
        if skipping:
            pending = b""
    yield from pending.splitlines()


def _narrowed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Turn UTF-16 or UTF-32 into UTF-8. Each line awaits its answer, so the first bytes decide."""
    first = b""
    for chunk in chunks:
        first += chunk
        if len(first) >= 4 or (b"\n" in first and b"\0" not in first):
            break
    chunks, encoding = chain([first], chunks), json.detect_encoding(first)
    if encoding.startswith("utf-8"):
        return chunks
    return (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace"))
