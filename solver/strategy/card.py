"""The strategy card: a few sentences to remember.

Its first side is searched for, and checked against best play in every position. The card for
points has a second side too, which uses the score.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from solver.advice.advice import Figure
from solver.advice.results import Json, brief, members
from solver.advice.valuation import Points, Valuation
from solver.advice.wording import cost_phrase
from solver.base.text import Message, Text
from solver.rules.dice import Dice, throws
from solver.rules.notation import read_position, spell_position
from solver.rules.position import Position, positions
from solver.rules.values import read_language
from solver.strategy.costs import KeepCosts, StrategyResult
from solver.strategy.endgame import StayIn, Tip, at_score, fatal_totals, second_side
from solver.strategy.maxims import Maxims, best_maxims, listed
from solver.turn.thresholds import Thresholds

EXAMPLE_POINTS = 12
"""The other player's points in the example of the second side."""


@dataclass(frozen=True)
class Misplay:
    """A position, written as ``65/6/541``, in which the card's keep is not a best one."""

    position: str
    played: Dice
    advised: Dice
    cost: Figure

    __repr__ = brief


class Example(NamedTuple):
    """A first throw and the card's keep. On the second side, it has a duel's ``points`` too."""

    dice: Dice
    keep: Dice
    points: Points

    def sentence(self, text: Text) -> str:
        rest = self.dice[len(self.keep) :]
        order = Message("card.keep_some" if rest else "card.keep_all", keep=self.keep, rest=rest)
        if not self.points:
            return text("card.example", dice=self.dice, order=order)
        own, other = self.points
        return text("card.example_duel", n=own, other=other, dice=self.dice, order=order)


@dataclass(frozen=True, kw_only=True)
class Card(StrategyResult):
    """A strategy to remember.

    ``strategy`` is its first side, as a line that ``evaluate`` and ``compare`` take. The figures
    are that side's too. ``worst`` is its costliest keep in any position, even one that it never
    leads to itself.
    """

    strategy: str
    worst: Misplay | None
    _maxims: Maxims = field(repr=False, compare=False)
    _score_tips: tuple[Tip, ...] = field(repr=False, compare=False)

    __repr__ = brief

    @property
    def perfect(self) -> bool:
        return self.worst is None

    @property
    def endgame(self) -> list[str]:
        return self.endgame_lines()

    def lines(self, language: str = "en") -> list[str]:
        """Say the first side: the base rule, its exceptions and the rule for the bonus."""
        text = Text(read_language(language))
        for_score = (tip.sentence() for tip in self._score_tips)
        sentences = *self._maxims.sentences(self.rules), *for_score, self._bonus_rule()
        return [line[0].upper() + line[1:] for line in map(text.say, sentences)]

    def endgame_lines(self, language: str = "en") -> list[str]:
        """Say the second side. Only the card for points, with no score given, has one."""
        text = Text(read_language(language))
        return [text.say(tip.sentence()) for tip in self._second_side]

    def examples(self) -> list[Example]:
        """Give an example for each side. The second is for a player on their last point."""
        first = at_score(self._maxims.thresholds(self.rules), self._score_tips, self.points or ())
        examples = [_example(first, first, ())]
        if tips := self._second_side:
            points = 1, min(EXAMPLE_POINTS, self.rules.start)
            examples.append(_example(at_score(first, tips, points), first, points))
        return examples

    def verdict(self, language: str = "en") -> str:
        """Say how good it is, in words that need no notation."""
        text, worst = Text(read_language(language)), self.worst
        if self._out_of_reach:
            return text("card.out_of_reach")
        if worst is None:
            sentences = [text("card.perfect_net" if self.objective == "net" else "card.perfect")]
        else:
            sentences = [self.cost_sentence(text), *self._misplay_sentences(text, worst)]
        if self.model == "race":
            sentences.append(text("card.guess"))
        return " ".join(sentences)

    def to_dict(self) -> Json:
        about = members(self, ("endgame", "strategy", "perfect"))
        about = {"lines": self.lines(), **about, "worst": self.worst and vars(self.worst)}
        return self._as_json(about, ("net", "cost", "value", "win"))

    @property
    def _second_side(self) -> tuple[Tip, ...]:
        for_points = self.objective == "net" and not self.points
        return second_side(self.rules, self.weight) if for_points else ()

    @property
    def _out_of_reach(self) -> bool:
        """Whether not even best play can reach the goal. The search then plays for points."""
        return self.objective == "goal" and self.value == self.cost == 0

    def _misplay_sentences(self, text: Text, worst: Misplay) -> Iterator[str]:
        position = read_position(worst.position, self.rules)
        key = "card.on_later_throw" if position.kept else "card.on_first_throw"
        where = Message(key, throw=position.throw, kept=position.kept, dice=position.dice)
        cost = cost_phrase(text, self.objective, worst.cost)
        yield text("card.worst", cost=cost, where=where, played=worst.played, advised=worst.advised)
        if worst.advised != position.dice[: len(worst.advised)]:
            yield text("card.high_only")

    def _bonus_rule(self) -> Message:
        if not self.declined:
            return Message("card.bonus")
        key = "card.no_bonus" if self.declined == self.rules.bonus_totals else "card.bonus_but"
        rule = Message(key, totals=listed("or", self.declined))
        return Message("card.bonus_guess", rule=rule) if self.model == "race" else rule


@lru_cache(maxsize=32)
def find_card(turn: Valuation) -> Card:
    maxims, costs = best_maxims(turn), KeepCosts(turn)
    choices = [each for each in positions(turn.rules, distinct=True) if not each.forced]
    played = maxims.thresholds(turn.rules)
    tips = (StayIn(),) if _gives_up(played, costs, choices) else ()
    played = at_score(played, tips, turn.points or ())
    worst, figures = _worst(played, costs, choices), costs.measure(played.totals())
    return Card(strategy=str(played), worst=worst, _maxims=maxims, _score_tips=tips, **figures)


def _gives_up(played: Thresholds, costs: KeepCosts, choices: list[Position]) -> bool:
    """Whether a card to win or to survive stops on a fatal total that a throw could escape."""
    turn = costs.turn
    if not turn.points or (turn.aim.objective != "win" and turn.aim.wording != "survive"):
        return False
    fatal = fatal_totals(turn.rules, turn.points)
    at_risk = (each for each in choices if sum(each.kept + each.dice) in fatal)
    return any(played.keep(at) == at.dice and costs.of(at, at.dice) for at in at_risk)


def _worst(played: Thresholds, costs: KeepCosts, choices: list[Position]) -> Misplay | None:
    priced = ((costs.of(each, played.keep(each)), each) for each in choices)
    cost, position = max(priced, key=lambda pair: pair[0], default=(0, None))
    if not cost or position is None:
        return None
    keeps = played.keep(position), costs.advised(position)
    return Misplay(spell_position(position), *keeps, cost)


def _example(played: Thresholds, first_side: Thresholds, points: Points) -> Example:
    """Choose a first throw that is worth showing.

    If possible, its keep is not the first side's. Then it gives up the highest die that it can.
    The likeliest such throw is chosen.
    """
    rules, ways = played.rules, throws(played.rules.dice)

    def interest(at: Position) -> tuple[bool, Dice, int, Dice]:
        keep = played.keep(at)
        return keep != first_side.keep(at), at.dice[len(keep) :][:1], ways[at.dice], at.dice

    position = max((Position(rules, 1, (), dice) for dice in ways), key=interest)
    return Example(position.dice, played.keep(position), points)
