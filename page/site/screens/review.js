// One game: each player's habits and mistakes, who was lucky, and its course.

import { moverOf } from "../logic/engine.js";
import { turnsPlayed } from "../logic/review.js";
import { current } from "../state/current.js";
import { find } from "../state/games.js";
import { mistakesIn, reviewOf } from "../state/reviews.js";
import { t } from "../text.js";
import { accounts } from "../ui/accounts.js";
import { courseChart } from "../ui/charts.js";
import { card } from "../ui/dom.js";
import { habitsCard, mistakeList } from "../ui/mistakes.js";
import { about, loading } from "../ui/phrases.js";
import { noGame, roughNote } from "../ui/score.js";

/** @param {import("../state/games.js").Saved} saved */
function mistakes(saved) {
  const all = mistakesIn([saved]);
  if (all.length) return habitsCard(all, (_, own) => ({ last: mistakeList(saved.key, own) }));
  return turnsPlayed(saved.game).some(({ hasDice }) => hasDice) && card(t("review.no_mistakes"));
}

/** @param {string} key Another game than the one on the counter. @returns {import("../ui/dom.js").Screen} */
export function screen(key) {
  const saved = key ? find(key) : current();
  if (!saved) return noGame();
  const [review, { now }] = [reviewOf(saved), saved.game];
  if (!review) return { content: loading() };
  const { course, rough } = review;
  return {
    scene: saved.key,
    keepsPlace: true,
    content: [
      mistakes(saved),
      card(
        now.due === "over" ? t("play.winner", { name: moverOf(now) }) : t("games.so_far"),
        accounts(saved.game, review),
      ),
      course.length > 1 &&
        card(about(rough, t("review.turn_chart")), courseChart(now.names, course)),
      roughNote(review),
    ],
  };
}
