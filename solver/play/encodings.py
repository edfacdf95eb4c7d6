"""Text in whatever encoding an editor or a shell chose."""

import codecs
from collections.abc import Iterator
from itertools import chain

from solver.play.lines import split_lines

LONGEST_LINE = 1_000_000
"""In bytes. No more than this of a stream is held in memory."""


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def lines_of(chunks: Iterator[bytes]) -> Iterator[str | None]:
    """Each line of a stream as soon as it is whole, or None as soon as it is too long."""
    first = next(chunks, b"")
    chunks = chain([first], chunks)
    if encoding := _wide_encoding(first):
        chunks = (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace"))
    pending, skipping = b"", False
    for chunk in chunks:
        *whole, pending = (pending + chunk).split(b"\n")
        for line in whole:
            if not skipping:
                yield from split_lines(decode(line + b"\n"))
            skipping = False
        if len(pending) > LONGEST_LINE and not skipping:
            skipping = True
            yield None
        if skipping:
            pending = b""
    yield from split_lines(decode(pending))


def _wide_encoding(data: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that the first bytes call for, if any."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data[:2].find(0))


def _decode_line(line: bytes) -> str:
    """Line by line, because a file that two programs added to may be in both encodings."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
