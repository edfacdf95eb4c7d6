"""The page gives the same figures and the same reasons for a goal as Python."""

from random import Random

import pytest

from solver import Rules, advise, odds
from solver.rules.position import positions
from tests.web.test_agreement import plain


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "at", "asked"),
    [
        ("net", 0, {}),
        ("total", 36, {"goal": 36}),
        ("total", 21, {"goal": 21}),
        ("at_least", 33, {"goal": "33+"}),
        ("survive", 3, {"goal": "survive", "points": (3, 36)}),
        ("knockout", 7, {"goal": "knockout", "points": (36, 7)}),
    ],
)
@pytest.mark.parametrize("low", ["off", "attack"])
def test_goals_and_reasons(node, kind, at, asked, low):
    rules = Rules(low=low)
    some = Random(at).sample([each for each in positions(rules) if not each.forced], 150)
    fresh, *found = node(
        """(given) => {
          const turn = m.turnFor(given.rules, given.aim);
          return [turn.before(1, []), ...given.positions.map((position) => {
            const [best, other] = turn.options(position);
            return { ...best, why: m.reason(turn.objective, best, other).replaceAll("\\xa0", " ") };
          })];
        }""",
        {
            "rules": vars(rules),
            "aim": {"kind": kind, "at": at},
            "positions": list(map(plain, some)),
        },
    )
    assert fresh["net"] == pytest.approx(odds(rules=rules, **asked).net, abs=1e-9)
    for position, option in zip(some, found, strict=True):
        advice = advise(position, **asked)
        best = advice.advised
        assert option["keep"] == list(best.keep)
        assert option["value"] == pytest.approx(best.value if asked else -best.net, abs=1e-10)
        figures = [best.lost, best.dealt] if "points" in asked else [best.loss, best.damage]
        assert [option["loss"], option["damage"]] == pytest.approx(figures)
        assert option["why"] == advice.why()
