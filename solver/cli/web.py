"""``6x6 web``: serve the page, or write it out."""

from contextlib import suppress
from pathlib import Path

import click

from solver.cli import commands
from solver.cli.arguments import path_type
from solver.cli.console import Console
from solver.errors import InputError
from solver.rules.plain import read
from solver.web.build import build_site, write_site
from solver.web.server import Server

DEFAULT_PORT = "8066"


@click.command(cls=commands.Command)
@click.option("--port", metavar="N")
@click.option("--host", metavar="H")
@click.option("--out", type=path_type(), metavar="DIR")
@commands.language
@click.pass_obj
def web(console: Console, port: str | None, host: str | None, out: Path | None) -> None:
    if out and (port or host):
        raise InputError("conflict", one="--out", other="--port" if port else "--host")
    if out:
        write_site(build_site(), out)
        console.say(console.text("game.wrote", path=out / "index.html"))
        return
    number = read("--port", port or DEFAULT_PORT, range(2**16))
    with Server(build_site(), host or "127.0.0.1", number) as server, suppress(KeyboardInterrupt):
        console.say(console.text("game.serving", url=server.addresses()))
        server.serve_forever()
