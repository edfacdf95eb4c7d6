"""Checks that a solve will fit in memory and on disk, made before it starts."""

import os
from contextlib import suppress

from solver.base.files import AnyPath, read_bytes
from solver.errors import RoomError

GB = 1e9
WORKING_MEMORY = 250_000_000
"""The bytes that a solve needs beside its tables, for the compiler and the batches."""
IDLE_ADDRESSES = 250_000_000
"""The bytes that libraries and threads reserve beyond that, and never use."""


def require_memory(for_tables: int, for_work: int = WORKING_MEMORY) -> None:
    needed = for_tables + for_work
    if needed > (free := _free_memory()):
        raise RoomError("no_memory", needed=needed / GB, free=max(free, 0) / GB)


def require_disk(needed: int, folder: AnyPath) -> None:
    import shutil

    if needed > (free := shutil.disk_usage(folder).free):
        raise RoomError("no_disk", needed=needed / GB, free=free / GB, path=os.fspath(folder))


def _free_memory() -> int:
    """The least of what the machine, its container and this process's own limit leave."""
    import psutil

    process, limits = psutil.Process(), [psutil.virtual_memory().available]
    with suppress(OSError, ValueError):  # no container, or no limit
        limits.append(int(read_bytes("/sys/fs/cgroup/memory.max")) - process.memory_info().rss)
    if hasattr(process, "rlimit") and (most := process.rlimit(psutil.RLIMIT_AS)[0]) > 0:
        limits.append(most - process.memory_info().vms - IDLE_ADDRESSES)
    return int(min(limits))
