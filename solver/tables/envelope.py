"""What every table file shares: a format version, a checksum, named fields and a body.

In format 1 the checksum covers the fields and the body. In format 2 it covers the fields alone,
and the body, which may be gigabytes, has checksums of its own.
"""

import hashlib
import mmap
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from solver.base.files import AnyPath, read_bytes, write_atomically
from solver.base.text import Message
from solver.errors import TableError
from solver.tables import places

FORMAT = 2
MARK = b"6x6 table "
HEAD_BYTES = 4096
"""In format 2 the body starts here, so that it lies on memory pages of its own."""
MAPPED_FROM = 4_000_000
"""A file of fewer bytes is read whole, since Windows cannot replace a file that is mapped."""

_SEAL = re.compile(MARK + rb"(\d{1,9})\n(?:sha256 ([0-9a-f]{64})\n)?")


class Envelope(NamedTuple):
    version: int
    checksum: bytes
    fields: dict[str, str]
    body: memoryview


def write(path: AnyPath, fields: Mapping[str, object], body: bytes) -> None:
    """Write a table in format 1."""
    sealed = _lines(fields) + body
    store(path, _seal(1, sealed), sealed)


def head(fields: Mapping[str, object]) -> tuple[bytes, bytes]:
    """All that comes before the body in format 2, and its checksum."""
    sealed = _lines(fields).ljust(HEAD_BYTES - len(_seal(2, b"")), b"\n")
    return _seal(2, sealed) + sealed, hashlib.sha256(sealed).digest()


def read(path: AnyPath) -> Envelope:
    """Open a table, and verify its version and checksum. A large body is mapped, and not read."""
    try:
        data = read_bytes(path, HEAD_BYTES)
        seal, version = _SEAL.match(data), _version(path, data)
        if not seal or not version:
            raise places.fault("table_damaged", path)
        large = version > 1 and os.path.getsize(path) >= MAPPED_FROM
        whole = _mapped(path) if large else memoryview(read_bytes(path))
    except OSError as error:
        raise places.fault("table_unreadable", path, reason=error) from error
    checksum = hashlib.sha256(whole[seal.end() : None if version == 1 else HEAD_BYTES])
    if checksum.hexdigest().encode() != seal[2]:
        raise places.fault("table_damaged", path)
    head_end = data.find(b"\n\n")
    lines = data[seal.end() : head_end].decode("ascii", "replace").splitlines()
    fields = dict(line.partition(" ")[::2] for line in lines)
    return Envelope(
        version, checksum.digest(), fields, whole[head_end + 2 if version == 1 else HEAD_BYTES :]
    )


def _version(path: AnyPath, start: bytes) -> int:
    """The format of a file that starts with these bytes, or 0. A newer release's is refused."""
    seal = _SEAL.match(start)
    if (version := int(seal[1]) if seal else 0) > FORMAT:
        raise TableError(
            "table_newer", Message("error.upgrade"), path=path, found=version, known=FORMAT
        )
    return version


def _mapped(path: AnyPath) -> memoryview:
    with open(path, "rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _lines(fields: Mapping[str, object]) -> bytes:
    return "".join(f"{name} {value}\n" for name, value in fields.items()).encode() + b"\n"


def _seal(version: int, sealed: bytes) -> bytes:
    return MARK + f"{version}\nsha256 {hashlib.sha256(sealed).hexdigest()}\n".encode()


def store(path: AnyPath, *parts: bytes | memoryview) -> None:
    """Write a table, but never over that of a newer release."""
    with suppress(OSError):
        _version(path, read_bytes(path, HEAD_BYTES))
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    write_atomically(path, *parts)
