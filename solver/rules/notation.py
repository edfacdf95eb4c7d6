"""Dice and positions as people type them, such as ``625143`` and ``65/6/541``."""

import re
import unicodedata
from collections.abc import Sequence

from solver.errors import InputError, excerpt
from solver.rules.dice import Dice, digits, ordered
from solver.rules.options import FACES, Rules
from solver.rules.position import Position, possible_throws

Typed = str | Sequence[int]

MAX_LENGTH = 200
FRENCH_KEYS = dict(zip("&é\"“”'’(-§", "1233344566", strict=True))
"""The top row of a French keyboard without Shift, with the curly quotes that editors put in."""

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = _FULL_WIDTH | str.maketrans("⚀⚁⚂⚃⚄⚅–−", "123456--")
_SEPARATORS = ",;.+-[]()"


def read_position(
    typed: Typed, rules: Rules, *, kept: Typed | None = None, throw: int | None = None
) -> Position:
    """The position that the user means. The throw is never guessed."""
    *keeps, dice = read_groups(typed)
    held = read_dice(kept) if kept else ()
    if keeps:
        written = ordered(die for keep in keeps for die in keep)
        if (held and held != written) or throw not in (None, len(keeps) + 1):
            raise InputError("groups_disagree", throw=len(keeps) + 1, kept=written)
        held, throw = written, len(keeps) + 1
    if throw is None:
        fits = possible_throws(rules, held)
        if len(fits) > 1 and len(held) < rules.dice:
            raise InputError("which_throw", kept=held, low=fits[0], high=fits[-1])
        throw = fits.start
    return Position(rules, throw, held, dice)


def write_position(keeps: Sequence[Dice], dice: Dice) -> str:
    return "/".join(map(digits, (*keeps, dice)))


def read_dice(typed: Typed) -> Dice:
    """One handful of dice."""
    *keeps, dice = read_groups(typed)
    if keeps:
        raise InputError("character", character="/")
    return dice


def read_groups(typed: Typed) -> list[Dice]:
    """The keep of each earlier throw, then the dice just thrown, which may be none."""
    if not isinstance(typed, str):
        return [_checked(typed)]
    groups: list[Dice] = []
    for group in _plain(typed).split("/"):
        faces, equals, claim = group.partition("=")
        groups.append(_read_faces(faces))
        if equals and claim.strip() not in (str(sum(groups[-1])), str(sum(map(sum, groups)))):
            raise InputError("wrong_sum", dice=groups[-1], sum=sum(groups[-1]), claim=claim.strip())
    if not all(groups[:-1]):
        raise InputError("empty_keep")
    return groups


def _plain(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InputError("too_long", most=MAX_LENGTH)
    text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    if any(map(str.isdigit, text)):
        return text
    return "".join(FRENCH_KEYS.get(key.lower(), key) for key in text)


def _read_faces(text: str) -> Dice:
    for character in text:
        if not (character.isdecimal() or character.isspace() or character in _SEPARATORS):
            raise InputError("character", character=character)
    if negative := re.search(r"(?:^|[,;\[(])\s*(-\d)", text):
        raise InputError("face", face=negative[1])
    return _checked([int(character) for character in text if character.isdecimal()])


def _checked(faces: Sequence[int]) -> Dice:
    for face in faces:
        if face not in FACES:
            raise InputError("face", face=excerpt(face))
    return ordered(map(int, faces))
