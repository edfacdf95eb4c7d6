from dataclasses import replace
from pathlib import Path

import pytest

from solver import TableError
from solver.tables import coarse_file
from tests.helpers import ROOT

SAMPLES = ROOT / "tests/fixtures/tables-coarse-v1"
(SAMPLE,) = SAMPLES.iterdir()


def test_those_that_ship_fit_in_3_mb():
    paths = [ROOT / "tables" / coarse_file.file_name(*each) for each in coarse_file.SHIPPED]
    assert [coarse_file.read(path).players for path in paths] == [4, 5, 6]
    assert sum(path.stat().st_size for path in paths) <= 3_000_000


def test_build_writes_what_a_query_then_reads(cli, ask):
    (path,) = ask("tables build --players 4 --coarse --dice 3 --throws 1")["files"]
    assert path.endswith("coarse-4p-d3-t1-set-aside-optional-s18.bin")
    assert "This happens once" not in cli("chances 18 3 4 5 --dice 3 --throws 1").err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "it needs --players"),
        ("--players 3", "need no coarse table"),
        ("--players 9", "too sparse"),
        ("--players 7 --start 100", "too sparse"),
        ("--all", "--coarse"),
    ],
)
def test_build_says_why_it_refuses(cli, options, cause):
    result = cli(f"tables build --coarse {options}")
    assert (result.status, cause in result.err) == (2, True)


def test_any_damaged_byte_is_caught(tmp_path):
    data, path = SAMPLE.read_bytes(), tmp_path / SAMPLE.name
    for index in (*range(220), len(data) // 2, len(data) - 1):
        path.write_bytes(data[:index] + bytes([data[index] ^ 3]) + data[index + 1 :])
        with pytest.raises(TableError):
            coarse_file.read(path)


@pytest.mark.slow
def test_check_sees_one_wrong_bit_behind_a_good_checksum(cli, ask):
    (path,) = ask("tables build --players 4 --coarse --dice 3 --throws 1")["files"]
    assert cli("tables check", path).status == 0
    table = coarse_file.read(path)
    roots = table.roots.copy()
    roots[5, 5, 5, 5, 1] ^= 1
    coarse_file.write(Path(path).parent, replace(table, roots=roots))
    result = cli("tables check", path)
    assert (result.status, "differs from a fresh solve, by up to" in result.err) == (1, True)
