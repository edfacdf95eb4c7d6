"""The server holds a site in memory, so that no request can reach the disk."""

import errno
import os
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from socketserver import TCPServer

import psutil

from solver.errors import InputError, excerpt
from solver.web.build import Site

TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "bin": "application/octet-stream",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # Windows would let two servers share the port.
    request_queue_size = 64

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise InputError("port_busy", port=str(port)) from error
            reason = error
            where = {"host": excerpt(host), "port": str(port)}
            raise InputError("cannot_serve", reason=reason, **where) from error
        self.url = self._url(host)

    @property
    def is_shared(self) -> bool:
        """Whether other devices can reach the server."""
        return not ip_address(str(self.server_address[0])).is_loopback

    def addresses(self) -> list[str]:
        """Say where to point a browser. For a wildcard, that is each network adapter that is up."""
        if not ip_address(str(self.server_address[0])).is_unspecified:
            return [self.url]
        up = {name for name, state in psutil.net_if_stats().items() if state.isup}
        own = (
            ip_address(each.address)
            for name, addresses in psutil.net_if_addrs().items()
            for each in addresses
            if name in up and each.family == self.address_family
        )
        hosts = [str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)]
        return list(map(self._url, hosts or ["localhost"]))

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        """The parent would also look up the host's name, which can take seconds."""
        TCPServer.server_bind(self)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A phone that goes away is no fault.
            super().handle()

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if name[-1:] in ("", "/") else ""
        if (content := self.server.site.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES[name.rpartition(".")[2]])
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
