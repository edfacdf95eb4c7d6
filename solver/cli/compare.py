"""``6x6 compare``: strategies against each other."""

from solver import api
from solver.base.text import Terms, Text, printable
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.options import JSON, LANG, RULES, WEIGHT, Given, Value


@command(
    "STRATEGY STRATEGY...", Value("--games", "N"), Value("--seed", "S"), WEIGHT, *RULES, JSON, LANG
)
def compare(console: Console, given: Given) -> None:
    text, names, rules, weight = console.text, given.words, given.rules, given.weight
    games, seed = given["games"], given["seed"]
    result = api.compare(names, rules, weight=weight, games=games, seed=seed, progress=console)
    if console.wants_json:
        console.json(result.to_dict())
        return
    columns = [[text("compare.strategy"), *(text.write(Terms(printable(name))) for name in names)]]
    notes = [text("compare.turns", turns=text.number(result.turns, 1))]
    if result.places and result.ended_by_bonus is not None:
        columns += _place_columns(text, result.places, 1 if result.model else 2)
        share = text.percent(result.ended_by_bonus, 0 if result.model else 1)
        notes.append(text("compare.ended_by_bonus", share=share))
    notes.append(text("compare.seated"))
    if len(names) > 2 and len(set(names)) > 1:
        notes.append(text("compare.seats_matter"))
    if result.places:
        notes.append(text("compare.compared_on_grid" if result.model else "compare.compared"))
    if estimates := result.simulated:
        ends = (f"{text.percent(each.low, 2)} - {text.percent(each.high, 2)}" for each in estimates)
        columns.insert(2, [text("compare.simulated"), *text.shares([e.win for e in estimates], 2)])
        columns.insert(3, [text("compare.interval"), *ends])
        notes.append(text("compare.simulation", n=result.games, seed=str(result.seed)))
    console.table(list(zip(*columns, strict=True)))
    console.say("", *notes, phrases.rules_line(text, rules, weight=weight))


def _place_columns(text: Text, places: list[list[float]], digits: int) -> list[list[str]]:
    """Give a column for each place. In a duel, the second would say nothing new."""
    win, *others = zip(*places, strict=True)
    columns = [[text("advice.column_win"), *text.shares(win, digits)]]
    for place, chances in enumerate(others if len(others) > 1 else (), 2):
        columns.append([text(f"compare.place_{place}"), *(text.percent(each) for each in chances)])
    return columns
