"""The catalogue: everything that players read, in English and French.

A key such as ``advice.keep`` names an entry of ``advice.json``. An entry marks its blanks
as ``{name}``. One written ``singular|plural`` agrees with the value named ``n``.
"""

import json
import os
from fractions import Fraction
from functools import cache

from solver.base.files import read_bytes

LANGUAGES = ("en", "fr")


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


class Message:
    """Something to tell the user, not yet put in a language."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values


class Text:
    """Words and numbers in one language."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._french = language == "fr"

    def __call__(self, key: str, /, **values: object) -> str:
        name, _, entry = key.partition(".")
        forms = section(name)[entry][self.language].split("|")
        count = values.get("n")
        singular = isinstance(count, int | float | Fraction) and self._is_singular(count)
        blanks = {blank: self._fill(value) for blank, value in values.items()}
        return forms[0 if singular else -1].format_map(blanks)

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def number(self, value: float | Fraction, digits: int = 2) -> str:
        written = f"{float(value):z.{digits}f}"
        return written.replace(".", ",") if self._french else written

    def percent(self, chance: float | Fraction, digits: int = 1) -> str:
        """A chance as a percentage. Only a certainty reads as 0% or 100%."""
        step = 10.0**-digits
        percent = float(chance) * 100
        if 0 < percent < step / 2:
            written = "<" + self.number(step, digits)
        elif 100 - step / 2 < percent < 100 - 1e-10:
            written = ">" + self.number(100 - step, digits)
        else:
            written = self.number(percent, digits)
        return written + ("\xa0%" if self._french else "%")

    def _is_singular(self, count: float | Fraction) -> bool:
        if self._french:
            return round(float(count), 2) < 2
        return isinstance(count, int) and count == 1

    def _fill(self, value: object) -> str:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, float | Fraction):
            return self.number(value)
        if isinstance(value, int) and value >= 10_000:
            return f"{value:,}".replace(",", "\xa0" if self._french else ",")
        if isinstance(value, tuple):
            return " ".join(map(str, value))
        return printable(str(value))
