"""How wrong the approximation is: measured against solved games, and held to them by tests."""

from dataclasses import replace

from solver.base.text import Message, Rounded
from solver.rules.options import Rules

MEASURED = {
    Rules(): (0.5, 4),
}
"""The mean and the worst error in percentage points, over a sample of four-player scores."""


def race_error(rules: Rules) -> Message:
    for known, (mean, worst) in MEASURED.items():
        if replace(rules, start=known.start) == known:
            return Message("game.race_error", mean=Rounded(mean, 1), worst=worst)
    return Message("game.race_unmeasured", worst=max(worst for _, worst in MEASURED.values()))
