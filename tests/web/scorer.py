"""A hurried scorer, who taps what happens at a table where Python's engine keeps the true score."""

from random import Random

from solver import advise
from solver.play.events import Hits, Keep, Throw, Total
from solver.play.record import read_record
from solver.rules.dice import ordered

BOX = """(({{ x, y, width, height }}) => [x, y, width, height])
  (document.getElementById("{}").getBoundingClientRect())"""
RECORD = """JSON.parse(localStorage[Object.keys(localStorage)
  .find((key) => key.startsWith("sixbysix.game"))]).record"""
DICE = """[...document.querySelectorAll("[id^=die-]")]
  .map((die) => [Number(die.getAttribute("aria-label").at(-1)),
                 die.getAttribute("aria-pressed") === "true"])"""
STEADY = "undo", "redo", "confirm"


class Scorer:
    """It finds each key once, and from then on taps where that key was.

    ``hand.read(expression)`` evaluates JavaScript, and ``hand.press(x, y, pauses)`` taps a point
    once after each pause. A share ``clumsiness`` of its taps are doubled; it then mends what it is
    told about, with the one tap on offer.
    """

    def __init__(self, hand, seed, clumsiness=0.0):
        self.hand, self.random, self.clumsiness = hand, Random(seed), clumsiness
        self.places = {name: self.find(name) for name in STEADY}
        self.mended = 0

    def find(self, name):
        return self.hand.read(BOX.format(name))

    def press(self, box, doubled=False):
        x, y, width, height = box
        pauses = [self.random.randint(150, 600)] + [self.random.randint(60, 300)] * doubled
        across, down = (self.random.uniform(0.15, 0.85) for _ in "xy")
        self.hand.press(x + width * across, y + height * down, pauses)

    def key(self, name, may_double=True):
        """Says whether the tap was doubled."""
        if name not in self.places:
            self.places[name] = self.find(name)
        doubled = may_double and self.random.random() < self.clumsiness
        self.press(self.places[name], doubled)
        assert all(self.find(each) == self.places[each] for each in STEADY)
        return doubled

    def mend(self, name):
        assert self.hand.read(f"Boolean(document.querySelector('.notice #{name}'))")
        self.press(self.find(name))
        self.mended += 1

    def roll(self, count):
        return self.random.choices([1, 2, 3, 4, 5, 5, 6, 6], k=count)

    def throw(self, dice):
        doubled = None
        for face in dice:
            doubled = face if self.key(f"face-{face}", not doubled) else doubled
        if doubled:
            self.mend(f"remove-face-{doubled}")

    def keep(self, keep):
        wanted = list(keep)
        for index, (face, marked) in enumerate(self.hand.read(DICE)):
            if marked != (face in wanted):
                self.press(self.find(f"die-{index}"))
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
            if not advice.position.forced:
                self.keep(advice.advised.keep)
            if len(kept) == 6:
                return

    def number(self, table, name, event):
        table.play(event)
        if self.key(name) and self.stored().events != table.events:
            self.mend("remove-double")

    def stored(self):
        return read_record(self.hand.read(RECORD)).history

    def game(self, by_total):
        """Play the page's game to its end, and return the table's."""
        table = self.stored()
        while (now := table.now).due != "over":
            if now.chain.dice:
                hits = self.roll(now.chain.dice).count(5)
                self.number(table, f"hits-{hits}", Hits(hits))
            elif by_total:
                total = self.random.choice([22, 27, 28, 29, 30, 30, 31, 34])
                self.number(table, f"total-{total}", Total(total))
            else:
                for advice in self.turn():
                    table.play(Throw(ordered(advice.position.dice)))
                    if not advice.position.forced:
                        table.play(Keep(advice.advised.keep))
        return table

    def advisor(self, turns):
        """Each throw's headline must be Python's advice, or the turn's total."""
        for _ in range(turns):
            for advice in self.turn():
                position, keep = advice.position, advice.advised.keep
                total = f"Total {sum(position.kept) + sum(position.dice)}"
                expected = total if position.forced else f"Keep {' '.join(map(str, keep))}"
                shown = self.hand.read("document.querySelector('.advised').textContent")
                assert shown.split() == expected.split()
