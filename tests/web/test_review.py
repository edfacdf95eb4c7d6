"""Review, and past mistakes asked again."""

import json
import re

import pytest
from playwright.sync_api import expect

from solver import advise
from solver.base.text import Text
from tests.browser import tap
from tests.helpers import EXAMPLE
from tests.web.helpers import expect_notice

CARELESS = "throw 665211\nkeep 1\nthrow 66521\nkeep 2\nthrow 6652\nkeep 6652\n"
"""A turn of three mistakes, which loses 8 points."""
SETTLES = "throw 666661\nkeep 6666\nthrow 51\nkeep 51\n"
"""A turn that stops on 30, though its 1 could only do better."""
DUEL = "6x6 game 1\nplayers Léa, Tom\ntotal 22\nthrow 625143\nkeep 654\nthrow 666\nkeep 666\npass"


def opened(visit, tab, *records):
    games = {
        f"sixbysix.game.{number}": json.dumps({"version": 2, "record": record, "started": number})
        for number, record in enumerate(records, 1)
    }
    return visit(tab, stored=games)


@pytest.mark.slow
def test_the_review_and_the_table_by_name(visit, ask):
    page, text = visit("games"), Text()
    page.set_input_files("#picker", EXAMPLE)
    review = ask("review", EXAMPLE)
    lea, throw = review["players"][0], review["mistakes"][0]["position"].count("/") + 1
    tap(page, "season")
    expect(page.locator(".season td").nth(0)).to_have_text(text.percent(lea["cost"] / 5, 2))
    tap(page, "review-0 all-mistakes")
    expect(page.locator(".accounts td").nth(0)).to_have_text("+" + text.percent(lea["luck"]))
    expect(page.locator(".mistakes h3")).to_have_text(
        f"Turn 1, throw {throw}: error, cost {text.percent(lea['cost'])}"
    )
    drawn = [each.get_attribute("aria-label") for each in page.locator(".mistakes .handful").all()]
    assert drawn == ["6 6 5", "5", "5 4"]
    expect(page.locator(".chart polyline")).to_have_count(2)


@pytest.mark.slow
def test_each_of_four_players_finds_all_of_their_own_mistakes(visit):
    page = opened(visit, "review", "6x6 game 1\nplayers A, B, C, D\n" + CARELESS * 13)
    counts = {"A": 12, "B": 9, "C": 9, "D": 9}
    tap(page, "all-mistakes")
    for name, count in counts.items():
        tap(page, f"whose={name}")
        expect(page.locator("#all-mistakes")).to_have_text(f"See all {count} mistakes")
        movers = page.locator(".mistakes .standing:first-child bdi")
        expect(movers).to_have_text([name] * count)


@pytest.mark.slow
def test_a_mistake_has_its_score_and_reason_and_is_replayed_at_that_score(visit):
    page = opened(visit, "review", DUEL)
    tap(page, "all-mistakes")
    why = advise("625143", points=(36, 28), tried="654").why()
    mistake = page.locator(".mistakes li", has_text="Turn 2, throw 1")
    expect(mistake).to_contain_text("Tom (36) · Léa (28)")
    expect(mistake.locator(".why")).to_have_text(why)

    tap(page, "replay-2")
    expect(page.locator("#at-score")).to_have_text("Tom (36) · Léa (28)")
    expect(page.locator(".slot[aria-pressed=false]")).to_have_count(6)
    tap(page, "die-0 die-1")
    page.dblclick("#check")
    page.reload()
    expect(page.locator(".praise")).to_contain_text("6 5")
    expect(page.locator(".verdict")).to_contain_text("the choice was to keep 6 5 4")
    expect(page.locator(".why")).to_have_text(why)


@pytest.mark.slow
def test_learn_asks_a_players_mistakes_from_every_game_worst_first(visit):
    page = opened(visit, "learn/mistakes", DUEL, f"6x6 game 1\nplayers Zoé, tom\n{CARELESS}")
    tap(page, "whose=Tom")
    expect(page.locator("#tally")).to_have_text("Tom: mistake 1 of 2, worst first.")
    tap(page, "answer-pass check")
    expect(page.locator(".priced")).to_have_text("Not quite.")
    expect(page.locator(".why")).to_contain_text("Take the bonus")
    tap(page, "another die-5 check")
    expect(page.locator(".priced")).to_contain_text("Keeping 1 costs")
    tap(page, "another")
    expect(page.locator("#tally")).to_have_text("Right answers for Tom: 0 of 2.")
    tap(page, "ask-missed answer-bonus check")
    expect(page.locator(".praise")).to_have_text("Right.")
    tap(page, "whose=Zoé")
    expect(page.locator("#tally")).to_have_text("Zoé: mistake 1 of 3, worst first.")


@pytest.mark.slow
def test_a_game_kept_by_totals_says_that_a_review_needs_the_dice(visit):
    page = opened(visit, "review", "6x6 game 1\nplayers A, B\ntotal 22\ntotal 33\nhits 1\nhits 0")
    expect_notice(page, "A review needs the dice")
    expect(page.locator("main")).not_to_contain_text("No mistakes")
    expect(page.locator(".accounts")).to_have_count(0)
    tap(page, "part-games season")
    expect(page.locator(".season td")).to_have_text(["\u2013"] * 4)
    tap(page, "tab-learn mistakes")
    expect(page.locator("main")).to_contain_text("No mistake to go over")


@pytest.mark.slow
def test_a_player_whose_dice_were_not_entered_gets_no_figures(visit):
    page = opened(visit, "review", DUEL)
    page.locator("#meaning").scroll_into_view_if_needed()
    expect_notice(page, "1 of the 2 turns has only a total")
    expect(page.locator(".accounts tr", has_text="Léa").locator("td")).to_have_text(["\u2013"] * 2)
    expect(page.locator("h2").first).to_have_text("Tom: costliest habits")
    expect(page.locator("#whose")).to_have_count(0)


@pytest.mark.slow
def test_the_review_leads_with_the_habits_that_the_command_names(visit, cli, ask, tmp_path):
    record = "6x6 game 1\nplayers A, B\n" + (CARELESS + SETTLES) * 2 + SETTLES + CARELESS
    (tmp_path / "game").write_text(record)
    printed = " ".join(cli("review", tmp_path / "game").out.split())
    page = opened(visit, "review", record)
    for player in ask("review", tmp_path / "game")["players"]:
        tap(page, f"whose={player['name']}")
        habits = page.locator(".card:first-child .habits li").all()
        assert len(habits) == len(player["habits"]) > 1
        for habit in habits:
            name, share = habit.locator("h3, h3 + p").all_inner_texts()
            assert " ".join(f"{name}: {share}".split()) in printed
        for words in page.locator(".example .why").all_inner_texts()[:2]:
            assert " ".join(words.split()) in printed
    expect(page.locator(".mistakes")).to_have_count(0)


@pytest.mark.slow
def test_one_habit_is_asked_once_for_each_position_until_all_is_done(visit):
    record = "6x6 game 1\nplayers A, B\n" + (SETTLES + "total 30\n") * 3 + CARELESS
    page = opened(visit, "review", record)
    page.locator(".habits li", has_text="Stopping too soon").locator("button").click()
    expect(page.locator("#habit option:checked")).to_have_text("Stopping too soon")
    expect(page.locator("#tally")).to_have_text("A: mistake 1 of 2, worst first.")
    expect(page.locator("#speech")).to_contain_text("Throw 2, with 6 6 6 6 kept: 5 1.")
    tap(page, "die-0 check another die-3 check")
    expect(page.locator("#speech")).to_contain_text("The solver keeps 6 6 5.")
    tap(page, "another")
    expect(page.locator("#tally")).to_have_text("Right answers for A: 1 of 2.")
    tap(page, "ask-missed die-0 die-1 die-2 check another")
    page.reload()
    expect(page.locator("h2")).to_have_text("All done")
    tap(page, "habit=All_of_them")
    expect(page.locator("#tally")).to_have_text("A: mistake 1 of 5, worst first.")


@pytest.mark.slow
def test_back_from_a_question_finds_the_review_where_it_was(visit):
    page = opened(visit, "review", "6x6 game 1\nplayers A, B\n" + CARELESS * 7)
    tap(page, "all-mistakes")
    last = page.locator(".mistakes button").last
    last.scroll_into_view_if_needed()
    place = last.bounding_box()
    last.click()
    page.wait_for_selector("#check")
    page.go_back()
    expect(last).to_be_in_viewport()
    assert last.bounding_box() == place


@pytest.mark.slow
def test_the_statistics_count_finished_games_and_the_worst_habit_and_name_the_rules(visit):
    header = "6x6 game 1\nplayers A, B\n"
    won, better = f"{header}{SETTLES}total 6\ntotal 30\ntotal 6", f"{header}throw 555556\nkeep 6"
    page = opened(visit, "games", won, better, header)
    tap(page, "season")
    expect(page.locator(".season small")).to_have_text(["1 won of 1", "0 won of 1"])
    expect(page.locator("#halves")).to_contain_text(
        re.compile(r"1 of \d decisions in the first game")
    )
    expect(page.locator("main")).to_contain_text("Rules: 36 points")
    expect(page.locator("main")).not_to_contain_text("The rules differ")
    page = opened(visit, "games", won, header + "rules start=9")
    tap(page, "season")
    expect(page.locator("main")).to_contain_text("The rules differ")


@pytest.mark.slow
def test_the_races_bonus_call_is_no_mistake_and_no_question(visit):
    record = "6x6 game 1\nplayers A, B, C\nrules chain=restart\npoints 3, 2, 12\ntotal 31\nhits 0"
    page = opened(visit, "review", record)
    expect_notice(page, "A review needs the dice")
    expect(page.locator(".habits")).to_have_count(0)
    tap(page, "tab-learn mistakes")
    expect(page.locator("main")).to_contain_text("No mistake to go over")
