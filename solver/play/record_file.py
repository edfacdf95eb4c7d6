"""A record on disk, which a second program can never overwrite unseen."""

import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Self

from solver.base.files import locked, read_bytes, sync_folder_of, write_atomically
from solver.base.folders import user_folder
from solver.errors import InputError, SaveError
from solver.play.encodings import decode
from solver.play.record import Record, read_record, read_records

MAX_BYTES = 5_000_000


class RecordFile:
    """A file, with the bytes that this program last read or wrote there."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self._content = path, content

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            content = read_bytes(path, MAX_BYTES + 1)
        except (OSError, ValueError) as error:  # ValueError: a name that no file can have
            raise InputError("unreadable", path=path, reason=error) from error
        if len(content) > MAX_BYTES:
            raise InputError("record_large", path=path, most=MAX_BYTES // 1_000_000)
        return cls(path, content)

    @classmethod
    def create(cls, record: Record, path: Path | None) -> Self:
        """Start a new file, by default in the user's data folder."""
        content = str(record).encode()
        for candidate in [path] if path else _default_paths():
            if _create(candidate, content):
                return cls(candidate, content)
        raise InputError("exists", path=path)

    def read(self) -> Record:
        return read_record(decode(self._content))

    def read_all(self) -> list[Record]:
        return read_records(decode(self._content))

    def save(self, record: Record) -> None:
        """Write the record in one step, as UTF-8, unless the file is no longer as it was."""
        old, new = self._content, str(record).encode()
        if len(new) > MAX_BYTES:
            raise SaveError("record_large", path=self.path, most=MAX_BYTES // 1_000_000)
        try:
            with locked(self.path):
                # Opening it to write refuses a read-only file, which a rename would replace.
                with self.path.open("r+b") as file:
                    if file.read(len(old) + 1) != old:
                        raise SaveError("changed", path=self.path)
                if new.startswith(old) or old.startswith(new):
                    _rewrite_end(self.path, old, new)
                else:
                    write_atomically(self.path, new)
        except OSError as error:
            raise SaveError("not_saved", path=self.path, reason=error) from error
        self._content = new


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
