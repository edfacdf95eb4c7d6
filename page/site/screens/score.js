// The score that the advisor plays for: the player's points, then the others' in playing order.

import facts from "../data/games.js";
import { span } from "../logic/rules.js";
import { advisor } from "../state/advisor.js";
import { chosenRules } from "../state/settings.js";
import { t } from "../text.js";
import { setScore } from "../ui/amend.js";
import { PRIMARY, button, card, h, muted, row } from "../ui/dom.js";
import { bringIntoView, select } from "../ui/forms.js";

/** @param {number[] | null} points */
function close(points) {
  setScore(points);
  location.replace("#advisor");
}

/** @param {number[]} points */
const offer = (points) => (advisor.edited = points);

/** @param {number[]} points @param {number} seat */
function seatField(points, seat) {
  const name = t(["counter.you", "counter.next_player"][seat] ?? "counter.player", {
    seat: seat + 1,
  });
  const choices = span(1, chosenRules().start);
  return h(
    "div",
    { class: "row" },
    select(`points-${seat}`, name, choices, points[seat], (n) => offer(points.with(seat, n))),
    seat > 0 &&
      points.length > 2 &&
      button(`remove-${seat}`, "×", () => offer(points.toSpliced(seat, 1)), {
        class: "square",
        "aria-label": t("counter.remove", { name }),
      }),
  );
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const { start } = chosenRules();
  const edited = advisor.edited.length ? advisor.edited : [start, start];
  const points = edited.map((each) => Math.min(each, start));
  const add = () => {
    bringIntoView(`points-${points.length}`);
    offer([...points, start]);
  };
  return {
    content: [
      card(
        t("counter.score_title"),
        points.map((_, seat) => seatField(points, seat)),
      ),
      muted(t("counter.score_holds")),
    ],
    dock: [
      button("add", t("counter.add_player"), points.length < facts.mostPlayers && add),
      row(
        button("no-score", t("counter.no_score"), () => close(null)),
        button("use-score", t("counter.use_score"), () => close(points), PRIMARY),
      ),
    ],
  };
}
