"""Games go out to a file, and arrive whole on another phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.helpers import EXAMPLE, ROOT
from tests.web.helpers import RECORDS, expect_notice, exported, fixture

pytestmark = pytest.mark.slow

SAMPLE = ROOT / "tests/fixtures/page-export-v1.txt"
STORED = """Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith("sixbysix.game")))"""
PLAIN = "6x6 game 1\nplayers Léa, Tom\ntotal 28\n"


def give(page, *contents):
    page.wait_for_selector("#import")
    files = [
        {"name": f"file{number}.txt", "mimeType": "text/plain", "buffer": content}
        for number, content in enumerate(contents, 1)
    ]
    page.set_input_files("#picker", files)


def export(page, button="part-games export-all"):
    return exported(page, button).path().read_bytes()


def expect_news(page, words):
    expect(page.locator(".feedback .praise")).to_have_text(words)


def test_games_arrive_whole_on_another_phone_and_open_in_review(visit, ask):
    home = visit("counter", timezone_id="Pacific/Auckland")
    home.clock.set_fixed_time("2026-03-01T20:30:05Z")
    tap(home, "name-0=Léa name-1=A/B solver-1 start mode total-28 part-games")
    give(home, EXAMPLE.read_bytes())
    expect_news(home, "1 game was added.")
    download = exported(home, "export-all")
    assert download.suggested_filename == "6x6-2026-03-02-093005-Léa-Tom-A-B.txt"
    assert ask("review", download.path())["players"][0]["games"] == 2

    away = visit("games")
    for news in ("2 games were added.", "2 games were here already."):
        give(away, download.path().read_bytes())
        expect_news(away, news)
        assert away.evaluate(STORED) == home.evaluate(STORED)


def test_the_sample_of_version_1_opens_whole(visit, ask):
    page = visit("games")
    give(page, SAMPLE.read_bytes())
    expect_news(page, "1 game was added.")
    (stored,) = map(json.loads, page.evaluate(STORED).values())
    assert (stored["started"], stored["solver"]) == (1772397005000, ["Robot"])
    assert ask("review", SAMPLE)["players"][1]["name"] == "Robot"


@pytest.mark.parametrize("stored", [None, {"sixbysix.game": fixture("game-v1")}], ids=["v2", "v1"])
def test_a_game_that_was_played_on_elsewhere_replaces_the_stored_one(visit, stored):
    home, away = visit("counter", stored=stored), visit("games")
    tap(home, "hits-0 mode" if stored else "start mode total-28")
    give(away, export(home))
    tap(away, "resume-0 mode total-20")
    give(home, export(away))
    if stored:  # The game of version 1 has no identity.
        tap(home, "keep-file")
    expect_news(home, "1 game was brought up to date.")
    assert list(home.evaluate(RECORDS).values()) == list(away.evaluate(RECORDS).values())


@pytest.mark.parametrize(
    ("choice", "totals"), [("stored", ["29"]), ("file", ["25"]), ("both", ["25", "29"])]
)
def test_the_player_chooses_between_two_versions(visit, choice, totals):
    page = visit("counter")
    tap(page, "start mode total-29")
    give(page, export(page).replace(b"total 29", b"total 25"))
    expect(page.locator(".version")).to_contain_text(["Player 1 (35)", "Player 1 (31)"])
    tap(page, f"keep-{choice}")
    assert sorted(record.split()[-1] for record in page.evaluate(RECORDS).values()) == totals


def test_an_import_never_overwrites_a_game_that_cannot_be_read(visit):
    label = json.loads(SAMPLE.read_text("utf-8").splitlines()[1].partition(":")[2])
    key = f"sixbysix.game.{label['id']}"
    page = visit("games", stored={key: "damaged"})
    give(page, SAMPLE.read_bytes())
    expect_news(page, "1 game was added.")
    assert page.evaluate(STORED)[key] == "damaged"


def test_unicode_with_its_mark_reads_as_utf_8_does(visit):
    page = visit("games")
    marked = "\ufeff" + PLAIN.replace("\n", "\r\n")
    give(page, PLAIN.encode(), *map(marked.encode, ["utf-8", "utf-16-le", "utf-16-be"]))
    expect_news(page, "1 game was added. 3 games were here already.")


def test_a_file_that_is_refused_says_why_and_stops_no_other(visit):
    page, sample = visit("games"), SAMPLE.read_bytes()
    encodings = "cp1252", "mac-roman", "utf-16-le", "utf-32"
    causes = dict.fromkeys(map(PLAIN.encode, encodings), "Save As with the encoding UTF-8") | {
        f"{PLAIN}roll 37".encode(): 'Line 4: "roll 37" cannot be read',
        sample.replace(b'"solver":[', b'"solver":'): "Line 2 is damaged",
        sample.replace(b"2026-03", b"March"): "Line 2 is damaged",
        sample.replace(b'"version":1', b'"version":2'): "Line 2 comes from a newer version",
    }
    for content, cause in causes.items():
        give(page, content)
        expect_notice(page, cause)
        tap(page, "part-counter part-games")
    assert page.evaluate(RECORDS) == {}
    give(page, b"", sample)
    expect_notice(page, "file1.txt was not imported. This is not a game record")
    expect_news(page, "1 game was added.")


def test_an_import_says_that_the_solvers_player_was_renamed_and_how_to_mend_it(visit):
    page = visit("games")
    give(page, SAMPLE.read_bytes().replace(b", Robot", b", Zed").replace(b"Robot:", b"Zed:"))
    expect_notice(page, "The solver played for Robot, but the file has no player of that name")
    tap(page, "resume-0 part-players rename-1 new-name=Robot new-name-submit")
    (stored,) = map(json.loads, page.evaluate(STORED).values())
    assert stored["solver"] == ["Robot"]
    assert ", Robot" in stored["record"]


def test_a_line_of_a_title_that_may_be_a_turn_is_shown(visit):
    page = visit("games")
    give(page, f"{PLAIN}totl 25\n{PLAIN.replace('Tom', 'Zoé')}".encode())
    expect_news(page, "2 games were added.")
    expect_notice(page, "totl 25")
