"""The games in several files and folders."""

import glob
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import InputError
from solver.play.history import History
from solver.play.record import Record
from solver.play.record_file import RecordFile, holds_a_record

_MOST_NAMED = 5
_BACKUP_ENDS = ("~", ".bak", ".backup", ".old", ".orig")


class Found(NamedTuple):
    """A record, with a short label that tells it from the others, such as ``friday.txt (2)``."""

    label: str
    record: Record
    source: tuple[str, int] | None = None
    """Its file, and its place in that file."""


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
            found.append(Found(label, record, (os.path.realpath(file.path), number)))
    return found


def season_of(found: Sequence[Found], progress: Progress) -> list[Found]:
    """Take each game once. They come in the order played if all have a date, or else as given.

    A game is known by the identity that the page gave it, or else by its file.
    """
    copies: dict[object, list[Found]] = defaultdict(list)
    for place, each in enumerate(found):
        copies[each.record.label("id") or each.source or place].append(each)
    games, repeats = [], []
    for same in copies.values():
        games.append(same.pop(_latest([each.record.history for each in same])))
        repeats += [each.label for each in same]
    if repeats:
        progress.notice(Message("review.repeats", n=len(repeats), names=_first_few(repeats)))
    try:
        return sorted(games, key=_start_time)
    except ValueError:
        return games


def _latest(copies: list[History]) -> int:
    """The place of the last copy of a game that no other copy carries on."""
    lists = [[copy.start, *(e for entry in copy.entries for e in entry.entered)] for copy in copies]
    longest_first = sorted(lists, key=len, reverse=True)
    return next(
        place
        for place, own in reversed(list(enumerate(lists)))
        if not any(len(other) > len(own) and other[: len(own)] == own for other in longest_first)
    )


def _start_time(game: Found) -> float:
    return datetime.fromisoformat(game.record.label("started") or "").timestamp()


def _records_in(folder: Path, progress: Progress) -> list[Path]:
    """A notice names all that is left out, but for hidden files, which are the system's own."""
    records, backups, others = [], [], []
    for entry in sorted(folder.glob("[!.]*"), key=_as_people_sort):
        if not (entry.is_file() and holds_a_record(entry)):
            others.append(entry.name)
        elif entry.name.lower().endswith(_BACKUP_ENDS):
            backups.append(entry.name)
        else:
            records.append(entry)
    if backups:
        names = _first_few(backups)
        progress.notice(Message("review.backups", path=folder, n=len(backups), names=names))
    if not records:
        raise InputError("no_record_in", path=folder)
    if others:
        names = _first_few(others)
        progress.notice(Message("review.left_out", path=folder, n=len(others), names=names))
    return records


def _first_few(names: list[str]) -> list[str]:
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
        for doubt in record.doubts:
            progress.notice(placed(doubt))
    return records
