"""Fitting in with the user's language and console."""

import codecs
import io
import os
import sys
import unicodedata
from itertools import pairwise

from solver.base.text import LANGUAGES

_LOOK_ALIKES = dict(zip("ŁłØøĐđı█’«»–−×·", 'LlOoDdi#\'""--x-', strict=True))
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
