"""One line, as typed at the prompt or written in a record."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import reduce

from solver.errors import InputError, excerpt
from solver.play.engine import (
    BonusThrow,
    Event,
    Hits,
    Join,
    Keep,
    Leave,
    Moment,
    Pass,
    SeatChange,
    SetPoints,
    Throw,
    Total,
    step,
)
from solver.play.names import MAX_LENGTH as LONGEST_NAME
from solver.play.names import read_name, seat_of
from solver.rules.dice import FACES, digits
from solver.rules.notation import MAX_LENGTH, read_dice, read_groups, write_position
from solver.rules.position import free_dice
from solver.rules.values import number_or_word


def _spellings(*rows: str) -> dict[str, str]:
    return {word: words[0] for words in map(str.split, rows) for word in words}


RESERVED = _spellings(
    *("players joueurs", "rules règles regles", "throw lancer jet", "keep k garder g", "total"),
    *("bonus", "hits touches", "pass passer", "undo annuler", "score", "help aide", "quit quitter"),
)
"""The keywords of format 1. ``total: 28`` is a total even if a player is named Total."""
KEYWORDS = RESERVED | _spellings(
    *("points", "set mettre", "join ajouter", "leave retirer", "history historique"),
    *("fix corriger", "redo rétablir retablir refaire", "why pourquoi", "keep garde"),
    *("delete supprimer", "insert insérer inserer", "rename renommer"),
)
"""Each word that may start a line, with the English keyword that it stands for."""

_FIRST_WORD = re.compile(r"([^\W\d_]*)(?::|\s+:\s)?\s*(.*)", re.DOTALL)
"""A colon may follow a keyword, unless it starts a word of its own, as in the name ``:)``."""


def split_lines(text: str) -> list[str]:
    """Split, keeping the line ends. ``str.splitlines`` would also split at U+2028."""
    return io.StringIO(text, newline="").readlines()


def without_comment(line: str) -> str:
    """Strip the comment, and the marks that start a file or, from ``copy`` on Windows, end one."""
    return line.partition("#")[0].replace("\ufeff", "").replace("\x1a", "").strip()


def comment_of(line: str) -> str:
    return line.partition("#")[2].strip()


def meaningful(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield the index and the words of each line that is more than a comment."""
    return ((index, words) for index, line in enumerate(lines) if (words := without_comment(line)))


def reworded(line: str, words: str) -> str:
    """Put other words before the line's comment, or before its end."""
    return words + line[len(line.partition("#")[0].rstrip()) :]


def split_keyword(line: str, names: tuple[str, ...] = ()) -> tuple[str | None, str]:
    """Give the English keyword that a line starts with, if any, and the rest of it."""
    start = unicodedata.normalize("NFC", line[:MAX_LENGTH])
    match = _FIRST_WORD.match(start + line[MAX_LENGTH:])
    if match and (keyword := KEYWORDS.get(match[1].lower())) and not split_name(line, names):
        takes_name = keyword in ("set", "join", "leave")  # which may itself be a colon
        return keyword, match.string[match.end(1) :].strip() if takes_name else match[2]
    return None, line


def read_event(line: str, now: Moment) -> Event:
    """Read the event that a line describes. It may start with the player's name, as a check."""
    if named := split_name(line, now.names):
        seat, line = named
        if seat != now.mover and now.due != "over":
            raise InputError("not_their_turn", name=now.names[seat], mover=now.name)
    keyword, rest = split_keyword(line)
    match keyword or _implied_keyword(line, now):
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
        case "set":
            name, _, points = " ".join(rest.split()).rpartition(" ")
            if not name:
                raise InputError("set_example", name=now.name)
            return SetPoints(_known(name, now), number_or_word(points))
        case "join":
            return Join(read_name(_known(rest, now)))
        case "leave":
            return Leave(_known(rest, now))
    raise InputError("not_an_event", line=excerpt(line))


def read_turn(
    typed: str, before: Moment, begun: tuple[Event, ...] = ()
) -> tuple[tuple[Event, ...], Moment]:
    """Read a turn's events, with semicolons between them, and the moment that they lead to.

    They are checked against the rules and not against the score, which a correction that is still
    to come may change. So they are played with everyone on full points.
    """
    seats = range(len(before.names))
    now = Moment(
        rules=before.rules,
        names=before.names,
        points=(before.rules.start,) * len(seats),
        living=(*seats[before.mover :], *seats[: before.mover]),
    )
    events, now = list(begun), reduce(step, begun, now)
    for line in filter(None, map(str.strip, typed.split(";"))):
        if before.due == "over" and (named := split_name(line, now.names)):
            _, line = named  # It is nobody's turn, so the name checks nothing.
        event = read_event(line, now)
        is_over = events and now.between_turns and not now.is_formality(event)
        if is_over or isinstance(event, SeatChange):
            raise InputError("fix_one_turn", line=excerpt(line))
        now = step(now, event)
        events.append(event)
    if not events:
        raise InputError("not_an_event", line=excerpt(typed))
    return tuple(events), now


def may_be_title(line: str, names: tuple[str, ...]) -> bool:
    """Whether a line that cannot be played may be a title, rather than a mistyped event."""
    return not (split_keyword(line)[0] or split_name(line, names) or re.fullmatch(r"[\d\s]+", line))


def split_name(line: str, names: tuple[str, ...]) -> tuple[int, str] | None:
    """Give the seat that a line names before a colon, and the rest. A name may hold colons too."""
    for colon in reversed(list(re.finditer(":", line[: 2 * LONGEST_NAME]))):
        head = unicodedata.normalize("NFC", line[: colon.start()]).strip()
        if head.lower() not in RESERVED and (seat := seat_of(head, names)) is not None:
            return seat, line[colon.end() :].strip()
    return None


def _implied_keyword(line: str, now: Moment) -> str:
    """Bare digits are dice, or a total if they cannot be a throw and no later throw is due."""
    if ":" in line:
        now.seat_of(_known(line.partition(":")[0], now))
    if word := re.match(r"[a-zA-Z]\w*", line):
        raise InputError("keyword", word=excerpt(word[0]))
    if now.due in ("bonus", "chain"):
        return "bonus"
    if now.due == "keep":
        _refuse_bare_keep(line, now)
    if now.due != "throw" and line.isdecimal() and len(line) <= 2:
        is_throw = len(line) == now.rules.dice and all(int(digit) in FACES for digit in line)
        return "throw" if is_throw else "total"
    return "throw"


def _refuse_bare_keep(line: str, now: Moment) -> None:
    """Bare dice are never taken for a keep, since they may be a throw that came too soon."""
    try:
        step(now, keep := Keep(read_dice(line)))
    except InputError:
        return
    raise InputError("bare_keep", dice=digits(keep.dice))


def _known(typed: str, now: Moment) -> str:
    """The name as the game spells it, or as it was typed if no player has it."""
    seat = seat_of(typed, now.names)
    return typed.strip() if seat is None else now.names[seat]


def _read_throw(text: str, now: Moment) -> Throw:
    *keeps, dice = read_groups(text)
    if now.due not in ("turn", "throw"):
        return Throw(dice)
    if keeps and tuple(keeps) != now.keeps:
        raise InputError("other_keeps", position=write_position(now.keeps, ()) + "…")
    return Throw(free_dice(now.rules, now.kept, dice))
