"""The words for a ``Reason``."""

from typing import Any

from solver.advice.advice import Advice, Option
from solver.advice.margin import Term
from solver.advice.reasons import CLOSE, Lead, Level, Reason, Trade, Worth, decimals_apart
from solver.advice.wording import count_word, figure_of, name, printed
from solver.base.text import Message, Text
from solver.rules.dice import mirror
from solver.rules.options import Rules
from solver.turn.aim import WIN_TIE

OPENING_NOTES = ("stop_is_fatal", "going_low")
"""These come before the cause, and the other notes after it."""


def cannot_be_safe(rules: Rules) -> Message:
    targets = rules.targets
    return Message("why.no_safe", low=targets[0], target=targets[-1], n=len(targets))


class Explanation:
    def __init__(self, advice: Advice[Any], rival: Option[Any], text: Text) -> None:
        self._advice, self._best, self._rival, self._text = advice, advice.advised, rival, text
        self._position, self._rules = advice.position, advice.position.rules

    def of(self, reason: Reason) -> str:
        before = [self._note(key) for key in OPENING_NOTES if key in reason.notes]
        after = [self._note(key) for key in reason.notes if key not in OPENING_NOTES]
        match reason.cause:
            case Worth() as worth:
                cause = self._worth(worth)
            case Lead(figure):
                cause = self._lead(figure)
            case Trade() as trade:
                cause = self._trade(trade)
            case Level() as level:
                low, high = sorted(map(self._own_way, level))
                cause = f"{self._say('why.tie')} {self._say('score.level', low=low, high=high)}"
            case "hair" if self._advice.method == "approximate":
                cause = self._say("why.hair_approximate")
            case word:
                cause = self._say(f"why.{word}", n=self._rival.cost)
        return " ".join([*before, cause, *after])

    def _note(self, key: str) -> str:
        return self._say(
            f"why.{key}", **cannot_be_safe(self._rules).values, face=self._best.keep[0]
        )

    def _lead(self, figure: str) -> str:
        ahead, behind = (printed(self._text, each, figure) for each in (self._best, self._rival))
        count = figure_of(self._best, figure)
        return self._say(f"why.by_{figure}", ahead=ahead, behind=behind, n=count)

    def _worth(self, cause: Worth) -> str:
        dice, after = cause.difference.dice, self._position.after(self._best.keep)
        worth = (
            Message("why.only", worth=cause.mean) if cause.mean.value < sum(dice) else cause.mean
        )
        blanks = {"worth": worth, "dice": dice, "face": dice[0], "sum": sum(dice), "n": len(dice)}
        if cause.together:
            more, fewer = count_word(after.free), count_word(after.free - 1)
            return self._say("why.worth_together", more=more, fewer=fewer, **blanks)
        all_of_a_face = after.free and dice == (dice[0],) * self._position.dice.count(dice[0])
        if cause.difference.to_keep:
            return self._say("why.worth_keep" if all_of_a_face else "why.worth", **blanks)
        if not all_of_a_face:
            return self._say("why.worth_rest", rest=self._position.rest(self._best.keep), **blanks)
        throws = after.throws_left
        left = Message("why.left", count=count_word(throws)) if throws > 1 else ""
        return self._say("why.worth_throw", left=left, **blanks)

    def _trade(self, trade: Trade) -> str:
        gain, price = trade.gain, trade.price
        key = "score.sure" if 1 in _chances(gain) else "score.likelier"
        sentences = [self._say(key, **self._blanks(gain)), self._stake(gain)]
        if gain.win < gain.win_below and self._rules.effects[gain.total].face:
            sentences.append(self._say("score.too_hard"))
        if price and trade.others and -price.size >= gain.size:
            totals = sorted(map(self._own_way, trade.others))
            sentences.append(self._say("score.others", totals=totals))
        if price:
            sentences.append(self._price(trade, price))
        return " ".join(sentences)

    def _stake(self, gain: Term) -> str:
        """Say what the total is worth at this score."""
        own, victim, *others = self._advice.points or ()
        blanks = self._blanks(gain)
        if not gain.win_below:
            return self._say("score.cliff", n=own, reach=self._aim("reach", gain.total), **blanks)
        score = Message("score.crowd" if others else "score.duel", n=own, other=victim)
        key = "score.stake" if blanks["more"] != blanks["less"] else "score.small_stake"
        return self._say(key, score=score, **blanks)

    def _price(self, trade: Trade, price: Term) -> str:
        """Say what the rival does better, and why that counts for less."""
        gain, blanks = trade.gain, self._blanks(price)
        if blanks["often"] == blanks["seldom"]:
            return self._say("score.hardly", **blanks)
        is_bare_survival = not price.win_below and price.win < gain.win
        if is_bare_survival or -price.size >= gain.size:
            blanks |= {"total": self._own_way(gain.total), "high": self._win(gain.win)}
            told = self._say("score.barely" if is_bare_survival else "score.price", **blanks)
            return f"{told} {self._on_balance(trade)}"
        # The price is the smaller product of a gap and a step. Tell the factor that makes it so.
        if price.gap / gain.gap < price.step / gain.step:
            return self._say("score.seldom", **blanks)
        small, large = self._text.percent(price.step), self._text.percent(gain.step)
        first = self._blanks(gain)["better"] if gain.win_below else Message("score.surviving")
        key = "score.small_price" if small != large else "score.no_price"
        return self._say(key, small=small, large=large, first=first, **blanks)

    def _on_balance(self, trade: Trade) -> str:
        sides = trade.gained, trade.given_up
        digits = decimals_apart(*sides, fewest=1 if trade.given_up >= CLOSE else 2)
        gained, given_up = (self._text.percent(each, digits or 0) for each in sides)
        return self._say("score.balance" if digits else "score.edge", gained=gained, less=given_up)

    def _blanks(self, term: Term) -> dict[str, object]:
        """Read a term towards its better total: the higher one, unless that wins less."""
        rises, chances = term.win > term.win_below, _chances(term)
        better, worse = (term.total, term.total - 1) if rises else (term.total - 1, term.total)
        aim = self._aim("reach" if rises else "stay_under", term.total)
        digits = decimals_apart(*chances) or 0
        return {
            "to": aim if term.win_below else Message("score.to_survive"),
            "often": self._text.percent(max(chances), digits),
            "seldom": self._text.percent(min(chances), digits),
            "better": self._own_way(better),
            "worse": self._own_way(worse),
            "more": self._win(max(term.win, term.win_below)),
            "less": self._win(min(term.win, term.win_below)),
        }

    def _aim(self, verb: str, total: int) -> Message:
        either = "_either" if len(self._rules.targets) > 1 else ""
        return Message(f"score.to_{verb}{either}", total=total, low=mirror(total, self._rules.dice))

    def _own_way(self, total: int) -> int:
        """Of a total and a mirror that is worth the same, name the one on the advised side."""
        low = mirror(total, self._rules.dice)
        goes_low = self._best.mean_total < (low + total) / 2 - WIN_TIE
        return low if len(self._rules.targets) > 1 and goes_low else total

    def _win(self, chance: float) -> str:
        shown = self._text.percent(chance)
        rough = self._advice.method == "approximate"
        return self._text("score.about", chance=shown) if rough else shown

    def _say(self, key: str, **blanks: object) -> str:
        keep, other = (name(self._position.dice, each.keep) for each in (self._best, self._rival))
        stops = self._best.keep == self._position.dice
        order = Message("why.stop" if stops else "why.keep", keep=keep)
        return self._text(key, order=order, keep=keep, other=other, **blanks)


def _chances(term: Term) -> tuple[float, float]:
    """How often each keep ends on the better side of a term's total."""
    rises = term.win > term.win_below
    ours, theirs = (round(p if rises else 1 - p, 12) for p in (term.advised, term.rival))
    return ours, theirs
