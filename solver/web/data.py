"""Python gives the page the rules' facts, the wording, the cards and the solved tables."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from typing import Any, NamedTuple

from solver import api
from solver.advice.wording import name as keep_name
from solver.base.progress import Progress
from solver.base.text import LANGUAGES, Text, section, unaccented
from solver.errors import InputError
from solver.play import files, lines, names, record_text
from solver.reviews.review import GRADES
from solver.rules import notation
from solver.rules.options import MOST_POINTS, OPTIONS, UNWRITTEN, Rules
from solver.rules.seats import PLAYERS, next_order
from solver.rules.values import Allowed
from solver.strategy.card import Card
from solver.strategy.examples import Example
from solver.tables import coarse_file, game_file
from solver.tables.finder import Finder
from solver.win.coarse import CoarseTable
from solver.win.table import Table

WORDING = {
    "first": ("why", "page"),
    "rest": (
        "advice",
        "counter",
        "error",
        "habit",
        "games",
        "learn",
        "odds",
        "play",
        "review",
        "score",
        "settings",
    ),
}
"""The page fetches the catalogue in these parts. The advisor waits only for the first."""

TAUGHT: dict[str, Allowed] = {
    "dice": range(2, 9),
    "throws": range(1, 9),
    "chain": ("set-aside", "restart", "reroll-all"),
    "start": range(1, 101),
    "bonus": ("optional", "forced"),
    "low": ("off", "attack"),
}
"""The rules that the page's own logic knows. Add one here only once page/site/ plays it.

This repeats ``OPTIONS`` on purpose: a rule that Python gains must not reach the page by itself.
"""

MOST_PLAYERS = 6
"""A table for more would be too much for a phone to fetch."""


class PageTable(NamedTuple):
    """``body`` is the bare array. Only a coarse table has a ``grid``."""

    rules: Rules
    players: int
    file: str
    grid: tuple[int, ...] | None
    body: bytes

    def facts(self) -> dict[str, object]:
        return {
            "rules": vars(self.rules),
            "players": self.players,
            "file": self.file,
            "grid": self.grid,
        }


def data_files(house: Rules, progress: Progress) -> Iterator[tuple[str, bytes]]:
    for name, value in vars(house).items():
        if value not in _playable(name):
            raise InputError("not_on_the_page", option=f"--{name}", value=str(value))
    tables = page_tables(house, progress)
    yield from ((each.file, each.body) for each in tables)
    for name, facts in (("rules", _rule_facts(house)), ("games", _game_facts(tables))):
        yield f"{name}.js", b"export default " + as_bytes(facts) + b";\n"
    for (part, sections), language in product(WORDING.items(), LANGUAGES):
        entries = ((f"{name}.{key}", e) for name in sections for key, e in section(name).items())
        yield f"text-{part}-{language}.json", as_bytes({key: e[language] for key, e in entries})
    choices = _choices(house)
    for values in product(*choices.values()):
        card = api.card(
            replace(house, start=MOST_POINTS, **dict(zip(choices, values, strict=True)))
        )
        worded = {code: _card(card, Text(code)) for code in LANGUAGES}
        safe = {"safe": float(card.safe or 0)}
        yield f"card-{'-'.join(map(str, values))}.json", as_bytes(worded | safe)


def as_bytes(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _playable(option: str) -> list[Any]:
    """An option that the page does not know is playable only at its default."""
    taught = TAUGHT.get(option, [getattr(Rules(), option)])
    return [value for value in OPTIONS[option] if value in taught]


def _card(card: Card, text: Text) -> dict[str, object]:
    """Word a card, as ``Card`` in ui/card.js describes it."""

    def worded(example: Example) -> dict[str, object]:
        dice, keep = example.position.dice, example.keep
        words = {
            "when": example.when(),
            "keep": keep_name(dice, keep),
            "sentence": example.sentence(),
        }
        return {"dice": dice, "count": len(keep)} | {k: text.write(v) for k, v in words.items()}

    tips = zip(card.endgame_lines(text.language), card.endgame_examples(), strict=True)
    return {
        "titles": [text("card.first_side"), text("card.second_side")],
        "lines": card.lines(text.language),
        "examples": list(map(worded, card.examples())),
        "verdict": card.verdict(text.language),
        "whenLow": text("card.when_low") if card.rules.throws > 1 else "",
        "how": text("card.second_side_how"),
        "tips": [
            {"line": line, "example": worded(example), "start": max(example.points)}
            for line, example in tips
        ],
    }


def _choices(house: Rules) -> dict[str, list[Any]]:
    """The page's settings offer these rules, each with a card. The house's come first."""
    offered: dict[str, Any] = {"chain": _playable("chain"), "throws": (), "low": ()}
    if house.dice == (usual := Rules()).dice:
        uncapped = max(house.throws, usual.dice)
        offered |= {"throws": (usual.throws, uncapped), "low": _playable("low")}
    return {name: [*dict.fromkeys([getattr(house, name), *rest])] for name, rest in offered.items()}


def _rule_facts(house: Rules) -> dict[str, object]:
    effects = {}
    for dice, low in product(_playable("dice"), _playable("low")):
        with suppress(InputError):
            rules = Rules.from_words({"dice": str(dice), "low": str(low)})
            effects[f"{dice} {low}"] = [
                (each.loss, each.face, each.per_hit, each.seat) for each in rules.effects.values()
            ]
    orders = {players: next_order(players) for players in PLAYERS}
    settings: dict[str, object] = {
        "usual": vars(Rules()),
        "house": vars(house),
        "choices": _choices(house),
    }
    return settings | {"effects": effects, "nextOrder": orders}


def _game_facts(tables: list[PageTable]) -> dict[str, object]:
    return {
        "options": {name: _playable(name) for name in OPTIONS},
        "unwritten": UNWRITTEN,
        "terms": {unaccented(entry["fr"]): term for term, entry in section("term").items()},
        "keywords": lines.KEYWORDS,
        "reserved": list(lines.RESERVED),
        "connectors": names.CONNECTORS,
        "longestName": names.MAX_LENGTH,
        "longestDice": notation.MAX_LENGTH,
        "mostPlayers": PLAYERS[-1],
        "mostBytes": files.MAX_BYTES,
        "format": record_text.FORMAT,
        "grades": {unit: list(grades.items()) for unit, grades in GRADES.items()},
        "tables": [each.facts() for each in tables],
    }


def page_tables(house: Rules, progress: Progress) -> list[PageTable]:
    """The narrowest come first, since the page takes the first that serves a score."""
    shipped = [
        _for_page(game_file.read(path), rules.start)
        for rules, players in game_file.SHIPPED
        if (path := game_file.shipped(rules, players, rules.start))
    ]
    others = (_for_rules(rules, progress) for rules in dict.fromkeys([Rules(), house]))
    tables = chain(shipped, *others)
    return sorted({each.file: each for each in tables}.values(), key=lambda each: each.rules.start)


def _for_rules(rules: Rules, progress: Progress) -> Iterator[PageTable]:
    """Yield the tables for the start of a game, and the finer ones that a long game moves to."""
    finder = Finder(rules, progress)
    for top in {coarse_file.rules_for(rules, highest).start for highest in (1, rules.start)}:
        # Each answer has a table for every number of players up to its own, or else is None.
        answers = (finder.coarse_tables(players, top) for players in range(MOST_PLAYERS, 2, -1))
        for_most_players = next(filter(None, answers))
        yield from (_for_page(table, top) for table in for_most_players)


def _for_page(table: Table | CoarseTable, top: int) -> PageTable:
    rules, players = replace(table.rules, start=top), table.players
    if isinstance(table, CoarseTable):
        body = table.roots.astype("<u2").tobytes()
        return PageTable(rules, players, coarse_file.file_name(rules, players), table.grid, body)
    body = table.chances[(slice(top),) * players].astype("<f8").tobytes()  # It may be wider.
    return PageTable(rules, players, game_file.file_name(rules, players), None, body)
