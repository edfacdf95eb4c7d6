"""Game records: a header, then one event a line, in whatever encoding an editor chose."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from solver.errors import InputError, excerpt
from solver.play.engine import Game, Moment
from solver.play.events import BonusThrow, Event, Hits, Keep, Pass, Throw, Total
from solver.play.names import read_names
from solver.rules.notation import MAX_LENGTH, read_dice, read_groups, write_position
from solver.rules.options import Rules, number_or_word
from solver.rules.position import free_dice

FORMAT = 1
MAX_BYTES = 5_000_000

KEYWORDS = {
    word: words[0]
    for words in map(
        str.split,
        (
            "players joueurs",
            "rules règles regles",
            "throw lancer jet",
            "keep k garder g",
            "total",
            "bonus",
            "hits touches",
            "pass passer",
            "undo annuler",
            "score",
            "help aide",
            "quit quitter",
        ),
    )
    for word in words
}
"""Each word that starts a line, with the English one that it stands for."""

_FIRST_LINE = re.compile(r"6[x×]6\s+game\s+(\d{1,9})", re.IGNORECASE)
_FIRST_WORD = re.compile(r"([^\W\d_]*)(?::|\s+:\s)?\s*(.*)", re.DOTALL)
"""A colon may follow a keyword, unless it starts a word of its own, as in the name ``:)``."""


@dataclass(frozen=True)
class Record:
    """A game with the lines that it was read from, and the line number of each event."""

    game: Game
    lines: list[str]
    event_lines: list[int]


def read_file(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError("unreadable", path=path, reason=error.strerror) from error
    if len(data) > MAX_BYTES:
        raise InputError("record_large", path=path, most=MAX_BYTES // 1_000_000)
    return read_record(decode(data))


def wide_encoding(data: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that the first bytes call for, if any."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data[:2].find(0))


def decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace")
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    """Line by line, because a file that two programs added to may be in both encodings."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def read_record(text: str) -> Record:
    lines = text.splitlines(keepends=True)
    game, header, event_lines = None, _Header(), []
    for number, line in _meaningful(lines):
        try:
            if game is None and header.read(line):
                continue
            game = game or header.game()
            game.play(read_event(line, game.now))
        except InputError as error:
            raise InputError("line", line=str(number), cause=error.message) from error
        event_lines.append(number)
    return Record(game or header.game(), lines, event_lines)


def write_header(game: Game) -> list[str]:
    return [f"6x6 game {FORMAT}\n", f"players {', '.join(game.names)}\n", f"rules {game.rules}\n"]


def without_comment(line: str) -> str:
    return line.partition("#")[0].replace("\ufeff", "").rstrip("\x1a").strip()


def split_keyword(line: str) -> tuple[str | None, str]:
    """The English keyword that a line starts with, if any, and the rest of it."""
    start = unicodedata.normalize("NFC", line[:MAX_LENGTH])
    match = _FIRST_WORD.match(start + line[MAX_LENGTH:])
    if match and (keyword := KEYWORDS.get(match[1].lower())):
        return keyword, match[2]
    return None, line


def read_event(line: str, now: Moment) -> Event:
    """The event that a line describes. Bare dice are a throw, or a bonus throw in a chain."""
    keyword, rest = split_keyword(line)
    if keyword is None:
        if word := re.match(r"[a-zA-Z]\w*", line):
            raise InputError("keyword", word=excerpt(word[0]))
        keyword = "bonus" if now.due in ("bonus", "chain") else "throw"
    match keyword:
        case "throw":
            return _read_throw(rest, now)
        case "keep":
            return Keep(read_dice(rest))
        case "bonus":
            return BonusThrow(read_dice(rest))
        case "total":
            return Total(number_or_word(rest))
        case "hits":
            return Hits(number_or_word(rest))
        case "pass" if not rest:
            return Pass()
    raise InputError("not_an_event", line=excerpt(line))


def _read_throw(text: str, now: Moment) -> Throw:
    *keeps, dice = read_groups(text)
    if now.due not in ("turn", "throw"):
        return Throw(dice)
    if keeps and tuple(keeps) != now.keeps:
        raise InputError("other_keeps", position=write_position(now.keeps, ()) + "…")
    return Throw(free_dice(now.rules, now.kept, dice))


def _meaningful(lines: list[str]) -> Iterator[tuple[int, str]]:
    return ((n, text) for n, line in enumerate(lines, 1) if (text := without_comment(line)))


class _Header:
    def __init__(self) -> None:
        self._begun = False
        self._names: tuple[str, ...] | None = None
        self._rules: Rules | None = None

    def read(self, line: str) -> bool:
        """Take in a line of the header, or say that the header is over."""
        if not self._begun:
            first = _FIRST_LINE.fullmatch(line)
            if not first or int(first[1]) < 1:
                raise InputError("not_a_record")
            if int(first[1]) > FORMAT:
                raise InputError("record_newer", found=int(first[1]), known=FORMAT)
            self._begun = True
            return True
        keyword, rest = split_keyword(line)
        if keyword == "players" and self._names is None:
            self._names = read_names(rest.rstrip(", ").split(","))
        elif keyword == "rules" and self._rules is None:
            self._rules = Rules.from_line(rest)
        elif self._names is None:
            raise InputError("players_first", line=excerpt(line))
        else:
            return False
        return True

    def game(self) -> Game:
        if self._names is None:
            raise InputError("no_players" if self._begun else "not_a_record")
        return Game(self._rules or Rules(), self._names)
