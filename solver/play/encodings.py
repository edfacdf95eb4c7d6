"""Text in whatever encoding an editor or a shell chose: UTF-8, 16 or 32, or Windows-1252."""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from solver.errors import InputError

_WIDE = (f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", *_WIDE, "cp1252")
LONGEST_LINE = 1_000_000
"""No more than this many bytes of a stream are held in memory."""

_UTF_8_LETTER = rb"(?![\xc7\xc9\xdf\xe0\xe8\xe9])([\xc2-\xdf]|[\xe0-\xf4][\x80-\xbf])[\x80-\xbf]"
"""Read as Windows-1252 it is "Ã©" or the like. People do type a sign after Ç, É, ß, à, è or é."""


class Decoded(NamedTuple):
    text: str
    is_assumed: bool
    """Whether it was read as Windows-1252. That is a guess, since bytes do not name a code page."""


def decode(data: bytes) -> Decoded:
    """Refuse what no one encoding reads, since the next save would spoil it for good."""
    import chardet  # slow to load, and of no use to a game that is typed

    if b"6x6 game" in data.lower() and re.search(rb"\0[ -~]\0", data):
        raise InputError("mixed_wide")
    # Windows' copy ends a file with Ctrl-Z, which chardet would take for a sign of binary data.
    sample = data.removesuffix(b"\x1a")
    found = chardet.detect(
        sample, max_bytes=len(data) + 1, include_encodings=ENCODINGS, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"  # which is how every record is saved
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError("encoding") from error
    if encoding == "cp1252" and re.search(_UTF_8_LETTER, data):
        raise InputError("mixed_narrow")
    return Decoded(text, is_assumed=encoding == "cp1252")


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
