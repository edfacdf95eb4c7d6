"""The catalogue: everything that players read, in English and French.

A key such as ``advice.keep`` names an entry of ``advice.json``. An entry marks its blanks
as ``{name}``. One written ``singular|plural`` agrees with the value named ``n``.
"""

import errno
import json
import os
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from solver.base.files import read_bytes

LANGUAGES = ("en", "fr")

Real = float | Fraction

_WORD = r"(?<![\w-])[^\W\d_]+(?:-[^\W\d_]+)*"
_FLOAT_NOISE = 1e-9
"""A float this near to a half, in units of the last digit shown, stands for the half."""


@cache
def section(name: str) -> dict[str, dict[str, str]]:
    """One file of the catalogue: entry, then language, then wording."""
    path = os.path.join(os.path.dirname(__file__), f"{name}.json")
    entries: dict[str, dict[str, str]] = json.loads(read_bytes(path))
    return entries


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that it cannot drive a terminal."""
    return "".join(
        c if c.isprintable() or c in "\xa0\u200c\u200d" else ascii(c)[1:-1] for c in text
    )


def run_label(numbers: Sequence[int]) -> str:
    """Name a run of numbers by its ends, as in ``3-7``."""
    return f"{numbers[0]}-{numbers[-1]}" if numbers[1:] else str(numbers[0])


class Message:
    """Something to tell the user, not yet put in a language.

    A value may be another message, a number, a tuple of dice, a list, ``Terms``, an ``OSError``
    for its cause, or the user's own text, which stays as it is.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values


class Terms(str):
    """Text in the program's own vocabulary, such as ``chain=set-aside``, to translate by word."""


class Rounded:
    """A figure for a message, with other than two decimals."""

    def __init__(self, value: Real, digits: int) -> None:
        self.value, self.digits = value, digits


def in_english(typed: str) -> str:
    """The reverse of ``Terms``: the text in lower case, with its French terms as in records."""
    english = {unaccented(entry["fr"]): term for term, entry in section("term").items()}
    text = unicodedata.normalize("NFC", typed.lower())
    return re.sub(_WORD, lambda word: english.get(unaccented(word[0]), word[0]), text)


def unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


class Text:
    """Words and numbers in one language."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._french = language == "fr"

    def __call__(self, key: str, /, **values: object) -> str:
        name, _, entry = key.partition(".")
        forms = section(name)[entry][self.language].split("|")
        count = values.get("n")
        singular = isinstance(count, int | Real) and self._is_singular(count)
        blanks = {blank: self.write(value) for blank, value in values.items()}
        return forms[0 if singular else -1].format_map(blanks)

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def write(self, value: object) -> str:
        """Any value that a message may hold."""
        match value:
            case Message():
                return self.say(value)
            case Terms() if self._french:
                terms = section("term")
                return re.sub(_WORD, lambda w: terms.get(w[0], {}).get("fr", w[0]), value)
            case Rounded():
                return self.number(value.value, value.digits)
            case float() | Fraction():
                return self.number(value)
            case int() if value >= 10_000:
                return f"{value:,}".replace(",", "\xa0" if self._french else ",")
            case tuple():
                return " ".join(map(str, value))
            case list():
                return ", ".join(map(self.write, value))
            case OSError():
                known = section("cause").get(errno.errorcode.get(value.errno or 0, ""))
                return known[self.language] if known else printable(str(value.strerror or value))
        return printable(str(value))

    def number(self, value: Real, digits: int = 2) -> str:
        """Halves round away from zero, here and on the page."""
        units = rounded(value, digits)
        whole, part = divmod(units, 10**digits)
        decimals = f"{',' if self._french else '.'}{part:0{digits}}" if digits else ""
        return f"{'-' if value < 0 < units else ''}{whole}{decimals}"

    def percent(self, chance: Real, digits: int = 1) -> str:
        """A chance as a percentage. Only a certainty reads as 0% or 100%."""
        return self._percent(chance, rounded(chance, digits + 2), digits)

    def shares(self, chances: Sequence[float], digits: int = 1) -> list[str]:
        """Percentages that add up to 100: those with the largest remainders round up."""
        whole = 10 ** (digits + 2)
        units = [int(chance * whole + _FLOAT_NOISE) for chance in chances]
        remainders = [round(p * whole - low, 6) for p, low in zip(chances, units, strict=True)]
        for seat in sorted(range(len(units)), key=lambda s: -remainders[s])[: whole - sum(units)]:
            units[seat] += 1
        return [self._percent(*each, digits) for each in zip(chances, units, strict=True)]

    def _percent(self, chance: Real, units: int, digits: int) -> str:
        sign, whole = "", 10 ** (digits + 2)
        if units == 0 < chance:
            sign, units = "<", 1
        elif units == whole and 1 - chance > (1e-12 if isinstance(chance, float) else 0):
            sign, units = ">", whole - 1
        written = self.number(Fraction(units, 10**digits), digits)
        return sign + written + ("\xa0%" if self._french else "%")

    def _is_singular(self, count: Real) -> bool:
        if self._french:
            return rounded(count, 2) < 200
        return isinstance(count, int) and count == 1


def rounded(value: Real, digits: int) -> int:
    """The size of a value, in units of its last digit."""
    half = 0.5 + _FLOAT_NOISE if isinstance(value, float) else Fraction(1, 2)
    return int(abs(value) * 10**digits + half)
