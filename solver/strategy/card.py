"""The strategy card: a few lines to remember, checked against best play in every position."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from itertools import groupby

from solver.advice import as_json
from solver.advice.exact_turn import exact_turn
from solver.base.text import Message, Text
from solver.rules.dice import SIDES, Dice, throws
from solver.rules.notation import spell_position
from solver.rules.options import Rules
from solver.rules.plain import read_language
from solver.rules.position import State, positions
from solver.strategy.card_search import Plan, runs, search, thresholds
from solver.turn.goal import Goal
from solver.turn.thresholds import Row, Step


@dataclass(frozen=True)
class Misplay:
    """A position, in the notation ``65/6/541``, where the card's keep is not a best one."""

    position: str
    played: Dice
    advised: Dice
    cost: Fraction


@dataclass(frozen=True)
class Card:
    """A strategy to remember. ``cost`` is in points per turn above optimal play."""

    rules: Rules
    net: Fraction
    cost: Fraction
    weight: Fraction
    _plan: Plan = field(repr=False, compare=False)

    @property
    def strategy(self) -> str:
        """The card as a line that ``evaluate`` and ``compare`` take."""
        return str(thresholds(self.rules, self._plan))

    @cached_property
    def worst(self) -> Misplay | None:
        """Its costliest keep in any position, even one that it never leads to itself."""
        turn, worst = exact_turn(self.rules, Goal("net", self.weight)), None
        strategy = thresholds(self.rules, self._plan)
        for position in positions(self.rules, distinct=True):
            keep = position.dice if position.forced else strategy.keep(position)
            if keep != (advised := turn.best_keep(position)):
                cost = turn.cost(position, keep)
                if cost > (worst.cost if worst else 0):
                    worst = Misplay(spell_position(position), keep, advised, cost)
        return worst

    @property
    def perfect(self) -> bool:
        return self.worst is None

    def lines(self, language: str = "en") -> list[str]:
        """The rules alone, in at most seven lines."""
        rows = [_row_line(*each) for each in zip(runs(self.rules), self._plan, strict=True)]
        stop = self._stop_line()
        method = Message("card.otherwise" if stop else "card.highest" if rows else "card.one_throw")
        text = Text(read_language(language))
        return [text.say(line) for line in (*stop, method, *rows, Message("card.bonus"))]

    def grid(self, language: str = "en") -> list[list[str]]:
        """A heading, then for each row of the card the face that each die needs, highest first."""
        text, dice = Text(read_language(language)), range(self.rules.dice - 1, 0, -1)
        rows = [
            [
                text.say(_throws("card.throws", run)),
                *(_face(step.keep[n - 1]) if n <= len(step.keep) else "" for n in dice),
            ]
            for run, step in zip(runs(self.rules), self._plan, strict=True)
        ]
        ranks = (
            text("card.column_lowest" if n == 1 else "card.column_nth", nth=_nth(n)) for n in dice
        )
        return rows and [[text("card.needed"), *ranks], *rows]

    def example(self, language: str = "en") -> str:
        """A first throw, worked through: one that turns down as high a die as can be."""
        if not self._plan:
            return ""
        step, every = self._plan[0], throws(self.rules.dice)

        def interest(dice: Dice) -> tuple[int, ...]:
            rest = dice[step.taken(0, dice) :]
            return *(rest[:1] or (0,)), every[dice], *dice

        dice = max(every, key=interest)
        keep, rest = dice[: step.taken(0, dice)], dice[step.taken(0, dice) :]
        text = Text(read_language(language))
        if not rest:
            return text("card.example_all", dice=dice)
        needs = {
            "die": rest[0],
            "which": _die(len(rest)),
            "face": _needed(step.keep[len(rest) - 1]),
        }
        return text("card.example", dice=dice, keep=keep, rest=rest, **needs)

    def verdict(self, language: str = "en") -> str:
        """How good it is."""
        text, worst = Text(read_language(language)), self.worst
        if worst is None:
            return text("card.perfect")
        cost = text.number(self.cost, 4) if self.cost >= 1e-4 else f"<{text.number(1e-4, 4)}"
        mistake = text("card.worst", n=worst.cost, **as_json.members(worst, list(vars(worst))[:3]))
        return f"{text('card.cost', cost=cost, n=self.cost)} {mistake}"

    def to_dict(self) -> as_json.Json:
        return as_json.result(
            self.rules,
            as_json.goal_fields("net", self.weight),
            {"lines": self.lines(), "strategy": self.strategy, "perfect": self.perfect},
            {"worst": self.worst and vars(self.worst)},
            as_json.with_exact({"net": self.net, "cost": self.cost}),
        )

    def _stop_line(self) -> list[Message]:
        rows = zip(runs(self.rules), self._plan, strict=True)
        stopping = [(run, step) for run, step in rows if step.all or step.stop]
        if not stopping:
            return []
        run, (_, faces, total) = range(1, stopping[-1][0].stop), stopping[0][1]
        if total:
            return [_throws("card.stop_total", run, total=total)]
        key = "card.stop_all" if faces[0] == faces[1] else "card.stop_all_but"
        return [_throws(key, run, face=_needed(faces[1]), lowest=_needed(faces[0]))]


@cache
def find_card(rules: Rules, weight: Fraction) -> Card:
    turn = exact_turn(rules, Goal("net", weight))
    plan, net = search(rules, turn.goal)
    return Card(rules, net, net - turn.goal.net(turn.figures(State.fresh(rules))), weight, plan)


def _row_line(run: range, step: Step) -> Message:
    """The face that most dice need, then the exceptions."""
    row: Row = step.keep
    usual = max(reversed(row), key=row.count)
    exceptions = [
        Message("card.exception", face=_needed(face), dice=_dice([n for n, _ in some]))
        for face, some in groupby(reversed(list(enumerate(row, 1))), key=lambda each: each[1])
        if face != usual
    ]
    key = "card.row_but" if exceptions else "card.row"
    return _throws(key, run, face=_needed(usual), exceptions=exceptions)


def _throws(key: str, run: range, **values: object) -> Message:
    return Message(key, n=len(run), first=run[0], last=run[-1], **values)


def _dice(places: list[int]) -> Message:
    if len(places) == 1:
        return _die(places[0])
    if places[-1] == 1:
        return Message("card.lowest_few", count=len(places))
    low, high = _nth(places[-1]), _nth(places[0])
    return Message("card.lowest_span", low=low, high=high)


def _die(place: int) -> Message:
    return Message("card.lowest" if place == 1 else "card.nth_lowest", nth=_nth(place))


def _nth(place: int) -> Message:
    return Message(f"card.nth_{place}")


def _needed(face: int) -> Message:
    return Message("card.six" if face == SIDES else "card.or_more", face=face)


def _face(face: int) -> str:
    return str(face) if face == SIDES else f"{face}+"
