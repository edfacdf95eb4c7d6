"""Learn and Odds, as a player uses them."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from solver import Rules, advise, card, evaluate
from solver.advice.wording import amount
from solver.base.text import Text
from solver.rules.options import CHAINS
from tests.browser import tap
from tests.web.test_sparring import loaded
from tests.web.tour import SEEDED_DICE


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "answers", "taught"),
    [
        ("", "2,5,0,4,12,3,0,Before it starts,It ends,The other,3,5,6,1", "the chain ends"),
        (
            "chain-restart low-attack",
            "2,5,0,4,3,12,3,6,Before it starts,It ends,The other,3,5",
            "12 is safe too",
        ),
        (
            "chain-reroll-all throws-6 start-points=30",
            "2,5,1,4,12,6,6,Before it starts,It ends,The other,6,4",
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


@pytest.mark.slow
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
    tap(page, "reset")
    expect(page.locator("#tally")).to_have_count(0)
    tap(page, "die-0 check")
    expect(page.locator("#tally")).to_contain_text(" of 1.")


@pytest.mark.slow
def test_practice_speaks_each_throw_and_the_better_keep(visit):
    page = visit("learn/practice", "Math.random = () => 0;" + loaded("625143"))
    expect(page.locator("#speech")).to_contain_text("Throw 1: 6 5 4 3 2 1.")
    tap(page, "die-5 check")
    expect(page.locator("#speech")).to_contain_text("The solver keeps 6 5.")
    tap(page, "another")
    expect(page.locator("#speech")).to_contain_text("Throw 1: 6")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "title", "moved"),
    [
        ("low-attack", "Under 12: a bonus too", True),
        ("throws-6", "How many throws", True),
        ("chain-restart", "The chain", False),
    ],
)
def test_a_change_of_rules_skips_no_lesson(visit, change, title, moved):
    page = visit("learn")
    tap(page, "answer-1 next answer-2 next answer-0 next answer-1 next answer-2 next")
    tap(page, f"tab-settings {change} tab-learn")
    expect(page.locator(".throw h2")).to_have_text(title)
    expect(page.locator(".notice", has_text="The rules have changed")).to_have_count(int(moved))


@pytest.mark.slow
def test_learn_follows_a_change_of_rules(visit):
    page = visit("learn", SEEDED_DICE)
    tap(page, "answer-1 next answer-2 next answer-0")
    expect(page.locator(".praise")).to_be_visible()
    tap(page, "practice die-0 tab-settings throws-6 tab-learn")
    expect(page.locator(".throw h2")).to_contain_text("of 6")
    tap(page, "tutorial")
    expect(page.locator("main")).to_contain_text("There is no cap on throws")
    expect(page.locator(".answers [aria-pressed=true]")).to_have_count(0)


@pytest.mark.slow
def test_the_odds_and_the_card_on_one_page(visit):
    page = visit("odds")
    expect(page.locator("#safe-chance")).to_have_text("53.7%")
    expect(page.locator("#strategy h2")).to_be_in_viewport()
    expect(page.locator("#duel-chance")).to_have_text("Chance to win: 49.9%")
    page.click("[data-points='1 1']")
    expect(page.locator("#duel-chance")).to_contain_text("41.3%")
    expect(page.locator("#going")).to_contain_text(
        "33 or more 17.31% of the time, against 13.60% when playing for points. That costs 0.38"
    )
    expect(page.locator("#totals tr", has_text=re.compile("^33"))).to_contain_text("13.60%")
    expect(page.locator("#strategy")).to_contain_text("best play for points in every position")
    expect(page.locator("#strategy")).to_contain_text("On throw 3, keep every 4 too.")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1


@pytest.mark.slow
def test_the_charts_say_what_they_play_for(visit):
    page = visit("odds")
    charts = page.locator(".card:has(#totals, #damages)")
    expect(charts).to_contain_text(["best play for points"] * 2)
    tap(page, "tab-settings objective-safe tab-odds")
    expect(charts).to_contain_text(["lose nothing as often as possible, as chosen in Settings"] * 2)


@pytest.mark.slow
def test_every_figure_for_the_card_is_that_of_evaluate(visit):
    page, text = visit(), Text()
    for chain, throws, low in product(CHAINS, (4, 6), ("off", "attack")):
        rules = Rules(chain=chain, throws=throws, low=low)
        evaluated = evaluate("card", rules)
        tap(page, f"tab-settings chain-{chain} throws-{throws} low-{low} tab-odds")
        note = page.locator("#safe-chance + p")
        expect(note).to_contain_text(f"it is {text.percent(evaluated.safe)}.")
        shown = re.findall(r"<?\d+\.\d+", page.inner_text("#verdict"))
        # The worst mistake may lie in a position that the card never leads to.
        worst = card(rules).worst
        costs = [evaluated.cost, worst.cost] if worst else []
        assert all(each.cost <= worst.cost for each in evaluated.mistakes)
        for figure, cost in zip(shown, [each for each in costs if each], strict=True):
            assert figure in (amount(text, "net", cost, fine=fine) for fine in (True, False))


def test_no_card_has_a_strategys_code_or_the_notation_of_a_position(site):
    cards = [content.decode() for name, content in site.items() if name.startswith("data/card-")]
    assert len(cards) == 12
    assert re.findall(r"\d/\d|(?:keep|garder):\d", "".join(cards)) == []
