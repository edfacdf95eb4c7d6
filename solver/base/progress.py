"""How long work tells the user what it is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solver.base.text import Message


class Progress:
    """A listener that says nothing. The command line overrides every method to print."""

    def notice(self, message: Message) -> None:
        """Report something that does not stop the work."""

    def notice_once(self, topic: str, *messages: Message) -> None:
        """Report something that holds for the whole run, unless its topic has come up before."""

    @contextmanager
    def bar(self, label: Message, length: int) -> Iterator[Callable[[int], None]]:
        """Follow a job of ``length`` steps; the job calls the result with the steps just done."""
        yield lambda steps: None


SILENT = Progress()
