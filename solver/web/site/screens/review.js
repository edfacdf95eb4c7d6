// Bad or unlucky? One game's places, its course, and its worst mistakes.

import { moverOf } from "../logic/engine.js";
import { grade } from "../logic/review.js";
import { ordered } from "../logic/rules.js";
import { placePhrase } from "../narration.js";
import { current } from "../state/current.js";
import { find } from "../state/games.js";
import { reviewOf } from "../state/reviews.js";
import { percent, t } from "../text.js";
import { courseChart } from "../ui/charts.js";
import { handful, marksFor } from "../ui/dice.js";
import { card, h, muted, table } from "../ui/dom.js";
import { about, loading } from "../ui/phrases.js";
import { named, noGame, roughNote } from "../ui/score.js";

/** @import {Mistake, Review} from "../logic/review.js" */

const WORST = 10;

/** @param {number} swing */
export const signed = (swing) =>
  Math.abs(swing) < 0.0005 ? percent(0) : (swing > 0 ? "+" : "−") + percent(Math.abs(swing));

/** @param {Review} review */
function accounts({ players, rough }) {
  const ranked = players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.points - a.points);
  const rows = ranked.map(({ name, place, points, luck, cost }) => [
    [named(name), h("small", {}, placePhrase(place) || t("play.points", { n: points }))],
    about(rough, signed(luck)),
    about(rough, percent(cost)),
  ]);
  const unanalysed = ranked
    .filter((each) => each.unanalysed)
    .map((each) => `${each.name} ${about(rough, signed(each.unanalysed))}`);
  return [
    table(
      "figures accounts",
      ["player", "luck", "cost"].map((name) => t(`review.${name}`)),
      rows,
    ),
    muted(t("counter.luck_and_cost")),
    unanalysed.length > 0 && muted(t("counter.unanalysed", { swings: unanalysed.join(" · ") })),
  ];
}

/** @param {Mistake} mistake */
function mistakeItem({ turn, before, played, advised, cost, rough }) {
  const dice = ordered(before.thrown?.dice ?? []);
  /** @param {string} label @param {Mistake["played"]} choice */
  const line = (label, choice) =>
    h(
      "p",
      { class: "choice-made" },
      h("span", {}, t(label)),
      typeof choice === "string" ? t(`review.${choice}`) : handful(dice, marksFor(dice, choice)),
    );
  const values = {
    turn,
    name: moverOf(before),
    grade: t(`review.${grade("win", cost)}`),
    cost: about(rough, percent(cost)),
  };
  const kept = ordered(before.keeps.flat());
  return h(
    "li",
    {},
    h("h3", {}, t("counter.mistake", values)),
    before.total > 0 && muted(t("page.total", { total: before.total })),
    kept.length > 0 &&
      h("p", { class: "choice-made" }, h("span", {}, t("page.kept")), handful(kept)),
    line("counter.played", played),
    line("counter.better", advised),
  );
}

/** @param {string} key Another game than the one on the counter. @returns {import("../ui/dom.js").Screen} */
export function screen(key) {
  const saved = key ? find(key) : current();
  if (!saved) return noGame();
  const [review, { now }] = [reviewOf(saved), saved.game];
  if (!review) return { content: loading() };
  const { mistakes, course, rough } = review;
  return {
    content: [
      card(
        now.due === "over" ? t("play.winner", { name: moverOf(now) }) : t("counter.so_far"),
        accounts(review),
      ),
      course.length > 1 &&
        card(about(rough, t("review.turn_chart")), courseChart(now.names, course)),
      card(
        t(mistakes.length ? "review.mistakes" : "review.no_mistakes"),
        mistakes.length > 0 &&
          h("ol", { class: "mistakes" }, mistakes.slice(0, WORST).map(mistakeItem)),
        mistakes.length > WORST &&
          muted(t("counter.more_mistakes", { n: mistakes.length - WORST })),
      ),
      roughNote(review),
    ],
  };
}
