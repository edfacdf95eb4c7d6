"""Review, and past mistakes asked again."""

import json

from playwright.sync_api import expect

from solver import advise
from solver.base.text import Text
from tests.browser import tap
from tests.helpers import EXAMPLE
from tests.web.helpers import expect_notice

CARELESS = "throw 665211\nkeep 1\nthrow 66521\nkeep 2\nthrow 6652\nkeep 6652\n"
"""A turn of three mistakes, which loses 8 points."""
DUEL = "6x6 game 1\nplayers Léa, Tom\ntotal 22\nthrow 625143\nkeep 654\nthrow 666\nkeep 666\npass"


def opened(visit, tab, *records):
    games = {
        f"sixbysix.game.{number}": json.dumps({"version": 2, "record": record, "started": number})
        for number, record in enumerate(records, 1)
    }
    return visit(tab, stored=games)


def test_the_review_and_the_table_by_name(visit, ask):
    page, text = visit("games"), Text()
    page.set_input_files("#picker", EXAMPLE)
    review = ask("review", EXAMPLE)
    lea, throw = review["players"][0], review["mistakes"][0]["position"].count("/") + 1
    tap(page, "season")
    expect(page.locator(".season td").nth(0)).to_have_text(text.percent(lea["cost"] / 5, 2))
    tap(page, "review-0")
    expect(page.locator(".accounts td").nth(0)).to_have_text("+" + text.percent(lea["luck"]))
    expect(page.locator(".mistakes h3")).to_have_text(
        f"Turn 1, throw {throw}: error, cost {text.percent(lea['cost'])}"
    )
    drawn = [each.get_attribute("aria-label") for each in page.locator(".mistakes .handful").all()]
    assert drawn == ["6 6 5", "5", "5 4"]
    expect(page.locator(".chart polyline")).to_have_count(2)


def test_each_of_four_players_finds_all_of_their_own_mistakes(visit):
    page = opened(visit, "review", "6x6 game 1\nplayers A, B, C, D\n" + CARELESS * 13)
    counts = {"A": 12, "B": 9, "C": 9, "D": 9}
    expect(page.locator(".culprit")).to_have_text([f"{k} {n} mistakes" for k, n in counts.items()])
    for seat, (name, count) in enumerate(counts.items()):
        tap(page, f"mistakes-{seat}")
        movers = page.locator(".mistakes .standing:first-child bdi")
        expect(movers).to_have_text([name] * count)


def test_a_mistake_has_its_score_and_reason_and_is_replayed_at_that_score(visit):
    page = opened(visit, "review", DUEL)
    advice = advise("625143", points=(36, 28))
    chances = [Text().percent(each.win) for each in (advice.advised, advice.option("654"))]
    mistake = page.locator(".mistakes li", has_text="Turn 2, throw 1")
    expect(mistake).to_contain_text("Tom (36) · Léa (28)")
    assert all(chance in mistake.locator(".why").text_content() for chance in chances)

    tap(page, "replay-2")
    expect(page.locator("#at-score")).to_have_text("Tom (36) · Léa (28)")
    expect(page.locator(".slot[aria-pressed=false]")).to_have_count(6)
    tap(page, "die-0 die-1")
    page.dblclick("#check")
    page.reload()
    expect(page.locator(".praise")).to_contain_text("6 5")
    expect(page.locator(".verdict")).to_contain_text("the choice was to keep 6 5 4")
    assert all(chance in page.inner_text(".why") for chance in chances)


def test_learn_asks_a_players_mistakes_from_every_game_worst_first(visit):
    page = opened(visit, "learn/mistakes", DUEL, f"6x6 game 1\nplayers Zoé, tom\n{CARELESS}")
    tap(page, "whose=Tom")
    expect(page.locator("#tally")).to_have_text("Tom: mistake 1 of 2, worst first.")
    tap(page, "answer-pass check")
    expect(page.locator(".priced")).to_have_text("Not quite.")
    expect(page.locator(".why")).to_contain_text("Take the bonus")
    tap(page, "another die-5 check")
    expect(page.locator(".priced")).to_contain_text("Keeping 1 costs")
    tap(page, "another answer-bonus check")
    expect(page.locator(".praise")).to_have_text("Right.")
    tap(page, "whose=Zoé")
    expect(page.locator("#tally")).to_have_text("Zoé: mistake 1 of 3, worst first.")


def test_a_game_kept_by_totals_says_that_a_review_needs_the_dice(visit):
    page = opened(visit, "review", "6x6 game 1\nplayers A, B\ntotal 22\ntotal 33\nhits 1\nhits 0")
    expect_notice(page, "A review needs the dice")
    expect(page.locator("main")).not_to_contain_text("No mistakes")
    expect(page.locator(".accounts")).to_have_count(0)
    tap(page, "part-games season")
    expect(page.locator(".season td")).to_have_text(["\u2013"] * 4)
    tap(page, "tab-learn mistakes")
    expect(page.locator("main")).to_contain_text("No mistake to go over")


def test_a_player_whose_dice_were_not_entered_gets_no_figures(visit):
    page = opened(visit, "review", DUEL)
    expect_notice(page, "1 of the 2 turns has only a total")
    expect(page.locator(".accounts tr", has_text="Léa").locator("td")).to_have_text(["\u2013"] * 2)
    expect(page.locator(".culprit").first).to_have_text("Léa no dice entered")
