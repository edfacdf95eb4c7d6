import os
import shutil
import subprocess
import sys
import sysconfig
from importlib import import_module

import pytest

import solver
from tests.helpers import ROOT, needs_posix


def run(*command, **details):
    return subprocess.run(command, check=True, capture_output=True, text=True, **details).stdout


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path):
    """The wheel is built from the source distribution, and borrows only its dependencies."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    (wheel,) = tmp_path.glob("sixbysix-*.whl")
    pip = sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python"
    run(*pip, "install", "--no-deps", "--no-index", wheel)
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    command = tmp_path / "env/bin/6x6"
    assert "Keep 6 5" in run(command, "advise", "625143", cwd=tmp_path)
    assert "34.7%" in run(command, "chances", "36", "36", "36", cwd=tmp_path)
    for table in (ROOT / "tables").iterdir():
        assert (packages / "solver/tables/shipped" / table.name).read_bytes() == table.read_bytes()
    run(command, "web", "--out", "site", cwd=tmp_path)
    assert (tmp_path / "site/logic/engine.js").exists()
    assert str(tmp_path / "cache") in run(command, "tables", "build", cwd=tmp_path)


def test_the_public_api():
    assert all(hasattr(solver, name) for name in solver.__all__)
    assert isinstance(solver.odds(), solver.Odds)
    assert solver.odds is solver.api.odds  # and not a module of that name


@needs_posix
@pytest.mark.parametrize("name", ["6x6", "bench", "pins", "test"])
def test_a_script_is_found_through_links_with_an_old_readlink(tmp_path, name):
    """A stand-in for the set-up says where the script looked for it."""
    (scripts := tmp_path / "a checkout").mkdir()
    shutil.copy(ROOT / "scripts" / name, scripts)
    (scripts / "environment.sh").write_text("echo found; exit")
    (folder := tmp_path / "bin").mkdir()
    (folder / "relative").symlink_to(f"../a checkout/{name}")
    (tmp_path / "absolute").symlink_to(folder / "relative")
    real = shutil.which("readlink")
    (folder / "readlink").write_text(f'#!/bin/sh\n[ "$1" != -f ] && {real} "$@"')
    (folder / "readlink").chmod(0o755)
    env = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"}
    for path in (scripts / name, "bin/relative", "./absolute"):
        assert run(path, env=env, cwd=tmp_path) == "found\n"


@pytest.mark.slow
def test_the_script_recovers_from_an_interrupted_set_up(tmp_path):
    """A stand-in for pip, which fails the first time, keeps this test off the network."""
    checkout = tmp_path / "a checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    shutil.copy(ROOT / "pyproject.toml", checkout)
    (tmp_path / "venv.py").write_text(
        "import pathlib, shutil, sys\n"
        "bin = pathlib.Path(sys.argv[-1], 'bin')\n"
        "shutil.rmtree(bin.parent, ignore_errors=True)\n"
        "bin.mkdir(parents=True)\n"
        "(bin / 'python').symlink_to(sys.executable)\n"
    )
    (tmp_path / "pip.py").write_text(
        "import os, pathlib, sys\n"
        "print('noise', sys.argv[-1])\n"
        "if os.environ.get('CUT'):\n"
        "    pathlib.Path('.venv/half-installed').touch()\n"
        "    sys.exit(os.environ['CUT'])\n"
        "pathlib.Path('.venv/bin/6x6').write_text('#!/bin/sh\\necho \"$@\"')\n"
        "pathlib.Path('.venv/bin/6x6').chmod(0o755)\n"
    )
    (tmp_path / "link").symlink_to(checkout / "scripts/6x6")

    def script(*arguments, **more):
        env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHON": sys.executable} | more
        return subprocess.run(
            [tmp_path / "link", *arguments], env=env, cwd="/", capture_output=True, text=True
        )

    for printed, remedy, again in (
        ("Retrying after ProxyError\nNo matching distribution", "Check the connection", True),
        ("No matching distribution found for numba", "Use Python 3.11 to 3.15", False),
        ("Something unheard of", "Something unheard of", False),
    ):
        cut = script("odds", CUT=printed)
        assert (cut.returncode, cut.stdout, "try again" in cut.stderr) == (1, "", again)
        assert remedy in cut.stderr
    assert script("odds").stdout == "odds\n"
    assert not (checkout / ".venv/half-installed").exists()
    assert script("odds").stderr == ""
    assert "noise .[plot]" in script("odds", "--plot=a.png", CUT="1").stderr


@pytest.mark.slow
def test_the_benchmark_still_loads():
    """No other test imports it, so it would not notice a module that has moved."""
    assert import_module("tests.bench.__main__").GROUPS
