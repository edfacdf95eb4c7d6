"""What Python tells the page: the rules' facts, the wording, the cards and the solved tables."""

import json
from collections.abc import Iterator
from pathlib import Path

from solver import api
from solver.answers.review import GRADES
from solver.base.text import LANGUAGES, section
from solver.rules.options import CHAINS, Rules
from solver.rules.position import State
from solver.tables import game_file, places
from solver.turn.goal import TURN_OBJECTIVES, Goal, Value
from solver.turn.solution import solve_turn

SECTIONS = [
    "advice",
    "card",
    "error",
    "game",
    "learn",
    "odds",
    "page",
    "play",
    "review",
    "settings",
]


def data_files() -> Iterator[tuple[str, bytes]]:
    for language in LANGUAGES:
        entries = ((f"{name}.{key}", e) for name in SECTIONS for key, e in section(name).items())
        yield f"text-{language}.json", as_bytes({key: entry[language] for key, entry in entries})
    usual = Rules()
    for rules in (Rules(throws=n, chain=c) for n in (usual.throws, usual.dice) for c in CHAINS):
        name = f"t{rules.throws}-{rules.chain}"
        for objective in TURN_OBJECTIVES:
            yield f"turn-{name}-{objective}.json", as_bytes(_turn_table(rules, Goal(objective)))
        card = api.card(rules)
        lines = {language: card.lines(language) for language in LANGUAGES}
        grades = list(GRADES["points"].items())
        yield f"card-{name}.json", as_bytes({"lines": lines, "cost": card.cost, "grades": grades})
    for rules, players in game_file.SHIPPED:
        table = game_file.read(Path(places.SHIPPED, game_file.file_name(rules, players)))
        yield f"game-{players}p-{rules.chain}.bin", table.chances.astype("<f8").tobytes()


def _turn_table(rules: Rules, goal: Goal) -> dict[str, object]:
    def figures(value: Value) -> dict[str, object]:
        score, net = goal.merit(value)
        return {"score": score, "net": net, "safe": value.safe}

    solution, odds = solve_turn(rules, goal), api.odds(rules=rules, objective=goal.objective)
    return {
        "states": {" ".join(map(str, s)): figures(solution.value(s)) for s in solution.states()},
        "fresh": figures(solution.value(State.fresh(rules))),
        "totals": odds.totals,
        "damages": {damage: chance for damage, chance in odds.damages.items() if chance},
    }


def as_bytes(value: object) -> bytes:
    return json.dumps(value, default=float, ensure_ascii=False, separators=(",", ":")).encode()
