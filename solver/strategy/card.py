"""The strategy card: a few sentences to remember.

Its first side is searched for, and checked against best play in every position. The card for
points has a second side too, which uses the score.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from solver.advice.advice import Figure
from solver.advice.results import Json, brief, members
from solver.advice.valuation import Valuation
from solver.advice.wording import amount, cost_phrase
from solver.base.text import Message, Text
from solver.rules.dice import FACES, Dice
from solver.rules.notation import spell_position
from solver.rules.position import Position, positions
from solver.rules.values import read_language
from solver.strategy.costs import KeepCosts, StrategyResult
from solver.strategy.endgame import StayIn, Tip, at_score, second_side
from solver.strategy.examples import Example, first_side_examples, tip_example
from solver.strategy.maxims import Maxims, listed
from solver.strategy.search import best_maxims
from solver.turn.thresholds import Thresholds
from solver.turn.typed_goals import fatal_totals


@dataclass(frozen=True)
class Misplay:
    """A position, written as ``65/6/541``, in which the card's keep is not a best one."""

    position: str
    played: Dice
    advised: Dice
    cost: Figure

    __repr__ = brief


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
        for_score = (tip.sentence(self._maxims.low) for tip in self._score_tips)
        return _said(
            [*self._maxims.sentences(self.rules), *for_score, self._bonus_rule()], language
        )

    def endgame_lines(self, language: str = "en") -> list[str]:
        """Say the second side. Only the card for points, with no score given, has one."""
        return _said((tip.sentence(self._maxims.low) for tip in self._second_side), language)

    def examples(self) -> list[Example]:
        """Show the first side's hardest sentence at work."""
        played = at_score(self._maxims.thresholds(self.rules), self._score_tips, self.points or ())
        return first_side_examples(self._maxims, played)

    def endgame_examples(self) -> list[Example]:
        """Show each sentence of the second side at work."""
        return list(self._second_side.values())

    def verdict(self, language: str = "en") -> str:
        """Say how good the first side is, on average and at its worst."""
        text = Text(read_language(language))
        if self._out_of_reach:
            return text("card.out_of_reach")
        side = Message("card.the_first_side" if self._second_side else "card.the_card")
        for_points = "_net" if self.objective == "net" else ""
        if self.worst is None:
            verdict = text(f"card.perfect{for_points}", side=side)
        else:
            mean = cost_phrase(text, self.objective, self.cost, fine=self.method != "approximate")
            worst = amount(text, self.objective, self.worst.cost)
            verdict = text(f"card.imperfect{for_points}", side=side, mean=mean, worst=worst)
        return f"{verdict} {text('card.guess')}" if self.model == "race" else verdict

    def to_dict(self) -> Json:
        about = members(self, ("endgame", "strategy", "perfect"))
        about = {"lines": self.lines(), **about, "worst": self.worst and vars(self.worst)}
        return self._as_json(about, ("net", "cost", "value", "win"))

    @cached_property
    def _second_side(self) -> dict[Tip, Example]:
        """A sentence with no example would never change a keep, and is left out."""
        if self.objective != "net" or self.points:
            return {}
        first_side, tips = self._maxims.thresholds(self.rules), second_side(self.rules, self.weight)
        return {tip: example for tip in tips if (example := tip_example(first_side, tip))}

    @property
    def _out_of_reach(self) -> bool:
        """Whether not even best play can reach the goal. The search then plays for points."""
        return self.objective == "goal" and self.value == self.cost == 0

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
    tips = (StayIn(),) if _should_stay_in(played, costs, choices) else ()
    played = at_score(played, tips, turn.points or ())
    worst, figures = _worst(played, costs, choices), costs.measure(played.totals())
    return Card(strategy=str(played), worst=worst, _maxims=maxims, _score_tips=tips, **figures)


def _should_stay_in(played: Thresholds, costs: KeepCosts, choices: list[Position]) -> bool:
    """Whether throwing a die again could save the player, and never costs the aim anything."""
    if not (points := costs.turn.points):
        return False
    careful, fatal = at_score(played, (StayIn(),), points), fatal_totals(played.rules, points)
    at_risk = (at for at in choices if sum(at.kept + at.dice) in fatal)
    changed = {at: careful.keep(at) for at in at_risk if played.keep(at) == at.dice}
    ends = {sum(at.kept + keep) + face for at, keep in changed.items() for face in FACES}
    free = all(costs.of(at, keep) <= costs.of(at, at.dice) for at, keep in changed.items())
    return free and not ends.issubset(fatal)


def _worst(played: Thresholds, costs: KeepCosts, choices: list[Position]) -> Misplay | None:
    priced = ((costs.of(each, played.keep(each)), each) for each in choices)
    cost, position = max(priced, key=lambda pair: pair[0], default=(0, None))
    if not cost or position is None:
        return None
    keeps = played.keep(position), costs.advised(position)
    return Misplay(spell_position(position), *keeps, cost)


def _said(sentences: Iterable[Message], language: str) -> list[str]:
    return [
        line[0].upper() + line[1:] for line in map(Text(read_language(language)).say, sentences)
    ]
