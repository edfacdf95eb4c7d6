"""Whether a solve will fit, asked before it starts and not ten minutes later."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from solver.errors import RoomError
from solver.rules.options import Rules
from solver.tables.game_file import byte_size

GB = 1e9
WORKING_MEMORY = 250_000_000
"""The compiler and the batches."""
IDLE_ADDRESSES = 250_000_000
"""What libraries and threads reserve beyond that, and never use."""


def require_memory(rules: Rules, players: int) -> None:
    """A solve holds its own table, and the one for a player less."""
    needed = byte_size(rules, players) + byte_size(rules, players - 1) + WORKING_MEMORY
    if needed > (free := _free_memory()):
        raise RoomError("no_memory", needed=needed / GB, free=max(free, 0) / GB)


def require_disk(rules: Rules, players: int, folder: Path) -> None:
    needed = sum(byte_size(rules, count) for count in range(2, players + 1))
    if needed > (free := shutil.disk_usage(folder).free):
        raise RoomError("no_disk", needed=needed / GB, free=free / GB, path=os.fspath(folder))


def _free_memory() -> int:
    """The least of what the machine, its container and this process's own limit leave."""
    import psutil

    process, limits = psutil.Process(), [psutil.virtual_memory().available]
    with suppress(OSError, ValueError):  # no container, or no limit
        limits.append(
            int(Path("/sys/fs/cgroup/memory.max").read_text()) - process.memory_info().rss
        )
    if hasattr(process, "rlimit") and (most := process.rlimit(psutil.RLIMIT_AS)[0]) > 0:
        limits.append(most - process.memory_info().vms - IDLE_ADDRESSES)
    return int(min(limits))
