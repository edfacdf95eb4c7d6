"""Errors that name their cause. ``str(error)`` is English; ``error.message`` translates."""

from solver.base.text import Message, Text


class SolverError(Exception):
    """The base of every error that this package raises on purpose.

    ``key`` names an entry of the catalogue's ``error`` section, unless it names its own section.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key if "." in key else f"error.{key}", **values)

    def __str__(self) -> str:
        return Text().say(self.message)


class InputError(SolverError, ValueError):
    """The caller gave something that the game or the program does not allow."""


class TableError(SolverError):
    """A table is damaged, missing or of a newer format.

    Its message is the ``problem``, then the ``remedy``.
    """

    def __init__(self, key: str, /, remedy: Message, **values: object) -> None:
        super().__init__(key, **values)
        self.problem, self.remedy, self.path = self.message, remedy, str(values["path"])
        self.newer = key == "table_newer"
        self.message = Message("error.with_remedy", problem=self.problem, remedy=remedy)


class RoomError(SolverError):
    """A solve would not fit in memory or on disk."""


class SaveError(SolverError):
    """A record or a chart could not be written."""


def excerpt(value: object) -> str:
    """As much of a faulty input as an error should repeat."""
    try:
        text = str(value)
    except ValueError:  # a number with more digits than Python will print
        return "…"
    return text if len(text) <= 40 else text[:40] + "…"
