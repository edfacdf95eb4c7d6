"""Learn and Odds, as a player uses them."""

import re

import pytest
from playwright.sync_api import expect

from solver import advise
from tests.browser import tap
from tests.web.tour import SEEDED_DICE


@pytest.mark.parametrize(
    ("settings", "answers", "taught"),
    [
        ("", "2,5,0,4,12,3,0,Before it starts,It ends,The other", "the chain ends"),
        (
            "chain-restart low-attack",
            "2,5,0,4,3,12,3,6,Before it starts,It ends,The other",
            "12 is safe too",
        ),
        (
            "chain-reroll-all throws-6 start-points=30",
            "2,5,1,4,12,6,6,Before it starts,It ends,The other",
            "starts with 30",
        ),
    ],
)
def test_the_tutorial_teaches_the_rules_chosen(visit, settings, answers, taught):
    page, read = visit("settings", viewport={"width": 360, "height": 640}), ""
    tap(page, f"{settings} tab-learn")
    for answer in answers.split(","):
        page.wait_for_selector(".answers")
        labels = page.locator(".answers button").all_inner_texts()
        tap(page, f"answer-{(labels.index(answer) + 1) % 3}")
        expect(page.locator(".priced")).to_have_text(re.compile(r"Not quite\. \w"))
        assert page.locator("#next:disabled, .wrong").count() == 2
        tap(page, f"answer-{labels.index(answer)}")
        expect(page.locator(".praise")).to_be_in_viewport(ratio=1)
        read += page.inner_text("main")
        tap(page, "next")
    assert taught in read
    expect(page.locator("#check")).to_be_visible()


def test_practice(visit):
    page, cost = visit("learn"), 0
    tap(page, "practice")
    for count in (1, 2, 3):
        tap(page, "die-0")
        dice = [int(die.get_attribute("aria-label")[-1]) for die in page.locator(".slot").all()]
        kept = "".join(each.get_attribute("aria-label") for each in page.locator(".handful").all())
        throw = int(page.inner_text("h2").split()[1])
        cost += advise(dice, kept=kept, throw=throw).option(dice[:1]).cost
        tap(page, "check")
        shown = re.search(r"of (\d+)\..* ([\d.]+)\.", page.inner_text("#tally"))
        assert (int(shown[1]), float(shown[2])) == (count, pytest.approx(cost, abs=0.0051))
        tap(page, "another")


def test_learn_follows_a_change_of_rules(visit):
    page = visit("learn", SEEDED_DICE)
    tap(page, "answer-1 next answer-2 next answer-0")
    expect(page.locator(".praise")).to_be_visible()
    tap(page, "practice die-0 tab-settings throws-6 tab-learn")
    expect(page.locator(".throw h2")).to_contain_text("of 6")
    tap(page, "tutorial")
    expect(page.locator("main")).to_contain_text("There is no cap on throws")
    expect(page.locator(".answers [aria-pressed=true]")).to_have_count(0)


def test_learn_offers_a_game_against_the_solver(visit):
    page = visit("learn")
    tap(page, "duel own-name=Léa own-name-submit next")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Léa", "Solver"])
    expect(page.locator("#hint")).to_be_visible()


def test_the_odds_and_the_card_on_one_page(visit):
    page = visit("odds")
    expect(page.locator("#safe-chance")).to_have_text("53.7%")
    expect(page.locator("#strategy h2")).to_be_in_viewport()
    expect(page.locator("#duel-chance")).to_have_text("Chance to win: 49.9%")
    page.click("[data-points='1 1']")
    expect(page.locator("#duel-chance")).to_contain_text("41.3%")
    expect(page.locator("#going")).to_contain_text(
        "33 or more 17.31% of the time, against 13.60% under usual play. That costs 0.38"
    )
    expect(page.locator("#totals tr", has_text=re.compile("^33"))).to_contain_text("13.60%")
    expect(page.locator("#strategy")).to_contain_text("best play for points in every position")
    expect(page.locator("#strategy")).to_contain_text("On throw 3, keep the 4s too.")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
