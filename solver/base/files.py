"""Reading files, and writing them so that a failure leaves nothing half done."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import BinaryIO

AnyPath = str | os.PathLike[str]

ABANDONED_SECONDS = 300


def read_bytes(path: AnyPath, most: int = -1) -> bytes:
    with open(path, "rb") as file:
        return file.read(most)


def write_atomically(path: AnyPath, *parts: bytes | memoryview) -> None:
    """Replace the file in one step: a reader sees the old content or the new, never a mix."""
    path = os.path.realpath(path)
    folder = os.path.dirname(path)
    draft = os.path.join(folder, f".6x6-{os.urandom(6).hex()}.tmp")
    try:
        _remove_old_drafts(folder)
        if not _write_unnamed(draft, parts):
            with open(draft, "xb") as file:
                _fill(file, parts)
        if os.path.exists(path):
            os.chmod(draft, os.stat(path).st_mode)
        os.replace(draft, path)
        sync_folder_of(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.remove(draft)


def _write_unnamed(draft: str, parts: Sequence[bytes | memoryview]) -> bool:
    """On Linux a file can get its name once it is whole, so that a kill leaves nothing behind."""
    try:
        descriptor = os.open(os.path.dirname(draft), getattr(os, "O_TMPFILE") | os.O_WRONLY, 0o666)  # noqa: B009
    except (AttributeError, OSError):
        return False
    with open(descriptor, "wb") as file:
        _fill(file, parts)
        with suppress(OSError), _opened("/proc/self/fd", os.O_RDONLY) as descriptors:
            os.link(str(descriptor), draft, src_dir_fd=descriptors)
            return True
    return False


def _fill(file: BinaryIO, parts: Sequence[bytes | memoryview]) -> None:
    file.writelines(parts)
    file.flush()
    os.fsync(file.fileno())


def _remove_old_drafts(folder: str) -> None:
    """Elsewhere a kill leaves its draft, which a later write in that folder clears away."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            is_draft = re.fullmatch(r"\.6x6-[0-9a-f]{12}\.tmp", entry.name)
            if is_draft and time.time() - entry.stat().st_mtime > ABANDONED_SECONDS:
                os.remove(entry)


def sync_folder_of(path: AnyPath) -> None:
    """Put a file's name on disk. Windows and some file systems cannot, and need not."""
    with suppress(OSError), _opened(os.path.dirname(os.path.realpath(path)), os.O_RDONLY) as folder:
        os.fsync(folder)


@contextmanager
def _opened(path: str, flags: int) -> Iterator[int]:
    descriptor = os.open(path, flags, 0o666)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
