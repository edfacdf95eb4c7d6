"""How wrong the approximation is: measured against solved games, and held to them by tests."""

from dataclasses import replace

from solver.base.text import Message, Rounded
from solver.rules.options import Rules

MEASURED = {
    Rules(): (0.5, 4),
    Rules(chain="restart"): (0.5, 4),
    Rules(chain="reroll-all"): (0.8, 5),
    Rules(throws=6, start=20): (1.2, 6),
    Rules(low="attack", start=20): (1.0, 5),
}
"""In percentage points over a sample of four-player scores: the mean error, and the worst
rounded up."""


def race_error(rules: Rules) -> Message:
    for known, (mean, worst) in MEASURED.items():
        if replace(rules, start=known.start) == known:
            return Message("game.race_error", mean=Rounded(mean, 1), worst=worst, start=known.start)
    return Message("game.race_unmeasured")
