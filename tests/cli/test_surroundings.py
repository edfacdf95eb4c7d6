"""Whatever is wrong around the program, it answers or says why in a line."""

import locale
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from solver.cli.console import choose_language
from tests.helpers import COMMAND, ROOT, process


def shell(line):
    command = line.replace("6x6", shlex.join(COMMAND), 1)
    return subprocess.run(
        command, shell=True, capture_output=True, text=True, env=os.environ, timeout=120
    )


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("6x6 advise 625143 >&-", 1, "output is closed"),
        ("6x6 advise 625143 >/dev/full", 1, "Cannot write the output: No space left"),
        ("6x6 play A B <&-", 2, "input is closed"),
        ("6x6 odds --plot /no/such/folder/a.png", 1, "Cannot write"),
        ("ulimit -v 700000; 6x6 tables build --players 7 --start 10", 1, "emory"),
        ("ulimit -v 180000; exec 6x6 compare net loss", 1, "GB of memory"),
        ("ulimit -v 200000; exec 6x6 compare net loss", 1, "GB of memory"),
        ("ulimit -v 280000; exec 6x6 compare net loss --games 9", 1, "GB of memory"),
    ],
)
def test_a_short_message(line, status, cause):
    result = shell(line)
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)
    assert cause in result.stderr.splitlines()[-1]


def test_with_nowhere_for_notices_the_result_is_still_clean():
    assert shell("6x6 chances 36 36 36 36 --json 2>&-").stdout.startswith("{")


def test_with_no_home_it_answers_uncached(cli, monkeypatch, tmp_path):
    def no_account(_):
        raise KeyError

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pwd.getpwuid", no_account)
    for name in ("HOME", "XDG_CACHE_HOME", "SIXBYSIX_CACHE"):
        monkeypatch.delenv(name, raising=False)
    result = cli("chances 5 5 5 5 --start 5")
    assert (result.status, list(tmp_path.iterdir())) == (0, [])
    assert "solved table" in result.out
    assert "could not be kept" in result.err


@pytest.mark.slow
def test_compiled_code_is_mended_once_and_never_stale(tmp_path):
    """A small function stands in for the kernel, which takes seconds to compile."""
    shutil.copytree(
        ROOT / "solver", tmp_path / "solver", ignore=shutil.ignore_patterns("__pycache__")
    )
    source = (
        "from numba.extending import register_jitable\n@register_jitable\ndef answer(): return {}"
    )
    (helper := tmp_path / "solver/win/helper.py").write_text(source.format(1))
    script = (
        "from solver.cli.console import Console; from solver.win.fast.compiled import compiled;"
        "from solver.win.helper import answer; print(compiled(answer, (), Console('en'))())"
    )

    def run():
        result = subprocess.run(
            [sys.executable, "-B", "-c", script], cwd=tmp_path, capture_output=True
        )
        return int(result.stdout), b"Compiling" in result.stderr

    assert [run(), run()] == [(1, True), (1, False)]
    (index,) = tmp_path.rglob("*.nbi")
    index.write_bytes(b"")
    assert [run(), run()] == [(1, True), (1, False)]
    helper.write_text(source.format(2))
    assert run() == (2, True)


@pytest.mark.slow
def test_a_chart_ignores_the_users_matplotlib_settings(cli, tmp_path):
    (tmp_path / "matplotlibrc").write_bytes(b"text.usetex: True\nfont.size: 30 # \xe9")
    jupyter = {
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        "MATPLOTLIBRC": str(tmp_path),
    }
    result = process("odds", "--plot", "theirs.png", env=jupyter, cwd=tmp_path)
    cli("odds --plot", tmp_path / "plain.png")
    assert (result.returncode, result.stderr) == (0, b"")
    assert (tmp_path / "theirs.png").read_bytes() == (tmp_path / "plain.png").read_bytes()


@pytest.mark.parametrize(("name", "language"), [("en-US", "en"), ("fr-FR", "fr")])
def test_a_locale_named_as_on_windows(monkeypatch, name, language):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(locale, "_setlocale", lambda *_: name)
    assert choose_language([]) == language


@pytest.mark.parametrize(("terminal", "styled"), [("xterm", True), ("dumb", False), (None, False)])
def test_only_a_terminal_that_says_so_gets_styles(cli, monkeypatch, terminal, styled):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(os, "environ", {"TERM": terminal} if terminal else {})
    assert ("\x1b[" in cli("advise 625143").out) == styled


def test_markdown_sent_to_a_file_is_utf8():
    assert (
        "█"
        in process(
            "odds", "--format", "markdown", env={"PYTHONIOENCODING": "cp1252"}
        ).stdout.decode()
    )
