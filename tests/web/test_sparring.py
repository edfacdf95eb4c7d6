"""Playing against the solver, and with the page's dice."""

from random import Random

import pytest
from playwright.sync_api import expect

from solver.play.record import read_record
from tests.browser import tap
from tests.web.helpers import expect_notice, expect_points, stored_game
from tests.web.tour import SEEDED_DICE

HURRY = ".clock::after { animation: step 1ms infinite !important }"
"""A style under which whatever goes on by itself takes one frame for each step."""

PLAY_WELL = """async () => {
  const { current } = await import("./state/current.js");
  const { toWin } = await import("./state/tables.js");
  const { livingPoints } = await import("./logic/engine.js");
  const find = (selector) => document.querySelector(selector);
  let taps = 0;
  const press = (selector) => (find(selector).click(), (taps += 1));
  while (!find("#rematch")) {
    const { rules, now } = current().game;
    if (find(".choosing")) {
      for (const face of toWin(rules, livingPoints(now)).options(now.thrown)[0].keep)
        press(`.slot[aria-pressed=false][aria-label$="${face}"]`);
      press("#confirm");
    } else if (find("#next:enabled:not(.clock)")) press("#next");
    else await new Promise(requestAnimationFrame);
  }
  return taps;
}"""
"""Play a duel to its end with the best keeps, and count the taps."""

DUELS = """(faces, count) => m.span(1, count).map(() => {
  const game = m.newGame(m.USUAL, ["A", "B"]);
  for (let { now, rules } = game; now.due !== "over"; now = game.now) {
    const kind = now.due === "keep" ? "keep" : now.chainDice ? "bonus" : "throw";
    const values = kind === "keep"
      ? m.toWin(rules, m.livingPoints(now)).options(now.thrown)[0].keep
      : faces.splice(-m.diceDue(now));
    game.play({ kind, values });
  }
  return m.writeRecord(game);
})"""
TAPS = """(records) => records.map((record) => {
  const steps = m.readRecords(record)[0].entries.flatMap((entry) => entry.steps());
  return m.sum(steps.map(({ event: { values }, before: { due, living } }) => {
    return living[0] ? 0 : { turn: 1, keep: values.length + 1, bonus: 1 }[due] ?? 0;
  }));
})"""


def loaded(faces):
    """A script that has the page throw these faces, again and again."""
    return f"""{{ let thrown = 0;
      crypto.getRandomValues = (bytes) => bytes.fill("{faces}"[thrown++ % {len(faces)}] - 1); }}"""


def duel(visit, script):
    page = visit("learn/duel", script)
    tap(page, "own-name=Léa own-name-submit")
    page.wait_for_selector(".scoreboard small:not(:has-text('≈'))")
    return page


@pytest.mark.slow
def test_a_game_against_the_solver(visit, ask, tmp_path):
    page = visit("settings", SEEDED_DICE)
    tap(page, "start-points=12 tab-learn duel own-name-submit next")
    expect(page.locator(".advised")).to_have_count(0)
    expect(page.locator("#undo")).to_be_disabled()
    tap(page, "die-0 die-1 die-2 die-3 die-4 die-5 confirm*2")
    expect_notice(page, "That would be a blunder")
    assert "keep" not in stored_game(page)
    tap(page, "undo " * 6)
    page.add_style_tag(content=HURRY)
    page.evaluate(PLAY_WELL)
    (tmp_path / "game").write_text(stored_game(page))
    solver = ask("review", tmp_path / "game")["players"][1]
    assert (solver["name"], solver["cost"], solver["decisions"] > 3) == ("Solver", 0, True)
    assert read_record(stored_game(page)).history.now.winner


@pytest.mark.slow
def test_a_duel_takes_at_most_a_hundred_taps_on_average(visit, node):
    """One duel on the page shows that its record gives its taps, and many records give the mean."""
    page = duel(visit, SEEDED_DICE)
    page.add_style_tag(content=HURRY)
    taps = page.evaluate(PLAY_WELL)
    faces = Random(0).choices(range(1, 7), k=20_000)
    counts = node(TAPS, [stored_game(page), *node(DUELS, faces, 30)])
    assert counts[0] == taps
    assert sum(counts) / len(counts) <= 100


def test_a_keep_shows_its_sum_and_throws_the_rest_for_good(visit):
    page = duel(visit, loaded("625143" + "6412"))
    tap(page, "next")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Léa", "Solver"])
    expect(page.locator("#hint")).to_be_visible()
    expect(page.locator("#speech")).to_contain_text("Throw 1: 6 5 4 3 2 1.")
    tap(page, "die-0 die-1")
    expect(page.locator("#kept-sum")).to_have_text("Sum of the kept dice: 11")
    expect(page.locator("#confirm")).to_contain_text("throw again")
    tap(page, "confirm")
    assert stored_game(page).endswith("keep 65\nthrow 6421\n")
    expect(page.locator("#undo")).to_be_disabled()
    tap(page, "die-0")
    expect(page.locator("#kept-sum")).to_contain_text("17")
    tap(page, "die-1 die-2 die-3 confirm anyway tab-learn")
    expect(page.locator(".standing")).to_have_text(["Léa (30)", "Solver (36)"])
    tap(page, "resume-duel")
    expect_points(page, 30, 36)


@pytest.mark.slow
def test_the_solver_plays_by_itself_only_while_it_is_watched_and_not_paused(visit):
    page = duel(visit, loaded("555555"))
    tap(page, "next die-0 die-1 die-2 die-3 die-4 die-5 confirm tab-odds")
    before = stored_game(page)
    hurry = page.add_style_tag(content=HURRY)
    page.wait_for_timeout(200)
    hurry.evaluate("(style) => style.remove()")
    tap(page, "tab-counter next")
    page.reload()
    page.add_style_tag(content=HURRY)
    expect(page.locator("#next")).to_have_text("Play on")
    page.wait_for_timeout(200)
    assert stored_game(page) == before

    tap(page, "confirm")
    expect(page.locator(".stage")).to_contain_text("Solver keeps 5 5 5 5 5 5")
    expect(page.locator(".why")).to_contain_text("Thrown again")
    tap(page, "next")
    expect(page.locator("#next")).to_have_text("Throw")
    assert len(read_record(stored_game(page)).history.turns) == 2


@pytest.mark.slow
def test_the_last_throw_and_the_chain_are_large(visit):
    page = visit("counter", loaded("666655" + "441234" + "412"))
    tap(page, "solver-1 thrown start next hint confirm")
    expect(page.locator(".stage .advised")).to_have_text("Total 34")
    tap(page, "next next confirm")
    assert page.get_attribute(".fallen .handful", "aria-label") == "4"
    assert page.get_attribute(".kept .handful", "aria-label") == "4 4 4"
    expect(page.locator(".stage .advised")).to_have_text("Solver 2 loses 16")
    assert page.locator(".fallen .die").first.evaluate("(die) => die.clientWidth") > 70
    expect_points(page, 36, 20)
    expect(page.locator("#undo")).to_be_disabled()


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_player_who_is_out_can_skip_to_the_end(visit):
    page = visit("counter", SEEDED_DICE)
    tap(page, "add solver-1 solver-2 start mode total-30")
    page.wait_for_selector("#next:enabled")
    expect(page.locator("#skip")).to_have_count(0)
    tap(page, "part-players leave-0 part-counter skip")
    winner = read_record(stored_game(page)).history.now.winner
    expect(page.locator(".status")).to_have_text(f"{winner} wins!")


@pytest.mark.slow
def test_the_solver_plays_on_when_its_table_hangs(visit):
    page = visit("counter")
    page.route("**/*.bin", lambda _: None)
    page.clock.install()
    tap(page, "solver-0 start")
    expect(page.locator("main")).to_contain_text("Loading…")
    page.clock.fast_forward(5000)
    tap(page, "next")
    expect(page.locator(".stage")).to_contain_text("Solver 1 keeps")


@pytest.mark.slow
def test_the_pages_dice_are_fair(visit):
    """Each byte once, so each face must come equally often."""
    counting = "{ let byte = 251; crypto.getRandomValues = (bytes) => bytes.fill(byte++ % 256); }"
    faces = visit("", counting).evaluate("async () => (await import('./ui/dice.js')).roll(252)")
    assert [faces.count(face) for face in range(1, 7)] == [42] * 6
