"""Reading the records in a file."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from solver.base.files import read_bytes
from solver.base.text import Message
from solver.errors import InputError
from solver.play.encodings import decode
from solver.play.record import Record, only_record, read_records

MAX_BYTES = 5_000_000


class RecordFile(NamedTuple):
    path: Path
    content: bytes

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            content = read_bytes(path, MAX_BYTES + 1)
        except (OSError, ValueError) as error:  # ValueError: a name that no file can have
            raise InputError("unreadable", path=path, reason=error) from error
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
    """Whether the line ``6x6 game 1`` is in this file, in any encoding and however damaged."""
    letters = read_bytes(path, MAX_BYTES).replace(b"\0", b"")
    return bool(re.search(rb"(?i)6(x|[\x80-\xff]+)6[\s\x80-\xff]+game[\s\x80-\xff]+\d", letters))
