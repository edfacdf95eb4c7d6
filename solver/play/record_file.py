"""Reading the records in a file."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from solver.base.files import read_bytes
from solver.base.text import Message
from solver.errors import InputError
from solver.play.encodings import decode
from solver.play.lines import without_comment
from solver.play.record import Record, only_record, read_records

MAX_BYTES = 5_000_000

_TO_ASCII = bytes(range(128)) + b" " * 128
"""In any encoding, this turns a byte order mark, a no-break space or ``×`` into spaces."""


class RecordFile(NamedTuple):
    path: Path
    content: bytes

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            content = read_bytes(path, MAX_BYTES + 1)
        except (OSError, ValueError) as error:  # ValueError: a name that no file can have
            raise InputError("unreadable", path=path, reason=error) from error
        return cls.of(path, content)

    @classmethod
    def of(cls, path: Path, content: bytes) -> Self:
        if len(content) > MAX_BYTES:
            raise InputError("record_large", path=path, most=MAX_BYTES // 1_000_000)
        return cls(path, content)

    def read(self) -> Record:
        return only_record(self.read_all())

    def read_all(self) -> list[Record]:
        text, is_assumed = decode(self.content)
        first, *others = read_records(text)
        if is_assumed:
            doubt = Message("play.assumed_file", names=list(first.history.now.names))
            first = replace(first, doubts=(doubt, *first.doubts))
        return [first, *others]


def holds_a_record(path: Path) -> bool:
    """Tell whether a line of this file is such as ``6x6 game 1``, however damaged the rest is."""
    lines = read_bytes(path, MAX_BYTES).translate(_TO_ASCII, delete=b"\0").decode().splitlines()
    return any(re.fullmatch(r"(?i)6(x| +)6\s+game\s+\d+", without_comment(line)) for line in lines)
