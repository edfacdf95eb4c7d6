"""Questions about one position or one score: what to keep, why, the odds, and who is winning.

Start with ``advisor.py``. It gives each question a *valuation*, which prices every state of a turn
and so chooses the keep: an ``ExactTurn``, or a ``TurnToWin`` when the aim is to win.
"""
