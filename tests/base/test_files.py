import errno
import os

import pytest

from solver.base.files import write_atomically
from tests.helpers import needs_posix


def test_a_failed_write_names_the_file_and_leaves_it_as_it_was(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(path := tmp_path / "file", b"o", b"ld")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space") as raised:
        write_atomically(path, b"new")
    assert path.samefile(raised.value.filename)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_only_abandoned_drafts_are_cleared_away(tmp_path):
    old, recent, other = ".6x6-000000000000.tmp", ".6x6-111111111111.tmp", ".6x6-notes.tmp"
    for name in (old, recent, other):
        (tmp_path / name).touch()
    for name in (old, other):
        os.utime(tmp_path / name, (0, 0))
    write_atomically(tmp_path / "file", b"")
    assert {path.name for path in tmp_path.iterdir()} == {recent, other, "file"}


@needs_posix
def test_a_link_and_the_permissions_stay(tmp_path):
    (path := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
