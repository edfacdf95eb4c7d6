"""The games in several files and folders."""

import glob
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import InputError
from solver.play.record import Record
from solver.play.record_file import RecordFile, holds_a_record

_MOST_NAMED = 5
_BACKUP_ENDS = ("~", ".bak", ".backup", ".old", ".orig")


class Found(NamedTuple):
    """A record has a short label that tells it from the others, such as ``friday.txt (2)``.

    ``naming`` is 1, or 2 if its file is being named for the second time, and so on.
    """

    label: str
    record: Record
    naming: int


def matching(pattern: Path) -> list[Path]:
    """List the paths that ``*`` and ``?`` stand for, since the shells of Windows leave that to us.

    The name of a file stands for itself, and so does a pattern that matches nothing.
    """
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
    namings = Counter[Path]()
    found = []
    for file in files:
        namings[real := file.path.resolve()] += 1
        name = file.path.name if names[file.path.name] == 1 else str(file.path)
        records = _read(file, alone, progress)
        for number, record in enumerate(records, 1):
            found.append(
                Found(f"{name} ({number})" if records[1:] else name, record, namings[real])
            )
    for path, times in namings.items():
        if times > 1:
            progress.notice(Message("review.named_twice", path=path, n=times))
    return found


def without_repeats(found: Sequence[Found], progress: Progress) -> list[Found]:
    """Leave out each export of a game from the page that another export holds or carries on.

    A file that is named twice is meant to count twice, so it is not compared with itself.
    """
    versions: dict[tuple[str, int], list[Found]] = defaultdict(list)
    repeats: set[int] = set()
    for each in sorted(found, key=lambda each: -len(each.record.history.events)):
        if page_id := each.record.label("id"):
            longer = versions[page_id, each.naming]
            if any(
                other.record.history.events[: len(each.record.history.events)]
                == each.record.history.events
                and other.record.history.start == each.record.history.start
                for other in longer
            ):
                repeats.add(id(each))
            else:
                longer.append(each)
    if labels := [each.label for each in found if id(each) in repeats]:
        progress.notice(Message("review.repeats", n=len(labels), names=_first_few(labels)))
    for differing in versions.values():
        if differing[1:]:
            labels = [each.label for each in differing]
            progress.notice(Message("review.versions_differ", names=_first_few(labels)))
    return [each for each in found if id(each) not in repeats]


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
