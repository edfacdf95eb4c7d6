"""The strategy card: a few sentences to remember, checked against best play in every position."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from solver.advice import as_json
from solver.advice.advice import Figure
from solver.advice.amounts import cost_phrase
from solver.advice.brief import brief
from solver.advice.valuation import Valuation
from solver.base.text import Message, Text
from solver.rules.dice import Dice, throws
from solver.rules.notation import read_position, spell_position
from solver.rules.position import Position, positions
from solver.rules.values import read_language
from solver.strategy.card_search import best_maxims
from solver.strategy.maxims import Maxims, listed
from solver.strategy.yardstick import Measured, Yardstick
from solver.turn.thresholds import Thresholds


@dataclass(frozen=True)
class Misplay:
    """The card's keep is not a best one in this position, which is written as ``65/6/541``."""

    position: str
    played: Dice
    advised: Dice
    cost: Figure

    __repr__ = brief


@dataclass(frozen=True, kw_only=True)
class Card(Measured):
    """A strategy to remember.

    ``strategy`` is the card as a line that ``evaluate`` and ``compare`` take. ``worst`` is its
    costliest keep in any position, even one that it never leads to itself.
    """

    strategy: str
    worst: Misplay | None
    _maxims: Maxims = field(repr=False, compare=False)

    __repr__ = brief

    @property
    def perfect(self) -> bool:
        return self.worst is None

    def lines(self, language: str = "en") -> list[str]:
        """Say the base rule, its exceptions and the rule for the bonus, in seven lines at most."""
        text = Text(read_language(language))
        sentences = map(text.say, (*self._maxims.sentences(self.rules), self._bonus_rule()))
        return [sentence[0].upper() + sentence[1:] for sentence in sentences]

    def example(self, language: str = "en") -> str:
        """Work through a first throw: the likeliest of those where it turns down most."""
        keeps, ways = self._first_keeps(), throws(self.rules.dice)

        def interest(dice: Dice) -> tuple[Dice, int, Dice]:
            return dice[len(keeps[dice]) :][:1], ways[dice], dice

        text, dice = Text(read_language(language)), max(keeps, key=interest)
        keep, rest = keeps[dice], dice[len(keeps[dice]) :]
        return text("card.example" if rest else "card.example_all", dice=dice, keep=keep, rest=rest)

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

    def caveat(self, language: str = "en") -> str:
        """Say what it is not for. A card for points shows a throw on which it loses the game."""
        text = Text(read_language(language))
        if self.objective not in ("net", "loss") and not self._out_of_reach:
            return text("card.for_score" if self.objective == "win" else "card.for_aim")
        whole = (dice for dice, keep in self._first_keeps().items() if keep == dice)
        losing = [(loss, dice) for dice in whole if (loss := self.rules.effects[sum(dice)].loss)]
        if not losing or self.rules.throws == 1:
            return text("card.for_points")
        loss, dice = min(losing)
        fatal = text("card.fatal", n=loss, dice=dice, total=sum(dice))
        return f"{text('card.for_points')} {fatal}"

    def to_dict(self) -> as_json.Json:
        about = as_json.members(self, ("strategy", "perfect"))
        about = {"lines": self.lines(), **about, "worst": self.worst and vars(self.worst)}
        return self._as_json(about, ("net", "cost", "value", "win"))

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

    def _first_keeps(self) -> dict[Dice, Dice]:
        played = self._maxims.thresholds(self.rules)
        first = (Position(self.rules, 1, (), dice) for dice in throws(self.rules.dice))
        return {each.dice: each.dice if each.forced else played.keep(each) for each in first}


@lru_cache(maxsize=32)
def find_card(turn: Valuation) -> Card:
    maxims, yardstick = best_maxims(turn), Yardstick(turn)
    played = maxims.thresholds(turn.rules)
    figures = yardstick.measure(played.totals())
    return Card(strategy=str(played), worst=_worst(played, yardstick), _maxims=maxims, **figures)


def _worst(played: Thresholds, yardstick: Yardstick) -> Misplay | None:
    choices = (each for each in positions(played.rules, distinct=True) if not each.forced)
    costs = ((yardstick.cost(each, played.keep(each)), each) for each in choices)
    cost, position = max(costs, key=lambda pair: pair[0], default=(0, None))
    if not cost or position is None:
        return None
    keeps = played.keep(position), yardstick.advised(position)
    return Misplay(spell_position(position), *keeps, cost)
