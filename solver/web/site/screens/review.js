// Bad or unlucky? One game's places, each player's mistakes, and its course.

import { moverOf } from "../logic/engine.js";
import { current } from "../state/current.js";
import { find } from "../state/games.js";
import { reviewOf } from "../state/reviews.js";
import { t } from "../text.js";
import { accounts } from "../ui/accounts.js";
import { courseChart } from "../ui/charts.js";
import { card } from "../ui/dom.js";
import { mistakesCard } from "../ui/mistakes.js";
import { about, loading } from "../ui/phrases.js";
import { noGame, roughNote } from "../ui/score.js";

/** @param {string} key Another game than the one on the counter. @returns {import("../ui/dom.js").Screen} */
export function screen(key) {
  const saved = key ? find(key) : current();
  if (!saved) return noGame();
  const [review, { now }] = [reviewOf(saved), saved.game];
  if (!review) return { content: loading() };
  const { course, rough } = review;
  return {
    content: [
      card(
        now.due === "over" ? t("play.winner", { name: moverOf(now) }) : t("games.so_far"),
        accounts(saved.game, review),
      ),
      mistakesCard(saved, review),
      course.length > 1 &&
        card(about(rough, t("review.turn_chart")), courseChart(now.names, course)),
      roughNote(review),
    ],
  };
}
