"""Saving a record, which a second program can never overwrite unseen."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from solver.base.files import sync_folder_of, user_folder, write_atomically
from solver.errors import InputError, SaveError
from solver.play.files import MAX_BYTES
from solver.play.record import Record

LOCK_SECONDS = 10


class RecordSaver:
    """Saves one file. It remembers the file's bytes, so as to notice another program's change."""

    def __init__(self, path: Path, content: bytes, record: Record) -> None:
        self.path, self._content, self._record = path, content, record

    @classmethod
    def create(cls, record: Record, path: Path | None) -> Self:
        """Start a new file, by default in the user's data folder."""
        content = str(record).encode()
        for candidate in [path] if path else _default_paths():
            if _create(candidate, content):
                return cls(candidate, content, record)
        raise InputError("exists", path=path)

    def save(self, record: Record) -> None:
        """Write the record in one step, as UTF-8.

        It is refused if it would not open as the same game, or if the file is no longer as it was.
        """
        if not record.reads_back(self._record):
            raise SaveError("unreadable_record", path=self.path)
        old, new = self._content, str(record).encode()
        if len(new) > MAX_BYTES:
            raise SaveError("record_large", path=self.path, most=MAX_BYTES // 1_000_000)
        try:
            with lock_for(self.path):
                # Opening it to write refuses a read-only file, which a rename would replace.
                with self.path.open("r+b") as file:
                    if file.read(len(old) + 1) != old:
                        raise SaveError("changed", path=self.path)
                if new.startswith(old) or old.startswith(new):
                    _rewrite_end(self.path, old, new)
                else:
                    write_atomically(self.path, new)
        except Timeout as error:
            raise SaveError("locked", path=self.path) from error
        except OSError as error:
            raise SaveError("not_saved", path=self.path, reason=error) from error
        self._content, self._record = new, record


def lock_for(path: Path) -> BaseFileLock:
    """Keep the user's other programs from the records in this one's folder.

    The lock's file outlasts it, so it lies in the temporary folder and not among the user's games.
    Each account has its own, since one may not be allowed to open another's.
    """
    account = os.getuid() if os.name == "posix" else "own"  # Windows shares no temporary folder.
    folder = hashlib.sha256(os.fsencode(path.resolve().parent)).hexdigest()[:16]
    name = f"{account}-{folder}"
    return FileLock(Path(tempfile.gettempdir(), f"6x6-{name}.lock"), LOCK_SECONDS, mode=0o666)


def _rewrite_end(path: Path, old: bytes, new: bytes) -> None:
    """Add to the file or cut it: wholly or, if the disk fails, not at all."""
    shared = min(len(old), len(new))
    with path.open("r+b", buffering=0) as file:

        def end_with(data: bytes) -> None:
            file.truncate(shared)
            file.seek(shared)
            while data:
                data = data[file.write(data) :]

        try:
            end_with(new[shared:])
            os.fsync(file.fileno())
        except OSError:
            end_with(old[shared:])
            raise


def _create(path: Path, content: bytes) -> bool:
    """Write a new file, unless that name is taken."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise InputError("unwritable", path=path, reason=error) from error
    try:
        _rewrite_end(path, b"", content)
    except OSError as error:
        path.unlink()
        raise SaveError("unwritable", path=path, reason=error) from error
    sync_folder_of(path)
    return True


def _default_paths() -> Iterator[Path]:
    try:
        folder = Path(user_folder("data"))
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("no_data_folder", path=error.filename, reason=error) from error
    sync_folder_of(folder)
    stem = f"game-{datetime.now():%Y-%m-%d-%H%M%S}"
    for number in count(1):
        yield folder / (f"{stem}.txt" if number == 1 else f"{stem}-{number}.txt")
