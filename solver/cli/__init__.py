"""The ``6x6`` command: words and screens over the API, and no game logic."""

import errno
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module

import click

from solver.base.text import Message
from solver.cli.commands import Group
from solver.cli.console import Console, choose_language, prepare_streams
from solver.cli.options import LANG
from solver.errors import InputError, SolverError
from solver.version import __version__

COMMANDS = (
    "advise",
    "odds",
    "chances",
    "card",
    "evaluate",
    "compare",
    "play",
    "review",
    "web",
    "tables",
)

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
"""What a write raises once its reader, such as ``head``, has seen enough."""


class _OnDemand(Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"solver.cli.{cmd_name}"), cmd_name)
        return command


_root = click.version_option(__version__, prog_name="6x6", message="%(prog)s %(version)s")(
    _OnDemand("6x6", params=[LANG], context_settings={"help_option_names": ["-h", "--help"]})
)


def run(arguments: list[str]) -> int:
    """Run a command line, and return its exit status."""
    console = Console(choose_language(arguments))
    if sys.stdout is None:
        console.complain(Message("error.no_output"))
        return 1
    try:
        status = _root.main(arguments, "6x6", obj=console.text, standalone_mode=False)
        sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except SolverError as error:
        console.complain(error.message)
        return 2 if isinstance(error, InputError) else 1
    except click.ClickException as error:
        console.complain(_usage_message(error))
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        console.complain(Message("error.interrupted"))
        return 130
    except MemoryError:
        console.complain(Message("error.out_of_memory"))
    except ImportError as error:
        cause = str(error.__cause__ or error).strip().splitlines()[-1:]
        console.complain(Message("error.cannot_load", cause=cause))
    except OSError as error:
        _report_system_error(console, error)
    return 1


def main() -> None:
    prepare_streams()
    # No matrix here is large, and each idle thread of the BLAS would reserve memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Searching the imported modules for garbage, as they load and at exit, would take a tenth
    # of the advisor's time and find nothing.
    gc.freeze()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def _report_system_error(console: Console, error: OSError) -> None:
    if error.errno == errno.ENOMEM:
        console.complain(Message("error.out_of_memory"))
    elif error.filename:
        console.complain(Message("error.unwritable", path=error.filename, reason=error))
    else:
        if error.errno not in _CLOSED_PIPE:
            output = Message("error.output")
            console.complain(Message("error.unwritable", path=output, reason=error))
        with suppress(OSError):  # so that Python's own last flush does not fail in turn
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _usage_message(error: click.ClickException) -> Message:
    context = getattr(error, "ctx", None)
    command = context.command_path if context else "6x6"
    if isinstance(error, click.NoSuchOption):
        return Message("error.no_option", option=error.option_name, command=command)
    if isinstance(error, click.BadOptionUsage):
        return Message("error.option_usage", option=error.option_name, command=command)
    return Message("error.usage", command=command)
