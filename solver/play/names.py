"""Players' names: any script, but nothing that a record or a terminal would take for syntax."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.rules.seats import check_players
from solver.rules.values import items, scalar, wrong_type

MAX_LENGTH = 40

_DIRECTION_MARKS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
"""Editors add these invisible marks, which can reorder the line around a name."""
_SYNTAX = re.compile(r"^:(?= )|[,#\x00-\x1f\x7f-\x9f\ud800-\udfff]")
"""A name cannot hold a record's punctuation, control characters, or what UTF-8 cannot write."""


CONNECTORS = ("et", "and", "&")
_CONNECTOR = re.compile(rf"(?<=\s)(?:{'|'.join(CONNECTORS)})(?=\s)|;", re.IGNORECASE)


def read_names(given: str | Iterable[str]) -> tuple[str, ...]:
    """Put the names in their plain form. They must differ by more than case or Unicode form."""
    typed = split_names(text) if isinstance(text := scalar(given), str) else items("names", given)
    check_players(len(typed))
    names: dict[str, str] = {}
    for name in map(read_name, typed):
        if identity(name) in names:
            raise InputError("name_twice", name=name)
        names[identity(name)] = name
    return tuple(names.values())


def split_names(text: str) -> list[str]:
    """Split at commas or, where there is none, at semicolons and at words such as "and"."""
    text = " ".join(text.split()).rstrip(", ")
    return text.split(",") if "," in text else _CONNECTOR.split(text.rstrip("; "))


def notices_about(names: Iterable[str], typed: str = "") -> list[Message]:
    """Say where a word such as "and" may have been misread, in these names or in the list typed."""
    notices = [Message("play.one_player", name=name) for name in names if _CONNECTOR.search(name)]
    links = [] if "," in typed.rstrip(", ") else _CONNECTOR.findall(typed)
    return notices + [Message("play.no_player", word=word) for word in links if word[0].isupper()]


def split_off_player(typed: str, names: Sequence[str]) -> tuple[str, str]:
    """Give the longest of these names that the words start with, and the words after it."""
    words = typed.split()
    for count in range(min(len(words), MAX_LENGTH), 0, -1):
        if (seat := seat_of(" ".join(words[:count]), names)) is not None:
            return names[seat], " ".join(words[count:])
    if not words:
        raise InputError("rename_example", name=names[0])
    raise InputError("no_such_player", name=excerpt(words[0]), names=list(names))


def seat_of(typed: str, names: Sequence[str]) -> int | None:
    wanted = identity(_tidy(typed))
    return next((seat for seat, name in enumerate(names) if identity(name) == wanted), None)


def identity(name: str) -> str:
    """Give a key that is the same for all the ways to type one name."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def _tidy(typed: str) -> str:
    name = " ".join(_DIRECTION_MARKS.sub("", typed).split())
    # Composing is slow on a long run of accents, and shortens no name by more than this.
    return unicodedata.normalize("NFC", name[: 5 * MAX_LENGTH])


def read_name(typed: str) -> str:
    if not isinstance(typed, str):
        raise wrong_type("names", typed, "text")
    if not (name := _tidy(typed)):
        raise InputError("name_empty")
    if len(name) > MAX_LENGTH:
        raise InputError("name_long", name=excerpt(name), most=MAX_LENGTH)
    if syntax := _SYNTAX.search(name):
        raise InputError("name_character", name=name, character=syntax[0])
    return name
