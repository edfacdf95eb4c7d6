"""A walk through every screen, for the checks on layout and accessibility."""

from tests.browser import tap

SEEDED_DICE = """{
  let seed = 7;
  crypto.getRandomValues = (bytes) => bytes.fill((seed = (seed * 48271) % 2147483647) >> 8);
}"""
STOPS = {
    "empty": "",
    "tapping": "625",
    "advice": "143",
    "own keep": "die-1",
    "changing a die": "undo confirm 6412 thrown-0-1",
    "turn over": "cancel confirm 666 confirm",
    "setup": "tab-counter add add name-0=Léa name-1=Tom name-2=Zoé name-3=Maximilien-Alexandre",
    "counter": "start",
    "counter's advice": "625143",
    "bonus": "die-4 confirm 666 confirm",
    "chain": "hits-2",
    "totals": "hits-0 mode lower total-6 total-28 total-24",
    "turns": "part-turns",
    "correction": "turn-1",
    "correction by totals": "again",
    "correction refused": "total-36 hits-6 save",
    "players": "cancel show-players",
    "game over": "leave-1 leave-2 leave-3 part-counter",
    "review": "part-review course-summary",
    "games": "part-games season",
    "solver's setup": "new-game remove-3 remove-2 solver-1 thrown",
    "page's dice": "start",
    "hidden advice": "throw die-0 die-1 die-2 die-3 die-4 die-5 confirm",
    "solver's turn": "confirm throw",
    "tutorial": "tab-learn answer-0",
    "tutorial answered": "answer-1",
    "practice": "practice die-0 check",
    "odds": "tab-odds totals-summary",
    "settings": "tab-settings",
}


def tour(page):
    for name, steps in STOPS.items():
        tap(page, steps)
        page.wait_for_function("!/Loading…|Chargement…/.test(document.body.innerText)")
        yield name
