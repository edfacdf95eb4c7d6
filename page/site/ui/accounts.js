// Luck and cost, for one game and across games.

import { halves } from "../logic/habits.js";
import { identity } from "../logic/names.js";
import { sumUp, turnsPlayed } from "../logic/review.js";
import { placePhrase } from "../narration.js";
import { percent, t } from "../text.js";
import { disclosure, h, muted, notice, table } from "./dom.js";
import { about, rulesPhrase } from "./phrases.js";
import { named } from "./score.js";

/** @import {History} from "../logic/history.js" */
/** @import {Review} from "../logic/review.js" */

/** In place of a figure that needs dice. */
const UNKNOWN = "–";

/** @param {number} swing */
const signed = (swing) =>
  Math.abs(swing) < 0.0005 ? percent(0) : (swing > 0 ? "+" : "−") + percent(Math.abs(swing));

/** Who has had dice entered, and a notice if any turn has not. @param {History[]} games */
function diceIn(games) {
  const turns = games.flatMap(turnsPlayed);
  const names = new Set(turns.filter(({ hasDice }) => hasDice).map(({ name }) => identity(name)));
  const n = turns.filter(({ hasDice }) => !hasDice).length;
  const key = n === turns.length ? "games.only_totals" : "review.few_dice";
  return {
    any: names.size > 0,
    has: (/** @type {string} */ name) => names.has(identity(name)),
    lack: n > 0 && notice(t(key, { n, turns: turns.length })),
  };
}

/** @param {string[]} columns */
const titles = (...columns) => ["player", ...columns].map((name) => t(`review.${name}`));

/** @param {History} game @param {Review} review */
export function accounts(game, { players, rough }) {
  const dice = diceIn([game]);
  if (!dice.any)
    return dice.lack ? [dice.lack, muted(t("games.use_dice"))] : muted(t("error.no_turn_yet"));
  const ranked = players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.points - a.points);
  const rows = ranked.map(({ name, place, points, luck, cost }) => [
    [named(name), h("small", {}, placePhrase(place) || t("play.points", { n: points }))],
    ...[signed(luck), percent(cost)].map((each) => (dice.has(name) ? about(rough, each) : UNKNOWN)),
  ]);
  const swings = ranked
    .filter((each) => each.unanalysed)
    .map((each) => `${each.name} ${about(rough, signed(each.unanalysed))}`);
  return [
    table("figures accounts", titles("luck", "cost"), rows),
    dice.lack,
    disclosure(
      "meaning",
      t("games.what_figures"),
      muted(t("games.luck_and_cost")),
      swings.length > 0 && muted(t("games.unanalysed", { swings: swings.join(" · ") })),
    ),
  ];
}

/** @param {History[]} games @param {Review[]} reviews Of those games. */
export function careers(games, reviews) {
  const dice = diceIn(games);
  const played = [...new Set(games.map(({ rules }) => rulesPhrase(rules)))];
  const rows = sumUp(reviews).map(({ name, finished, wins, decisions, cost, luck, rough }) => {
    const won = finished ? t("games.won", { n: wins, games: finished }) : t("games.none_finished");
    return [
      [named(name), h("small", {}, won)],
      dice.has(name) && decisions ? about(rough, percent(cost / decisions, 2)) : UNKNOWN,
      dice.has(name) ? about(rough, signed(luck)) : UNKNOWN,
    ];
  });
  return [
    table("figures season", titles("per_decision", "luck"), rows),
    dice.lack,
    muted(t("review.unit_win")),
    played.length > 1 && muted(t("review.rules_differ")),
    played.map((rules) => muted(t("counter.rules", { rules }))),
  ];
}

/** How often a player's worst habit showed, early and late. @param {string} name @param {Review[]} reviews Oldest first. */
export function halvesLine(name, reviews) {
  const career = sumUp(reviews).find((each) => identity(each.name) === identity(name));
  const [first, last] = (career ? halves(career.habits[0], career.accounts) : []).map((half, at) =>
    t(at ? "habit.last_half" : "habit.first_half", { ...half, n: half.games }),
  );
  return last && h("p", { id: "halves" }, t("habit.halves", { first, last }));
}
