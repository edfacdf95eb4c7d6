"""The table of keeps, as another program would use it."""

import csv
import io
import json
import re
import shutil
import subprocess
import sys

import pytest

from solver import Rules, __version__, advise
from solver.exports import keeps_to_check
from solver.rules.dice import digits
from solver.rules.options import CHAINS
from solver.rules.position import positions
from tests.helpers import ROOT

TABLES = ROOT / "tables"
USUAL = "keeps-d6-t4-set-aside-net.json"


def key(position):
    return f"{position.throw}/{sum(position.kept)}/{digits(position.dice)}"


def test_the_export_is_the_file_that_ships_with_a_version(ask):
    shipped = json.loads((TABLES / USUAL).read_bytes())
    assert ask("tables export") == shipped | {"version": __version__}
    assert "version" not in shipped
    assert len(shipped["keeps"]) == 7732
    assert (shipped["keeps"]["1/0/654321"], shipped["keeps"]["2/11/6421"]) == ("65", "6")


@pytest.mark.parametrize(
    "aim", [{}, {"goal": "8-10"}, {"payoff": "3-6=9"}, {"points": "2,5"}], ids=str
)
def test_every_position_has_the_keep_of_advise(ask, cli, aim):
    flags = "--dice 3 --throws 3 " + "".join(f"--{name} {word}" for name, word in aim.items())
    keeps = ask(f"tables export {flags}")["keeps"]
    rows = csv.DictReader(io.StringIO(cli(f"tables export {flags}").out))
    everywhere = list(positions(Rules(dice=3, throws=3)))
    assert set(keeps) == set(map(key, everywhere))
    for position, row in zip(everywhere, rows, strict=True):
        best = advise(position, **aim).advised
        assert keeps[key(position)] == row["keep"] == digits(best.keep)
        for name in ("net", "safe", "value", "win"):
            figure = getattr(best, name)
            assert name not in row if figure is None else float(row[name]) == pytest.approx(figure)


def test_format_1_is_still_what_is_written(ask):
    sample = json.loads((ROOT / "tests/fixtures/keeps-v1.json").read_bytes())
    assert ask("tables export --dice 2").items() >= (sample | {"version": __version__}).items()


@pytest.mark.parametrize(
    ("language", "runner"),
    [("python", [sys.executable, "-c"]), ("js", ["node", "--input-type=module", "-e"])],
)
def test_the_lookups_in_the_readme(language, runner):
    if not shutil.which(runner[0]):
        pytest.skip("Node.js is not on the PATH")
    code = re.search(rf"```{language}\n(.*?)```", (TABLES / "README.md").read_text("utf-8"), re.S)[
        1
    ]
    printed = subprocess.check_output([*runner, code], cwd=TABLES, text=True)
    advised = (advise(position).advised.keep for position in ("625143", "65/1462", "65/6/5/63"))
    assert printed.split() == list(map(digits, advised))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not on the PATH")
@pytest.mark.parametrize("chain", CHAINS)
def test_the_recipe_for_a_duel_in_the_readme(cli, tmp_path, chain):
    (tmp_path / "duel.csv").write_text(cli(f"tables export --players 2 --chain {chain}").out)
    recipe = re.findall(r"```js\n(.*?)```", (TABLES / "README.md").read_text("utf-8"), re.S)[1]
    shown, expected = re.findall(r"^console.log.* // (.*)", recipe, re.M), []
    for points, typed in (((1, 20), "655432"), ((3, 3), "66/5553"), ((36, 7), "66/6/641")):
        advice = advise(typed, Rules(chain=chain), points=points)
        where = [*points, advice.position.throw, advice.position.kept, advice.position.dice]
        recipe += f"console.log(advise(...{json.dumps(where)}));\n"
        expected.append(f"{digits(advice.advised.keep)} {advice.advised.win:.6f}")
    for setting in CHAINS:
        script = recipe.replace('CHAIN = "set-aside"', f'CHAIN = "{setting}"')
        node = ["node", "--input-type=module", "-e", script]
        result = subprocess.run(node, cwd=tmp_path, text=True, capture_output=True)
        lines = result.stdout.splitlines()
        assert lines[len(shown) :] == (expected if setting == chain else [])
        assert (lines[: len(shown)] == shown) == (setting == chain == "set-aside")
        assert ("not a table for the chain" in result.stderr) == (setting != chain)


@pytest.mark.parametrize(
    ("spoil", "status"),
    [
        (lambda text: text, 0),
        (lambda text: text.replace('"1/0/654321":"65"', '"1/0/654321":"6"'), 1),
        (lambda text: text[:5000], 1),
        (lambda text: "[]", 1),
    ],
)
def test_check_finds_a_changed_keep(cli, tmp_path, spoil, status):
    (tmp_path / USUAL).write_text(spoil((TABLES / USUAL).read_text()))
    checked = cli("tables check", tmp_path / USUAL if status else tmp_path)
    assert (checked.status, USUAL in checked.err) == (status, bool(status))
    assert ("tables build --all --out" in checked.err) == bool(status)


def test_check_looks_for_every_file_that_ships():
    assert keeps_to_check(None) == sorted(TABLES.glob("keeps-*"))


@pytest.mark.slow
def test_build_all_writes_the_bytes_that_ship(ask, tmp_path):
    written = ask("tables build --all --out", tmp_path / "all")["files"]
    assert sorted(written) == sorted(map(str, (tmp_path / "all").iterdir()))
    shipped = list(TABLES.glob("*-*"))
    assert len(written) == len(shipped)
    for path in shipped:
        assert (tmp_path / "all" / path.name).read_bytes() == path.read_bytes(), path.name


@pytest.mark.parametrize(
    "line",
    [
        "build --all --players 2",
        "build --all --throws 3",
        "build --all --objective net",
        "export --players 2 --json",
        "export --players 2 --goal 36",
    ],
)
def test_an_option_that_would_do_nothing_is_refused(cli, line):
    refused = cli(f"tables {line}")
    assert (refused.status, "does not apply" in refused.err) == (2, True)
