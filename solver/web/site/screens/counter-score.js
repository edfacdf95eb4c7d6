// The counter's scoreboard, and what the last event did.

import { oracle } from "../data.js";
import { living } from "../logic/engine.js";
import { bonusFace, loss } from "../logic/rules.js";
import { percent, t } from "../text.js";
import { h } from "../ui/dom.js";

/** @import {Game} from "../logic/engine.js" */

/**
 * The points as they are, and the chances as they were when the turn began.
 * @param {Game} game
 */
export function scoreboard({ rules, names, now, moments }) {
  const start = moments.findLast(({ due }) => due === "turn" || due === "over") ?? now;
  const seats = living(start);
  const { evaluate, solved } = oracle(rules, seats.length);
  const chances = evaluate(seats.map((seat) => start.points[seat]));
  const exact = solved || now.due === "over";
  const rows = names.map((name, seat) => {
    const [points, chance] = [now.points[seat], chances[seats.indexOf(seat)]];
    return h(
      "tr",
      { class: points ? "in" : "out", "aria-current": seat === now.mover && "true" },
      h("th", { scope: "row" }, h("bdi", {}, name)),
      h("td", { class: "points" }, points),
      h("td", {}, points ? `${exact ? "" : "≈\xa0"}${percent(chance)}` : t("play.out")),
    );
  });
  const win = t(exact ? "advice.column_win" : "page.win_approximate");
  const titles = [
    t("game.player"),
    t("game.points"),
    now.due === "chain" ? t("page.win_before", { win }) : win,
  ];
  const head = h(
    "tr",
    {},
    titles.map((title) => h("th", { scope: "col" }, title)),
  );
  return h("table", { class: "score" }, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {Game} game */
export function lastResult({ rules, names, now, moments, events }) {
  const [before, event] = [moments.at(-2), events.at(-1)];
  if (!before || !event) return "";
  const [name, victim] = [names[before.mover], living(before)[1]];
  const sentences = [];
  if (event.kind === "pass") sentences.push(t("play.declined", { name }));
  else if (event.kind === "hits" || event.kind === "bonus") {
    const damage = before.points[victim] - now.points[victim];
    sentences.push(t(damage ? "page.loses" : "play.no_hit", { name: names[victim], n: damage }));
  } else if (now.total) {
    const n = loss(rules, now.total);
    const safe = bonusFace(rules, now.total) ? "play.total_bonus" : "play.total_safe";
    sentences.push(t(n ? "play.total_loss" : safe, { total: now.total, name, n }));
  }
  for (const seat of living(before)) {
    if (!now.points[seat]) sentences.push(t("play.knocked_out", { name: names[seat] }));
  }
  return sentences.join(" ");
}
