"""Charts as PNG or SVG files. They need matplotlib, which is an extra."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from solver.answers.odds import Odds
from solver.base.files import write_atomically
from solver.base.text import Text
from solver.cli import phrases
from solver.errors import InputError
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
    try:
        from matplotlib import style
        from matplotlib.figure import Figure
    except ImportError as error:
        raise InputError("no_matplotlib") from error
    with style.context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=(9, 3.8), dpi=130, layout="constrained")
        figure.supxlabel(f"{caption} (6x6 {__version__})", fontsize=8, color=GREY)
        yield figure
        image = io.BytesIO()
        figure.savefig(image, format=form, metadata={"Date": None})
    try:
        write_atomically(path, image.getvalue())
    except OSError as error:
        raise InputError("unwritable", path=path, reason=error.strerror) from error


def label(text: Text, axes: "Axes", title: str, across: str) -> None:
    """Name a chart of chances over whole numbers."""
    from matplotlib.ticker import MaxNLocator

    axes.set(title=title, xlabel=across)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda chance, _: text.percent(chance, 0))


def plot_odds(text: Text, odds: Odds, path: Path) -> None:
    rules = odds.position.rules
    with chart(path, phrases.rules_line(text, rules, odds.objective, odds.weight)) as figure:
        figure.suptitle(phrases.position_line(text, odds.position), fontsize=10)
        left, right = figure.subplots(1, 2, width_ratios=(3, 2))
        totals = {total: float(p) for total, p in odds.totals.items() if p > 1e-4}
        colours = [RED if rules.loss(t) else GREEN if rules.bonus_face(t) else GREY for t in totals]
        left.bar(list(totals), list(totals.values()), color=colours)
        label(text, left, text("odds.total_title"), text("odds.total"))
        hits = {count: float(p) for count, p in odds.hits.items() if p and isinstance(count, int)}
        right.bar(list(hits), list(hits.values()), color=GREEN)
        label(text, right, text("odds.hits_title"), text("odds.hits"))


def plot_game(
    text: Text, names: Sequence[str], chances: Sequence[Sequence[float]], caption: str, path: Path
) -> None:
    """``chances`` has each player's chance at the start and after each turn."""
    with chart(path, caption) as figure:
        axes = figure.subplots()
        lines = [
            axes.plot(course, linestyle=("-", "--", "-.")[seat % 3], marker=".")[0]
            for seat, course in enumerate(zip(*chances, strict=True))
        ]
        axes.set_ylim(-0.02, 1.02)
        # matplotlib would drop a label that starts with an underscore.
        figure.legend(lines, [f" {name}" for name in names], loc="outside right upper")
        label(text, axes, text("review.chart"), text("review.turn"))
