"""The user's folders, and files that are read whole or replaced in one step."""

import errno
import os
import re
import time
from contextlib import suppress
from typing import Literal

AnyPath = str | os.PathLike[str]

ABANDONED_SECONDS = 300


def user_folder(kind: Literal["cache", "data"]) -> str:
    """Find this program's folder for the user. A user with no home gets an ``OSError``."""
    import platformdirs

    find = platformdirs.user_cache_dir if kind == "cache" else platformdirs.user_data_dir
    try:
        folder = find("sixbysix", appauthor=False)
    except (RuntimeError, KeyError):
        folder = "~"
    if not os.path.isabs(folder):
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), "~")
    return folder


def for_shell(path: AnyPath) -> str:
    """A path as it must be typed in a command."""
    import shlex

    return f'"{path}"' if os.name == "nt" else shlex.quote(os.fspath(path))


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
        with open(draft, "xb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path):
            os.chmod(draft, os.stat(path).st_mode)
        os.replace(draft, path)
        sync_folder_of(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.remove(draft)


def _remove_old_drafts(folder: str) -> None:
    """Clear away the hidden drafts of killed programs, since a table's can take gigabytes."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            is_draft = re.fullmatch(r"\.6x6-[0-9a-f]{12}\.tmp", entry.name)
            if is_draft and time.time() - entry.stat().st_mtime > ABANDONED_SECONDS:
                os.remove(entry)


def sync_folder_of(path: AnyPath) -> None:
    """Put a file's name on disk. Windows and some file systems cannot, and need not."""
    with suppress(OSError):
        folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
