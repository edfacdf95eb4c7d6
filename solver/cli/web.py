"""``6x6 web``: serve the page, or write it out."""

import io
import sys
from contextlib import suppress

import click
import segno

from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.options import LANG, RULES, Given, Value, choice, read_path
from solver.web.build import build_site, write_site
from solver.web.server import Server

DEFAULT_PORT = 8066
DEFAULT_HOST = "127.0.0.1"


@command(
    "",
    choice("--port", "N", range(2**16)),
    Value("--host", "H"),
    Value("--out", "DIR", read_path),
    *RULES,
    LANG,
)
def web(console: Console, given: Given) -> None:
    port, host, out = given["port"], given["host"], given["out"]
    if out:
        given.refuse("port", "host", because="not_served")
        write_site(build_site(given.rules, console), out)
        console.say(console.text("game.wrote", path=out / "index.html"))
        return
    address = host or DEFAULT_HOST, DEFAULT_PORT if port is None else port
    with (
        Server(build_site(given.rules, console), *address) as server,
        suppress(KeyboardInterrupt),
    ):
        console.say(console.text("game.serving", url=server.addresses()))
        if server.is_shared:
            console.say(console.text("game.by_address"))
        if server.is_shared and _prints_blocks():
            _show_code(console, server.addresses()[0])
        server.serve_forever()


def _prints_blocks() -> bool:
    """A QR code is drawn with half blocks, which encodings such as Windows-1252 lack."""
    return "▀".encode(sys.stdout.encoding, "ignore") != b""


def _show_code(console: Console, url: str) -> None:
    """segno draws the light squares, so the colours are set whatever the terminal's own."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    console.say("", console.text("game.scan", url=url))
    for line in drawing.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")
