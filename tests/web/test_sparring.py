"""Playing against the solver, and with the page's dice."""

import pytest
from playwright.sync_api import expect

from solver.play.record import read_record
from tests.browser import tap
from tests.web.helpers import expect_notice, expect_points, stored_game
from tests.web.tour import SEEDED_DICE

pytestmark = pytest.mark.slow


def loaded(faces):
    """A script that has the page throw these faces, again and again."""
    return f"""{{ let thrown = 0;
      crypto.getRandomValues = (bytes) => bytes.fill("{faces}"[thrown++ % {len(faces)}] - 1); }}"""


def test_a_game_against_the_solver(visit, ask, tmp_path):
    page = visit("settings", SEEDED_DICE)
    tap(page, "start-points=12 tab-counter solver-1 thrown start next")
    expect(page.locator(".advised")).to_have_count(0)
    expect(page.locator("#undo")).to_be_disabled()
    tap(page, "die-0 die-1 die-2 die-3 die-4 die-5 confirm*2")
    expect_notice(page, "That would be a blunder")
    assert "keep" not in stored_game(page)
    tap(page, "undo " * 6)
    due = "#rematch, #next:enabled, .choosing #hint"
    while (name := page.wait_for_selector(due).get_attribute("id")) != "rematch":
        tap(page, "hint confirm" if name == "hint" else name)
    (tmp_path / "game").write_text(stored_game(page))
    solver = ask("review", tmp_path / "game")["players"][1]
    assert (solver["name"], solver["cost"], solver["decisions"] > 3) == ("Solver 2", 0, True)
    assert read_record(stored_game(page)).history.now.winner


def test_the_last_throw_and_the_chain_are_large(visit):
    page = visit("counter", loaded("666655" + "441234" + "412"))
    tap(page, "solver-1 thrown start next hint confirm")
    expect(page.locator(".stage .advised")).to_have_text("Total 34")
    tap(page, "next next")
    assert page.get_attribute(".fallen .handful", "aria-label") == "4"
    assert page.get_attribute(".kept .handful", "aria-label") == "4 4 4"
    expect(page.locator(".stage .advised")).to_have_text("Solver 2 loses 16")
    assert page.locator(".fallen .die").first.evaluate("(die) => die.clientWidth") > 70
    expect_points(page, 36, 20)
    expect(page.locator("#undo")).to_be_disabled()


@pytest.mark.parametrize(
    "steps", ["thrown start next hint confirm", "start mode total-34"], ids=["thrown", "real"]
)
def test_the_tutor_treats_a_bonus_as_it_does_a_keep(visit, steps):
    page = visit("counter", loaded("666655"), viewport={"width": 360, "height": 640})
    tap(page, f"solver-1 {steps}")
    expect(page.locator("main")).not_to_contain_text("Take the bonus")
    tap(page, "pass*2")
    expect_notice(page, "That would be a blunder")
    assert "pass" not in stored_game(page)
    tap(page, "hint")
    expect(page.locator("main")).to_contain_text("Take the bonus")
    tap(page, "pass anyway")
    assert stored_game(page).endswith("pass\n")


def test_a_player_who_is_out_can_skip_to_the_end(visit):
    page = visit("counter", SEEDED_DICE)
    tap(page, "add solver-1 solver-2 start mode total-30")
    page.wait_for_selector("#next:enabled")
    expect(page.locator("#skip")).to_have_count(0)
    tap(page, "part-players leave-0 part-counter skip")
    winner = read_record(stored_game(page)).history.now.winner
    expect(page.locator(".status")).to_have_text(f"{winner} wins!")


def test_the_solver_plays_on_when_its_table_hangs(visit):
    page = visit("counter")
    page.route("**/*.bin", lambda _: None)
    page.clock.install()
    tap(page, "solver-0 start")
    expect(page.locator("main")).to_contain_text("Loading…")
    page.clock.fast_forward(5000)
    tap(page, "next")
    expect(page.locator(".stage")).to_contain_text("Solver 1 keeps")


def test_the_pages_dice_are_fair(visit):
    """Each byte once, so each face must come equally often."""
    counting = "{ let byte = 251; crypto.getRandomValues = (bytes) => bytes.fill(byte++ % 256); }"
    faces = visit("", counting).evaluate("async () => (await import('./ui/dice.js')).roll(252)")
    assert [faces.count(face) for face in range(1, 7)] == [42] * 6
