"""Sentences that several commands share."""

from fractions import Fraction

from solver.answers.advice import Advice, Number, Option
from solver.base.text import Text
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.turn.goal import Objective


def rules_line(
    text: Text, rules: Rules, objective: Objective | None = None, weight: Fraction = Fraction(1)
) -> str:
    parts = [text("advice.rules", rules=rules)]
    if objective:
        parts.append(text("advice.objective", objective=objective))
    if weight != 1:
        parts.append(text("advice.weight", weight=str(weight)))
    return ", ".join(parts)


def goal_fields(objective: Objective, weight: Fraction) -> dict[str, object]:
    return {"objective": objective, "weight": int(weight) if weight.denominator == 1 else weight}


def position_fields(position: Position) -> dict[str, object]:
    return {"throw": position.throw, "kept": position.kept, "dice": position.dice}


def position_line(text: Text, position: Position) -> str:
    key = "advice.position" if position.dice else "advice.before"
    line = text(key, throw=position.throw, throws=position.rules.throws, dice=position.dice)
    return f"{line} {text('advice.kept', kept=position.kept)}" if position.kept else line


def net_phrase(text: Text, net: Fraction | float) -> str:
    if net == 0:
        return text("advice.even")
    return text("advice.in_favour" if net < 0 else "advice.against", n=abs(net))


def cost_phrase(text: Text, objective: Objective, cost: Fraction | float) -> str:
    """A cost in the objective's unit. One too small to show is still not shown as none."""
    if objective in ("safe", "win"):
        return text.percent(cost)
    return "<" + text.number(0.01) if 0 < cost < 0.005 else text.number(cost)


def keep_lines(text: Text, advice: Advice[Number]) -> list[str]:
    """What to keep, then what to throw again or how the turn ends."""
    position, option = advice.position, advice.advised
    if rest := position.rest(option.keep):
        return [text("advice.keep", keep=option.keep), text("advice.throw_again", dice=rest)]
    total = position.after(option.keep).kept_sum
    ending = text("advice.ends", total=total, result=_result(text, position.rules, total, option))
    return [text("advice.keep_all", keep=option.keep), ending]


def _result(text: Text, rules: Rules, total: int, option: Option[Number]) -> str:
    if face := rules.bonus_face(total):
        return text("advice.decline" if option.take_bonus is False else "advice.take", face=face)
    return text("advice.lose", n=rules.loss(total)) if rules.loss(total) else text("advice.nothing")
