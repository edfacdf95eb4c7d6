"""What ``play`` says after each event: its result, the score, advice and what comes next."""

from functools import lru_cache
from typing import Any

from solver.answers.advice import Advice, advise_turn
from solver.answers.to_win import TurnToWin
from solver.base.text import Message
from solver.cli import phrases
from solver.cli.console import Console
from solver.cli.scoreboard import chances_by_seat, status_line
from solver.play.engine import Game, Moment, hits_of
from solver.play.events import BonusThrow, Hits, Pass
from solver.rules.position import Position
from solver.tables.finder import how_to_solve, oracle
from solver.turn.goal import Goal

QUICK_POSITIONS = 10_000
"""The largest table that is solved before play starts. Every duel fits."""


class Narrator:
    def __init__(self, console: Console, game: Game) -> None:
        self._console, self._text, self._game = console, console.text, game
        self._objective, self._weight = console.objective or "win", console.weight
        # Loading, solving and warming up all happen now, so that no answer has to wait.
        self._oracles = {
            count: oracle(game.rules, count, console, QUICK_POSITIONS)
            for count in range(2, len(game.names) + 1)
        }
        self._turn = lru_cache(maxsize=4)(
            lambda points: TurnToWin(self._oracles[len(points)], points)
        )
        self._advise(game.moments[0], Position(game.rules, 1, (), (1,) * game.rules.dice))

    def open(self) -> None:
        game = self._game
        self._console.say(phrases.rules_line(self._text, game.rules, self._objective, self._weight))
        if self._oracles[len(game.names)].method == "approximate":
            self._console.notice(Message("game.approximate"))
            self._console.notice(how_to_solve(game.rules, len(game.names)))
        self._console.say(self._text("play.hint"))
        self.recap()

    def recap(self) -> None:
        """The score, and what is due."""
        game, text, now = self._game, self._text, self._game.now
        rows = [
            [name, str(p or text("play.out"))]
            for name, p in zip(game.names, now.points, strict=True)
        ]
        if now.due in ("turn", "over"):
            known = self._oracles[max(len(now.living), 2)]
            mark = text("play.about") + " " if known.method == "approximate" else ""
            for row, chance in zip(rows, chances_by_seat(known, now), strict=True):
                row.append(mark + text.percent(chance) if chance else "")
        self._console.say()
        self._console.table([[f"  {name}", *figures] for name, *figures in rows])
        self._console.say("", status_line(text, game), bold=True)
        self._explain()

    def report(self) -> None:
        """What the last event did, and what is due."""
        event, (before, now) = self._game.events[-1], self._game.moments[-2:]
        if before.is_formality(event):
            return
        text, names, say = self._text, self._game.names, self._console.say
        mover = names[before.mover]
        if isinstance(event, BonusThrow | Hits):
            hits = hits_of(before, event)
            dealt = before.points[before.victim] - now.points[before.victim]
            key = "play.hits" if hits else "play.no_hit"
            say(text(key, n=hits, name=names[before.victim], damage=dealt))
        elif isinstance(event, Pass):
            say(text("play.declined", name=mover))
        elif now.total:
            loss = now.rules.loss(now.total)
            key = (
                "play.total_loss" if loss else "play.total_bonus" if now.face else "play.total_safe"
            )
            say(text(key, total=now.total, name=mover, n=loss, face=now.face))
        for seat in set(before.living) - set(now.living):
            say(text("play.knocked_out", name=names[seat]), bold=True)
        if now.due in ("turn", "over"):
            self.recap()
        else:
            self._explain()

    def advice(self) -> Advice[Any] | None:
        """Advice on the throw that awaits its keep, if there is one."""
        now = self._game.now
        return self._advise(now, now.thrown) if now.due == "keep" and now.thrown else None

    def prompt(self) -> str:
        now = self._game.now
        free = now.chain_dice or now.rules.dice - len(now.kept)
        return self._text(f"play.prompt_{now.due}", throw=len(now.keeps) + 1, n=free) + "> "

    def _advise(self, now: Moment, position: Position) -> Advice[Any]:
        if self._objective == "win":
            return self._turn(now.living_points).advice(position, self._weight)
        return advise_turn(position, Goal(self._objective, self._weight))

    def _explain(self) -> None:
        now, text, say = self._game.now, self._text, self._console.say
        if advice := self.advice():
            keep, then = phrases.keep_lines(text, advice)
            say(phrases.position_line(text, advice.position))
            say(f"  {keep}", bold=True)
            say(f"  {then}", f"  {self._prospect(advice)}")
        elif now.due == "throw":
            say(text("play.kept", kept=now.kept, sum=sum(now.kept)))
        elif now.due in ("bonus", "chain"):
            victim = self._game.names[now.victim]
            say(text("play.chain", face=now.face, name=victim, n=now.chain_dice, damage=now.damage))
            if now.due == "bonus" and self._objective == "win" and not self._takes_bonus(now):
                say(text("play.decline"), bold=True)
        elif now.due == "over":
            say(text("play.over"))

    def _takes_bonus(self, now: Moment) -> bool:
        return self._turn(now.living_points).takes_bonus(now.face)

    def _prospect(self, advice: Advice[Any]) -> str:
        text, option = self._text, advice.advised
        safe = text.percent(option.safe)
        if option.win is None:
            return text("play.prospect_net", safe=safe, net=phrases.net_phrase(text, option.net))
        return text(f"play.prospect_{advice.method}", safe=safe, win=text.percent(option.win))
