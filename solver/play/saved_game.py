"""A game whose record is on disk after every event."""

import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Self

from solver.base.files import write_atomically
from solver.errors import InputError, SaveError
from solver.play.engine import Game, step
from solver.play.events import Event
from solver.play.record import MAX_BYTES, Record, read_file, write_header


class SavedGame:
    """The disk is written first, so an event that could not be saved has not happened."""

    def __init__(self, path: Path, record: Record) -> None:
        self.path = path
        self.game = record.game
        self._lines = record.lines
        self._event_lines = record.event_lines
        self._revision = self._look()
        if not self._lines[-1].endswith(("\n", "\r")):
            self._lines[-1] += "\n"
        content = _encoded(self._lines)
        self._size = len(content)
        # A file from an editor may be in another encoding. Its first change rewrites it whole.
        self._plain = path.read_bytes() == content

    @classmethod
    def resume(cls, path: Path) -> Self:
        return cls(path, read_file(path))

    @classmethod
    def begin(cls, game: Game, path: Path | None) -> Self:
        """Start a record in a new file, by default in the user's data folder."""
        header = write_header(game)
        for candidate in [path] if path else _default_paths():
            if _create(candidate, _encoded(header)):
                return cls(candidate, Record(game, header, []))
        raise InputError("exists", path=path)

    def play(self, event: Event) -> None:
        before = self.game.now
        step(before, event)  # refuse an illegal event before it reaches the disk
        opens_turn = before.due == "turn" and not before.is_formality(event)
        heading = [self._heading(before.mover)] if opens_turn else []
        self._replace(len(self._lines), [*heading, f"{event}\n"])
        self._event_lines.append(len(self._lines))
        self.game.play(event)

    def undo(self) -> Event:
        """Drop the last event. Comments that the user wrote around it stay."""
        if self._event_lines:
            line = self._event_lines[-1] - 1
            headed = self._lines[line - 1] == self._heading(self.game.moments[-2].mover)
            self._replace(line - headed, self._lines[line + 1 :])
            self._event_lines.pop()
        return self.game.undo()

    def _heading(self, seat: int) -> str:
        return f"# {self.game.names[seat]}\n"

    def _replace(self, line: int, tail: list[str]) -> None:
        """Make ``tail`` the record's lines from this one on, in one step."""
        dropped, added = _encoded(self._lines[line:]), _encoded(tail)
        size = self._size - len(dropped) + len(added)
        if size > MAX_BYTES:
            raise SaveError("record_large", path=self.path, most=MAX_BYTES // 1_000_000)
        try:
            if self._look() != self._revision:
                raise SaveError("changed", path=self.path)
            try:
                if self._plain and not (dropped and added):
                    _rewrite_end(self.path, self._size - len(dropped), added)
                else:
                    write_atomically(self.path, _encoded(self._lines[:line]), added)
            finally:
                self._revision = self._look()
        except OSError as error:
            raise SaveError("not_saved", path=self.path, reason=error.strerror) from error
        self._lines[line:] = tail
        self._size, self._plain = size, True

    def _look(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size


def _encoded(lines: list[str]) -> bytes:
    return "".join(lines).encode()


def _rewrite_end(path: Path, offset: int, data: bytes) -> None:
    """Cut the file at ``offset`` and add ``data``: all of it or, if the disk fills, none."""
    with path.open("r+b", buffering=0) as file:
        file.truncate(offset)
        file.seek(offset)
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(offset)
            raise


def _create(path: Path, data: bytes) -> bool:
    """Write a new file, unless that name is taken."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise InputError("unwritable", path=path, reason=error.strerror) from error
    try:
        _rewrite_end(path, 0, data)
    except OSError as error:
        path.unlink()
        raise SaveError("unwritable", path=path, reason=error.strerror) from error
    return True


def _default_paths() -> Iterator[Path]:
    import platformdirs

    folder = platformdirs.user_data_path("sixbysix", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("no_data_folder", path=folder, reason=error.strerror) from error
    stem = f"game-{datetime.now():%Y-%m-%d-%H%M%S}"
    for number in count(1):
        yield folder / (f"{stem}.txt" if number == 1 else f"{stem}-{number}.txt")
