"""Draw every generated page and picture again: .venv/bin/python -m docs.figures"""

from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

import numpy as np

from solver import Rules, chances, odds
from solver.base.progress import SILENT
from solver.base.text import Text
from solver.cli import run
from solver.cli.charts import GREEN, GREY, RED, chart, label
from solver.tables.finder import Finder
from solver.web.build import STATIC, build_site
from solver.win.fast.kernel import Kernel
from solver.win.outcomes import worth_of_totals
from tests.browser import PHONE, chromium, serving, tap

DOCS = Path(__file__).parent
RULES = Rules()
POINTS = range(1, RULES.start + 1)


def turn_odds() -> None:
    with (DOCS / "odds.md").open("w", encoding="utf-8") as page, redirect_stdout(page):
        run(["odds", "--format", "markdown", "--lang", "en", "--plot", str(DOCS / "odds.png")])


def worth(players: int) -> tuple[np.ndarray, np.ndarray]:
    """For every position: what each total is worth, and where the bonus is declined."""
    points, look_up = (
        np.array(list(product(POINTS, repeat=players))),
        Finder(RULES).source_for((RULES.start,) * players).look_up,
    )
    return worth_of_totals(RULES, look_up, points)


def whole_game() -> None:
    with chart(DOCS / "winning.png", f"Rules: {RULES}") as figure:
        figure.set_size_inches(11, 3.7)
        seats, gain, decline = figure.subplots(1, 3)
        for seat, colour in enumerate((GREEN, RED, GREY)):
            course = [chances([each] * 3).win[seat] for each in POINTS]
            seats.plot(
                POINTS, course, ("-", "--", ":")[seat], color=colour, label=f"seat {seat + 1}"
            )
        seats.legend(frameon=False)
        label(Text(), seats, "Chance to win, three players", "Everyone's points")

        duel, _ = worth(2)
        totals = odds().totals
        for_net = duel @ [float(totals.get(total, 0)) for total in RULES.totals]
        gained = (Kernel(RULES, SILENT).totals(duel) * duel).sum(axis=1) - for_net
        declined = worth(3)[1].any(axis=1).reshape(RULES.start**2, -1).mean(axis=1)
        for axes, values, title in (
            (gain, gained, "A duel turn played to win:\ngain over playing for points (%)"),
            (decline, declined, "Three players: scores with a\nbonus to decline (%)"),
        ):
            mesh = axes.pcolormesh(POINTS, POINTS, 100 * values.reshape(RULES.start, -1).T)
            axes.set(title=title, xlabel="Your points", ylabel="The next player's points")
            figure.colorbar(mesh)


def page_pictures() -> None:
    with chromium() as browser:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((STATIC / "icon.svg").as_uri())
            page.screenshot(path=STATIC / f"icon-{size}.png")
        with serving(build_site()) as server:
            short = PHONE | {"viewport": {"width": 360, "height": 600}}
            page = browser.new_page(**short, color_scheme="dark", device_scale_factor=2)
            page.goto(server.url)
            tap(page, "625143")
            page.evaluate("document.activeElement.blur()")
            page.screenshot(path=DOCS / "phone.png")


if __name__ == "__main__":
    turn_odds()
    whole_game()
    page_pictures()
