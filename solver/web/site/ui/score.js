// A game's score, and what its events did.

import { betweenTurns, livingPoints, moverOf } from "../logic/engine.js";
import { entries, places } from "../logic/history.js";
import { chancesByName } from "../logic/review.js";
import { effect } from "../logic/rules.js";
import { forecast, raceError } from "../state/tables.js";
import { number, shares, t } from "../text.js";
import { handful } from "./dice.js";
import { card, h, link, muted, table } from "./dom.js";
import { about } from "./phrases.js";

/** @import {Game} from "../logic/engine.js" */
/** @import {Entry} from "../logic/history.js" */
/** @import {Rules} from "../logic/rules.js" */

/** @param {string} name */
export const named = (name) => h("bdi", {}, name);

/** @param {number | null | undefined} place */
export const placePhrase = (place) =>
  place ? t(`play.place_${Math.min(place, 4)}`, { place }) : "";

export const noGame = () => ({
  content: card(
    null,
    muted(t("counter.no_game")),
    link("to-setup", "setup", false, t("counter.new_game")),
  ),
});

/** Each player's chance as the turn began, or their place. @param {Game} game */
function standings(game) {
  const start = game.moments.findLast(betweenTurns) ?? game.now;
  const known = forecast(game.rules, livingPoints(start));
  const chances = chancesByName(start, known);
  const shown = shares([...chances.values()]).map((share) => about(known.rough, share));
  const notes = new Map([...chances.keys()].map((name, index) => [name, shown[index]]));
  const ranked = places(game);
  for (const [name, place] of ranked) notes.set(name, placePhrase(place));
  return { notes, ranked, rough: known.rough };
}

/** The player and the victim, who stay in view. @param {Game} game */
export function pair(game) {
  const [{ names, points, living }, { notes }] = [game.now, standings(game)];
  const both = living
    .slice(0, 2)
    .map((seat, place) =>
      h(
        "p",
        { "aria-current": !place && "true" },
        h("strong", { class: "points" }, points[seat]),
        named(names[seat]),
        h("small", {}, notes.get(names[seat])),
      ),
    );
  return h("div", { class: "pair" }, both);
}

/** The whole score, unless the pair is all of it. @param {Game} game */
export function everyone(game) {
  const [{ names, points, living, due }, { notes, ranked, rough }] = [game.now, standings(game)];
  /** Seat order, until the game is over. @param {number} seat */
  const rank = (seat) => (due === "over" ? (ranked.get(names[seat]) ?? 0) : seat);
  const rows = [...names.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .map((seat) => [
      h(
        "span",
        { class: points[seat] ? seat === living[0] && "mover" : "out" },
        named(names[seat]),
      ),
      h("strong", { class: "points" }, points[seat]),
      notes.get(names[seat]),
    ]);
  const titles = [
    "game.player",
    "game.points",
    due === "over" ? "review.place" : "advice.column_win",
  ];
  return [
    (names.length > 2 || due === "over") &&
      table(
        "score",
        titles.map((key) => t(key)),
        rows,
      ),
    !betweenTurns(game.now) && h("p", { class: "rules" }, t("counter.before_turn")),
    rough && roughNote(game.rules),
  ];
}

/** @param {Rules} rules */
export function roughNote(rules) {
  const error = raceError(rules);
  const measured =
    error &&
    t("game.race_error", {
      mean: number(error.mean, 1),
      worst: error.worst,
      start: error.rules.start,
    });
  return h("p", { class: "rules" }, t("counter.rough"), " ", measured ?? t("game.race_unmeasured"));
}

/** What a turn or a change of seats has done so far. @param {Rules} rules @param {Entry} entry */
export function outcome(rules, { events, before, after, total }) {
  const [{ kind, name, values }] = events;
  if (name)
    return t({ set: "play.set", join: "play.joined" }[kind] ?? "play.left", { name, n: values[0] });
  if (!total) return t("counter.under_way", { name: moverOf(before) });
  const { face, seat } = effect(rules, total);
  const [loser, mover] = [before.living[seat], moverOf(before)];
  const n = before.points[loser] - after.points[loser];
  const passed = events.some((event) => event.kind === "pass");
  const chain = n
    ? "counter.dealt"
    : passed
      ? "counter.passed"
      : after.chainDice
        ? "play.total_bonus"
        : "counter.missed";
  const key = face ? chain : n ? "play.total_loss" : "play.total_safe";
  const words = t(key, { total, name: mover, n, victim: before.names[loser] });
  return after.points[loser]
    ? words
    : `${words} ${t("play.knocked_out", { name: before.names[loser] })}`;
}

/** What has just happened, with any dice that nobody has had to look at. @param {Game} game */
export function lastResult(game) {
  const [entry, event] = [entries(game).at(-1), game.events.at(-1)];
  if (!entry || !event || !(entry.total || event.name)) return "";
  const face = entry.total && effect(game.rules, entry.total).face;
  const marks = event.kind === "bonus" ? event.values.map((die) => die === face) : undefined;
  const unseen = event.kind === "bonus" || event.kind === "throw";
  return [unseen && [handful(event.values, marks), " "], outcome(game.rules, entry)];
}
