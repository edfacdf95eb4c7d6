"""A walk through every screen, for the checks on layout and accessibility."""

from tests.browser import tap

SEEDED_DICE = """{
  let seed = 7;
  crypto.getRandomValues = (bytes) => bytes.fill((seed = (seed * 48271) % 2147483647) >> 8);
}"""
LOADED = "!/Loading…|Chargement…/.test(document.body.innerText)"
STOPS = {
    "empty": "",
    "tapping": "625",
    "advice": "143",
    "a face too many": "3",
    "a full row": "64121 confirm",
    "own keep": "undo undo undo undo undo undo die-1",
    "the reason": "why-summary",
    "a goal": "why-summary undo goals-summary goal=@2 goals-summary",
    "changing a die": "no-goal confirm 6412 log-summary thrown-0-1",
    "last throw": "2 confirm 611 confirm 11",
    "turn over": "confirm",
    "the score": "log-summary score points-0=2 points-1=20 add add",
    "advice to win": "use-score 666655",
    "the advisor's bonus": "confirm",
    "the end of that bonus": "hits-4",
    "setup": "tab-counter add add name-0=Léa name-1=Marie-Claire name-2=Marie-Christine "
    "name-3=Maximilien-Alexandre",
    "counter": "start",
    "counter's advice": "625143",
    "bonus": "die-4 confirm 666 confirm",
    "chain": "hits-2 mode",
    "totals": "hits-0 lower=6 total-28 total-24",
    "a total twice": "total-29*2",
    "turns": "part-turns",
    "a turn": "remove-doubt-10 turn-1",
    "correction by totals": "again",
    "before and after": "total-36 hits-6",
    "deletion": "cancel turn-2 delete",
    "players": "cancel part-players",
    "renaming": "rename-0",
    "game over": "cancel leave-1 leave-2 leave-3 part-counter",
    "review": "part-review",
    "all the mistakes": "all-mistakes",
    "a mistake asked again": "work-on-0 die-0 check",
    "games": "tab-counter part-games season",
    "solver's setup": "new-game remove-3 remove-2 name-1=Robot solver-1 thrown",
    "page's dice": "start",
    "hidden advice": "next die-0",
    "tutor": "die-1 die-2 die-3 die-4 die-5 confirm",
    "own total": "anyway",
    "solver's keep": "next confirm",
    "solver's turn": "confirm confirm",
    "tutorial": "tab-learn tutorial answer-0",
    "tutorial answered": "answer-1",
    "practice": "practice die-0 check",
    "past mistakes": "mistakes another",
    "the offer of a duel": "duel",
    "odds": "tab-odds",
    "odds' figures": "totals-summary",
    "settings": "tab-settings",
}


def tour(page):
    for name, steps in STOPS.items():
        tap(page, steps)
        page.wait_for_function(LOADED)
        yield name
