"""Reading files, and writing them so that a failure leaves nothing half done."""

import os
from contextlib import suppress

AnyPath = str | os.PathLike[str]


def read_bytes(path: AnyPath) -> bytes:
    with open(path, "rb") as file:
        return file.read()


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
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.remove(draft)
