"""A hurried scorer, who taps what happens at a table where Python's engine keeps the true score."""

from random import Random

from solver import advise
from solver.play.engine import Hits, Keep, Throw, Total
from solver.play.record import read_record
from solver.rules.dice import ordered

BOX = """(({{ x, y, width, height }}) => [x, y, width, height])
  (document.getElementById("{}").getBoundingClientRect())"""
RECORD = """JSON.parse(localStorage[Object.keys(localStorage)
  .find((key) => key.startsWith("sixbysix.game"))]).record"""
DICE = """[...document.querySelectorAll("[id^=die-]")]
  .map((die) => [Number(die.getAttribute("aria-label").at(-1)),
                 die.getAttribute("aria-pressed") === "true"])"""
TOO_MANY = "document.body.textContent.includes('Tap the wrong one')"
STEADY = "undo", "redo", "confirm"


class Scorer:
    """It finds each key once, and from then on taps where that key was.

    ``hand.read(expression)`` evaluates JavaScript, and ``hand.press(x, y, pauses)`` taps a point
    once after each pause. A share ``clumsiness`` of its taps are doubled, and then mended.
    """

    def __init__(self, hand, seed, clumsiness=0.0):
        self.hand, self.random, self.clumsiness = hand, Random(seed), clumsiness
        self.places = {name: self.find(name) for name in STEADY}
        self.mended = 0

    def find(self, name):
        return self.hand.read(BOX.format(name))

    def press(self, box, repeats=0, looking=0):
        x, y, width, height = box
        pauses = [looking + self.random.randint(150, 600)]
        pauses += [self.random.randint(60, 300) for _ in range(repeats)]
        across, down = (self.random.uniform(0.25, 0.75) for _ in "xy")
        self.hand.press(x + width * across, y + height * down, pauses)

    def repeats(self):
        return int(self.random.random() < self.clumsiness)

    def key(self, name, may_repeat=True):
        """Returns how many taps were made too many."""
        if name not in self.places:
            self.places[name] = self.find(name)
        repeats = self.repeats() if may_repeat else 0
        self.press(self.places[name], repeats)
        assert self.hand.read(f"[{', '.join(map(BOX.format, STEADY))}]") == [
            self.places[each] for each in STEADY
        ]
        return repeats

    def mend(self, name):
        self.hand.read(f"document.getElementById('{name}').scrollIntoView({{block: 'nearest'}})")
        self.press(self.find(name))
        self.mended += 1

    def roll(self, count):
        return self.random.choices([1, 2, 3, 4, 5, 5, 6, 6], k=count)

    def throw(self, dice):
        doubled = None
        for place, face in enumerate(dice):
            doubled = place if self.key(f"face-{face}", doubled is None) else doubled
            if not self.clumsiness:
                assert not self.hand.read(TOO_MANY)
        if doubled is not None:
            assert self.hand.read(TOO_MANY)
            self.mend(f"die-{doubled}")

    def keep(self, keep):
        wanted = list(keep)
        for index, (face, marked) in enumerate(self.hand.read(DICE)):
            if marked != (face in wanted):
                self.press(self.find(f"die-{index}"), looking=200)
            if face in wanted:
                wanted.remove(face)
        self.key("confirm")

    def turn(self):
        """One turn, die by die. Yields each throw's advice, and plays it."""
        kept = []
        for number in range(1, 5):
            self.throw(dice := self.roll(6 - len(kept)))
            advice = advise(dice, kept=kept, throw=number)
            kept += advice.advised.keep
            yield advice
            if advice.position.forced:
                self.key("confirm")
            else:
                self.keep(advice.advised.keep)
            if len(kept) == 6:
                return

    def number(self, truth, name, event):
        truth.play(event)
        if self.key(name) and self.stored().events != truth.events:
            self.mend(f"remove-doubt-{len(truth.events)}")

    def stored(self):
        return read_record(self.hand.read(RECORD)).history

    def game(self, by_total):
        """Play the page's game to its end, and return the true one."""
        truth = self.stored()
        while (now := truth.now).due != "over":
            if now.chain.dice:
                hits = self.roll(now.chain.dice).count(5)
                self.number(truth, f"hits-{hits}", Hits(hits))
            elif by_total:
                total = self.random.choice([22, 27, 28, 29, 30, 30, 31, 34])
                self.number(truth, f"total-{total}", Total(total))
            else:
                for advice in self.turn():
                    truth.play(Throw(ordered(advice.position.dice)))
                    if not advice.position.forced:
                        truth.play(Keep(advice.advised.keep))
        return truth

    def advisor(self, turns):
        """Each throw's headline must be Python's advice, or the turn's total."""
        for _ in range(turns):
            for advice in self.turn():
                position, keep = advice.position, advice.advised.keep
                total = f"Total {sum(position.kept) + sum(position.dice)}"
                expected = total if position.forced else f"Keep {' '.join(map(str, keep))}"
                shown = self.hand.read("document.querySelector('.advised').textContent")
                assert shown.split() == expected.split()
            if sum(position.kept) + sum(keep) > 30:
                self.key("new-turn")  # which skips the bonus


class CarelessScorer(Scorer):
    """It doubles and triples its taps, reads no warning, and keeps tapping at the same pace.

    ``before_slip`` counts the true events before its first face too many, or before the first
    total or number of hits that was counted twice.
    """

    before_slip = None

    def repeats(self):
        return self.random.randint(1, 2) if super().repeats() else 0

    def slip(self, truth):
        if self.before_slip is None:
            self.before_slip = len(truth.events)

    def play_dice(self, turns):
        """It keeps what the page marks, which is the advice."""
        truth = self.stored()
        for _ in range(turns):
            while True:
                now = truth.now
                dice = self.roll(6 - len(now.kept))
                if sum(self.key(f"face-{face}") for face in dice):
                    self.slip(truth)
                truth.play(Throw(ordered(dice)))
                if truth.now.due == "keep":
                    best = advise(
                        dice, kept=now.kept, throw=len(now.keeps) + 1, points=now.living_points
                    )
                    truth.play(Keep(best.advised.keep))
                self.key("confirm")
                if truth.now.due != "throw":
                    break
            if truth.now.chain.dice:
                self.number(truth, "hits-0", Hits(0))
        return truth

    def number(self, truth, name, event):
        truth.play(event)
        if self.hand.read(
            f"Boolean(document.getElementById('{name}'))"
        ):  # The page may be elsewhere.
            self.key(name)
        if self.stored().events != truth.events:
            self.slip(truth)
