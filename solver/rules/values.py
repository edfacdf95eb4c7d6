"""Whatever a caller gives becomes an ordinary Python value here, or is refused.

A numpy integer looks like an ``int`` until it overflows, so checking input is not enough.
"""

import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import islice
from typing import Any

from solver.base.text import LANGUAGES, Message, Terms, in_english
from solver.errors import InputError, excerpt

Allowed = range | tuple[str, ...]

MOST_ITEMS = 1000
"""No argument is longer, and a generator may never end."""


def scalar(value: Any) -> Any:
    """The Python number or text that a numpy scalar, or an array with no axis, stands for."""
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, int) and not isinstance(value, bool):
        return int(value)
    return str.__str__(value) if isinstance(value, str) else value


def items(name: str, given: Any, *, ordered: bool = True) -> list[Any]:
    """The items of any sequence, array or generator, each as a ``scalar``."""
    if isinstance(given, Mapping) or (ordered and isinstance(given, set | frozenset)):
        raise wrong_type(name, given, "list")
    try:
        each = iter(given)
    except TypeError:
        raise wrong_type(name, given, "list") from None
    found = list(map(scalar, islice(each, MOST_ITEMS + 1)))
    if len(found) > MOST_ITEMS:
        raise InputError("too_many", name=Terms(name), most=MOST_ITEMS)
    return found


def wrong_type(name: str, given: object, wanted: str) -> InputError:
    kind = Message(f"error.a_{wanted}")
    return InputError("type", name=Terms(name), wanted=kind, found=type(given).__name__)


def check(name: str, given: object, allowed: Allowed) -> Any:
    """The plain value, which must be among those allowed for ``name``. A word may be French."""
    value = scalar(given)
    if type(value) is type(allowed[0]):
        if value in allowed:
            return value
        if isinstance(value, str) and (word := in_english(value[:50])) in allowed:
            return word
    elif isinstance(allowed, range) and excerpt(value) in map(str, allowed[:MOST_ITEMS]):
        raise wrong_type(name, value, "number")
    faulty = {"name": Terms(name), "value": excerpt(value)}
    if isinstance(allowed, range):
        raise InputError("range", low=allowed[0], high=allowed[-1], **faulty)
    raise InputError("choice", allowed=Terms(", ".join(allowed)), **faulty)


def read(name: str, typed: object, allowed: Allowed) -> Any:
    """Check a value that may be as the user typed it, such as ``" 4"`` for 4."""
    return check(name, number_or_word(typed), allowed)


def number_or_word(typed: object) -> Any:
    if not isinstance(word := scalar(typed), str):
        return word
    word = word.strip().lower()
    return int(word) if word.isdecimal() and len(word) < 20 else word


def numbers(name: str, given: object) -> list[Any]:
    """The items of a sequence, or of text with spaces, commas or semicolons between them."""
    if isinstance(text := scalar(given), str):
        given = text.replace(",", " ").replace(";", " ").split()
    return list(map(number_or_word, items(name, given)))


def fraction(given: Any) -> Fraction | None:
    """The exact value of a number, or of text such as ``0.5``, ``0,5`` or ``-1/2``, if any.

    A float counts as the decimal that it prints as, so 0.1 is one tenth at any precision.
    """
    value = scalar(given)
    if isinstance(value, str):
        word = value.strip().replace(",", ".").replace("−", "-")
        # The pattern keeps out exponents, which Fraction would expand whatever their size.
        pattern = r"[-+]?(\d+\.?\d*|\.\d+|\d+/0*[1-9]\d*)"
        return Fraction(word) if len(word) <= 40 and re.fullmatch(pattern, word) else None
    if isinstance(value, int | Fraction):
        return Fraction(int(value.numerator), int(value.denominator))
    if hasattr(value, "as_integer_ratio") and re.fullmatch(r"-?[\d.]+([eE].\d{1,3})?", str(given)):
        return Fraction(str(given))
    return None


def read_language(given: object) -> str:
    """Read a language from a code or a locale, such as ``FR`` or ``fr_CA``."""
    word = scalar(given)
    if not isinstance(word, str):
        raise wrong_type("language", word, "text")
    return str(read("language", re.split("[-_.]", word)[0], LANGUAGES))
