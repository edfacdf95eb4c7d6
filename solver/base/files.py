"""Reading files, and writing them so that a failure leaves nothing half done."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

AnyPath = str | os.PathLike[str]


def read_bytes(path: AnyPath, most: int = -1) -> bytes:
    with open(path, "rb") as file:
        return file.read(most)


def write_atomically(path: AnyPath, *parts: bytes | memoryview) -> None:
    """Replace the file in one step: a reader sees the old content or the new, never a mix."""
    path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".6x6-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(path):
                os.chmod(draft, os.stat(path).st_mode)
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
        sync_folder_of(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.remove(draft)


def sync_folder_of(path: AnyPath) -> None:
    """Put a file's name on disk. Windows and some file systems cannot, and need not."""
    with suppress(OSError), _opened(os.path.dirname(os.path.realpath(path)), os.O_RDONLY) as folder:
        os.fsync(folder)


@contextmanager
def locked(path: AnyPath) -> Iterator[None]:
    """Keep other programs from this file. The system lets go if this one dies.

    An atomic write replaces the file and would shed its lock, so the lock is on its folder, or
    on Windows, which cannot open a folder, on a file beside it.
    """
    folder = os.path.dirname(os.path.realpath(path))
    if sys.platform == "win32":
        import msvcrt

        with _opened(os.path.join(folder, ".6x6.lock"), os.O_RDWR | os.O_CREAT) as lock:
            msvcrt.locking(lock, msvcrt.LK_LOCK, 1)
            try:
                yield
            finally:
                msvcrt.locking(lock, msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        with _opened(folder, os.O_RDONLY) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield


@contextmanager
def _opened(path: str, flags: int) -> Iterator[int]:
    descriptor = os.open(path, flags, 0o666)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
