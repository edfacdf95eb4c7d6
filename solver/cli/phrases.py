"""Sentences that several commands share."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from solver.advice.advice import Advice, Option
from solver.advice.explaining import cannot_be_safe
from solver.advice.results import Model
from solver.advice.wording import points_moved
from solver.base.text import Message, Real, Terms, Text, rounded
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.rules.seats import VICTIM
from solver.turn.aim import WIN_TIE, Objective
from solver.turn.typed_goals import fatal_totals

if TYPE_CHECKING:
    from solver.advice.odds import Odds
    from solver.strategy.costs import StrategyResult


def rules_line(
    text: Text,
    rules: Rules,
    objective: Objective | None = None,
    weight: Fraction = Fraction(1),
    aim: str = "",
) -> str:
    parts = [text("advice.rules", rules=Terms(rules))]
    if objective:
        parts.append(text("advice.objective", objective=Terms(f"{objective} {aim}".strip())))
    if weight != 1:
        parts.append(text("advice.weight", weight=str(weight)))
    return ", ".join(parts)


def position_line(text: Text, position: Position) -> str:
    key = "advice.position" if position.dice else "advice.before"
    line = text(key, throw=position.throw, throws=position.rules.throws, dice=position.dice)
    return f"{line} {text('advice.kept', kept=position.kept)}" if position.kept else line


def net_phrase(text: Text, net: Real) -> str:
    if net == 0:
        return text("advice.even")
    return text("advice.in_favour" if net < 0 else "advice.against", n=abs(net))


def decimals(result: "Odds | StrategyResult", wanted: int) -> int:
    """The decimals of a percentage. An approximation gets one, since more are below its error."""
    return 1 if result.method == "approximate" else wanted


def one_in(text: Text, value: Real, digits: int, method: str = "exact") -> str:
    """A small chance as "1 in N", and any other as nothing.

    It is small if it is under 1%, and its percentage with so many decimals has under three
    significant digits. An approximation is not known well enough to be given so.
    """
    small = method != "approximate" and 0 < value < min(0.01, 10.0**-digits)
    return text("odds.one_in", count=rounded(1 / value, 0)) if small else ""


def chance(text: Text, value: Real, digits: int = 1, method: str = "exact") -> str:
    """A chance for a sentence, such as ``53.70%`` or ``0.02% (1 in 5210)``."""
    percent, rare = text.percent(value, digits), one_in(text, value, digits, method)
    return f"{percent} ({rare})" if rare else percent


def about(text: Text, method: str, figure: str) -> str:
    """Mark a figure that is approximate."""
    return f"{text('play.about')} {figure}" if method == "approximate" else figure


def safe_totals(rules: Rules) -> Message:
    low, high = rules.targets[0], rules.targets[-1]
    return Message("advice.from" if low == high else "advice.either_end", low=low, high=high)


def or_more_hint(text: Text, rules: Rules, aim: str) -> Iterator[str]:
    """A player who asks for one total near the top often means that total or more."""
    if aim.isdecimal() and rules.target <= int(aim) < rules.totals[-1]:
        yield text("advice.or_more", total=aim)


def goal_phrase(aim: str) -> Message:
    """What a goal asks of the player, to follow the word "to"."""
    if aim in ("survive", "knockout"):
        return Message(f"advice.to_{aim}")
    if aim.startswith("damage:"):
        return Message("advice.to_deal", damage=aim.removeprefix("damage:").removesuffix("+"))
    return Message("advice.to_make", totals=list(map(_span, aim.split(","))))


def prospects(
    text: Text,
    asked: "Advice[Any] | Odds | StrategyResult",
    figures: "Option[Any] | Odds | StrategyResult",
    digits: int = 1,
) -> Iterator[str]:
    """What the score has at stake in this turn."""
    write = partial(chance, text, digits=digits, method=asked.method)
    if figures.win is not None:
        yield text(f"advice.win_{asked.method}", chance=write(figures.win))
    if figures.survive is not None and figures.survive < 1 - WIN_TIE and asked.aim != "survive":
        yield text("advice.survive", chance=write(figures.survive))
    if figures.knockout == 1 and len(asked.points or ()) == 2:
        yield text("advice.won")
    elif figures.knockout and asked.aim != "knockout":
        yield text("advice.knockout", chance=write(figures.knockout))


def outlook(
    text: Text,
    rules: Rules,
    asked: "Advice[Any] | StrategyResult",
    figures: "Option[Any] | StrategyResult",
    *,
    ended: bool = False,
) -> Iterator[str]:
    """What the rest of the turn brings, with the aim's own figure first."""
    if asked.objective == "goal":
        reached = chance(text, figures.value or 0)
        yield text("advice.goal", goal=goal_phrase(asked.aim), chance=reached)
    elif asked.objective == "payoff":
        yield text("advice.payoff", value=figures.value)
    yield from prospects(text, asked, figures)
    if not ended:
        loss, damage = points_moved(figures)
        if figures.safe or asked.objective != "safe":
            safe = chance(text, figures.safe, method=asked.method)
            yield text("advice.safe", chance=safe, totals=safe_totals(rules))
        else:
            yield text.say(cannot_be_safe(rules))
        yield text("advice.average", n=loss, damage=damage)
    if not asked.points:
        yield text("advice.net", net=net_phrase(text, figures.net))
    if asked.declined:
        key = "advice.declined_all" if asked.declined == rules.bonus_totals else "advice.declined"
        yield on_bonus(text, asked.model, text(key, totals=list(asked.declined)))
        yield text("score.spare")


def keep_lines(text: Text, advice: Advice[Any]) -> list[str]:
    """What to keep, then what to throw again or how the turn ends."""
    position, option = advice.position, advice.advised
    if rest := position.rest(option.keep):
        return [text("advice.keep", keep=option.keep), text("advice.throw_again", dice=rest)]
    total = position.after(option.keep).kept_sum
    return [text("advice.keep_all", keep=option.keep), how_it_ends(text, advice, total)]


def question_lines(text: Text, asked: "StrategyResult") -> Iterator[str]:
    """The score, the rules and the aim that a card or an evaluation is for."""
    if asked.points:
        yield text("advice.points", points=list(asked.points))
    yield rules_line(text, asked.rules, asked.objective, asked.weight, asked.aim)


def how_it_ends(text: Text, asked: "Advice[Any] | Odds", total: int) -> str:
    _, loss, face, _ = asked.position.rules.effects[total]
    if total in asked.declined:
        result = on_bonus(text, asked.model, text("advice.decline", face=face))
    elif face:
        result = text("advice.take", face=face)
    elif asked.points and total in fatal_totals(asked.position.rules, asked.points):
        result = text("advice.out")
    else:
        result = text("advice.lose", n=loss) if loss else text("advice.nothing")
    return text("advice.ends", total=total, result=result)


def on_bonus(text: Text, model: Model | None, advice: str) -> str:
    """The race often declines a bonus wrongly, so what it says of one is given as a guess."""
    return f"{advice} {text('advice.guess')}" if model == "race" else advice


def shown_damages(odds: "Odds") -> dict[int | str, Any]:
    """The chance of each damage. With a score, all that would knock the victim out is one row."""
    chances, or_more = odds.damages, odds.at_least["damages"]
    if not odds.points or (most := odds.points[VICTIM]) not in or_more:
        return chances
    below: dict[int | str, Any] = {damage: chances[damage] for damage in range(most)}
    return below | {most: or_more[most]}


def status_line(text: Text, next_name: str | None, winner: str | None) -> str:
    return text("play.winner" if winner else "play.to_play", name=winner or next_name)


def place_phrase(text: Text, place: int | None) -> str:
    return text(f"play.place_{min(place, 4)}", place=place) if place else ""


def _span(span: str) -> Message:
    if span.endswith("+"):
        return Message("advice.from", high=span[:-1])
    low, dash, high = span.partition("-")
    if dash:
        return Message("advice.between", low=low, high=high)
    return Message("advice.exactly", total=span)
