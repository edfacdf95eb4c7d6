"""Players' names: any script, but nothing that a record or a terminal would take for syntax."""

import re
import unicodedata
from collections.abc import Sequence

from solver.errors import InputError, excerpt
from solver.rules.options import check_players

MAX_LENGTH = 40

_DIRECTION_MARKS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
"""Invisible, added by editors, and able to reorder the line around a name."""
_SYNTAX = re.compile(r"^:(?= )|[,#\x00-\x1f\x7f-\x9f\ud800-\udfff]")
"""What a record would read as punctuation, control characters, and what UTF-8 cannot hold."""


def read_names(typed: Sequence[str]) -> tuple[str, ...]:
    """The names in their plain form, which must be distinct whatever their case or Unicode form."""
    check_players(len(typed))
    names: dict[str, str] = {}
    for name in map(_read_name, typed):
        identity = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        if identity in names:
            raise InputError("name_twice", name=name)
        names[identity] = name
    return tuple(names.values())


def _read_name(typed: str) -> str:
    name = " ".join(_DIRECTION_MARKS.sub("", typed).split())
    # Composing is slow on a long run of accents, and shortens no name by more than this.
    name = unicodedata.normalize("NFC", name[: 5 * MAX_LENGTH])
    if not name:
        raise InputError("name_empty")
    if len(name) > MAX_LENGTH:
        raise InputError("name_long", name=excerpt(name), most=MAX_LENGTH)
    if syntax := _SYNTAX.search(name):
        raise InputError("name_character", name=name, character=syntax[0])
    return name
