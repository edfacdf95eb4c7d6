// What a game's events did, in words.

import { moverOf } from "./logic/engine.js";
import { entries } from "./logic/history.js";
import { effect } from "./logic/rules.js";
import { t } from "./text.js";

/** @import {Game} from "./logic/engine.js" */
/** @import {Entry} from "./logic/history.js" */
/** @import {Rules} from "./logic/rules.js" */

/** What a turn or a change of seats has done so far. @param {Rules} rules @param {Entry} entry */
export function outcome(rules, { events, before, after, total }) {
  const [{ kind, name, values }] = events;
  if (name && kind === "join") return joined(name, before.names);
  if (name) return t(kind === "set" ? "play.set" : "play.left", { name, n: values[0] });
  if (!total) return t("counter.under_way", { name: moverOf(before) });
  const { face, seat } = effect(rules, total);
  const [loser, mover] = [before.living[seat], moverOf(before)];
  const n = before.points[loser] - after.points[loser];
  let key = n ? "play.total_loss" : "play.total_safe";
  if (face) key = n ? "counter.dealt" : after.chainDice ? "play.total_bonus" : "counter.missed";
  if (events.some((event) => event.kind === "pass")) key = "counter.passed";
  const words = t(key, { total, name: mover, n, victim: before.names[loser] });
  if (after.points[loser]) return words;
  return `${words} ${t("play.knocked_out", { name: before.names[loser] })}`;
}

/** Seats decide who attacks whom. @param {string} name @param {string[]} others */
export const joined = (name, others) => t("counter.joined", { name, previous: others.at(-1) });

/** The outcome of the latest turn, once it has a total. @param {Game} game */
export function settled(game) {
  const entry = entries(game).at(-1);
  return entry && (entry.total || entry.events[0].name) ? outcome(game.rules, entry) : "";
}

/** @param {number | null | undefined} place */
export const placePhrase = (place) =>
  place ? t(`play.place_${Math.min(place, 4)}`, { place }) : "";

/** Who is to play, or who has won. @param {Game} game */
export const status = ({ now }) =>
  t(now.due === "over" ? "play.winner" : "play.to_play", { name: moverOf(now) });
