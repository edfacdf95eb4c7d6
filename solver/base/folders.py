"""The user's own folders. A user with no home has none."""

import errno
import os
from typing import Literal


def user_folder(kind: Literal["cache", "data"]) -> str:
    import platformdirs

    find = platformdirs.user_cache_dir if kind == "cache" else platformdirs.user_data_dir
    try:
        folder = find("sixbysix", appauthor=False)
    except (RuntimeError, KeyError):
        folder = "~"
    if not os.path.isabs(folder):
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), "~")
    return folder
