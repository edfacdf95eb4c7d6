"""What ``play`` says after each line: its result, the score, advice and what comes next."""

from collections.abc import Iterator
from typing import Any

from solver.advice.advice import Advice
from solver.advice.advisor import Advisor
from solver.advice.chances import Chances
from solver.advice.valuation import Valuation
from solver.advice.wording import cost_phrase, points_moved
from solver.base.text import Text
from solver.cli import phrases
from solver.cli.advise import show_reasons
from solver.cli.console import Console
from solver.errors import InputError
from solver.play.engine import (
    BonusThrow,
    Event,
    Hits,
    Join,
    Keep,
    Moment,
    Pass,
    SeatChange,
    SetPoints,
    hits_of,
    worded,
)
from solver.play.history import Entry, History
from solver.play.scorer import Change, Correction, Scorer, not_counted
from solver.reviews.review import grade, judge, unit_of
from solver.rules.position import Position
from solver.turn.aim import Aim
from solver.turn.chain import DECLINED


class Narrator:
    def __init__(self, console: Console, scorer: Scorer, aim: Aim) -> None:
        self._console, self._text, self._scorer = console, console.text, scorer
        self._advisor = Advisor(scorer.now.rules, aim, console)

    def open(self) -> None:
        now, aim = self._scorer.now, self._advisor.aim
        self._console.say(phrases.rules_line(self._text, now.rules, aim.objective, aim.weight))
        left_out = map(self._text.say, not_counted(self._scorer.record.history))
        self._console.say(self._text("play.hint"), *left_out)
        if now.due != "over":  # Warm up now, so that the first advice does not have to wait.
            turn = self._advisor.valuation(now.living_points)
            turn.options(Position(now.rules, 1, (), (1,) * now.rules.dice))
        self.recap()

    def recap(self) -> None:
        """The score, and what is due."""
        now = self._scorer.now
        chances = self._advisor.chances(now.living_points) if now.between_turns else None
        self._console.say()
        self._console.table(_score_rows(self._text, self._scorer.record.history, chances))
        self._console.say("", phrases.status_line(self._text, now.next, now.winner), bold=True)
        self._explain()

    def report(self, event: Event, before: Moment) -> None:
        """What an event did, and what is due."""
        if before.is_formality(event):
            return
        now = self._scorer.now
        self._tutor(event, before)
        if result := self._result(event, before, now):
            self._console.say(result)
        if len(now.living) < len(before.living) and not isinstance(event, SeatChange):
            (seat,) = set(before.living) - set(now.living)
            self._console.say(self._text("play.knocked_out", name=now.names[seat]), bold=True)
        if now.between_turns:
            self.recap()
        else:
            self._explain()

    def report_correction(self, change: Change, before: Moment, keyword: str | None) -> None:
        """What a correction, ``undo`` or ``redo`` did, and what is due."""
        text, say, now = self._text, self._console.say, self._scorer.now
        what, notices = change if isinstance(change, Correction) else (worded(change), ())
        done = keyword if keyword in ("undo", "redo") else "fix"
        say(text(f"play.after_{done}", what=what))
        if keyword in ("insert", "delete"):
            say(text("play.renumbered"))
        for notice in notices:
            say(text.say(notice))
        if isinstance(change, Correction):
            former = dict(zip(before.names, before.points, strict=True))
            for name, points in zip(now.names, now.points, strict=True):
                if former.get(name, points) != points:
                    say(text("play.score_changed", name=name, n=points, former=former[name]))
        self.recap()

    def why(self) -> None:
        now, text = self._scorer.now, self._text
        if advice := self.advice():
            show_reasons(self._console, advice)
        elif now.due != "bonus":
            raise InputError("nothing_to_explain")
        elif not now.rules.may_decline:
            raise InputError("bonus_forced")
        elif (turn := self._turn(now)).aim.objective == "win":
            wins = (text.percent(turn.in_chain(now.total, c), 2) for c in (now.chain, DECLINED))
            figures = dict(zip(("taken", "declined"), wins, strict=True))
            verdict = text(f"advice.bonus_{turn.method}", **figures)
            self._console.say(phrases.on_bonus(text, turn.model, verdict))
        else:
            self._console.say(text("advice.bonus_exact"))

    def advice(self) -> Advice[Any] | None:
        return self._advisor.advice(self._scorer.now)

    def prompt(self) -> str:
        now = self._scorer.now
        return self._text(f"play.prompt_{now.due}", throw=len(now.keeps) + 1, n=now.dice_due) + "> "

    def _turn(self, now: Moment) -> Valuation:
        return self._advisor.valuation(now.living_points)

    def _tutor(self, event: Event, before: Moment) -> None:
        objective = self._advisor.aim.objective
        if isinstance(event, Keep) and (decision := judge(self._turn(before), event, before)):
            mark = grade(unit_of(objective), decision.cost)
            if mark != "slip":
                cost = cost_phrase(self._text, objective, decision.cost)
                self._console.say(self._text(f"play.{mark}", keep=decision.advised, cost=cost))

    def _result(self, event: Event, before: Moment, now: Moment) -> str:
        text = self._text
        if isinstance(event, SeatChange):
            return _change_line(text, event)
        if isinstance(event, BonusThrow | Hits):
            hits, victim = hits_of(before, event), before.victim
            dealt = text("play.points", n=before.points[victim] - now.points[victim])
            key = "play.hits" if hits else "play.no_hit"
            result = text(key, n=hits, name=now.names[victim], damage=dealt)
            if isinstance(event, BonusThrow):  # A total such as 26 also reads as two dice.
                return f"{text('play.bonus_dice', dice=event.dice)} {result}"
            return result
        if isinstance(event, Pass):
            return text("play.declined", name=before.name)
        if not now.total:
            return ""
        lost, face = before.points[before.mover] - now.points[before.mover], now.effect.face
        key = "play.total_loss" if lost else "play.total_bonus" if face else "play.total_safe"
        return text(key, total=now.total, name=before.name, n=lost)

    def _explain(self) -> None:
        now, text, say = self._scorer.now, self._text, self._console.say
        if advice := self.advice():
            keep, then = phrases.keep_lines(text, advice)
            say(phrases.position_line(text, advice.position))
            say(f"  {keep}", bold=True)
            say(f"  {then}", f"  {self._prospect(advice)}")
        elif now.due == "throw":
            say(text("play.kept", kept=now.kept, sum=sum(now.kept)))
        elif now.due in ("bonus", "chain"):
            victim, face = now.names[now.victim], now.effect.face
            damage = now.effect.taken(now.chain.hits)
            say(text("play.chain", face=face, name=victim, n=now.dice_due, damage=damage))
            if now.due == "bonus" and not self._turn(now).takes_bonus(now.total):
                say(phrases.on_bonus(text, self._turn(now).model, text("play.decline")), bold=True)
                say(text("score.spare"))
        elif now.due == "over":
            say(text("play.over"))

    def _prospect(self, advice: Advice[Any]) -> str:
        text, option = self._text, advice.advised
        safe = text.percent(option.safe)
        if option.win is None:
            loss, damage = points_moved(option)
            return text("play.prospect_exact", safe=safe, loss=loss, damage=damage)
        return text(f"play.prospect_{advice.method}", safe=safe, win=text.percent(option.win))


def _score_rows(text: Text, history: History, chances: Chances | None) -> list[list[str]]:
    """Each player's points, with their chance as a turn starts, or their place at the end."""
    now, notes = history.now, {}
    if now.due == "over":
        places = history.places().items()
        notes = {name: phrases.place_phrase(text, place) for name, place in places}
    elif chances:
        shares = (phrases.about(text, chances.method, each) for each in text.shares(chances.win))
        notes = {now.names[seat]: share for seat, share in zip(now.living, shares, strict=True)}
    return [
        [f"  {name}", str(points or text("play.out")), notes.get(name, "")]
        for name, points in zip(now.names, now.points, strict=True)
    ]


def _change_line(text: Text, change: SeatChange) -> str:
    if isinstance(change, SetPoints):
        return text("play.set", name=change.name, n=change.points)
    return text("play.joined" if isinstance(change, Join) else "play.left", name=change.name)


def history_rows(text: Text, history: History) -> Iterator[list[str]]:
    columns = "review.turn", "game.player", "odds.total", "play.result", "play.score"
    yield list(map(text, columns))
    for number, entry in history.numbered():
        after = entry.after
        score = ", ".join(f"{name} {p}" for name, p in zip(after.names, after.points, strict=True))
        label, change = str(number) * entry.is_turn, entry.entered[0]
        if entry.counted and isinstance(change, SeatChange):
            yield ["", "", "", _change_line(text, change), score]
        elif entry.counted:
            result = _turn_result(text, entry)
            yield [label, entry.before.name, str(entry.total or ""), result, score]
        if entry.uncounted:
            events = "; ".join(text.say(worded(event)) for event in entry.uncounted)
            result = f"{text('play.not_counted')} {events}"
            yield ["" if entry.counted else label, "", "", result, ""]


def _turn_result(text: Text, turn: Entry) -> str:
    before, after = turn.before, turn.after
    if not after.between_turns:
        return text("play.under_way")
    for name, old, new in zip(before.names, before.points, after.points, strict=True):
        if new < old:
            return text(
                "play.lost" if name == before.name else "play.dealt", n=old - new, name=name
            )
    if turn.total and before.rules.effects[turn.total].face:
        return text("play.passed" if turn.events[-1] == Pass() else "play.missed")
    return text("play.nothing")
