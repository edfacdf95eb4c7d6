"""``6x6 card``: a strategy to remember."""

import click

from solver import api
from solver.cli import commands, phrases
from solver.cli.console import Console


@click.command(cls=commands.Command)
@commands.weight
@commands.rule_options
@commands.language
@commands.as_json
@click.pass_obj
def card(console: Console) -> None:
    text, rules, weight = console.text, console.rules, console.weight
    found = api.card(rules, weight=weight)
    if console.wants_json:
        figures = {"net": found.net, "cost": found.cost}
        exact = {name: str(figure) for name, figure in figures.items()}
        about = phrases.goal_fields("net", weight)
        console.json(rules, {**about, "lines": found.lines(), **figures, "exact": exact})
    else:
        cost = text("card.cost", cost=text.number(found.cost, 4))
        console.say(
            *found.lines(text.language), "", cost, phrases.rules_line(text, rules, "net", weight)
        )
