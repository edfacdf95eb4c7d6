"""``6x6 play``: keep score with real dice."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import cast

import click

from solver.base.files import for_shell, user_folder
from solver.base.text import Message, Terms
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.narrator import Narrator, history_rows
from solver.cli.options import (
    JSON,
    LANG,
    OBJECTIVE,
    POINTS,
    RULES,
    WEIGHT,
    Flag,
    Given,
    Value,
    read_path,
)
from solver.errors import InputError, SaveError
from solver.game import game_json
from solver.play.encodings import decode, lines_of
from solver.play.engine import Keep, opening
from solver.play.files import RecordFile
from solver.play.lines import split_keyword, without_comment
from solver.play.names import CONNECTORS, notices_about, read_names
from solver.play.record import Record
from solver.play.saving import RecordSaver
from solver.play.scorer import Correction, Scorer
from solver.turn.aim import Aim


@command(
    "NAME NAME...",
    Value("--save", "FILE", read_path),
    Value("--resume", "FILE", read_path),
    Flag("--strict"),
    POINTS,
    OBJECTIVE,
    WEIGHT,
    *RULES,
    JSON,
    LANG,
    folder=lambda: user_folder("data"),
)
def play(console: Console, given: Given) -> None:
    names, points, save, strict = given.words, given["points"], given["save"], given["strict"]
    if sys.stdin is None:
        raise InputError("no_input")
    aim = Aim(given.objective or "win", given.weight)
    if resume := given["resume"]:
        others = ("--save", save), ("--points", points), (Message("error.names"), names)
        for other, value in others:
            if value:
                raise InputError("conflict", one="--resume", other=other)
        opened = RecordFile.open(resume)
        record = _same_rules(given, opened.read())
        file = RecordSaver(opened.path, opened.content, record)
        notices = list(record.notices)
    else:
        record = Record.begin(opening(given.rules, _players(names), points))
        file = RecordSaver.create(record, save)
        notices = notices_about(record.history.start.names, " ".join(names))
    scorer = Scorer(record, file.save)
    console.say(console.text("play.saving", path=file.path))
    for notice in notices:
        console.notice(notice)
    refused = _play_lines(console, Narrator(console, scorer, aim), scorer, strict)
    key = "play.bye_over" if scorer.now.due == "over" else "play.bye"
    console.say(console.text(key, path=for_shell(file.path)))
    if console.wants_json:
        console.json(game_json(scorer.now, str(file.path), refused))
    if refused and strict:
        raise click.exceptions.Exit(2)


def _players(words: list[str]) -> tuple[str, ...]:
    """Read a list as people type it: ``Léa Tom``, ``Léa, Tom``, ``Léa,Tom`` or ``Léa et Tom``."""
    if len(words) == 1:
        return read_names(words[0])
    between = range(1, len(words) - 1)
    names = (w for n, w in enumerate(words) if n not in between or w.lower() not in CONNECTORS)
    return read_names(name.removesuffix(",") for name in names)


def _same_rules(given: Given, record: Record) -> Record:
    rules = record.history.start.rules
    if any(getattr(rules, name) != value for name, value in given.rule_flags.items()):
        raise InputError("record_rules", rules=Terms(rules))
    return record


def _play_lines(console: Console, narrator: Narrator, scorer: Scorer, strict: bool) -> list[int]:
    """Act on line after line, and return the numbers of those that were refused."""
    narrator.open()
    typed, refused = sys.stdin.isatty(), []
    lines = _typed_lines(narrator.prompt) if typed else _piped_lines(console.notice)
    for number, line in enumerate(lines, 1):
        try:
            if isinstance(line, InputError):
                raise line
            if typed and not line.strip() and (advice := narrator.advice()):
                line = str(Keep(advice.advised.keep))
            if not _act_on(console, narrator, scorer, line):
                break
        except (InputError, SaveError) as error:
            # A pipe would go on with events that no longer follow from the record.
            if isinstance(error, SaveError) and not typed:
                raise
            refused.append(number)
            cause = error.message
            console.complain(
                cause if typed else Message("error.line", line=str(number), cause=cause)
            )
            if strict:
                break
    if refused and not typed:
        console.notice(Message("play.refused", n=len(refused)))
    return refused


def _act_on(console: Console, narrator: Narrator, scorer: Scorer, line: str) -> bool:
    """Act on one line, and say whether to go on."""
    text, before = console.text, scorer.now
    match split_keyword(without_comment(line), before.names):
        case "quit", "":
            scorer.note(line)
            return False
        case None, "":
            pass
        case ("help", _) | (None, "?"):
            console.table([row.split("\t") for row in text("play.help").split("\n")], "<<")
        case "score", "":
            narrator.recap()
        case "history", "":
            console.table(list(history_rows(text, scorer.record.history)), "><><<")
        case "why", "" | "?":
            narrator.why()
        case keyword, _:
            change = scorer.enter(line)
            if keyword in ("undo", "redo") or isinstance(change, Correction):
                narrator.report_correction(change, before, keyword)
            else:
                narrator.report(change, before)
            return True
    scorer.note(line)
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


def _piped_lines(notice: Callable[[Message], None]) -> Iterator[str | InputError]:
    """Yield each line as it comes, in any encoding that a record may have, or why it is lost."""
    stream, warned = cast(io.BufferedIOBase, sys.stdin.buffer), False
    try:
        for number, line in enumerate(lines_of(iter(partial(stream.read1, 1 << 16), b"")), 1):
            try:
                if line is None:
                    raise InputError("line_long")
                text, is_assumed = (line.decode(), False) if line.isascii() else decode(line)
            except InputError as error:
                yield error
                continue
            if is_assumed and not warned:
                warned = True
                notice(Message("play.assumed_line", line=str(number)))
            yield text
    except OSError as error:
        raise InputError("no_input") from error
