"""What a command knows of its user: their language and their screen."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise
from math import ceil
from time import monotonic
from typing import TextIO

import click

from solver.base.progress import Progress
from solver.base.text import LANGUAGES, Message, Text

REPORT_SECONDS = 30

_LOOK_ALIKES = dict(zip("ŁłØøĐđı█’«»–−×·", 'LlOoDdi#\'""--x-', strict=True))


class Console(Progress):
    def __init__(self, language: str, wants_json: bool = False) -> None:
        self.text, self.wants_json = Text(language), wants_json
        self._topics: set[str] = set()

    def say(self, *lines: str, bold: bool = False) -> None:
        """Print sentences, folded to fit. Beside a JSON result they are only progress."""
        stream = self._stream
        for line in lines or [""]:
            folded = _fold(line, stream)
            styled = bold and _takes_styles(stream)
            print(click.style(folded, bold=True) if styled else folded, file=stream, flush=True)

    def table(self, rows: Sequence[Sequence[str]], align: str = "") -> None:
        """Print columns: the first flush left, the others flush right unless ``align`` has <."""
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            cells = []
            for cell, width, side in zip(row, widths, (align or "<").ljust(len(row)), strict=False):
                padding = " " * (width - _width(cell))
                cells.append(cell + padding if side == "<" else padding + cell)
            print("  ".join(cells).rstrip(), file=self._stream)

    def json(self, result: Mapping[str, object]) -> None:
        print(json.dumps(result, indent=2))

    def complain(self, message: Message) -> None:
        self.notice(Message("error.prefix", problem=message))

    def notice(self, message: Message) -> None:
        """A second line is a command to copy, so it is not folded."""
        sentences, *command = self.text.say(message).split("\n")
        with suppress(OSError):  # There is nowhere left to say that this failed.
            print(_fold(sentences, sys.stderr), *command, sep="\n", file=sys.stderr, flush=True)

    def notice_once(self, topic: str, *messages: Message) -> None:
        if topic not in self._topics:
            self._topics.add(topic)
            for message in messages:
                self.notice(message)

    @contextmanager
    def bar(self, label: Message, length: int) -> Iterator[Callable[[int], None]]:
        with click.progressbar(
            length=length, label=self.text.say(label), file=sys.stderr, width=0
        ) as bar:
            began = reported = monotonic()

            def advance(steps: int) -> None:
                """Where there is no terminal to redraw, a long job still says how it is going."""
                nonlocal reported
                bar.update(steps)
                if not sys.stderr.isatty() and monotonic() - reported > REPORT_SECONDS:
                    reported, done = monotonic(), bar.pos / length
                    minutes = ceil((reported - began) * (1 - done) / done / 60)
                    figures = {"done": self.text.percent(done, 0), "minutes": minutes}
                    self.notice(Message("game.time_left", label=label, **figures))

            yield advance

    @property
    def columns(self) -> int:
        return _columns(self._stream) or 100

    @property
    def _stream(self) -> TextIO:
        return sys.stderr if self.wants_json else sys.stdout


def _takes_styles(stream: TextIO) -> bool:
    """The classic console of Windows, which sets neither variable, would print the codes."""
    terminal = os.environ.get("TERM") or os.environ.get("WT_SESSION")
    return stream.isatty() and terminal not in (None, "dumb") and not os.environ.get("NO_COLOR")


def _columns(stream: TextIO) -> int:
    """The width of the screen, or 0 if there is none."""
    with suppress(KeyError, ValueError):
        return max(int(os.environ["COLUMNS"]), 0)
    with suppress(OSError, ValueError):
        return os.get_terminal_size(stream.fileno()).columns
    return 0


def _fold(line: str, stream: TextIO) -> str:
    """Fit a line to the screen. A command that it ends with stays whole, to be copied."""
    columns = _columns(stream)
    if not columns or len(line) <= columns:
        return line
    import textwrap

    words, *command = re.split(r"(?<=:) (?=6x6 )", line, maxsplit=1)
    indent = line[: len(line) - len(line.lstrip())]
    folded = textwrap.wrap(
        words, columns, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(folded + command)


def _width(text: str) -> int:
    """The columns that a text takes: two for an East Asian letter, none for an accent."""
    if all(letter <= "ÿ" or letter in "’œ" for letter in text):
        return len(text)
    from wcwidth import wcswidth  # slow to load, so English and French do without it

    return wcswidth(text)


_LOOK_ALIKES |= {"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE", "ß": "ss"}


def choose_language(arguments: list[str]) -> str:
    """Take the language from ``--lang``, ``SIXBYSIX_LANG`` or the locale.

    The option is read ahead of click, so that help and usage errors come in that language too.
    """
    words = [part for argument in arguments for part in argument.split("=", 1)]
    flags = [value for flag, value in pairwise(words) if flag == "--lang"]
    names = ("SIXBYSIX_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    wishes = [*reversed(flags), *map(os.environ.get, names)]
    wish = next(filter(None, wishes), None) or _system_locale()
    return next((code for code in LANGUAGES if wish.strip().lower().startswith(code)), "en")


def _system_locale() -> str:
    """Windows sets no variable; its name for French starts with the same letters."""
    import locale

    try:
        return locale.getlocale()[0] or ""
    except ValueError:  # a name such as en-US, which Python cannot take apart
        return locale.setlocale(locale.LC_CTYPE)


def write_files_as_utf8() -> None:
    """Write a document in UTF-8 when it goes to a file, since a file has no code page."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")


def prepare_streams() -> None:
    """Make a legacy console print the nearest letters that it has instead of failing."""
    sys.stderr = sys.stderr or io.StringIO()  # If it is closed, notices go unsaid.
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _LOOK_ALIKES.get(character) or plain or ascii(character)[1:-1], error.start + 1
