"""``6x6 web``, which needs no browser."""

import http.client
import io
import json
import signal
import socket
import subprocess
from contextlib import redirect_stdout
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import segno

from solver.web.server import Server
from tests.helpers import COMMAND


@pytest.fixture
def built(monkeypatch, site):
    """The command takes the site that the tests share, which spares it seconds."""
    monkeypatch.setattr("solver.cli.web.build_site", lambda *_: site)


@pytest.mark.slow
def test_it_serves_the_site_and_nothing_else(site):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "web", "--port", "0"], **pipes) as web:
        try:
            address = urlsplit(web.stdout.readline().split()[4])
            assert address.hostname == "127.0.0.1"

            def get(path):
                connection = http.client.HTTPConnection(address.hostname, address.port)
                connection.request("GET", path)
                response = connection.getresponse()
                return response.status, response.read()

            assert get("/?from=home") == (200, site["index.html"])
            assert all(get(f"/{name}") == (200, content) for name, content in site.items())
            for path in ("/../build.py", "/%2e%2e/build.py", "/pyproject.toml", "/data/", "/logic"):
                assert get(path)[0] == 404
        finally:
            web.send_signal(signal.SIGINT)
        assert (web.wait(), web.stderr.read()) == (0, "")


def test_a_busy_port_is_named(cli, built):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("web --port", port)
    assert (result.status, result.err) == (
        2,
        f"Error: Port {port} is in use. Choose another with --port.\n",
    )


def test_it_writes_the_site_over_its_own_and_no_other(cli, built, site, tmp_path):
    assert [cli("web --out", tmp_path / "out").status for _ in range(2)] == [0, 0]
    assert all((tmp_path / "out" / name).read_bytes() == content for name, content in site.items())
    assert all(icon["src"] in site for icon in json.loads(site["manifest.webmanifest"])["icons"])
    (tmp_path / "index.html").write_text("mine")
    assert cli("web --out", tmp_path).status == 2
    assert (tmp_path / "index.html").read_text() == "mine"


def test_for_a_phone_it_names_an_address_that_is_up(monkeypatch):
    """Nothing listens beyond this machine: the server only believes that it does."""
    adapters = {
        "lo": [(socket.AF_INET, "127.0.0.1")],
        "unplugged": [(socket.AF_INET, "172.17.0.1")],
        "unconfigured": [(socket.AF_INET, "169.254.0.9")],
        "wifi": [(psutil.AF_LINK, "02:00:00:00:00:01"), (socket.AF_INET, "192.168.1.20")],
        "other": [(socket.AF_INET6, "fd00::20")],
    }
    addresses = {
        name: [SimpleNamespace(family=family, address=address) for family, address in own]
        for name, own in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    with Server({}, "127.0.0.1", 0) as server:
        server.server_address = ("0.0.0.0", 8066)
        assert server.addresses() == ["http://192.168.1.20:8066/"]
        states["wifi"].isup = False
        assert server.addresses() == ["http://localhost:8066/"]


@pytest.fixture
def shared_at(monkeypatch, built):
    """Here too the server is on this machine alone, and it stops at once."""
    url = "http://192.168.1.20:8066/"
    monkeypatch.setattr(Server, "serve_forever", lambda _: None)
    monkeypatch.setattr(Server, "is_shared", True)
    monkeypatch.setattr(Server, "addresses", lambda _: [url])
    return url


def test_for_a_phone_it_draws_the_address_as_a_qr_code(cli, monkeypatch, shared_at):
    lines = cli("web --port 0").out.partition(f"to open {shared_at}\n")[2].splitlines()
    dark = [[int(mark not in light) for mark in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(shared_at).matrix_iter()]
    monkeypatch.setattr(Server, "is_shared", False)
    assert cli("web --port 0").out == f"The page is at {shared_at} (Ctrl-C stops it).\n"


@pytest.mark.parametrize(("encoding", "drawn"), [("cp1252", False), ("cp850", True)])
def test_output_that_has_no_blocks_gets_the_address_alone(cli, shared_at, encoding, drawn):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as out:
        assert cli("web --port 0").status == 0
    printed = out.buffer.getvalue().decode(encoding)
    assert printed.startswith(f"The page is at {shared_at}")
    assert ("▀" in printed, "Scan this" in printed) == (drawn, drawn)
    assert "games belong to the address" in printed


def test_the_site_is_under_5_mb(site):
    assert sum(map(len, site.values())) < 5_000_000
