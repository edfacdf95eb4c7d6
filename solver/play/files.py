"""Reading the records in files and folders."""

import glob
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from solver.base.files import read_bytes
from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import InputError
from solver.play.encodings import decode
from solver.play.lines import without_comment
from solver.play.record import Record, only_record, read_records

MAX_BYTES = 5_000_000

_TO_ASCII = bytes(range(128)) + b" " * 128
"""In any encoding, this turns a byte order mark, a no-break space or ``×`` into spaces."""

_MOST_NAMED = 5
_BACKUP_ENDS = ("~", ".bak", ".backup", ".old", ".orig")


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
            notice = Message("play.assumed_file", names=list(first.history.now.names))
            first = replace(first, notices=(notice, *first.notices))
        return [first, *others]


def holds_a_record(path: Path) -> bool:
    """Whether this file has a line such as ``6x6 game 1``, however damaged the rest is."""
    lines = read_bytes(path, MAX_BYTES).translate(_TO_ASCII, delete=b"\0").decode().splitlines()
    return any(re.fullmatch(r"(?i)6(x| +)6\s+game\s+\d+", without_comment(line)) for line in lines)


class Found(NamedTuple):
    """A record, with a short label that tells it from the others, such as ``friday.txt (2)``."""

    label: str
    record: Record
    source: tuple[bytes, int] | None = None
    """The bytes of its file, and its place in that file."""


def matching(typed: str) -> list[Path]:
    """List the paths that ``*`` and ``?`` stand for, since the shells of Windows leave that to us.

    The name of a file stands for itself, and so does a pattern that matches nothing.
    """
    pattern = Path(os.path.expanduser(typed))  # noqa: PTH111
    if os.path.lexists(pattern) or not {"*", "?"} & set(str(pattern)):
        return [pattern]
    matches = glob.glob(str(pattern).replace("[", "[[]"))  # noqa: PTH207
    return sorted(map(Path, matches), key=lambda path: (path.parent, _as_people_sort(path))) or [
        pattern
    ]


def files_at(path: Path, progress: Progress) -> Iterator[RecordFile]:
    """Open the file itself, or the records in a folder."""
    try:
        paths = _records_in(path, progress) if path.is_dir() else [path]
    except OSError as error:
        raise InputError("unreadable", path=error.filename or path, reason=error) from error
    return map(RecordFile.open, paths)


def read_collection(files: Sequence[RecordFile], progress: Progress, *, alone: bool) -> list[Found]:
    """Read every record, in order. Unless a file stands alone, its errors and notices name it."""
    names = Counter(path.name for path in {file.path for file in files})
    found = []
    for file in files:
        name = file.path.name if names[file.path.name] == 1 else str(file.path)
        records = _read(file, alone, progress)
        for number, record in enumerate(records, 1):
            label = f"{name} ({number})" if records[1:] else name
            found.append(Found(label, record, (file.content, number)))
    return found


def _records_in(folder: Path, progress: Progress) -> list[Path]:
    """List the records in a folder. A notice names the other files, unless they are hidden."""
    records, backups, others = [], [], []
    for entry in sorted(folder.glob("[!.]*"), key=_as_people_sort):
        if not (entry.is_file() and holds_a_record(entry)):
            others.append(entry.name)
        elif entry.name.lower().endswith(_BACKUP_ENDS):
            backups.append(entry.name)
        else:
            records.append(entry)
    if backups:
        names = first_few(backups)
        progress.notice(Message("review.backups", path=folder, n=len(backups), names=names))
    if not records:
        raise InputError("no_record_in", path=folder)
    if others:
        names = first_few(others)
        progress.notice(Message("review.left_out", path=folder, n=len(others), names=names))
    return records


def first_few(names: list[str]) -> list[str]:
    return names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED)


def _as_people_sort(path: Path) -> tuple[str, str]:
    """``game 2`` comes before ``game 10``."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.stem.casefold()), path.name


def _read(file: RecordFile, alone: bool, progress: Progress) -> list[Record]:
    def placed(cause: Message) -> Message:
        return cause if alone else Message("error.in_file", path=file.path, cause=cause)

    try:
        records = file.read_all()
    except InputError as error:
        error.message = placed(error.message)
        raise
    for record in records:
        for notice in record.notices:
            progress.notice(placed(notice))
    return records
