"""Charts as PNG or SVG files. They need matplotlib, which is an extra."""

import io
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir, contextmanager
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from solver.advice.odds import Odds
from solver.base.files import write_atomically
from solver.base.text import Message, Text
from solver.cli.console import Console
from solver.cli.phrases import shown_damages
from solver.errors import InputError, SaveError
from solver.version import __version__

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

RED, GREY, GREEN = "#c8553d", "#7d8597", "#1f7a5c"
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.hashsalt": "6x6",  # the same chart gives the same file
    "text.parse_math": False,  # a player's name may hold dollar signs
}


@contextmanager
def chart(path: Path, caption: str) -> Iterator["Figure"]:
    """A figure to draw on, which is then written to ``path``."""
    form = path.suffix.lower().removeprefix(".")
    if form not in ("png", "svg"):
        raise InputError("plot_format", path=path)
    _load_matplotlib()
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["default", _STYLE]):
        figure = Figure(figsize=(9, 3.8), dpi=130, layout="constrained")
        figure.supxlabel(f"{shorten(caption, 150)} (6x6 {__version__})", fontsize=8, color=GREY)
        yield figure
        image = io.BytesIO()
        figure.savefig(image, format=form, metadata={"Date": None})
    try:
        write_atomically(path, image.getvalue())
    except OSError as error:
        raise SaveError("unwritable", path=path, reason=error) from error


def label(text: Text, axes: "Axes", title: str, across: str, *, percent: bool = True) -> None:
    """Name a chart over whole numbers."""
    from matplotlib.ticker import MaxNLocator

    axes.set(title=title, xlabel=across)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    digits = 0 if axes.get_ylim()[1] > 0.06 else 2
    write = (lambda y, _: text.percent(y, digits)) if percent else (lambda y, _: text.number(y))
    axes.yaxis.set_major_formatter(write)


def plot_odds(text: Text, odds: Odds, title: Iterable[str], caption: str, path: Path) -> None:
    """Draw the totals and the hits. Damage replaces whichever the question is not about."""
    effects = odds.position.rules.effects
    charts: dict[str, Mapping[Any, Any]] = {"total": odds.totals} if odds.total is None else {}
    if odds.total is not None or odds.points or odds.aim.startswith("damage"):
        charts["damage"] = shown_damages(odds)
    if len(charts) < 2:
        charts["hits"] = odds.hits
    with chart(path, caption) as figure:
        figure.suptitle("\n".join(shorten(line, 130) for line in title), fontsize=10)
        for axes, name in zip(figure.subplots(1, 2, width_ratios=(3, 2)), charts, strict=True):
            bars = {at: float(p) for at, p in charts[name].items() if p > 1e-4 and at != "more"}
            tones = [
                GREEN if name != "total" or effects[at].face else RED if effects[at].loss else GREY
                for at in bars
            ]
            axes.bar(list(bars), list(bars.values()), color=tones)
            label(text, axes, text(f"odds.{name}_title"), text(f"odds.{name}"))


def plot_players(
    console: Console,
    courses: Mapping[str, Mapping[int, float]],
    subject: str,
    caption: str,
    path: Path,
    *,
    percent: bool = True,
) -> None:
    """A line for each name. ``subject`` names the catalogue's title and axis."""
    text = console.text
    with chart(path, caption) as figure:
        axes = figure.subplots()
        lines = [
            axes.plot(list(course), list(course.values()), ("-", "--", "-.")[seat % 3], marker=".")[
                0
            ]
            for seat, course in enumerate(courses.values())
        ]
        axes.set_ylim(*(-0.02, 1.02) if subject == "turn" else (0,))
        # matplotlib would drop a label that starts with an underscore.
        names = [f" {_drawable(console, name, seat)}" for seat, name in enumerate(courses, 1)]
        figure.legend(lines, names, loc="outside right upper")
        label(
            text, axes, text(f"review.{subject}_chart"), text(f"review.{subject}"), percent=percent
        )


def _drawable(console: Console, name: str, seat: int) -> str:
    """The name, or its seat if the font lacks one of its letters."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    if set(map(ord, name)) <= get_font(findfont(FontProperties())).get_charmap().keys():
        return name
    console.notice(Message("review.no_glyphs", name=name, seat=seat))
    return console.text("review.seat", seat=seat)


def _load_matplotlib() -> None:
    """Load matplotlib without the user's settings, since some would stop it from loading."""
    os.environ.pop("MPLBACKEND", None)
    os.environ["MATPLOTLIBRC"] = os.devnull
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    try:
        with chdir(Path(__file__).parent):  # away from a matplotlibrc in the working folder
            import matplotlib  # noqa: F401
    except ImportError as error:
        raise InputError("no_matplotlib") from error
