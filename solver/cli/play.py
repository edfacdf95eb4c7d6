"""``6x6 play``: keep score with real dice."""

import io
import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import click

from solver.cli import commands
from solver.cli.arguments import path_type
from solver.cli.console import Console
from solver.cli.narrator import Narrator
from solver.cli.scoreboard import game_fields
from solver.errors import InputError, SaveError
from solver.play.engine import Game
from solver.play.events import Keep
from solver.play.record import decode, read_event, split_keyword, wide_encoding, without_comment
from solver.play.saved_game import SavedGame
from solver.rules.options import OPTIONS, read


@click.command(cls=commands.Command)
@click.argument("names", nargs=-1, metavar="NAME NAME...")
@click.option("--save", type=path_type(), metavar="FILE")
@click.option("--resume", type=path_type(), metavar="FILE")
@commands.all_shared
@click.pass_obj
def play(console: Console, names: tuple[str, ...], save: Path | None, resume: Path | None) -> None:
    if resume:
        saved = _resume(console, resume, names, save)
        narrator = Narrator(console, saved.game)
    else:
        # "Léa, Tom" is how a record lists them, so it is how some will type them.
        game = Game(console.rules, [name.removesuffix(",") for name in names])
        narrator = Narrator(console, game)
        saved = SavedGame.begin(game, save)
    console.say(console.text("play.saving", path=saved.path))
    narrator.open()
    at_terminal = sys.stdin.isatty()
    for line in _typed_lines(narrator.prompt) if at_terminal else _piped_lines():
        try:
            if not _obey(console, narrator, saved, line, at_terminal):
                break
        except (InputError, SaveError) as error:
            # A pipe would go on with events that no longer follow from the record.
            if isinstance(error, SaveError) and not at_terminal:
                raise
            console.complain(error.message)
    key = "play.bye_over" if saved.game.now.due == "over" else "play.bye"
    console.say(console.text(key, path=_for_shell(saved.path)))
    if console.wants_json:
        console.json(saved.game.rules, {"file": str(saved.path), **game_fields(saved.game)})


def _resume(console: Console, path: Path, names: tuple[str, ...], save: Path | None) -> SavedGame:
    if names or save:
        raise InputError("conflict", one="--resume", other="--save" if save else "NAME")
    saved = SavedGame.resume(path)
    for name, word in console.rule_flags.items():
        if read(f"--{name}", word, OPTIONS[name]) != getattr(saved.game.rules, name):
            raise InputError("record_rules", rules=saved.game.rules)
    return saved


def _obey(console: Console, narrator: Narrator, saved: SavedGame, line: str, typed: bool) -> bool:
    """Act on one line, and say whether to go on."""
    words = without_comment(line)
    match split_keyword(words):
        case "quit", "":
            return False
        case ("help", _) | (None, "?"):
            console.table([row.split("\t") for row in console.text("play.help").split("\n")], "<<")
        case "score", "":
            narrator.recap()
        case "undo", "":
            console.say(console.text("play.undone", event=str(saved.undo())))
            narrator.recap()
        case None, "":
            if typed and not line.strip() and (advice := narrator.advice()):
                saved.play(Keep(advice.advised.keep))
                narrator.report()
        case _:
            saved.play(read_event(words, saved.game.now))
            narrator.report()
    return True


def _typed_lines(prompt: Callable[[], str]) -> Iterator[str]:
    with suppress(ImportError):  # Windows has no readline, and edits lines itself.
        import readline  # noqa: F401
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        while True:
            yield input(prompt())
    except (EOFError, KeyboardInterrupt):
        print()


def _piped_lines() -> Iterator[str]:
    """Each line as soon as it comes, in any encoding that a record may have."""
    stream = sys.stdin.buffer
    first = stream.readline()
    if wide_encoding(first):
        first += stream.read()
    yield from decode(first).splitlines()
    for line in stream:
        yield from decode(line).splitlines()


def _for_shell(path: Path) -> str:
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
