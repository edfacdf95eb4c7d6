"""Dice and positions as people type them, such as ``625143`` and ``65/6/541``."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from solver.base.text import Terms
from solver.errors import InputError, excerpt
from solver.rules.dice import FACES, Dice, digits, ordered
from solver.rules.options import Rules
from solver.rules.position import Position, possible_throws
from solver.rules.values import fraction, items, number_or_word, scalar, wrong_type

Typed = str | int | Iterable[int | str]
"""Dice as text, as the number that they spell, or one by one."""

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
    held = () if kept is None else read_dice(kept)
    if throw is not None:
        throw = _whole(throw, "throw")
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


def spell_position(position: Position) -> str:
    """One way to type a position. How the kept dice were split among throws does not matter."""
    first = len(position.kept) - position.throw + 2
    keeps = [position.kept[:first], *((die,) for die in position.kept[first:])]
    return write_position(keeps if position.kept else [], position.dice)


def read_dice(typed: Typed) -> Dice:
    """One handful of dice."""
    *keeps, dice = read_groups(typed)
    if keeps:
        raise InputError("character", character="/")
    return dice


def read_groups(typed: Typed) -> list[Dice]:
    """The keep of each earlier throw, then the dice just thrown, which may be none."""
    typed = scalar(typed)
    if type(typed) is int:
        typed = excerpt(typed)
    if not isinstance(typed, str):
        return [_checked(items("dice", typed, ordered=False))]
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


def _checked(given: list[int]) -> Dice:
    faces = [_whole(face, "dice") for face in given]
    for face in faces:
        if face not in FACES:
            raise InputError("face", face=excerpt(face))
    return ordered(faces)


def _whole(given: object, name: str) -> int:
    """A whole number of any type, or its digits."""
    value = number_or_word(given)
    if type(value) is int:
        return value
    if (exact := fraction(value)) is None:
        raise wrong_type(name, value, "number")
    if exact.denominator != 1:
        raise InputError("not_whole", name=Terms(name), value=excerpt(value))
    return int(exact)
