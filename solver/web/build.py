"""The whole site, as files in memory: the static ones, and the data that Python writes."""

import hashlib
import html
import json
from collections.abc import Iterator
from pathlib import Path

from solver import api
from solver.answers.review import GRADES
from solver.base.files import write_atomically
from solver.base.text import LANGUAGES, Text, section
from solver.errors import InputError
from solver.rules.options import CHAINS, Rules
from solver.rules.position import State
from solver.tables import game_file, places
from solver.turn.goal import TURN_OBJECTIVES, Goal, Value
from solver.turn.solution import solve

Site = dict[str, bytes]

STATIC = Path(__file__).with_name("site")
SECTIONS = (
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
)
_OWN_MARK = b'<meta name="generator" content="sixbysix"'
_NO_BUILD = b'{ id: "", files: [] }'


def build_site() -> Site:
    site = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("[!.]*.*"))
    }
    # This shows when the page's code has not come, so the language is not yet known.
    waiting = " ".join(html.escape(Text(language)("page.waiting")) for language in LANGUAGES)
    site["index.html"] = site["index.html"].replace(b"{waiting}", waiting.encode())
    return seal(site | {f"data/{name}": content for name, content in _data()})


def seal(site: Site) -> Site:
    """Name the build in the service worker, so that a change to any file updates the page."""
    files = {name: content for name, content in site.items() if name != "sw.js"}
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    build = {"id": hashlib.sha256(_json(digests)).hexdigest()[:16], "files": list(files)}
    return files | {"sw.js": (STATIC / "sw.js").read_bytes().replace(_NO_BUILD, _json(build))}


def write_site(site: Site, folder: Path) -> None:
    """The service worker goes last, so that no browser installs a build that is half there."""
    index = folder / "index.html"
    if not (index.is_file() and _OWN_MARK in index.read_bytes()):
        for name in site:
            if (folder / name).exists():
                raise InputError("foreign_site", path=folder / name)
    for name in sorted(site, key=lambda name: (name != "index.html", name == "sw.js")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, site[name])


def _data() -> Iterator[tuple[str, bytes]]:
    for language in LANGUAGES:
        entries = (
            (f"{name}.{key}", entry) for name in SECTIONS for key, entry in section(name).items()
        )
        yield f"text-{language}.json", _json({key: entry[language] for key, entry in entries})
    usual = Rules()
    for rules in (Rules(throws=n, chain=c) for n in (usual.throws, usual.dice) for c in CHAINS):
        name = f"t{rules.throws}-{rules.chain}"
        for objective in TURN_OBJECTIVES:
            yield f"turn-{name}-{objective}.json", _json(_turn_table(rules, Goal(objective)))
        card = api.card(rules)
        lines = {language: card.lines(language) for language in LANGUAGES}
        grades = list(GRADES["points"].items())
        yield f"card-{name}.json", _json({"lines": lines, "cost": card.cost, "grades": grades})
    for rules, players in game_file.SHIPPED:
        table = game_file.read(Path(places.SHIPPED, game_file.file_name(rules, players)))
        yield f"game-{players}p-{rules.chain}.bin", table.chances.astype("<f8").tobytes()


def _turn_table(rules: Rules, goal: Goal) -> dict[str, object]:
    def figures(value: Value) -> dict[str, object]:
        score, net = goal.merit(value)
        return {"score": score, "net": net, "safe": value.safe}

    solution, odds = solve(rules, goal), api.odds(rules=rules, objective=goal.objective)
    return {
        "states": {" ".join(map(str, s)): figures(solution.value(s)) for s in solution.states()},
        "fresh": figures(solution.value(State.fresh(rules))),
        "totals": odds.totals,
        "damages": {damage: chance for damage, chance in odds.damages.items() if chance},
    }


def _json(value: object) -> bytes:
    return json.dumps(value, default=float, ensure_ascii=False, separators=(",", ":")).encode()
