"""``6x6 web``, which needs no browser."""

import http.client
import json
import signal
import socket
import subprocess
from urllib.parse import urlsplit

import ifaddr
import segno

from solver.web.server import Server
from tests.helpers import COMMAND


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


def test_a_busy_port_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("web --port", port)
    assert (result.status, result.err) == (
        2,
        f"Error: Port {port} is in use. Choose another with --port.\n",
    )


def test_it_writes_the_site_over_its_own_and_no_other(cli, site, tmp_path):
    assert [cli("web --out", tmp_path / "out").status for _ in range(2)] == [0, 0]
    assert all((tmp_path / "out" / name).read_bytes() == content for name, content in site.items())
    assert all(icon["src"] in site for icon in json.loads(site["manifest.webmanifest"])["icons"])
    (tmp_path / "index.html").write_text("mine")
    assert cli("web --out", tmp_path).status == 2
    assert (tmp_path / "index.html").read_text() == "mine"


def test_for_a_phone_it_names_the_machines_own_address(monkeypatch):
    """Nothing listens beyond this machine: the server only believes that it does."""
    ips = [
        ifaddr.IP(ip, 24, "eth")
        for ip in ("127.0.0.1", "192.168.1.20", "169.254.0.9", ("::1", 0, 0))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("eth", "eth", ips)])
    with Server({}, "127.0.0.1", 0) as server:
        server.server_address = ("0.0.0.0", 8066)
        assert server.addresses() == ["http://192.168.1.20:8066/"]


def test_for_a_phone_it_draws_the_address_as_a_qr_code(cli, monkeypatch):
    """Here too the server is on this machine alone, and it stops at once."""
    url = "http://192.168.1.20:8066/"
    monkeypatch.setattr("solver.cli.web.build_site", lambda *_: {})
    monkeypatch.setattr(Server, "serve_forever", lambda _: None)
    assert "█" not in cli("web --port 0").out
    monkeypatch.setattr(Server, "is_shared", True)
    monkeypatch.setattr(Server, "addresses", lambda _: [url])
    lines = cli("web --port 0").out.partition(f"to open {url}\n")[2].splitlines()
    dark = [[int(mark not in light) for mark in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter()]


def test_the_site_is_under_5_mb(site):
    assert sum(map(len, site.values())) < 5_000_000
