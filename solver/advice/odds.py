"""The odds of a turn under best play, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import sqrt
from typing import Any, NamedTuple

from solver.advice.advice import FIGURES, Figure
from solver.advice.exact_turn import exact_turn
from solver.advice.results import (
    Json,
    TurnResult,
    brief,
    members,
    position_fields,
    to_json,
    with_exact,
)
from solver.advice.valuation import (
    Valuation,
    about_turn,
    ending,
    endings,
    mean_ending,
    worth_by_total,
)
from solver.errors import InputError
from solver.rules.dice import Dice
from solver.rules.options import CHAINS, Chain
from solver.rules.position import Position, State
from solver.rules.seats import left_after
from solver.rules.values import check
from solver.turn import chain
from solver.turn.aim import TURN_OBJECTIVES, Aim, Objective
from solver.turn.chain import DECLINED, ChainState
from solver.turn.solution import solve_turn

MOST_HITS = 20
MOST_DAMAGE = 36
DISTRIBUTIONS = ("totals", "hits", "damages")
TAILS = ("at_most", "at_least")
SCALARS = (*FIGURES, "usual_value", "usual_net", "win", "mean_hits", "mean_total")


class Summary(NamedTuple):
    """The main figures under one chain and one objective."""

    chain: Chain
    objective: Objective
    net: Fraction
    loss: Fraction
    damage: Fraction
    safe: Fraction
    mean_hits: Fraction


@dataclass(frozen=True)
class Odds(TurnResult):
    """The odds of the rest of a turn. ``keep`` is the advised keep, or the one tried.

    The members from ``value`` on are as in an ``Option``, and ``usual_value`` and ``usual_net``
    are for a turn played for net instead. ``total`` and ``hits_made`` are what has happened.
    ``win_by_total`` has the chance to win after every total, even one that is out of reach.
    """

    position: Position
    keep: Dice
    net: Figure
    loss: Figure
    damage: Figure
    safe: Figure
    totals: dict[int, Figure] = field(repr=False, hash=False)
    _chain: ChainState = field(repr=False)
    tried: Dice | None = None
    total: int | None = None
    hits_made: tuple[int, ...] | None = None
    value: Figure = None
    usual_value: Figure = None
    usual_net: Figure = None
    win: float | None = None
    win_by_total: dict[int, float] | None = field(default=None, repr=False, hash=False)
    survive: Figure = None
    knockout: Figure = None
    lost: Figure = None
    dealt: Figure = None

    __repr__ = brief

    @property
    def mean_total(self) -> Figure:
        return sum(total * chance for total, chance in self.totals.items())

    @property
    def total_deviation(self) -> float:
        """The standard deviation of the total."""
        mean = self.mean_total
        return sqrt(sum((total - mean) ** 2 * chance for total, chance in self.totals.items()))

    @property
    def mean_hits(self) -> Figure:
        made, dice = self._chain
        return self._figure(made + chain.mean_hits(self.position.rules, dice))

    @property
    def hits(self) -> dict[int | str, Figure]:
        """The chance of 0 to 20 hits in one chain, and of ``"more"``."""
        made, dice = self._chain
        further = chain.hit_chances(self.position.rules, max(MOST_HITS - made, -1), dice)
        return self._listed(MOST_HITS, dict(enumerate(further, min(made, MOST_HITS + 1))))

    @property
    def damages(self) -> dict[int | str, Figure]:
        """The chance that the turn deals 0 to 36 points of damage, and ``"more"``."""
        rules, chances = self.position.rules, dict.fromkeys(range(MOST_DAMAGE + 2), Fraction(0))
        for total, chance in self.totals.items():
            effect = rules.effects[total]
            state = DECLINED if total in self.declined else self._chain
            dealt = chain.taken_chances(rules, effect, MOST_DAMAGE + 1, state)
            for damage, given_total in dealt.items():
                chances[damage if effect.face else 0] += chance * given_total
        return self._listed(MOST_DAMAGE, chances)

    @property
    def at_most(self) -> dict[str, dict[int, Figure]]:
        """For each number in each distribution, the chance of that or less."""
        return {name: _numbered(at_most(getattr(self, name))) for name in DISTRIBUTIONS}

    @property
    def at_least(self) -> dict[str, dict[int, Figure]]:
        """For each number in each distribution, the chance of that or more."""
        return {name: _numbered(at_least(getattr(self, name))) for name in DISTRIBUTIONS}

    @cached_property
    def side_by_side(self) -> list[Summary]:
        """The same question under each chain and each objective, while there are keeps to make."""
        summaries = []
        for each in CHAINS if self.total is None else ():
            rules = replace(self.position.rules, chain=each)
            position = replace(self.position, rules=rules)
            for objective in TURN_OBJECTIVES:
                turn = exact_turn(rules, Aim(objective, self.weight))
                value = turn.figures(position.after(_keep(turn, position, self.tried)))
                figures = turn.aim.net(value), *value[:3], chain.mean_hits(rules)
                summaries.append(Summary(each, objective, *figures))
        return summaries

    def to_dict(self) -> Json:
        figures = members(self, (*SCALARS, *DISTRIBUTIONS, "win_by_total", *TAILS))
        others = [
            {"chain": each.chain, "objective": each.objective}
            | with_exact(members(each, Summary._fields[2:]))
            for each in self.side_by_side
        ]
        return to_json(
            self.position.rules,
            self._turn_fields(),
            position_fields(self.position),
            {"keep": self.keep} if self.keep else {},
            members(self, ("tried", "total", "hits_made", "total_deviation")),
            with_exact(figures) if self.method == "exact" else figures,
            {"side_by_side": others},
        )

    def _listed(self, most: int, chances: Mapping[int, Figure]) -> dict[int | str, Figure]:
        whole = sum(chances.values())  # In floats it is not quite 1, but a certainty must be.
        *listed, more = (self._figure(chances.get(n, 0) / whole) for n in range(most + 2))
        named: dict[int | str, Figure] = dict(enumerate(listed))
        return named | {"more": more}

    def _figure(self, value: Figure) -> Figure:
        return value if self.method == "exact" else float(value)


def turn_odds(turn: Valuation, position: Position, tried: Dice | None = None) -> Odds:
    keep = _keep(turn, position, tried)
    state = position.after(keep)
    totals = dict(turn.totals(state))
    figures = mean_ending(totals, endings(turn)) | {"tried": tried}
    if turn.aim.worths:
        usual = exact_turn(turn.rules, Aim("net", turn.aim.weight))
        start = position.after(_keep(usual, position, tried))
        worths = dict(zip(turn.rules.totals, turn.aim.worths, strict=True))
        figures |= {
            "value": solve_turn(turn.rules, turn.aim).value(state).worth,
            "usual_value": sum(p * worths[total] for total, p in usual.totals(start).items()),
            "usual_net": usual.aim.net(usual.figures(start)),
        }
    figures |= {"win": turn.value(state)} if turn.aim.objective == "win" else {}
    return _odds(turn, position, keep, totals, ChainState(0, turn.rules.dice), figures)


def odds_after(turn: Valuation, total: object, hits: list[Any] | None) -> Odds:
    """The odds of a turn that has ended on a total, and has made these bonus throws."""
    rules = turn.rules
    reached: int = check("total", total, rules.totals)
    state = _chain_after(turn, reached, hits or [])
    thrown = state if hits or turn.takes_bonus(reached) else DECLINED
    figures: dict[str, Any] = dict(ending(rules, reached, thrown, turn.points))
    if turn.aim.worths:
        value = exact_turn(rules, turn.aim).figures_in_chain(reached, state)
        figures |= {"value": value.worth, "usual_value": value.worth}
        figures["usual_net"] = turn.aim.net(value)
    if turn.aim.objective == "win":
        win = turn.in_chain(reached, state) if hits else turn.value(State(0, 0, reached))
        figures = {name: float(figure) for name, figure in figures.items()} | {"win": win}
    figures |= {"total": reached, "hits_made": tuple(hits) if hits else None}
    certain = Fraction(1) if turn.method == "exact" else 1.0
    odds = _odds(turn, Position(rules, 1, (), ()), (), {reached: certain}, state, figures)
    return replace(odds, declined=()) if hits else odds


def _chain_after(turn: Valuation, total: int, hits: list[Any]) -> ChainState:
    effect, state = turn.rules.effects[total], ChainState(0, turn.rules.dice)
    if hits and not effect.face:
        raise InputError("no_chain", total=total)
    for done, count in enumerate(hits):
        if not state.dice:
            raise InputError("chain_ended", n=done)
        state = state.after(turn.rules, check("hits", count, range(state.dice + 1)))
        if turn.points and not left_after(turn.points[effect.seat], effect.taken(state.hits)):
            state = state._replace(dice=0)
    return state


def _odds(
    turn: Valuation,
    position: Position,
    keep: Dice,
    totals: dict[int, Figure],
    state: ChainState,
    figures: dict[str, Any],
) -> Odds:
    net = figures["loss"] - turn.aim.weight * figures["damage"]
    if turn.aim.objective == "win":
        figures["win_by_total"] = worth_by_total(turn)
    return Odds(position, keep, net, totals=totals, _chain=state, **figures, **about_turn(turn))


def _keep(turn: Valuation, position: Position, tried: Dice | None) -> Dice:
    if tried is None:
        return turn.best_keep(position) if position.dice else ()
    if not position.dice:
        raise InputError("no_dice")
    position.rest(tried)
    return tried


def at_most(chances: Mapping[Any, Figure]) -> dict[Any, Figure]:
    """The running sums of a distribution. They end on exactly 1, even in floats."""
    sums = list(accumulate(chances.values()))
    return {at: so_far / sums[-1] for at, so_far in zip(chances, sums, strict=True)}


def at_least(chances: Mapping[Any, Figure]) -> dict[Any, Figure]:
    """The same sums, from the other end."""
    from_the_top = at_most(dict(reversed(list(chances.items()))))
    return {at: from_the_top[at] for at in chances}


def _numbered(chances: Mapping[Any, Figure]) -> dict[int, Figure]:
    return {at: chance for at, chance in chances.items() if at != "more"}
