import io
import json
import os
import signal
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from solver.cli import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever of our modules are loaded, which depends on
# the tests that the process ran before. It has no setting to turn that off.
providers._get_local_constants = providers.Constants
# A background job ignores Ctrl-C, and so would the commands that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--require-browser", action="store_true", help="fail instead of skipping")


@pytest.fixture(autouse=True)
def _own_home(monkeypatch, tmp_path):
    """No test sees the user's language, house rules, cache or games."""
    for name in list(os.environ):
        if name.startswith(("SIXBYSIX_", "LC_", "COLUMNS")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("SIXBYSIX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *_, **__: str(tmp_path / "data"))


@pytest.fixture
def shared_tables(_own_home, monkeypatch, tmp_path_factory):
    """One cache for the whole run, for tests that only read what is solved on demand."""
    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    monkeypatch.setenv("SIXBYSIX_CACHE", str(run / "tables"))


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command in this process. The first argument is split at spaces."""

    def invoke(line, *more, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = run([*line.split(), *map(str, more)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return invoke


@pytest.fixture
def ask(cli):
    """The JSON result of a command that must succeed."""

    def invoke(line, *more):
        result = cli(line, *more, "--json")
        assert result.status == 0, result.err
        return json.loads(result.out)

    return invoke
