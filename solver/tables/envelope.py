"""What every table file shares: a format version, a checksum, named fields and a body."""

import hashlib
import os
import re
from collections.abc import Mapping

from solver.base.files import AnyPath, read_bytes, write_atomically
from solver.errors import TableError

FORMAT = 1
MARK = b"6x6 table "

_VERSION = re.compile(rb"6x6 table (\d{1,9})\n")
_CHECKSUM = re.compile(rb"sha256 ([0-9a-f]{64})\n")


def write(path: AnyPath, fields: Mapping[str, object], body: bytes | memoryview) -> None:
    head = "".join(f"{name} {value}\n" for name, value in fields.items()).encode() + b"\n"
    checksum = hashlib.sha256(head)
    checksum.update(body)
    seal = f"6x6 table {FORMAT}\nsha256 {checksum.hexdigest()}\n".encode()
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    write_atomically(path, seal, head, body)


def read(path: AnyPath) -> tuple[dict[str, str], memoryview]:
    """The fields and the body of a table, once its version and checksum are verified."""
    try:
        data = read_bytes(path)
    except OSError as error:
        raise TableError("table_unreadable", path=path, reason=error) from error
    version = _VERSION.match(data)
    if version and int(version[1]) > FORMAT:
        raise TableError("table_newer", path=path, found=int(version[1]), known=FORMAT)
    checksum = version and int(version[1]) == FORMAT and _CHECKSUM.match(data, version.end())
    view = memoryview(data)
    if not checksum or hashlib.sha256(view[checksum.end() :]).hexdigest().encode() != checksum[1]:
        raise TableError("table_damaged", path=path)
    head_end = data.find(b"\n\n")
    lines = data[checksum.end() : head_end].decode("ascii", "replace").splitlines()
    return dict(line.partition(" ")[::2] for line in lines), view[head_end + 2 :]
