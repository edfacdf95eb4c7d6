"""The games in several files and folders."""

import glob
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import InputError
from solver.play.record import Record
from solver.play.record_file import RecordFile, holds_a_record

_MOST_NAMED = 5


class Found(NamedTuple):
    """A record, with a short label that tells it from the others, such as ``friday.txt (2)``."""

    label: str
    record: Record


def matching(pattern: Path) -> list[Path]:
    """The paths that ``*`` and ``?`` stand for, since the shells of Windows leave that to us.

    The name of a file stands for itself, and so does a pattern that matches nothing.
    """
    if os.path.lexists(pattern) or not {"*", "?"} & set(str(pattern)):
        return [pattern]
    matches = glob.glob(str(pattern).replace("[", "[[]"))  # noqa: PTH207
    return sorted(map(Path, matches), key=lambda path: (path.parent, _as_people_sort(path))) or [
        pattern
    ]


def read_collection(paths: Sequence[Path], progress: Progress) -> list[Found]:
    """In the order given. Where there are several files, each error or notice names its own."""
    files = [file for path in paths for file in _files_at(path, progress)]
    one_of_several = files != list(paths[:1])
    by_file = [(file, _read(file, one_of_several, progress)) for file in files]
    for file, times in Counter(file.resolve() for file in files).items():
        if times > 1:
            progress.notice(Message("review.named_twice", path=file, n=times))
    names = Counter(file.name for file in set(files))
    found = []
    for file, records in by_file:
        name = file.name if names[file.name] == 1 else str(file)
        for number, record in enumerate(records, 1):
            found.append(Found(f"{name} ({number})" if records[1:] else name, record))
    return found


def _files_at(path: Path, progress: Progress) -> Iterator[Path]:
    """The file itself, or the records in a folder. Hidden files are the system's own."""
    try:
        if not path.is_dir():
            yield path
            return
        entries = sorted(path.glob("[!.]*"), key=_as_people_sort)
        is_record = {entry: entry.is_file() and holds_a_record(entry) for entry in entries}
    except OSError as error:
        raise InputError("unreadable", path=error.filename or path, reason=error) from error
    if not any(is_record.values()):
        raise InputError("no_record_in", path=path)
    if others := [entry.name for entry in entries if not is_record[entry]]:
        names = others[:_MOST_NAMED] + ["…"] * (len(others) > _MOST_NAMED)
        progress.notice(Message("review.left_out", path=path, n=len(others), names=names))
    yield from filter(is_record.get, entries)


def _as_people_sort(path: Path) -> tuple[str, str]:
    """``game 2`` comes before ``game 10``."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.stem.casefold()), path.name


def _read(path: Path, one_of_several: bool, progress: Progress) -> list[Record]:
    def placed(cause: Message) -> Message:
        return Message("error.in_file", path=path, cause=cause) if one_of_several else cause

    file = RecordFile.open(path)
    try:
        records = file.read_all()
    except InputError as error:
        error.message = placed(error.message)
        raise
    for record in records:
        for doubt in record.doubts:
            progress.notice(placed(doubt))
    return records
