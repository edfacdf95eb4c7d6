"""What the page does when Python gains a rule."""

import pytest

FIVE_A_HIT = """async () => {
  const { effects } = (await load("data/rules")).default;
  const rules = { ...m.USUAL, low: "five" };
  effects["6 five"] = effects["6 off"].map(([loss, face, , seat]) => [loss, face, face && 5, seat]);
  const bonus = [{ kind: "total", values: [32] }, { kind: "hits", values: [3] }];
  const { endings } = m.turnFor(rules, m.NET);
  const lesson = m.lessons(rules).find(({ name }) => name === "hit");
  return {
    points: new m.Game(rules, ["Léa", "Tom"]).play(...bonus).now.points,
    damage: endings.slice(-6).map(({ damage }) => damage),
    knockout: [5, 6].map((points) => m.dealing(rules, 31, points)),
    lesson: [m.t("learn.hit", lesson.values), m.t("learn.hit_why", lesson.values), lesson.right],
  };
}"""


def test_what_a_hit_takes_comes_from_the_effect_and_not_the_face(node):
    found = node(FIVE_A_HIT)
    assert found["points"] == [36, 21]
    assert found["damage"] == pytest.approx([found["damage"][4]] * 6)
    one_hit, two_hits = found["knockout"]
    assert two_hits < one_hit == pytest.approx(1 - (5 / 6) ** 6)
    rule, why, right = found["lesson"]
    assert rule.endswith("5 for a 1, 5 for a 4, 5 for a 6.")
    assert (why, right) == ("3 hits of 5 points each.", 15)
